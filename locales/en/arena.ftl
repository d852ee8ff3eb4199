## Help: the commands of bot authors

command-watch = Watch the autopilot or a bot play
command-watch-more =
    Keys: + and - change the speed, Space pauses, . and , step on and back, v shows the route, Tab takes over.

    Examples:
      snake watch --size 30 --speed 10000    A whole game in a few seconds
      snake watch --loop --speed 60          A screensaver
      snake watch --bot ./bot --seed 12      The game that "snake bench" played with this seed
      snake watch --bot ./bot --pilot hard   Several players share the board
command-bench = Play many games without a screen, and report on them
command-bench-more =
    The snake starts as one random cell unless --length or a level says otherwise.
    The settings file is not read.

    Examples:
      snake bench --size 30 --games 20           The smart pilot on 30x30
      snake bench --bot ./bot --pilot greedy     Your bot and a pilot, same seeds
      snake bench --bot "./bot 2>>debug.log"     Keep what it prints to stderr
      snake bench --bot ./bot --rival greedy     Meet a rival from both seats
      snake bench --bots class --csv grades.csv  Grade a folder of bots
      snake bench --seed 1 --games 1000 --json   For scripts
command-tournament = Let every pair of bots and pilots meet, and rank them
command-tournament-more =
    Each snake starts as one random cell unless --length or a level says otherwise.
    The settings file is not read. Bots run with your rights, without a sandbox.

    Examples:
      snake tournament --bots class --size 11              Each folder in class is a bot
      snake tournament --bots class --run "java Bot"       All are started alike
      snake tournament --bots class --goal 15              Races
      snake tournament --bot ./old --bot ./new --pilot hard --replays games
command-pilot = Be a bot: an autopilot on standard input and output
command-pilot-more =
    A game starts with the lines "game WIDTH HEIGHT WALLS" and "obstacles LIST".
    A question is the lines "food LIST", "rival LIST" and "you LIST".
    A list is a count and that many "x y" pairs, a snake's head first.
    The answer is one line of w, a, s, d.

    Examples:
      printf "game 9 9 kill\nfood 1 6 7\nyou 2 1 0 0 0\n" | snake pilot
      snake bench --bot "snake pilot --pilot greedy"
command-replay = Watch a recorded game, check it, explain it, or make a picture of it
command-replay-more =
    Examples:
      snake replay                        Watch your last game
      snake watch --record win.json       Record a game, and then:
      snake replay win.json --check       Confirm its result
      snake replay win.json --explain     See what ended it
      snake replay win.json --gif win.gif
      snake replay win.json --png win.png --at 100

heading-players = Players
flag-pilot = A built-in autopilot, smart unless you name a player
flag-pilot-pilot = The autopilot that answers
flag-bot = A command that speaks the bot protocol, such as ./bot or "python3 bot.py", or the path of a bot's folder
flag-bots = A folder in which each folder is a bot
flag-run = The command that starts a bot inside its folder [default: the first of run, bot, bot.exe and bot.py]
flag-effort = How hard the smart pilot searches
flag-time-limit = The time that a bot has for each answer
flag-pilot-race = Play as in a race, where a snake that crashes comes back
flag-jobs = Games played at once [default: one for each core]
flag-csv = Write a row for each game to this file
flag-replays = Write each game's replay into this folder
flag-bench-games = Games for each player and level, on one seed after another
flag-bench-json = Print the figures as one JSON object
flag-bench-level = A name from "snake levels", or a map file. Repeat it to play each
flag-bench-length = Length at the start [default: 1]
flag-bench-rival = One more snake: easy, medium, hard, greedy or smart. Repeat it for more
flag-bench-seed = The seed of the first game [default: random]
flag-tournament-games = Games for each pair, each seed from both seats
flag-tournament-json = Print the ranking as one JSON object
flag-tournament-length = Length at the start [default: 1]
flag-tournament-seed = The seed of each pair's first game [default: random]
flag-watch-window = Show it in a window
flag-watch-loop = Start a new game after each
flag-watch-length = Length at the start [default: 1]
flag-watch-swap-seats = Start from the rival's place, as every other game of a benchmark or a tournament does
flag-replay-file = A replay [default: your last game]
flag-replay-watched = Take the last game that you watched
flag-replay-window = Show it in a window
flag-replay-check = Play it without a screen, and print its outcome, score and moves
flag-replay-explain = Print its last boards with coordinates, and what ended it
flag-replay-gif = Write it to this file as an animated GIF of at most half a minute
flag-replay-png = Write one moment of it to this file as a picture
flag-replay-at = The move for --png or --explain [default: the last]

## Wrong calls

give-command = give the command that starts the bot, such as ./bot
give-seconds = give seconds from 0.001 to { $most }, such as 0.5 or 10
give-move = give the number of a move, or 0 for the opening
quote-command = A command of several words needs quotes, as in { $flag } "{ $command }"
bots-unreadable = cannot read the folder { $folder }: { $cause }
bots-none = there is no folder in { $folder }: give each bot a folder of its own there, or name one bot with --bot
bench-human-rival = a person cannot be the rival in a benchmark: choose --rival greedy or another pilot
tournament-players = a tournament takes from 2 to { $most } players: name them with --bots, --bot and --pilot
tournament-too-long = that would be over ten million games: choose --games { $most } or fewer
tournament-one-level = a tournament is played on one level: give --level once
tournament-rival = in a tournament the players are each other's rivals: use --pilot or --bot for another
swap-needs-rival = --swap-seats needs a rival to swap with: add --rival
no-such-move = this game has no such move: choose --at from 0 to { $last }
nothing-played = no game has been played yet: play one, or name a replay file
nothing-watched = no game has been watched yet: run "snake watch", or name a replay file
cannot-replay = cannot replay { $file }: { $cause }

## What a bot did wrong

bot-fault = the bot '{ $name }' { $fault }
bot-fault-stderr =
    { $headline }
    {"  "}Its standard error ended with:
    { $lines }
fault-at = seed { $seed }, move { $move_number }: { $fault }
fault-not-started = could not be started: { $cause }
fault-missing = was not found: check the spelling, and write ./NAME for a program in this folder
fault-missing-from-folder = was not found: its folder needs run, bot, bot.exe or bot.py, or what --run names
fault-not-executable = cannot be run: compile it, make it executable (chmod +x), or name its interpreter, as in "python3 bot.py"
fault-quit = exited without answering: it must answer every `you` line, game after game, until its input ends
fault-failed = exited without answering (exit status: { $status }): find and fix what makes it fail
fault-killed = crashed without answering ({ $signal }): find and fix what makes it fail
fault-closed-output = closed its standard output: keep it open for the answers
fault-slow-start = took more than { $seconds } s to start: it must read its first line by then, or --time-limit must be longer than that
fault-silent = did not answer within { $seconds } s: flush the output after each answer (fflush(stdout) in C, flush=True in Python), read nothing past the `you` line, or raise --time-limit
fault-fell-silent = did not answer within { $seconds } s, though it did before: look for an endless loop or a path without an answer, or raise --time-limit
fault-not-reading = did not read its input within { $seconds } s: it must read every line it is sent, or raise --time-limit
fault-unfinished = wrote { $text } and no end of line within { $seconds } s: end each answer with a newline
fault-empty = answered with an empty line: give at least one of w, a, s, d, even where every move is fatal
fault-nonsense = answered { $text }, which is not a route: answer with the letters w, a, s, d, and print all else to standard error
fault-early = answered before it had read the question: read up to the end of the `you` line, then answer once
fault-surplus = sent more than one line for one question, the second being { $text }: answer each `you` line once, and print all else to standard error
fault-too-long = sent a line longer than the limit of 1 MiB: answer with a shorter route and end it with a newline
failed-games = It failed in { $failed } { $failed ->
        [one] game
       *[other] games
    }.
forfeited-games = It failed in { $failed } games, and so forfeited { $forfeits } more.
see-again = To see it again: { $command }
see-why = To see why: { $command }
see-last-boards = To see the last boards: { $command }

## What is wrong with the lines that a pilot is sent

pilot-waiting = Waiting for the bot protocol, such as "game 9 9 kill". To see the autopilot play, run "snake watch" instead.
input-line = line { $line } of the input: { $mistake }
input-too-long = it is longer than the limit of 1 MiB: end each list with a newline
input-unknown-word = it starts with { $word }: a line starts with game, obstacles, food, rival, you or end, or is a twist's
input-unknown-twist = { $word } is no twist: write names such as bonus,key
input-no-game = no game is under way: start one with a line such as `game 9 9 kill`
input-game = a game starts with `game WIDTH HEIGHT WALLS`: each side from 2 to 256, and kill, block or wrap
input-not-a-number = { $word } is not a count or a coordinate: write whole numbers from 0 up
input-count = a list is a count and then exactly that many `x y` pairs, such as `food 1 6 7`
input-off-board = the cell { $cell } is off the { $size } board: count from 0 0 at the top left
input-overlap = the cell { $cell } is taken twice: obstacles, food, items and snakes each need their own
input-gap = the cells { $from } and { $to } are not neighbours: list a snake from head to tail
input-no-food = the question has no food: send a line such as `food 1 6 7` before each `you` line
input-no-snake = the snake has no cells: list at least its head
input-rivals = a question has at most { $most } rivals
input-portals = portals are up to 32 pairs of different cells, such as `portals 2 1 1 7 7`
input-items = there is at most one item of each kind, such as `key 1 6 7`
input-timer = `timer LEFT TOTAL` follows a golden fruit, with LEFT from 1 to TOTAL
input-drift = `drift` has a count and then `DX DY MOVES` for each food: DX and DY are 1 or -1, and MOVES is from 1 to 3

## The reports of a benchmark and a tournament

progress-games = { $done }/{ $all } games
progress-left = , { $time } left
series-interrupted = Stopped early. Only the games that were finished are counted.
one-seed = seed { $seed }
seed-range = seeds { $first } to { $last }
and-more = { $list } and { $more } more
bench-heading = { $games } { $games ->
        [one] game
       *[other] games
    } on { $rules }, { $seeds }
bench-against = { $rules }, against { $rivals }
bench-lost = { $name } lost { $count ->
        [one] seed
       *[other] seeds
    } { $seeds }
bench-stderr = The standard error of '{ $name }' ended with:
bench-stderr-tip = To keep all of it, add 2>>debug.log to the bot's command, inside the quotes.
bench-rival-failed = This rival lost each game that it failed in or forfeited, which flatters the others.
tournament = Tournament
tournament-heading = { $players } players, { $games } { $games ->
        [one] game
       *[other] games
    } a pair on { $rules }, { $seeds }
tournament-final = To watch the final, { $first } against { $second }:
column-rank = Rank
column-player = Player
column-won = Won
column-died = Died
column-stalled = Stalled
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-faults = Faults
column-slowest = Slowest
column-time = Time
column-rating = Rating
column-points-against = Points against
column-score-on = Score on
column-ran-into = Ran into
column-wall = Wall
column-obstacle = Obstacle
column-itself = Itself
column-rival = Rival
column-head_on = Head-on

## Why a game ended

explain-heading = { $players } on { $rules }, seed { $seed }
explain-axes = x grows to the right and y downward. A bot is sent x first. $ is food, and * a wall.
explain-after = { $moves ->
        [0] At the start:
       *[other] After move { $moves }:
    }
explain-way = { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    } ({ $letter })
explain-head = { $name } is at { $head }
explain-food = { $head }, food at { $food }
explain-next = { $position }. It goes { $way }.
explain-neck = { $position }. It asks for { $way }, back into its neck, and so goes straight on.
explain-stays = { $position }.
explain-crash = Move { $number }: { $name } went { $way } from { $from } to { $to }, and died: { $death ->
        [wall] it hit the wall at the edge of the board
        [obstacle] it hit a wall on the board, an obstacle
        [itself] it ran into itself
        [rival] it ran into a rival
       *[head_on] it met a rival head-on
    }.
explain-unfinished = The game is not over after move { $moves }.
explain-goal = The goal was reached on move { $moves }.
explain-filled = The board was filled on move { $moves }.
explain-stalled = The game stalled on move { $moves }: no snake got further for ten moves per cell. The last meal was on move { $last_meal }.
explain-fault = Move { $number }: { $name } broke the protocol, which is a fault and loses the game.
explain-score = Score: { $scores }
explain-winner = Score: { $scores }. { $name } won.
explain-draw = Score: { $scores }. It is a draw.
explain-swapped = With x and y swapped, its moves would lead to the food. Does the bot read x as the row?
explain-upside-down = With up and down swapped, its moves would lead to the food. Does the bot take y to grow upward?

### Smart Snake in English. For another language, copy this file to that language's code and translate it.

## Words

verbatim = { $text }
title = Smart Snake
score = Score
length = Length
best = Best
moves = Moves
speed = Speed
rival = Rival
wins = { $name } wins
language-name = English
comma = {", "}

## Why no game can be played by some rules

rules-size = a size is WIDTHxHEIGHT with each side from 2 to 256, such as 20x20
rules-length = a snake of that length does not fit: choose a length from 1 to { $most }, or a larger board
rules-no-food = there must be food: choose 1 or more pieces
rules-speed = choose a speed from 1 to { $most } moves a second
rules-obstacles = that many obstacles do not fit: choose { $most } or fewer, or a larger board
rules-no-room = this board has no room for the snakes and their food: choose a larger one
rules-snakes = a game has from 1 to { $most } snakes: choose fewer rivals
rules-goal = choose a goal of 1 or more points
rules-opening = its opening position does not fit its board

## Why a stored game cannot be used

replay-newer = it is from a newer Smart Snake: update the program to open it
replay-unreadable = it is not a whole Smart Snake replay: { $cause }
replay-rules = its rules allow no game: { $cause }
replay-seats = it does not hold a player and the same number of moves for each snake
replay-moves-after-end = its moves go on after the game has ended
replay-wrong-result = it states the result "{ $stated }", but its moves give "{ $found }"

## Players, by kind

player-human = human
player-easy = easy
player-medium = medium
player-hard = hard
player-greedy = greedy
player-smart = smart
player-cycle = cycle
player-bot = bot

## Twists: the name of each, and its rule in one line

twist-bonus = bonus
twist-bonus-rule = Every fifth meal brings a golden fruit. Be quick!
twist-portals = portals
twist-portals-rule = Enter one portal, and come out of the other.
twist-bricks = bricks
twist-bricks-rule = Every second meal adds a wall.
twist-poison = poison
twist-poison-rule = The bad fruit costs two points and two cells.
twist-winged = winged
twist-winged-rule = Food drifts and bounces.
twist-twin = twin
twist-twin-rule = Head and tail swap at each meal.
twist-key = key
twist-key-rule = Fetch the key to unlock the food.
twist-dark = dark
twist-dark-rule = Only what is near a head is lit.
twist-peaceful = peaceful
twist-peaceful-rule = Nothing kills, but a bite cuts the snake short.
theme-garden = garden
theme-meadow = meadow
theme-neon = neon
theme-paper = paper
theme-retro = retro
theme-outline = outline
theme-console = console
theme-ascii = ascii

## Players

you = You
player-number = { $number ->
    [1] Player one
    [2] Player two
    [3] Player three
   *[4] Player four
    }
rival-number = Rival { $number }
the-snake = The snake
autopilot = Autopilot
assisted = Assisted
replay = Replay
replay-of = Replay: { $game }
to-beat = To beat
bot-log = Standard error
date = Date

## Keys, and what they do

key-arrows = Arrows
key-space = Space
key-enter = Enter
key-up-down = Up/Down
key-left-right = Left/Right
do-steer = steer
do-pause = pause
do-go-on = go on
do-restart = new game
do-rewind = again
do-autopilot = autopilot
do-take-over = take over
do-menu = menu
do-quit = quit
do-speed = speed
do-faster = faster
do-slower = slower
do-step = step
do-route = route
do-seek = seek
do-choose = choose
do-change = change
do-confirm = OK
do-back = back
do-mute = mute
do-unmute = sound on
do-share = share

## Prompts and news

press-to-start = { $input ->
    [touch] Swipe to start
   *[keys] Press an arrow key to start
    }
your-turn = { $input ->
    [touch] Your turn: swipe
   *[keys] Your turn: press an arrow key
    }
paused = { $input ->
    [touch] Paused. Swipe to go on.
   *[keys] Paused. Steer to go on.
    }
welcome-back = { $input ->
    [touch] Your unfinished game. Swipe to go on.
   *[keys] Paused. Here is your unfinished game.
    }
keys-of = { $name }: { $keys }
swipe-own-half = Each swipe on your own half
back-soon = You will be back in a moment.
stuck = The autopilot can get no further.
pilot-failed = the pilot has failed, which is a fault in Smart Snake: please report it
pilot-failed-game-kept = The computer player has failed. Your game is saved.
does-not-fit = That does not fit on this board.
cut-to-fit = Length or obstacles were cut to fit the board.
game-kept = Your other game is in the menu.
game-saved = Your game is saved. Run snake to go on.
use-latin-letters = Use the arrows, or switch to Latin letters.
sound-is-on = Sound is on.
sound-is-off = Sound is off.
gif-started = Making a GIF...
gif-saved = Saved { $file }
gif-failed = Cannot save the GIF: { $cause }

## The cards before a game

stage-goal = Reach { $goal } points.
stage-race-goal = Be the first to { $goal } points.
stage-par = { $stars } stars: { $moves } moves or fewer.
daily-intro = Everyone plays this board today.
daily-streak = { $days ->
    [one] 1 day so far
   *[other] { $days } days in a row
    }
challenge = A challenge
beat-score = The score to beat is { $score }.

## The card after a game

game-over = Game over
you-win = You win!
board-filled = Board filled!
goal-reached = Goal reached!
draw = A draw
stalled = Stalled
stage-cleared = Stage cleared!
journey-done = The last stage is cleared!
filled-in = Every cell filled in { $moves } moves.
reached-in = { $goal ->
    [one] 1 point
   *[other] { $goal } points
    } in { $moves } moves.
cleared-in = You took { $moves } moves.
hit-wall = { $name } hit the wall.
hit-self = { $name } ran into its own body.
you-hit-self = You ran into yourself.
hit-rival = { $name } hit { $snakes ->
    [2] the other snake.
   *[other] another snake.
    }
hit-head-on = { $snakes ->
    [2] The snakes met head on.
   *[other] Snakes met head on.
    }
higher-score-wins = The higher score wins.
others-play-on = The others play on.
no-meal = No meal for { $moves } moves.
bot-broke-off = { $name } gave no valid answer.
rounds-won = Rounds won: { $tally }
not-counted = Assisted, so no high score.
counted-until-help = Your { $score } before the autopilot counts.
assisted-no-stars = Assisted, so no stars.
new-best = A new best score!
new-star = A new star!
all-stars = Every star!
challenge-won = You beat the challenge!
share-line = I scored { $score } in Smart Snake. Can you beat that?
button-next = Next stage
button-retry = Retry
button-again = Play again
button-replay = Replay
button-gif = GIF
button-share = Share

## The menu: each row, and its line of help

menu-continue = Continue
menu-continue-help = Go back to the game.
menu-again = Play again
menu-again-help = Another game like the last one.
menu-new-game = New game
menu-new-game-help = A game by your own rules.
menu-journey = Journey
menu-journey-help = Clear stages, meet new twists and earn stars.
menu-daily = Daily
menu-daily-help = A new board each day, the same for everyone.
daily-played = best { $best }
menu-race = Race
menu-race-help = Get to the goal before the computer does.
menu-two-players = Two players
menu-two-players-help = Play against friends, side by side.
menu-watch = Watch the autopilot
menu-watch-help = See it fill the board, and take over if you dare.
menu-scores = Scores
menu-scores-help = Your best games, to watch again.
menu-unfinished = Unfinished games
menu-unfinished-help = Take up a game that you left.
menu-rules = Rules
menu-rules-help = Board, level, speed, rival and twists.
menu-settings = Settings
menu-settings-help = Theme, language, sound and steering.
menu-help = Help
menu-help-help = How to play, and what each twist does.
menu-keys = Keys
menu-keys-help = See every key, and choose others.
menu-quit = Quit
menu-quit-help = A game in progress is saved.
menu-back = Back
menu-back-help = Go back to the page before.
stars-of = { $stars }/{ $all } stars
stage-locked = locked
stage-locked-help = Clear more of the earlier stages first.
menu-start = Start
menu-start-help = Board, speed and twists are those under Rules.
menu-people = People
menu-people-help = Up to four share the keyboard.
menu-goal = Winner
menu-goal-help = In a race for points, a crash only costs time.
goal-first-to = first to { $goal }
goal-last-snake = last one left
menu-rivals = Rivals
menu-rivals-help = Snakes that the computer steers.
menu-skill = Skill
menu-skill-help = Easy, medium and hard slip as people do. Smart never does.
no-scores-yet = Nothing here yet. Eat something!
menu-table-help = { $title }: { $games ->
    [one] 1 game
   *[other] { $games } games
    }
points = { $count ->
    [one] 1 point
   *[other] { $count } points
    }
score-seeded = { $score }, seeded
menu-score-help = Watch its { $moves } moves.
menu-seeded-help = Its seed, { $seed }, was chosen, so it could be practised.
rules-start-game = New rules start a new game.
size-of-level = The level sets the size. Choose the open board to change it.
menu-width = Width
menu-width-help = Cells across, for a board of your own size.
menu-height = Height
menu-height-help = Cells down, for a board of your own size.
menu-default-rules = Default rules
menu-default-rules-help = Put every rule back as it was at first.
menu-open-board = open board
menu-open-board-help = No walls inside, and any size that you like.
menu-level-help = Start a game on this level.

## The page of keys

keys-other = Other keys
menu-key-help = Press Enter, and then the new key.
press-new-key = Press the new key, or Esc to keep the old one.
key-is-fixed = The arrows and Enter keep their uses.
menu-default-keys = Default keys
menu-default-keys-help = Put every key back as it was at first.
action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-pause = Pause
action-restart = New game
action-autopilot = Autopilot
action-menu = Menu
action-quit = Quit
action-faster = Faster
action-slower = Slower
action-step = One move on
action-step-back = One move back
action-route = Show the route
action-mute = Sound on or off
action-replay = Replay
action-gif = Save a GIF
action-share = Share
action-help = Help

## The page of help

help-aim = The aim
help-aim-help = Eat to grow and score. Walls and snakes end the game. Fill the board to win.
help-steering = Steering
help-steering-help = The arrows always steer. Two quick turns make a U-turn.
help-swiping = Steering
help-swiping-help = Swipe anywhere. Keep your finger down, and one stroke makes several turns.
help-stars = Stars
help-stars-help = A stage's goal earns one star. Fewer moves earn two or three.
help-races = Races
help-races-help = The first to the goal wins. A snake that crashes keeps its points and comes back.
help-autopilot = The autopilot
help-autopilot-help = It can take over at any time. Only the points from before then count.
help-saving = Saving
help-saving-help = Your game is saved as you play, and waits for you next time.

## For screen readers

full-stop = {"."}
row-of = { $row } of { $rows }
score-of = { $name }: score { $score }
describe-away = Back in { $moves }; score { $score }.
describe-bonus = A golden fruit is { $place }.
describe-poison = A bad fruit is { $place }.
describe-key = Food is locked; the key is { $place }.
describe-rival = A rival is { $place }.
describe-portal = A portal is { $place }.
up = up
down = down
left = left
right = right
cells-to = { $count } { $direction }
and = {" and "}
description = Heading { $heading }; food is { $food }; clear for { $clear }; score { $score }.

## The daily challenge

daily-label = Daily { $date }
daily-share = Smart Snake { $date } ({ $twists }): { $score ->
    [one] 1 point
   *[other] { $score } points
    }{ $streak ->
    [0] {""}
    [1] {""}
   *[other] , { $streak } days in a row
    }

## The journey: its worlds, and the title of each stage with its tip

world-1 = The meadow
stage-hatchling = Hatchling
stage-hatchling-tip = Eat the fruit. The edges lead round to the other side.
stage-gates = Four gates
stage-gates-tip = Hedges end the game. Their gates are short cuts.
stage-gold = A glint of gold
stage-gold-tip = Every fifth meal brings a golden fruit. The sooner, the more points.
stage-lily-pond = Lily pond
stage-lily-pond-tip = Go round the pond, and leave yourself a way out.
stage-harvest = Harvest
stage-harvest-tip = Plan a path past several fruits, but drop it all for gold.
stage-sports-day = Sports day
stage-sports-day-tip = First to the goal wins. A crash only costs you time.

world-2 = The ruins
stage-doorways = Doorways
stage-doorways-tip = Go into a portal, and come out of its twin, heading the same way.
stage-two-courts = Two courts
stage-two-courts-tip = The gap is one way across. The portals are two more.
stage-rubble = Rubble
stage-rubble-tip = Stones fall as you eat, but never right in front of you.
stage-colonnade = Colonnade
stage-colonnade-tip = The portals stand somewhere else each time. Look before you set off.
stage-cave-in = Cave-in
stage-cave-in-tip = Gold gets you to the goal before the stones pile up.
stage-chariot-race = Chariot race
stage-chariot-race-tip = Two rivals run the long way round. You know a shorter one.

world-3 = The marsh
stage-toadstools = Toadstools
stage-toadstools-tip = Look twice: one fruit is bad, and it moves at each meal.
stage-dragonflies = Dragonflies
stage-dragonflies-tip = Head for where the food will be, and not where it is.
stage-reeds = Reeds
stage-reeds-tip = Between the reeds there is little room to dodge.
stage-islets = Islets
stage-islets-tip = The edges are open, so come at the food from the other side.
stage-will-o-wisp = Will-o'-the-wisp
stage-will-o-wisp-tip = The food flies, but the gold and the bad fruit lie still.
stage-regatta = Regatta
stage-regatta-tip = This rival is quicker. Leave it the fruit that it is nearer to.

world-4 = The castle
stage-drawbridge = Drawbridge
stage-drawbridge-tip = First the key, and then the food.
stage-mirror-hall = Hall of mirrors
stage-mirror-hall-tip = At each meal your tail becomes your head. Know where it points.
stage-keep = The keep
stage-keep-tip = Four doors lead in and out. Take the nearest.
stage-ballroom = Ballroom
stage-ballroom-tip = Gold swaps nothing, so take it on the way.
stage-secret-stairs = Secret stairs
stage-secret-stairs-tip = The corner rooms are joined by hidden stairs.
stage-joust = The joust
stage-joust-tip = A key opens the food for everyone. Let your rival fetch it.

world-5 = The caves
stage-lantern = Lantern
stage-lantern-tip = You see only what is near, so remember where your body lies.
stage-hot-spring = Hot spring
stage-hot-spring-tip = Nothing kills here. Go as fast as you like.
stage-stalagmites = Stalagmites
stage-stalagmites-tip = Food glows, but rocks do not.
stage-glow-worms = Glow-worms
stage-glow-worms-tip = Follow the lights, but keep an eye on the rock.
stage-blind-alleys = Blind alleys
stage-blind-alleys-tip = Feel your way. A wall only stops you.
stage-night-race = Night race
stage-night-race-tip = Your rivals carry lights too.

world-6 = The summit
stage-switchbacks = Switchbacks
stage-switchbacks-tip = The portal joins the top of the path to its foot.
stage-rockfall = Rockfall
stage-rockfall-tip = A bad fruit now means more stones later.
stage-eagles = Eagles
stage-eagles-tip = While you fetch the key, the food flies on.
stage-ice-mirror = Ice mirror
stage-ice-mirror-tip = Your new head may be on the far side of a portal.
stage-blizzard = Blizzard
stage-blizzard-tip = Stones fall unseen. Gold is the quick way home.
stage-crown = The crown
stage-crown-tip = The best snakes of every world are here. Use all that you know.

## Settings: the name of each, its line of help, and names for its values

setting-size = Board
setting-size-help = Floor cells across and down, from 2 to 256 each way.
size-10x9 = tiny
size-17x15 = small
size-20x20 = medium
size-30x20 = wide
size-40x26 = large
size-64x36 = huge
setting-width = Width
setting-height = Height
setting-level = Level
setting-level-help = A board with walls: a built-in one, or a map of your own.
level-none = open board
setting-walls = Walls
setting-walls-help = Edges can kill, block the way, or wrap to the other side.
walls-kill = kill
walls-block = block
walls-wrap = wrap
setting-speed = Speed
setting-speed-help = Moves a second.
speed-2 = crawl
speed-4 = gentle
speed-6 = slow
speed-8 = normal
speed-10 = brisk
speed-12 = fast
speed-15 = very fast
speed-20 = wild
speed-30 = blur
speed-60 = lightning
setting-speed-up = Speed-up
setting-speed-up-help = Get a little faster with every meal.
setting-food = Food
setting-food-help = Pieces of food on the board at once.
setting-length = Length
setting-length-help = The snake's length at the start.
setting-start = Start
setting-start-help = Where the snake starts, unless a level says.
start-middle = middle
start-corner = corner
start-random = random
setting-obstacles = Obstacles
setting-obstacles-help = Single walls scattered over the floor.
setting-rival = Rival
setting-rival-help = More snakes that compete for the food.
rival-human = { player-human }
rival-easy = { player-easy }
rival-medium = { player-medium }
rival-hard = { player-hard }
rival-greedy = { player-greedy }
rival-smart = { player-smart }
setting-goal = Goal
setting-goal-help = The points that win. With a rival, that makes a race.
setting-twist = Twists
setting-twist-help = Extra rules, in any mix.
setting-theme = Theme
setting-theme-help = Colours and shapes.
setting-language = Language
setting-language-help = The language of menus and messages.
language-en = English
language-zh = 中文
setting-steering = Quick turns
setting-steering-help = Make every quick turn in order, or only the last one.
steering-queue = queue
steering-last = last only
setting-sound = Sound
setting-sound-help = Sound effects in the window.
setting-terminal-sound = Sound
setting-terminal-sound-help = Sound effects in the terminal.
setting-reduced-motion = Reduced motion
setting-reduced-motion-help = Turn off the window's gliding and effects.
value-true = on
value-false = off
value-none = none
value-usual = usual
turn-mode = turn mode
choose-from = choose from { $words }
choose-switch = choose true or false
choose-number = choose a whole number from { $least } to { $most }
choose-or = { $advice }, or { $word }
too-many-people = at most { $most } people can share a keyboard

## The built-in levels

map-pond = pond
map-pillars = pillars
map-arena = arena
map-cross = cross
map-heart = heart
map-windmill = windmill
map-brackets = brackets
map-orchard = orchard
map-diamond = diamond
map-rooms = rooms
map-slalom = slalom
map-stars = stars
map-fortress = fortress
map-spiral = spiral
map-web = web
map-labyrinth = labyrinth

## The settings file

template-top =
    Smart Snake's settings. Remove the # from a setting's line to use it.
    Flags override this file. Choices made in the menu are written here, and your comments stay.
template-keys =
    One key or a list: a character, "space", "enter", "esc", "tab", "home" or "end". The actions are
    { $actions }.
template-themes =
    A theme of your own starts from another, and changes any of these colours:
    { $colours }
settings-key = { $key }: { $advice }
settings-syntax = { $cause }; a line is name = value, a [section] or a # comment
settings-section = this must be a [section]
settings-unknown = there is no such setting here; choose from { $words }
settings-twice = it is set twice; remove one
settings-bad-key = a key is one character, or space, enter, esc, tab, home or end; the arrows always steer
settings-key-taken = "{ $key }" already does something else; choose another key
settings-bad-colour = write a colour as six hex digits, such as "#5fd75f"
settings-not-utf8 = not UTF-8
settings-spoilt = settings.toml has a mistake
level-gone = The level "{ $name }" is gone, so this is the open board.

## Files

in-file = { $file }: { $cause }
in-line = { $file }, line { $line }: { $cause }
in-map = { $file }, { $cause }
io-not-found = there is no such file or folder
io-denied = it may not be opened or changed
io-folder = it is a folder
io-full = there is no room left
over-limit = it is larger than the limit of { $mib } MiB
no-home = there is no home folder: set SNAKE_HOME to a folder for the game's files
cannot-save = Cannot save, but you can play on: { $cause } ({ $folder })
cannot-read = Cannot read { $cause }
cannot-write = cannot write { $file }: { $cause }
would-overwrite = { $file } holds something else, which would be lost: choose another name
wrong-extension = { $file } names another kind of file: end the name in .{ $right }
set-aside = A damaged file was set aside as { $file }
from-newer = A file from a newer version was left alone: { $file }
not-a-backup = it is not a whole file of Smart Snake progress

## What is wrong with a map

level-fault = line { $line }, column { $column }: { $cause }
level-no-map = there is no map: draw one with * or # for walls and a space or . for floor
level-not-utf8 = this character cannot be read: save it as UTF-8
level-stray = stray character { $character }: use * or # for a wall, H for the head, X for the body, $ for food, a space or . for floor
level-tab = a tab has no certain width: use spaces or dots for floor
level-ragged = this row is { $width } wide and the top one is { $expected }: make them the same
level-too-large = the map is too large: its floor has at most { $most } cells each way
level-too-small = the map is too small: its floor needs at least { $least } cells each way
level-no-floor = the map has no floor to play on: leave spaces or dots side by side between the walls
level-second-head = a second head: a map has one H at most
level-no-head = X is the snake's body, and it has no head: draw walls with * or #, or put an H at one end
level-broken-body = the body is not one chain: the X cells must follow one another from the H; walls are * or #
level-no-pair = the digit { $digit } is a portal, so it must stand exactly twice

## The browser

board-label = The game. Arrow keys steer, and Escape opens the menu.
menu-enter-code = Enter a code
menu-enter-code-help = Play a challenge or watch a replay that a friend sent.
menu-open-file = Open a file
menu-open-file-help = Saved progress, a replay or a map.
menu-save-progress = Save progress to a file
menu-save-progress-help = Browsers can forget. The file keeps your stars and scores.
progress-saved = Your progress is in your downloads.
progress-loaded = Progress loaded. Games in it: { $games }
gif-downloaded = The GIF is in your downloads.
gif-not-made = The GIF could not be made.
share-replay-line = Watch my game of Smart Snake:
link-copied = The link is copied.
code-copied = The code is copied. It goes in the menu, under Enter a code.
copy-this = Copy this:
paste-code = Paste a code or a link:
no-code = There is no code in that. One starts with snake1.
cannot-open-code = Cannot open this link: { $cause }
cannot-open-file = Cannot open { $file }: { $cause }
file-unreadable = That file cannot be read.
code-damaged = it is cut short or damaged, so copy all of it again
too-long-to-share = This game is too long for a link.
too-many-moves = it has more than the limit of { $most } moves
next-value = { $row }: next
previous-value = { $row }: previous

### Desktop only. The browser's build leaves out all from here on.

## The terminal and the window

too-small = This board needs a terminal of { $size }.
make-room = Enlarge it, or pick a smaller board in the menu.
turn-keys = Type w (up), a (left), s (down), d (right) or q (quit), then Enter.
no-reversing = The snake cannot turn back into its neck.
window-needs-library = a window needs the library { $library }: install it, or play in the terminal with 'snake'
no-display = there is no display to open a window on: play in the terminal with 'snake'
display-refused = this display cannot show the window, which needs 24-bit colour: play in the terminal with 'snake'
display-lost = the display has gone away: start the game again to go on

## The command line: what it prints

fillable = fillable
no-scores = No scores yet. Run snake and eat something.
more-scores = and { $count } more: see --all
seed-chosen = chosen seed { $seed }
own-levels = Your own levels go in { $folder }
journey-list-hint = Play one with 'snake --stage NAME', or all with 'snake journey'.
no-terminal = No terminal here, so this is turn mode.

## The command line: what it refuses

two-lines =
    { $first }
    { $second }
usage-no-value = '{ $flag }' needs a value
usage-value = invalid value '{ $value }' for '{ $flag }': { $advice }
usage-unknown = unexpected argument '{ $word }'
usage-command-first = put the command first, as in 'snake { $command } --help'
usage-twice = '{ $flag }' can be given only once
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-missing = this also needs '{ $flag }'
usage-not-unicode = an argument is not Unicode text
usage-other = these arguments do not go together
usage-similar = Did you mean '{ $word }'?
usage-see-help = See 'snake --help'.
or-rival-bot = { $advice }, or use --rival-bot for a program of your own
no-such-stage = 'snake journey --list' names the stages
no-such-theme = there is no theme '{ $name }': { $advice }
no-such-level = there is no level or file '{ $name }': 'snake levels' lists the names
level-has-ending = there is no file '{ $name }', but there is '{ $file }': use that name
needs-terminal = there is no terminal to show this on: run it in one, or add --window
built-without-window = this build has no window: play in the terminal with 'snake'
turns-one-player = turn mode has one player: choose a rival such as --rival easy

## The command line: help

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-rules = Rules
heading-look = Look
help-values = {" "}[{ $words }]
help-default = {" "}[default: { $value }]
command-snake = Snake for the terminal and the desktop, with an autopilot that always fills the board
command-snake-more =
    Examples:
      snake                           Play: steer with the arrow keys
      snake journey                   Clear the stages, and earn stars
      snake --daily                   Today's challenge
      snake --rival easy --goal 15    Race the computer
      snake --twist portals,bonus     Play with twists (or press Esc for the menu)
      snake window                    Play in a window
      snake watch --speed 200         Watch the autopilot fill the board
      snake bench --bot ./bot         Measure your own bot
command-help = Print the help of a command
command-play = Play in the terminal (the default)
command-window = Play in a desktop window
command-journey = Play the stages of the journey
command-turns = Play one move for each typed letter, in plain lines
command-turns-more =
    Type w, a, s or d to move, several to a line if you like, and q to quit.
    The rules are those of --preset classic unless you name another.

    Examples:
      snake turns
      snake turns --describe
      echo ssdd | snake turns --seed 7
command-scores = List the high scores
command-levels = List the levels, or print one as a map
command-levels-more =
    Examples:
      snake levels
      snake levels pillars > mine.txt   Start a map of your own ...
      snake --level mine.txt            ... and play it
command-settings = Print the path of the settings file, and create it if there is none
command-completions = Print completions for a shell
command-completions-more =
    Example:
      snake completions bash > ~/.local/share/bash-completion/completions/snake
command-man = Print the man page
flag-help = Print help
flag-version = Print the version
flag-lang = The language; without this, the system's
flag-json = Print JSON
flag-window = Show it in a window
flag-record = Write the game's replay to this file
flag-size = Floor cells, each side from 2 to 256; 10 means 10x10 [default: 20x20]
flag-level = A board with walls: a name from 'snake levels', a map file, or none
flag-rival = One more snake; repeat it for up to seven
flag-rival-bot = One more snake, steered by a program that speaks the bot protocol
flag-stage = A stage of the journey, which sets every rule
flag-daily = Today's challenge; with another rule flag, only the date's seed
flag-seed = The same seed, rules and moves always give the same game [default: random]
flag-preset = A bundle of settings, which other flags override
flag-theme = One of garden, meadow, neon, paper, retro, outline, console, ascii, or your own
flag-sound = Sound effects; the window has them unless you say =false
flag-describe = Describe each position in a sentence in place of the board, for a screen reader
flag-journey-list = List the stages and your stars
flag-scores-all = List every score, not only the ten best by each set of rules
flag-scores-json = Print every score as JSON, with its rules and its replay file
flag-levels-level = The level to print as a map
flag-shell = The shell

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
    The snake starts as one random cell unless --length, a level or a race says otherwise.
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
    Each snake starts as one random cell unless --length, a level or a race says otherwise.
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

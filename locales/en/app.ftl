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
game-kept = Your other game is in the menu, under Unfinished games.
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

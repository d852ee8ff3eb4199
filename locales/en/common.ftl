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

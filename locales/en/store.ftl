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

## The command line: what it prints

fillable = fillable
no-scores = No scores yet. Run snake and eat something.
more-scores = and { $count } more: see --all
score-seeded = chosen seed { $seed }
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

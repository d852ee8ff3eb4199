//! `snake replay --explain`: the last boards in the coordinates that a bot is sent, and what ended the
//! game.

use std::{
    io::{self, Write},
    ops::Range,
};

use crate::{
    bots::Death,
    cli::arena,
    game::{
        Cell, Direction, Game, Outcome, PlayerKind, Tile,
        level::{letter, snake_letter},
        replay::Playback,
    },
    msg,
    text::Message,
};

const SHOWN_BOARDS: u64 = 3;
/// A larger board is cut down to this many cells each way, round the head.
const SHOWN_CELLS: usize = 24;
/// How many of the first moves are looked at for a mix-up of the axes.
const STUDIED_MOVES: u64 = 100;

/// Explains the game up to its move `last`.
pub(super) fn print(out: &mut impl Write, playback: &mut Playback, last: u64) -> io::Result<()> {
    let names = names(playback);
    let replay = playback.replay();
    let rules = arena::rules_words(&replay.rules);
    let players = names.join(" + ");
    writeln!(
        out,
        "{}",
        msg!(
            "explain-heading",
            players = players,
            rules = rules,
            seed = replay.seed
        )
    )?;
    writeln!(out, "{}", msg!("explain-axes"))?;

    playback.seek(last);
    let game = playback.game();
    let crashed = (0..names.len()).find(|&seat| Death::on_last_move(game, seat).is_some());
    let focus = crashed.unwrap_or(0);
    // Nothing moves on a fatal move, so its board would be the one before again.
    let last_shown = last - u64::from(game.outcome() == Some(Outcome::Died));
    for moves in last_shown.saturating_sub(SHOWN_BOARDS - 1)..=last_shown {
        playback.seek(moves);
        writeln!(out, "\n{}", msg!("explain-after", moves = moves))?;
        print_board(out, playback.game(), focus)?;
        for line in positions(playback, &names) {
            writeln!(out, "{line}")?;
        }
    }

    writeln!(out)?;
    for line in crashes(playback, last, &names) {
        writeln!(out, "{line}")?;
    }
    playback.seek(last);
    for line in ending(playback.game(), &names) {
        writeln!(out, "{line}")?;
    }
    if playback.replay().players[focus].kind == PlayerKind::Bot {
        for line in mix_ups(playback, focus) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Each seat's name, with the letter of its head.
fn names(playback: &Playback) -> Vec<String> {
    let mut names = Vec::new();
    for (seat, player) in playback.replay().players.iter().enumerate() {
        let name = match player.name() {
            Some(name) => name.to_owned(),
            None => msg!(format!("player-{}", player.kind)).to_string(),
        };
        names.push(format!("{name} ({})", snake_letter(seat, true)));
    }
    names
}

fn print_board(out: &mut impl Write, game: &Game, focus: usize) -> io::Result<()> {
    let size = game.board().size();
    let head = game.snakes()[focus].head();
    let columns = window(head.x.into(), size.width());
    let rows = window(head.y.into(), size.height());
    let width = if columns.end > 100 { 4 } else { 3 };
    write!(out, "y \\ x")?;
    for x in columns.clone() {
        write!(out, "{x:>width$}")?;
    }
    for y in rows {
        write!(out, "\n{y:>3}  ")?;
        for x in columns.clone() {
            let cell = Cell::new(x as u8, y as u8);
            // A bot sees in the dark, and so does its author.
            let symbol = match game.tile(cell) {
                Tile::Floor => '.',
                Tile::Wall => '*',
                Tile::Snake(seat) => {
                    snake_letter(seat.into(), game.snakes()[usize::from(seat)].head() == cell)
                }
                _ => letter(game, cell),
            };
            write!(out, "{symbol:>width$}")?;
        }
    }
    writeln!(out)
}

fn window(middle: usize, side: usize) -> Range<usize> {
    let shown = side.min(SHOWN_CELLS);
    let start = middle.saturating_sub(shown / 2).min(side - shown);
    start..start + shown
}

fn place(cell: Cell) -> String {
    format!("x={} y={}", cell.x, cell.y)
}

fn way(direction: Direction) -> Message {
    let name = ["left", "right", "up", "down"][direction as usize];
    msg!(
        "explain-way",
        way = name,
        letter = direction.letter().to_string()
    )
}

fn nearest_food(game: &Game, from: Cell) -> Option<Cell> {
    game.food()
        .iter()
        .copied()
        .min_by_key(|food| food.distance(from))
}

/// Where each snake and its nearest food are, and what it does next.
fn positions(playback: &Playback, names: &[String]) -> Vec<Message> {
    let game = playback.game();
    let mut lines = Vec::new();
    for (seat, snake) in game.snakes().iter().enumerate() {
        if !snake.is_on_board() {
            continue;
        }
        let mut line = msg!(
            "explain-head",
            name = &*names[seat],
            head = place(snake.head())
        );
        if let Some(food) = nearest_food(game, snake.head()) {
            line = msg!("explain-food", head = line, food = place(food));
        }
        lines.push(match playback.next_direction(seat) {
            Some(next) if Some(next) == snake.backward() => {
                msg!("explain-neck", position = line, way = way(next))
            }
            Some(next) => msg!("explain-next", position = line, way = way(next)),
            None => msg!("explain-stays", position = line),
        });
    }
    lines
}

/// What each snake that is out after the move `last` ran into, in the order of their crashes.
fn crashes(playback: &mut Playback, last: u64, names: &[String]) -> Vec<Message> {
    playback.seek(last);
    let mut crashes = Vec::new();
    for (seat, snake) in playback.game().snakes().iter().enumerate() {
        crashes.extend(snake.crashed_at().map(|moves| (moves, seat)));
    }
    crashes.sort_unstable();

    let mut lines = Vec::new();
    for (moves, seat) in crashes {
        playback.seek(moves);
        let game = playback.game();
        let Some(death) = Death::on_last_move(game, seat) else {
            continue;
        };
        let snake = &game.snakes()[seat];
        let (head, heading) = (snake.head(), snake.heading());
        let board = game.board();
        let target = match board.step(head, heading).or(board.adjacent(head, heading)) {
            Some(cell) => place(cell),
            None => {
                let (dx, dy) = heading.offset();
                format!("x={} y={}", i32::from(head.x) + dx, i32::from(head.y) + dy)
            }
        };
        lines.push(msg!(
            "explain-crash",
            number = moves,
            name = &*names[seat],
            way = way(heading),
            from = place(head),
            to = target,
            death = death.to_string(),
        ));
    }
    lines
}

fn ending(game: &Game, names: &[String]) -> Vec<Message> {
    let moves = game.moves();
    let mut lines = Vec::from_iter(match game.outcome() {
        None => Some(msg!("explain-unfinished", moves = moves)),
        Some(Outcome::Died) => None,
        Some(Outcome::Won) if game.is_goal_reached() => Some(msg!("explain-goal", moves = moves)),
        Some(Outcome::Won) => Some(msg!("explain-filled", moves = moves)),
        Some(Outcome::Stalled) => Some(msg!(
            "explain-stalled",
            moves = moves,
            last_meal = game.last_meal()
        )),
        Some(Outcome::Fault(seat)) => Some(msg!(
            "explain-fault",
            name = &*names[seat],
            number = moves + 1
        )),
    });
    let scores = Vec::from_iter(game.snakes().iter().map(|snake| snake.score().to_string()));
    let scores = scores.join(" : ");
    let is_decided = names.len() > 1 && game.outcome().is_some();
    lines.push(match game.leader() {
        Some(seat) if is_decided => msg!("explain-winner", scores = scores, name = &*names[seat]),
        None if is_decided => msg!("explain-draw", scores = scores),
        _ => msg!("explain-score", scores = scores),
    });
    lines
}

/// The two usual mix-ups of the axes, each where it would make sense of nearly all of a bot's moves.
fn mix_ups(playback: &mut Playback, seat: usize) -> Vec<Message> {
    let mut studied = 0;
    // The moves that lead towards the food: as made, with x and y swapped, and with y upside down.
    let mut towards_food = [0; 3];
    for moves in 0..playback.moves().min(STUDIED_MOVES) {
        playback.seek(moves);
        let snake = &playback.game().snakes()[seat];
        let head = snake.head();
        let food = nearest_food(playback.game(), head).filter(|_| snake.is_on_board());
        let (Some(food), Some(next)) = (food, playback.next_direction(seat)) else {
            continue;
        };
        let to_x = i32::from(food.x) - i32::from(head.x);
        let to_y = i32::from(food.y) - i32::from(head.y);
        let (dx, dy) = next.offset();
        for (count, (dx, dy)) in towards_food.iter_mut().zip([(dx, dy), (dy, dx), (dx, -dy)]) {
            *count += usize::from(dx * to_x + dy * to_y > 0);
        }
        studied += 1;
    }
    let [as_made, swapped, upside_down] = towards_food;
    let explains = |count: usize| count > as_made && count * 10 >= studied * 8;
    let mut lines = Vec::new();
    if explains(swapped) {
        lines.push(msg!("explain-swapped"));
    }
    if explains(upside_down) {
        lines.push(msg!("explain-upside-down"));
    }
    lines
}

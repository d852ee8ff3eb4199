//! From rules and a seed to the opening position. Stored replays depend on every choice made here.

mod level_start;
mod open_start;
mod scatter;
#[cfg(test)]
mod tests;

use super::{Board, Cell, Direction, Random, RuleError, Rules, Snake, paths};

/// How many cells ahead of a snake are kept clear, where there is room.
const RUNWAY: usize = 4;

/// The board and what lies on it before the first random food falls.
pub(super) struct Opening {
    pub board: Board,
    pub snakes: Vec<Snake>,
    pub food: Vec<Cell>,
}

pub(super) fn opening(rules: &Rules, random: &mut Random) -> Result<Opening, RuleError> {
    let (board, bodies, food) = match &rules.level {
        Some(level) => {
            let board = level.board(rules.walls);
            let bodies = level_start::bodies(rules, level, &board, random)?;
            (board, bodies, level.food().to_vec())
        }
        None => (
            Board::new(rules.size, rules.walls, []),
            open_start::bodies(rules, random)?,
            Vec::new(),
        ),
    };
    let taken = paths::marks(&board, bodies.iter().flatten().copied());
    let snakes = bodies.into_iter().enumerate().map(|(seat, body)| {
        let heading = heading(&board, &taken, &body, seat);
        Snake::new(body, heading)
    });
    let mut opening = Opening {
        snakes: snakes.collect(),
        board,
        food,
    };
    if rules.obstacles > 0 {
        opening.board = scatter::obstacles(&opening, rules.obstacles, random)?;
    }
    Ok(opening)
}

/// The directions that a seat likes best, in order. Each seat's are the other's turned round.
fn liked_headings(seat: usize) -> [Direction; 4] {
    [
        Direction::Right,
        Direction::Left,
        Direction::Down,
        Direction::Up,
    ]
    .map(|way| if seat == 0 { way } else { way.opposite() })
}

/// Away from the neck. A lone head faces a way that is clear.
fn heading(board: &Board, taken: &[bool], body: &[Cell], seat: usize) -> Direction {
    body.get(1)
        .and_then(|&neck| board.direction(neck, body[0]))
        .unwrap_or_else(|| {
            let liked = liked_headings(seat);
            let shortfall = |&way: &Direction| RUNWAY - runway(board, taken, body[0], way).len();
            liked.into_iter().min_by_key(shortfall).unwrap_or(liked[0])
        })
}

/// The free cells straight ahead, up to [`RUNWAY`] of them.
fn runway(board: &Board, taken: &[bool], head: Cell, heading: Direction) -> Vec<Cell> {
    paths::ray(board, taken, head, heading)
        .take_while(|&cell| cell != head)
        .take(RUNWAY)
        .collect()
}

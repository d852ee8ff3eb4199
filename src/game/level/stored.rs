//! A level inside a replay or a score. This form never changes, and owes nothing to the lenient parser.

use serde::{Deserialize, Serialize};

use super::{Level, tidy_name};
use crate::game::{Cell, Size, Walls};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const FOOD: u8 = b'$';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLevel {
    name: String,
    /// Without the border. A digit is a portal.
    rows: Vec<String>,
    /// Head first. A picture could not tell the order.
    snake: Vec<Cell>,
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> Self {
        let size = level.size;
        let mut symbols = vec![FLOOR; size.area()];
        for &cell in &level.obstacles {
            symbols[size.index(cell)] = WALL;
        }
        for &cell in &level.food {
            symbols[size.index(cell)] = FOOD;
        }
        for (digit, pair) in (b'1'..).zip(&level.portals) {
            for &cell in pair {
                symbols[size.index(cell)] = digit;
            }
        }
        let rows = symbols.chunks(size.width());
        Self {
            name: level.name,
            rows: rows
                .map(|row| String::from_utf8_lossy(row).into())
                .collect(),
            snake: level.snake,
        }
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = &'static str;

    fn try_from(StoredLevel { name, rows, snake }: StoredLevel) -> Result<Self, Self::Error> {
        let size = Size::new(rows.first().map_or(0, String::len), rows.len())
            .map_err(|_| "each side of a level must be from 2 to 256")?;
        let is_known = |symbol| matches!(symbol, WALL | FLOOR | FOOD | b'1'..=b'9');
        let is_sound = |row: &String| row.len() == size.width() && row.bytes().all(is_known);
        if !rows.iter().all(is_sound) {
            return Err("a level's rows must be equally long and hold only # . $ and digits");
        }
        let symbol = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let cells_of = |wanted| Vec::from_iter(size.cells().filter(|&cell| symbol(cell) == wanted));
        let mut portals = Vec::new();
        for digit in b'1'..=b'9' {
            match cells_of(digit)[..] {
                [] => {}
                [first, second] => portals.push([first, second]),
                _ => return Err("a level's portals must come in pairs"),
            }
        }
        let level = Self {
            name: tidy_name(&name),
            size,
            obstacles: cells_of(WALL),
            portals,
            snake,
            food: cells_of(FOOD),
        };
        let fits = level.board(Walls::Wrap).fits(&level.snake);
        if !fits || level.snake.iter().any(|&cell| symbol(cell) == FOOD) {
            return Err("a level's snake must be one chain of empty floor cells");
        }
        Ok(level)
    }
}

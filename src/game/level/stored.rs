//! A level inside a replay or a score. This form never changes, and owes nothing to the lenient parser.

use serde::{Deserialize, Serialize};

use super::{Level, tidy_name};
use crate::game::{Cell, Size, Walls};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const FOOD: u8 = b'$';

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLevel {
    name: String,
    /// Without the border.
    rows: Vec<String>,
    /// Head first. A picture could not tell the order.
    snake: Vec<Cell>,
}

impl From<Level> for StoredLevel {
    fn from(
        Level {
            name,
            size,
            obstacles,
            snake,
            food,
        }: Level,
    ) -> Self {
        let mut symbols = vec![FLOOR; size.area()];
        obstacles
            .iter()
            .for_each(|&cell| symbols[size.index(cell)] = WALL);
        food.iter()
            .for_each(|&cell| symbols[size.index(cell)] = FOOD);
        let rows = symbols
            .chunks(size.width())
            .map(|row| row.iter().copied().map(char::from).collect())
            .collect();
        Self { name, rows, snake }
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = &'static str;

    fn try_from(StoredLevel { name, rows, snake }: StoredLevel) -> Result<Self, Self::Error> {
        let size = Size::new(rows.first().map_or(0, String::len), rows.len())
            .map_err(|_| "each side of a level must be from 2 to 256")?;
        let is_sound = |row: &String| {
            row.len() == size.width() && row.bytes().all(|b| [WALL, FLOOR, FOOD].contains(&b))
        };
        if !rows.iter().all(is_sound) {
            return Err("a level's rows must be equally long and hold only # . $");
        }
        let symbol = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let cells_of = |wanted| {
            size.cells()
                .filter(|&cell| symbol(cell) == wanted)
                .collect()
        };
        let level = Self {
            name: tidy_name(&name),
            size,
            obstacles: cells_of(WALL),
            snake,
            food: cells_of(FOOD),
        };
        if !level.board(Walls::Wrap).fits(&level.snake)
            || level.snake.iter().any(|&cell| symbol(cell) == FOOD)
        {
            return Err("a level's snake must be one chain of empty floor cells");
        }
        Ok(level)
    }
}

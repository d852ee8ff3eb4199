//! Boards with obstacles, and their text.
//!
//! ```
//! use smart_snake::game::Level;
//!
//! let level = Level::parse("file", "Pillar\n######\n#XH  #\n#  # #\n#$   #\n######\n")?;
//! assert_eq!((level.name(), level.size().to_string()), ("Pillar", "4x3".into()));
//! assert_eq!(level.to_string(), "******\n*XH  *\n*  * *\n*$   *\n******\n");
//! # Ok::<(), smart_snake::game::level::LevelError>(())
//! ```

mod built_in;
mod captions;
mod chain;
mod drawing;
mod error;
mod line;
mod notations;
mod parse;
mod picture;
mod span;
mod stored;
mod symbols;
#[cfg(test)]
mod tests;

pub use built_in::{BUILT_IN, BuiltIn};
pub use drawing::{
    BONUS, FLOOR, FOOD, KEY, LOCKED_FOOD, POISON, UNLIT, draw, letter, snake_letter,
};
pub use error::{LevelError, LevelFault};
use serde::{Deserialize, Serialize};

use super::{Board, Cell, Size, Walls};
use crate::{
    msg,
    text::{Lang, printable},
};

/// A map. Replays hold it whole, so its serialised form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "stored::StoredLevel", into = "stored::StoredLevel")]
pub struct Level {
    name: String,
    size: Size,
    obstacles: Vec<Cell>,
    portals: Vec<[Cell; 2]>,
    snake: Vec<Cell>,
    food: Vec<Cell>,
}

impl Level {
    /// The largest map file.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// Its name, which is safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name as players read it.
    pub fn title(&self, lang: Lang) -> String {
        title_of(&self.name, lang)
    }

    /// Its floor, without the border.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its walls inside the border, row by row.
    pub fn obstacles(&self) -> impl Iterator<Item = Cell> {
        self.obstacles.iter().copied()
    }

    /// The snake that it starts with, head first. Where this is empty, the game picks a start.
    pub fn snake(&self) -> &[Cell] {
        &self.snake
    }

    /// The food that it starts with, row by row.
    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    /// Its walls and portals as a board.
    pub fn board(&self, walls: Walls) -> Board {
        Board::new(self.size, walls, self.obstacles()).with_portals(self.portals.iter().copied())
    }
}

/// The catalogues name the built-in levels and the maps of the journey.
fn title_of(name: &str, lang: Lang) -> String {
    let title = |kind| lang.try_say(&msg!(format!("{kind}-{name}")));
    title("map")
        .or_else(|| title("stage"))
        .unwrap_or_else(|| name.to_owned())
}

/// A name that fits a menu's line and does nothing to a terminal.
fn tidy_name(name: &str) -> String {
    const MAX_CHARS: usize = 60;
    let words: Vec<_> = name.split_whitespace().take(MAX_CHARS).collect();
    let name: String = words.join(" ").chars().take(MAX_CHARS).collect();
    printable(name.trim_end())
}

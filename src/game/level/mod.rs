//! Boards with obstacles.

use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// A map. Replays hold it whole, so its serialised form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Level {
    name: String,
    size: Size,
    obstacles: Vec<Cell>,
}

impl Level {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Cell> {
        self.obstacles.iter().copied()
    }
}

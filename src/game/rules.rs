//! What is agreed before a game starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Level, Size};

/// What happens at the edge of the board.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Walls {
    /// Edges and obstacles end the game.
    #[default]
    Kill,
    /// The whole snake waits at an edge or an obstacle until it is turned.
    Block,
    /// The snake comes out on the far side. Obstacles still kill.
    Wrap,
}

/// Who steers the second snake.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rival {
    Human,
    Greedy,
    Smart,
}

/// Where the snake starts, unless a level says.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Start {
    /// Three cells left of the middle, heading right.
    #[default]
    Middle,
    /// Five cells in the top left corner, heading right.
    Corner,
    /// One random cell, as published records are played. A longer snake starts in the middle.
    Random,
}

impl Start {
    /// The length where the rules give none and there is room.
    pub fn usual_length(self) -> usize {
        match self {
            Self::Middle => 3,
            Self::Corner => 5,
            Self::Random => 1,
        }
    }
}

/// A wish for a game. [`Game::new`](super::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// A level brings its own size, which replaces this one.
    pub size: Size,
    pub walls: Walls,
    pub start: Start,
    /// The length at the start. `None` takes the level's, or [`Start::usual_length`] as far as it fits.
    pub length: Option<usize>,
    /// Pieces on the board at once, as far as there is room.
    pub food: usize,
    /// Moves a second at the start.
    pub speed: u32,
    /// Whether each meal raises the speed.
    pub speed_up: bool,
    /// How many walls the seed scatters over the floor.
    pub obstacles: usize,
    pub level: Option<Arc<Level>>,
    pub rival: Option<Rival>,
    /// Whether two snakes trade their starting places.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap_seats: bool,
}

impl Rules {
    pub const MAX_SPEED: u32 = 100_000;

    /// How many snakes play.
    pub fn seats(&self) -> usize {
        1 + usize::from(self.rival.is_some())
    }

    /// Moves a second after `meals`. With speed-up, each adds 2% of the first speed, up to three times that.
    pub fn speed_after(&self, meals: usize) -> f64 {
        let gain = if self.speed_up {
            (meals as f64 * 0.02).min(2.0)
        } else {
            0.0
        };
        f64::from(self.speed) * (1.0 + gain)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: Size::square(20),
            walls: Walls::Kill,
            start: Start::Middle,
            length: None,
            food: 1,
            speed: 8,
            speed_up: false,
            obstacles: 0,
            level: None,
            rival: None,
            swap_seats: false,
        }
    }
}

/// Why no game can be played by some rules, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a size is WIDTHxHEIGHT with each side from 2 to 256, such as 20x20")]
    Size,
    #[error(
        "a snake of that length does not fit: choose a length from 1 to {most}, or a larger board"
    )]
    Length { most: usize },
    #[error("there must be food: choose 1 or more pieces")]
    NoFood,
    #[error("choose a speed from 1 to {} moves a second", Rules::MAX_SPEED)]
    Speed,
    #[error("that many obstacles do not fit: choose {most} or fewer, or a larger board")]
    Obstacles { most: usize },
    #[error("this board has no room for the snakes and their food: choose a larger one")]
    NoRoom,
}

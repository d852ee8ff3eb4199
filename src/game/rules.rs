//! What is agreed before a game starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Board, Level, Size, Twist, Twists};
use crate::{
    msg,
    text::{Message, error_from_message},
};

/// How many snakes can play at once.
pub const MAX_SNAKES: usize = 8;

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
///
/// Its serialised form is a stored format. A new rule is left out of that while it has its default.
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
    /// How many snakes play. A replay tells that by its rivals.
    #[serde(skip)]
    pub snakes: usize,
    /// The points at which the game is won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<usize>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
    /// Whether the snakes take their starting places in the reverse order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap_seats: bool,
}

impl Rules {
    pub const MAX_SPEED: u32 = 100_000;

    /// The rules of a benchmark before any flag. Published records are played from one random cell.
    pub fn of_benchmarks() -> Self {
        Self {
            start: Start::Random,
            ..Self::default()
        }
    }

    /// The length where the rules give none and there is room.
    pub(super) fn usual_length(&self) -> usize {
        match self.start {
            // A race has no published records to match, so bots start it as people do.
            Start::Random if self.is_race() => Start::Middle.usual_length(),
            start => start.usual_length(),
        }
    }

    /// Whether there are rivals and a goal. A snake that crashes then comes back.
    #[inline]
    pub fn is_race(&self) -> bool {
        self.snakes > 1 && self.goal.is_some()
    }

    /// Whether a snake waits at a wall, and does not crash.
    #[inline]
    pub fn walls_block(&self) -> bool {
        self.walls == Walls::Block || self.twists.has(Twist::Peaceful)
    }

    /// The level's board or the open one, before the seed adds anything to it.
    pub fn board(&self) -> Board {
        match &self.level {
            Some(level) => level.board(self.walls),
            None => Board::new(self.size, self.walls, []),
        }
    }

    /// These rules with their level's size, unless they make no sense on any board.
    pub(super) fn checked(mut self) -> Result<Self, RuleError> {
        if self.food == 0 {
            return Err(RuleError::NoFood);
        }
        if !(1..=Self::MAX_SPEED).contains(&self.speed) {
            return Err(RuleError::Speed);
        }
        if !(1..=MAX_SNAKES).contains(&self.snakes) {
            return Err(RuleError::Snakes);
        }
        if self.goal == Some(0) {
            return Err(RuleError::Goal);
        }
        if let Some(level) = &self.level {
            self.size = level.size();
        }
        Ok(self)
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
            snakes: 1,
            goal: None,
            twists: Twists::default(),
            swap_seats: false,
        }
    }
}

/// Why no game can be played by some rules. Its message says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleError {
    Size,
    Length {
        most: usize,
    },
    NoFood,
    Speed,
    Obstacles {
        most: usize,
    },
    NoRoom,
    Snakes,
    Goal,
    /// A stored opening lies off the board, or on itself.
    Opening,
}

impl RuleError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Size => msg!("rules-size"),
            Self::Length { most } => msg!("rules-length", most = most),
            Self::NoFood => msg!("rules-no-food"),
            Self::Speed => msg!("rules-speed", most = Rules::MAX_SPEED),
            Self::Obstacles { most } => msg!("rules-obstacles", most = most),
            Self::NoRoom => msg!("rules-no-room"),
            Self::Snakes => msg!("rules-snakes", most = MAX_SNAKES),
            Self::Goal => msg!("rules-goal"),
            Self::Opening => msg!("rules-opening"),
        }
    }
}
error_from_message!(RuleError);

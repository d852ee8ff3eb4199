//! The autopilots: a position goes in and a route comes out.

mod casual;
mod cycle;
mod duel;
mod glance;
mod greedy;
// It is public only for the tuner in `examples/tune`.
#[doc(hidden)]
pub mod lanes;
mod smart;
mod solo;
#[cfg(test)]
mod tests;
mod trail;

use strum::{Display, EnumString, VariantArray, VariantNames};

use self::casual::{Casual, Skill};
use crate::game::{Direction, Position};

/// Steers one snake through one game.
pub trait Pilot: Send {
    /// One or more moves, to be played until they run out or a move reports an event, such as a meal.
    /// Against a rival only the first is.
    fn route(&mut self, position: &Position) -> Vec<Direction>;

    /// Whether its last route only keeps the snake alive, because it sees no way to another meal.
    fn is_stuck(&self) -> bool {
        false
    }
}

/// Whether the smart pilot is certain to fill the board from here, if no rival or twist interferes.
pub fn is_certain_win(position: &Position) -> bool {
    let Position {
        board, you, food, ..
    } = position;
    lanes::LanePilot::new(board, Effort::Fast).is_some_and(|lanes| lanes.holds(you, food))
        || lanes::LapPilot::new(board, you[0])
            .route(position)
            .is_some()
}

/// The built-in pilots.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PilotKind {
    /// Always fills an open board, in few moves.
    #[default]
    Smart,
    /// Takes the step that is not fatal and nearest to the food.
    Greedy,
    /// Runs one fixed lap.
    Cycle,
    /// Plays as a beginner does: slow to see food, and often late to turn.
    Easy,
    /// Plays as a fair player does.
    Medium,
    /// Plays as a practised player does, with a rare lapse.
    Hard,
}

/// How hard the smart pilot searches. It counts work, not time, so a seed gives the same game everywhere.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Effort {
    Fast,
    #[default]
    Normal,
    Best,
}

impl PilotKind {
    /// A pilot for one game.
    pub fn pilot(self, effort: Effort) -> Box<dyn Pilot> {
        match self {
            Self::Greedy => Box::new(greedy::Greedy),
            Self::Smart => Box::new(smart::Smart::new(effort)),
            Self::Cycle => Box::new(cycle::Cycle::default()),
            Self::Easy => Box::new(Casual::new(Skill::EASY)),
            Self::Medium => Box::new(Casual::new(Skill::MEDIUM)),
            Self::Hard => Box::new(Casual::new(Skill::HARD)),
        }
    }
}

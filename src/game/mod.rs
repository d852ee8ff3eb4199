//! The rules engine. It does no I/O and reads no clock: [`Rules`], a seed and the moves fix the whole [`Game`].

mod board;
mod cell_set;
mod grid;
mod item;
pub mod level;
pub mod paths;
mod play;
mod position;
mod random;
pub mod replay;
mod rules;
mod setup;
mod snake;
mod twist;

pub use board::Board;
pub use grid::{Cell, Direction, Size};
pub use item::{Drift, Item, ItemKind, MOST_BONUS_POINTS, POISON_COST, Timer};
pub use level::Level;
pub use play::{Game, Move, Outcome, Tile};
pub use position::Position;
pub use random::Random;
pub use rules::{Rival, RuleError, Rules, Start, Walls};
pub use snake::{Crash, Snake};
pub use twist::{Twist, Twists};

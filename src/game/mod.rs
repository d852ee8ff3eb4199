//! The rules engine. It does no I/O and reads no clock: [`Rules`], a seed and the moves fix the whole [`Game`].

mod board;
mod cell_set;
mod grid;
pub mod level;
pub mod paths;
mod plain_text;
mod play;
mod position;
mod random;
pub mod replay;
mod rules;
mod setup;
mod snake;

pub use board::Board;
pub use grid::{Cell, Direction, Size};
pub use level::Level;
pub use plain_text::{decode, printable};
pub use play::{Game, Move, Outcome, Tile};
pub use position::Position;
pub use random::Random;
pub use rules::{Rival, RuleError, Rules, Start, Walls};
pub use snake::{Crash, Snake};

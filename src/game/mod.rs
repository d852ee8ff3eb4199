//! The rules engine. It does no I/O and reads no clock: [`Rules`], a seed and the moves fix the whole
//! [`Game`].

mod board;
mod cell_set;
mod event;
mod floor;
mod grid;
mod item;
pub mod level;
mod opening;
mod outcome;
pub(crate) mod paths;
mod player;
mod position;
mod race;
mod random;
pub mod replay;
mod rules;
mod setup;
mod snake;
mod state;
mod step;
mod twist;

pub use board::Board;
pub use event::Event;
pub use grid::{Cell, Direction, Size};
pub use item::{Drift, Item, ItemKind, MOST_BONUS_POINTS, POISON_COST, Timer};
pub use level::Level;
pub use opening::{Opening, SnakeStart};
pub use outcome::Outcome;
pub use player::{Player, PlayerKind};
pub use position::Position;
pub use race::RESPAWN_MOVES;
pub use random::Random;
pub use rules::{MAX_SNAKES, RuleError, Rules, Start, Walls};
pub use snake::{Crash, Snake};
pub use state::{Game, Tile};
pub use step::Move;
pub use twist::{LIGHT_RADIUS, Twist, Twists};

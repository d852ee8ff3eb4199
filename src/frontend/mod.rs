//! The ways to play: keys in, pictures out, and no rules.

mod session;
mod signals;
pub mod terminal;
pub mod turns;

pub use session::{Session, wall_clock};

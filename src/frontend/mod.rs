//! The ways to play: keys in, pictures out, and no rules.

pub mod gif;
pub mod paint;
mod session;
mod signals;
pub mod terminal;
pub mod turns;
#[cfg(feature = "window")]
pub mod window;

pub use session::{Session, wall_clock};

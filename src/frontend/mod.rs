//! The ways to play: keys in, pictures out, and no rules.

pub mod export;
mod letters;
pub mod paint;
#[cfg(not(target_family = "wasm"))]
mod session;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod signals;
pub mod sound;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
pub mod turns;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub mod window;

#[cfg(not(target_family = "wasm"))]
pub use session::{Session, wall_clock};

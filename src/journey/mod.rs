//! The journey's stages and the daily challenge. What a player has achieved in them is worked out
//! from stored replays, and kept nowhere else.

mod daily;
mod progress;
mod stage;
mod worlds;

pub use daily::Daily;
pub use progress::Progress;
pub use stage::{MOST_STARS, Stage};

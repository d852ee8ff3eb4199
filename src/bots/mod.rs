//! The arena: built-in pilots and people's own programs play on equal terms.
//!
//! ```
//! use smart_snake::{
//!     bots::{Contestant, Match},
//!     game::{Game, Rules, Size},
//!     pilot::{Effort, PilotKind},
//! };
//!
//! let mut game = Game::new(Rules { size: Size::square(6), ..Rules::default() }, 7)?;
//! let mut driver = Match::start(&[Some(Contestant::Pilot(PilotKind::Greedy, Effort::Normal))])?;
//! driver.begin(&game)?;
//! while game.outcome().is_none() {
//!     driver.play_route(&mut game)?;
//! }
//! assert!(game.snake().score() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(not(target_family = "wasm"))]
pub mod bench;
#[cfg_attr(target_family = "wasm", path = "no_bot.rs")]
mod bot;
mod driver;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod error;
mod player;
#[cfg(not(target_family = "wasm"))]
mod process;
pub mod protocol;

pub use driver::{Ending, Match, SeatError};
pub use error::BotError;
pub use player::{Contestant, Controller};
#[cfg(not(target_family = "wasm"))]
pub use process::stop_all;
#[cfg(unix)]
pub use process::stop_all_on_signal;

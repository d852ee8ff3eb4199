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

pub mod bench;
mod bot;
mod driver;
mod error;
mod player;
mod process;
pub mod protocol;

pub use driver::{Ending, Match, SeatError};
pub use error::BotError;
pub use player::{Contestant, Controller};
pub use process::stop_all;
#[cfg(unix)]
pub use process::stop_all_on_signal;

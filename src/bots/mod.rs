//! The arena: built-in pilots and people's own programs play on equal terms.
//!
//! ```
//! use smart_snake::{
//!     bots::{Contestant, play_leg},
//!     game::{Game, Rules, Size},
//!     pilot::{Effort, PilotKind},
//! };
//!
//! let mut game = Game::new(Rules { size: Size::square(6), ..Rules::default() }, 7)?;
//! let mut players = [Contestant::Pilot(PilotKind::Greedy, Effort::Normal).start()?];
//! players[0].begin(game.board())?;
//! while !play_leg(&mut game, &mut players)?.is_empty() {}
//! assert!(game.snake().score() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bench;
mod bot;
mod error;
mod leg;
mod player;
mod process;
pub mod protocol;

pub use error::BotError;
pub use leg::{Ending, play_leg};
pub use player::{Contestant, Player};
pub use process::stop_all;
#[cfg(unix)]
pub use process::stop_all_on_signal;

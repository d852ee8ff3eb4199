//! The arena: built-in pilots, pilots of your own and programs in any language play on equal terms.
//!
//! A [`Contestant`] says who plays, a [`Match`] drives one game, and a [`Series`] plays many of them
//! as a benchmark or a tournament. [`serve`] makes a bot of a pilot.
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

#![cfg_attr(target_family = "wasm", allow(dead_code))]

#[cfg(not(target_family = "wasm"))]
mod bench;
#[cfg_attr(target_family = "wasm", path = "no_bot.rs")]
mod bot;
mod command;
mod contestant;
mod controller;
mod driver;
mod error;
mod played;
#[cfg(not(target_family = "wasm"))]
mod process;
mod protocol;
#[cfg(not(target_family = "wasm"))]
mod series;
#[cfg(not(target_family = "wasm"))]
mod tournament;

pub use command::{BotCommand, DEFAULT_TIME_LIMIT};
pub use contestant::{Contestant, CustomPilot};
pub use controller::Controller;
pub use driver::{Match, SeatError};
pub use error::{BotError, FaultKind};
pub use played::{Death, Deaths, Ending, Played, Verdict, WinLoss};
pub use protocol::{ServeError, serve};
#[cfg(not(target_family = "wasm"))]
pub use {
    bench::{Bench, Samples, Summary},
    process::stop_all,
    series::{FirstFault, Series, SeriesError},
    tournament::{Meeting, Standing, Tournament},
};

//! Snake as a library: the rules engine ([`game`]), the autopilots ([`pilot`]) and the arena ([`bots`]).
//! `examples/own_pilot.rs` writes a pilot, measures it and serves it as a bot.
//!
//! ```
//! use smart_snake::game::{Direction, Game, Outcome, Rules};
//!
//! let mut game = Game::new(Rules::default(), 7)?;
//! while game.outcome().is_none() {
//!     game.step(Direction::Up);
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Died));
//! # Ok::<(), smart_snake::game::RuleError>(())
//! ```

pub mod bots;
pub mod game;
pub mod pilot;

// The program itself. These are public only for its browser and Python parts and its tests.
#[doc(hidden)]
pub mod app;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod frontend;
#[doc(hidden)]
pub mod journey;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;

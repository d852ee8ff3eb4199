//! Snake as a library: one rules engine, the autopilots, and everything that the `snake` program adds to them.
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

pub mod app;
pub mod bots;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod frontend;
pub mod game;
pub mod journey;
pub mod pilot;
pub mod store;
pub mod text;

//! Everything that a user reads comes from a [Fluent](https://projectfluent.org) catalogue in
//! `locales`, one for each language.
//!
//! ```
//! use smart_snake::{msg, text::Lang};
//!
//! assert_eq!(Lang::En.say("score"), "Score");
//! assert_eq!(Lang::En.say(msg!("wins", name = "Ada")), "Ada wins");
//! ```

mod lang;
mod message;
mod plain;
#[cfg(test)]
mod tests;

pub use lang::Lang;
pub(crate) use message::error_from_message;
pub use message::{Argument, Message};
pub use plain::{decode, printable};

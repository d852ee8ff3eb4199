//! Why a stored game cannot be used.

use super::Tally;
use crate::{
    game::RuleError,
    msg,
    text::{Message, error_from_message},
};

#[derive(Debug)]
pub enum ReplayError {
    /// It has a format or a rule that this release does not know.
    Newer,
    /// With what the parser said.
    Unreadable(String),
    Rules(RuleError),
    /// Its rules, players and moves disagree on the seats, or on how long the game is.
    Seats,
    MovesAfterEnd,
    WrongResult {
        stated: Box<Tally>,
        found: Box<Tally>,
    },
}

impl ReplayError {
    pub fn message(&self) -> Message {
        match self {
            Self::Newer => msg!("replay-newer"),
            Self::Unreadable(cause) => msg!("replay-unreadable", cause = cause.as_str()),
            Self::Rules(error) => msg!("replay-rules", cause = error.message()),
            Self::Seats => msg!("replay-seats"),
            Self::MovesAfterEnd => msg!("replay-moves-after-end"),
            Self::WrongResult { stated, found } => {
                msg!(
                    "replay-wrong-result",
                    stated = stated.to_string(),
                    found = found.to_string()
                )
            }
        }
    }
}
error_from_message!(ReplayError);

impl From<RuleError> for ReplayError {
    fn from(error: RuleError) -> Self {
        Self::Rules(error)
    }
}

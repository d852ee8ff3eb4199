//! Why a text is no level.

use crate::{
    game::Size,
    msg,
    text::{Message, error_from_message},
};

/// A fault and its place, counted from 1 in lines and characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub fault: LevelFault,
}

/// What is wrong with a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelFault {
    FileTooLarge,
    NoMap,
    /// A character that has no meaning in a map.
    Stray(char),
    /// A portal's digit that does not stand exactly twice.
    NoPair(char),
    Tab,
    /// A row of a walled map is not as wide as the top one.
    Ragged {
        width: usize,
        expected: usize,
    },
    TooLarge,
    TooSmall,
    NoFloor,
    SecondHead,
    NoHead,
    BrokenBody,
}

impl LevelError {
    /// It says what to change.
    pub fn message(&self) -> Message {
        let cause = match self.fault {
            LevelFault::FileTooLarge => msg!("over-limit", mib = 1),
            LevelFault::NoMap => msg!("level-no-map"),
            LevelFault::Stray(char::REPLACEMENT_CHARACTER) => msg!("level-not-utf8"),
            LevelFault::Stray(typed) => msg!(
                "level-stray",
                character = format!("'{}'", typed.escape_debug())
            ),
            LevelFault::NoPair(digit) => msg!("level-no-pair", digit = digit.to_string()),
            LevelFault::Tab => msg!("level-tab"),
            LevelFault::Ragged { width, expected } => {
                msg!("level-ragged", width = width, expected = expected)
            }
            LevelFault::TooLarge => msg!("level-too-large", most = Size::MAX_SIDE),
            LevelFault::TooSmall => msg!("level-too-small", least = Size::MIN_SIDE),
            LevelFault::NoFloor => msg!("level-no-floor"),
            LevelFault::SecondHead => msg!("level-second-head"),
            LevelFault::NoHead => msg!("level-no-head"),
            LevelFault::BrokenBody => msg!("level-broken-body"),
        };
        msg!(
            "level-fault",
            line = self.line,
            column = self.column,
            cause = cause
        )
    }
}
error_from_message!(LevelError);

impl LevelFault {
    /// This fault at a line and column that are counted from 0.
    pub(super) fn at(self, line: usize, column: usize) -> LevelError {
        LevelError {
            line: line + 1,
            column: column + 1,
            fault: self,
        }
    }
}

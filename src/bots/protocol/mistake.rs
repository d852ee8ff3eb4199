//! What can be wrong with the lines that a bot is sent.

use std::io;

use super::excerpt;
use crate::{
    game::{Cell, MAX_SNAKES, Size},
    msg,
    text::{Message, error_from_message},
};

/// Why a pilot could not go on as a bot.
#[derive(Debug)]
pub enum ServeError {
    Invalid { line: u64, mistake: Mistake },
    Io(io::Error),
}

/// What is wrong with a line.
#[derive(Debug, PartialEq, Eq)]
pub enum Mistake {
    TooLong,
    UnknownWord(String),
    UnknownTwist(String),
    NoGame,
    Game,
    NotANumber(String),
    Count,
    OffBoard { x: usize, y: usize, size: Size },
    Overlap(Cell),
    Gap(Cell, Cell),
    NoFood,
    NoSnake,
    Rivals,
    Portals,
    Items,
    Timer,
    Drift,
}

impl ServeError {
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid { line, mistake } => {
                msg!("input-line", line = *line, mistake = mistake.message())
            }
            Self::Io(error) => Message::of_io(error),
        }
    }
}
error_from_message!(ServeError);

impl From<io::Error> for ServeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Mistake {
    fn message(&self) -> Message {
        let pair = |cell: &Cell| format!("{} {}", cell.x, cell.y);
        match self {
            Self::TooLong => msg!("input-too-long"),
            Self::UnknownWord(word) => msg!("input-unknown-word", word = excerpt(word)),
            Self::UnknownTwist(word) => msg!("input-unknown-twist", word = excerpt(word)),
            Self::NoGame => msg!("input-no-game"),
            Self::Game => msg!("input-game"),
            Self::NotANumber(word) => msg!("input-not-a-number", word = excerpt(word)),
            Self::Count => msg!("input-count"),
            Self::OffBoard { x, y, size } => {
                msg!(
                    "input-off-board",
                    cell = format!("{x} {y}"),
                    size = size.to_string()
                )
            }
            Self::Overlap(cell) => msg!("input-overlap", cell = pair(cell)),
            Self::Gap(from, to) => msg!("input-gap", from = pair(from), to = pair(to)),
            Self::NoFood => msg!("input-no-food"),
            Self::NoSnake => msg!("input-no-snake"),
            Self::Rivals => msg!("input-rivals", most = MAX_SNAKES - 1),
            Self::Portals => msg!("input-portals"),
            Self::Items => msg!("input-items"),
            Self::Timer => msg!("input-timer"),
            Self::Drift => msg!("input-drift"),
        }
    }
}

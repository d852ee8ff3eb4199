//! A browser cannot start a process, so there no bot ever starts.

use std::{io, time::Duration};

use super::{BotError, Ending, error::Fault};
use crate::game::{Board, Direction, Position};

pub(super) enum Bot {}

impl Bot {
    pub fn start(command: &str, _: Duration) -> Result<Self, BotError> {
        Err(BotError {
            command: command.to_owned(),
            fault: Fault::NotStarted(io::ErrorKind::Unsupported.to_string()),
            last_words: None,
        })
    }

    pub fn begin(&mut self, _: &Board) -> Result<(), BotError> {
        match *self {}
    }

    pub fn route(&mut self, _: &Position) -> Result<Vec<Direction>, BotError> {
        match *self {}
    }

    pub fn end(&mut self, _: Ending, _: u64) {}

    pub fn dismiss(self) -> Option<String> {
        match self {}
    }
}

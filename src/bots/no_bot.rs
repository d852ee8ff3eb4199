//! A browser cannot start a process, so there no bot ever starts.

use std::{io, time::Duration};

use super::{BotCommand, BotError, Ending, error::Fault};
use crate::game::{Direction, Game, Position};

pub(super) enum Bot {}

impl Bot {
    pub fn start(command: &BotCommand) -> Result<Self, BotError> {
        let fault = Fault::NotStarted(io::ErrorKind::Unsupported.to_string());
        Err(BotError::new(command, fault, Vec::new()))
    }

    pub fn begin(&mut self, _: &Game) -> Result<(), BotError> {
        match *self {}
    }

    pub fn route(&mut self, _: &Position) -> Result<Vec<Direction>, BotError> {
        match *self {}
    }

    pub fn end(&mut self, _: Ending, _: u64) {}

    pub fn finish(&mut self, _: Duration) {}

    pub fn failure(&self) -> Option<&BotError> {
        None
    }

    pub fn slowest_answer(&self) -> Option<Duration> {
        None
    }

    pub fn take_log(&mut self) -> Vec<String> {
        Vec::new()
    }
}

//! What a bot did wrong, in words that tell its author the fix.

use std::{process::ExitStatus, time::Duration};

use super::BotCommand;
use crate::{
    msg,
    text::{Message, error_from_message},
};

/// A bot broke the protocol and was stopped.
#[derive(Clone, Debug)]
pub struct BotError {
    name: String,
    fault: Fault,
    stderr_lines: Vec<String>,
}

/// The texts in it are excerpts that are fit to show.
#[derive(Clone, Debug)]
pub(super) enum Fault {
    /// The system would not start a process, which is not the bot's doing.
    NotStarted(String),
    Missing,
    MissingFromFolder,
    NotExecutable,
    Quit,
    Failed(ExitStatus),
    ClosedOutput,
    SlowStart(Duration),
    Silent(Duration),
    FellSilent(Duration),
    NotReading(Duration),
    Unfinished(String, Duration),
    Empty,
    Nonsense(String),
    Early,
    Surplus(String),
    TooLong,
}

/// Why a bot lost a game other than by play, in one word for tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum FaultKind {
    /// There is no program to run.
    Missing,
    SlowStart,
    Exit,
    Timeout,
    BadAnswer,
    /// It had failed so often that the game was not played.
    Forfeit,
}

impl BotError {
    pub(super) fn new(command: &BotCommand, fault: Fault, stderr_lines: Vec<String>) -> Self {
        Self {
            name: command.name(),
            fault,
            stderr_lines,
        }
    }

    pub fn kind(&self) -> FaultKind {
        match self.fault {
            Fault::NotStarted(_)
            | Fault::Missing
            | Fault::MissingFromFolder
            | Fault::NotExecutable => FaultKind::Missing,
            Fault::SlowStart(_) => FaultKind::SlowStart,
            Fault::Quit | Fault::Failed(_) | Fault::ClosedOutput => FaultKind::Exit,
            Fault::Silent(_)
            | Fault::FellSilent(_)
            | Fault::NotReading(_)
            | Fault::Unfinished(..)
            | Fault::Empty => FaultKind::Timeout,
            Fault::Nonsense(_) | Fault::Early | Fault::Surplus(_) | Fault::TooLong => {
                FaultKind::BadAnswer
            }
        }
    }

    /// Whether the system is to blame, which would not start another process.
    pub(super) fn is_system_error(&self) -> bool {
        matches!(self.fault, Fault::NotStarted(_))
    }

    /// What it did and how to fix that, in one line.
    pub fn headline(&self) -> Message {
        msg!(
            "bot-fault",
            name = &*self.name,
            fault = self.fault.message()
        )
    }

    /// The headline, and then the last lines of its standard error.
    pub fn message(&self) -> Message {
        if self.stderr_lines.is_empty() {
            return self.headline();
        }
        let lines = format!("    {}", self.stderr_lines.join("\n    "));
        msg!(
            "bot-fault-stderr",
            headline = self.headline(),
            lines = lines
        )
    }

    /// The message, after the seed of its game and the number of the move that was asked for.
    pub fn at(&self, seed: u64, moves_made: u64) -> Message {
        msg!(
            "fault-at",
            seed = seed,
            move_number = moves_made + 1,
            fault = self.message()
        )
    }
}
error_from_message!(BotError);

impl Fault {
    fn message(&self) -> Message {
        match self {
            Self::NotStarted(cause) => msg!("fault-not-started", cause = &**cause),
            Self::Missing => msg!("fault-missing"),
            Self::MissingFromFolder => msg!("fault-missing-from-folder"),
            Self::NotExecutable => msg!("fault-not-executable"),
            Self::Quit => msg!("fault-quit"),
            Self::Failed(status) => match status.code() {
                Some(code) => msg!("fault-failed", status = code.to_string()),
                None => msg!("fault-killed", signal = status.to_string()),
            },
            Self::ClosedOutput => msg!("fault-closed-output"),
            Self::SlowStart(limit) => msg!("fault-slow-start", seconds = limit.as_secs_f64()),
            Self::Silent(limit) => msg!("fault-silent", seconds = limit.as_secs_f64()),
            Self::FellSilent(limit) => msg!("fault-fell-silent", seconds = limit.as_secs_f64()),
            Self::NotReading(limit) => msg!("fault-not-reading", seconds = limit.as_secs_f64()),
            Self::Unfinished(text, limit) => {
                msg!(
                    "fault-unfinished",
                    text = &**text,
                    seconds = limit.as_secs_f64()
                )
            }
            Self::Empty => msg!("fault-empty"),
            Self::Nonsense(text) => msg!("fault-nonsense", text = &**text),
            Self::Early => msg!("fault-early"),
            Self::Surplus(text) => msg!("fault-surplus", text = &**text),
            Self::TooLong => msg!("fault-too-long"),
        }
    }
}

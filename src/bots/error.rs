//! What a bot did wrong, in words that tell its author the fix.

use std::{fmt, process::ExitStatus, time::Duration};

use super::protocol::excerpt;
use crate::text::printable;

/// A bot broke the protocol and was stopped. It shows as one or two printable lines.
#[derive(Clone, Debug, thiserror::Error)]
pub struct BotError {
    pub(super) command: String,
    pub(super) fault: Fault,
    pub(super) last_words: Option<String>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("could not be started: {0}")]
    NotStarted(String),
    #[error("was not found: check the spelling, and write ./NAME for a program in this folder")]
    Missing,
    #[error(
        "cannot be run: compile it, make it executable (chmod +x), or name its interpreter, as in 'python3 bot.py'"
    )]
    NotExecutable,
    #[error(
        "exited without answering: it must answer every `you` line, game after game, until its input ends"
    )]
    Quit,
    #[error("exited without answering ({0}): find and fix what makes it fail")]
    Failed(ExitStatus),
    #[error("closed its standard output: keep it open for the answers")]
    ClosedOutput,
    #[error(
        "did not answer within {} s: flush the output after each answer (fflush(stdout) in C, flush=True in Python), \
         read nothing past the `you` line, or raise --time-limit",
        .0.as_secs_f64()
    )]
    Silent(Duration),
    #[error(
        "did not answer within {} s, though it did before: look for an endless loop or a path without an answer, or \
         raise --time-limit",
        .0.as_secs_f64()
    )]
    FellSilent(Duration),
    #[error("did not read its input within {} s: it must read every line it is sent, or raise --time-limit", .0.as_secs_f64())]
    NotReading(Duration),
    #[error("wrote {} and no end of line within {} s: end each answer with a newline", excerpt(.0), .1.as_secs_f64())]
    Unfinished(String, Duration),
    #[error(
        "answered with an empty line: give at least one of w, a, s, d, even where every move is fatal"
    )]
    Empty,
    #[error(
        "answered {}, which is not a route: answer with the letters w, a, s, d, and print all else to standard error",
        excerpt(.0)
    )]
    Nonsense(String),
    #[error(
        "answered before it had read the question: read up to the end of the `you` line, then answer once"
    )]
    Early,
    #[error(
        "sent more than one line for one question, the second being {}: answer each `you` line once, and print all \
         else to standard error",
        excerpt(.0)
    )]
    Surplus(String),
    #[error(
        "sent a line longer than the limit of 1 MiB: answer with a shorter route and end it with a newline"
    )]
    TooLong,
}

impl Fault {
    /// A shell reports a command that it cannot find or run by these two statuses.
    pub fn from_exit(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Quit,
            Some(126) => Self::NotExecutable,
            Some(127) => Self::Missing,
            _ => Self::Failed(status),
        }
    }
}

impl fmt::Display for BotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the bot '{}' {}", printable(&self.command), self.fault)?;
        self.last_words
            .iter()
            .try_for_each(|words| write!(f, "\nits standard error ended with: {words}"))
    }
}

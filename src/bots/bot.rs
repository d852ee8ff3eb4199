//! The game's side of a conversation with a bot, which is trusted with nothing.

use std::{
    io::{self, ErrorKind},
    time::{Duration, Instant},
};

use super::{
    BotError, Ending,
    error::Fault,
    process::Process,
    protocol::{self, MAX_LINE},
};
use crate::game::{Board, Direction, Position};
use crate::text::decode;

/// A process closes its output a moment before its exit status can be read.
const EXIT_DELAY: Duration = Duration::from_millis(500);

pub(super) struct Bot {
    command: String,
    time_limit: Duration,
    process: Process,
    outgoing: Vec<u8>,
    incoming: Vec<u8>,
    has_answered: bool,
    /// Once it has failed it is gone, and every later call says why.
    failure: Option<BotError>,
}

impl Bot {
    pub fn start(command: &str, time_limit: Duration) -> Result<Self, BotError> {
        let command = command.to_owned();
        match Process::start(&command) {
            Ok(process) => Ok(Self {
                command,
                time_limit,
                process,
                outgoing: Vec::new(),
                incoming: Vec::new(),
                has_answered: false,
                failure: None,
            }),
            Err(error) => Err(BotError {
                command,
                fault: Fault::NotStarted(error.to_string()),
                last_words: None,
            }),
        }
    }

    pub fn begin(&mut self, board: &Board) -> Result<(), BotError> {
        protocol::write_game(&mut self.outgoing, board);
        self.within_limit(Self::send)
    }

    pub fn route(&mut self, position: &Position) -> Result<Vec<Direction>, BotError> {
        let cue_length = protocol::write_question(&mut self.outgoing, position);
        self.within_limit(|bot, deadline| {
            bot.send(deadline)?;
            bot.answer(deadline, cue_length)
        })
    }

    pub fn end(&mut self, ending: Ending, moves: u64) {
        protocol::write_end(&mut self.outgoing, ending, moves);
        // The result of this game stands. A failure is kept for the next.
        self.within_limit(Self::send).ok();
    }

    pub fn dismiss(mut self) -> Option<String> {
        self.process.finish();
        self.process.last_words()
    }

    fn within_limit<T>(
        &mut self,
        act: impl FnOnce(&mut Self, Instant) -> Result<T, Fault>,
    ) -> Result<T, BotError> {
        if let Some(failure) = &self.failure {
            self.outgoing.clear();
            return Err(failure.clone());
        }
        act(self, Instant::now() + self.time_limit).map_err(|fault| {
            self.process.kill();
            let failure = BotError {
                command: self.command.clone(),
                fault,
                last_words: self.process.last_words(),
            };
            self.failure.insert(failure).clone()
        })
    }

    fn send(&mut self, deadline: Instant) -> Result<(), Fault> {
        let sent = self.process.pipes.send(&self.outgoing, deadline);
        self.outgoing.clear();
        sent.map_err(|error| self.explain(&error, Fault::NotReading(self.time_limit)))
    }

    fn answer(&mut self, deadline: Instant, cue_length: usize) -> Result<Vec<Direction>, Fault> {
        let line_end = self.receive_line(deadline, cue_length)?;
        let (line, rest) = self.incoming.split_at(line_end);
        let line = decode(line);
        let route =
            protocol::parse_route(&line).ok_or_else(|| Fault::Nonsense(line.into_owned()))?;
        if self.process.pipes.unread() >= cue_length {
            return Err(Fault::Early);
        }
        if let Some(surplus) = decode(rest).trim().lines().next() {
            return Err(Fault::Surplus(surplus.to_owned()));
        }
        self.incoming.clear();
        self.has_answered = true;
        Ok(route)
    }

    /// Fills `incoming` at least to the end of its first line that is not blank, and returns where that is.
    fn receive_line(&mut self, deadline: Instant, cue_length: usize) -> Result<usize, Fault> {
        let mut has_text = false;
        loop {
            let scanned = self.incoming.len();
            if let Err(error) = self.process.pipes.receive(&mut self.incoming, deadline) {
                let lateness = match has_text {
                    true => Fault::Unfinished(decode(&self.incoming).into_owned(), self.time_limit),
                    false if self.process.pipes.unread() >= cue_length => {
                        Fault::NotReading(self.time_limit)
                    }
                    false if scanned > 0 => Fault::Empty,
                    false if self.has_answered => Fault::FellSilent(self.time_limit),
                    false => Fault::Silent(self.time_limit),
                };
                return Err(self.explain(&error, lateness));
            }
            let line_end = (scanned..self.incoming.len()).find(|&at| {
                has_text |= !self.incoming[at].is_ascii_whitespace();
                has_text && self.incoming[at] == b'\n'
            });
            if line_end.unwrap_or(self.incoming.len()) > MAX_LINE {
                return Err(if has_text {
                    Fault::TooLong
                } else {
                    Fault::Empty
                });
            }
            if let Some(line_end) = line_end {
                return Ok(line_end);
            }
        }
    }

    /// The cause of a failed read or write. It is `lateness` if the bot still runs and just took too long.
    fn explain(&self, error: &io::Error, lateness: Fault) -> Fault {
        let (patience, if_running) = match error.kind() {
            ErrorKind::TimedOut => (Duration::ZERO, lateness),
            _ => (EXIT_DELAY, Fault::ClosedOutput),
        };
        self.process
            .exit_within(patience)
            .map_or(if_running, Fault::from_exit)
    }
}

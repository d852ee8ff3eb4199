//! The game's side of a conversation with a bot, which is trusted with nothing.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    BotCommand, BotError, DEFAULT_TIME_LIMIT, Ending,
    error::Fault,
    process::{self, Process},
    protocol::{self, MAX_LINE},
};
use crate::{
    game::{Board, Direction, Game, Position},
    text::decode,
};

/// The time that a new process has until it reads its input. A Java machine can need seconds.
const START_LIMIT: Duration = Duration::from_secs(10);
/// A process closes its output a moment before its exit status can be read.
const EXIT_DELAY: Duration = Duration::from_millis(500);

pub(super) struct Bot {
    command: BotCommand,
    process: Process,
    outgoing: Vec<u8>,
    incoming: Vec<u8>,
    /// The board that it was last told of.
    board: Option<Arc<Board>>,
    has_answered: bool,
    slowest_answer: Option<Duration>,
    /// Once it has failed it is gone, and every later call says why.
    failure: Option<BotError>,
}

impl Bot {
    pub fn start(command: &BotCommand) -> Result<Self, BotError> {
        let process = Process::start(command).map_err(|error| {
            BotError::new(command, Fault::NotStarted(error.to_string()), Vec::new())
        })?;
        Ok(Self {
            command: command.clone(),
            process,
            outgoing: Vec::new(),
            incoming: Vec::new(),
            board: None,
            has_answered: false,
            slowest_answer: None,
            failure: None,
        })
    }

    pub fn begin(&mut self, game: &Game) -> Result<(), BotError> {
        let is_first_game = self.board.is_none();
        self.board = Some(Arc::clone(game.board()));
        self.slowest_answer = None;
        protocol::write_game(&mut self.outgoing, game.board(), game.rules().twists);
        if is_first_game {
            self.within(self.start_limit(), Self::await_start)
        } else {
            self.within(self.answer_limit(), Self::send)
        }
    }

    pub fn route(&mut self, position: &Position) -> Result<Vec<Direction>, BotError> {
        if self.board.as_ref() != Some(&position.board) {
            protocol::write_obstacles(&mut self.outgoing, &position.board);
            self.board = Some(Arc::clone(&position.board));
        }
        let cue_length = protocol::write_question(&mut self.outgoing, position);
        let asked = Instant::now();
        let route = self.within(self.answer_limit(), |bot, deadline| {
            bot.send(deadline)?;
            bot.answer(deadline, cue_length)
        })?;
        if self.has_answered {
            self.slowest_answer = self.slowest_answer.max(Some(asked.elapsed()));
        }
        self.has_answered = true;
        Ok(route)
    }

    pub fn end(&mut self, ending: Ending, moves: u64) {
        protocol::write_end(&mut self.outgoing, ending, moves);
        // The result of this game stands, and a bot that fails here is started again for the next.
        self.within(self.answer_limit(), Self::send).ok();
    }

    pub fn finish(&mut self, grace: Duration) {
        self.process.finish(grace);
    }

    pub fn failure(&self) -> Option<&BotError> {
        self.failure.as_ref()
    }

    pub fn slowest_answer(&self) -> Option<Duration> {
        self.slowest_answer
    }

    pub fn take_log(&mut self) -> Vec<String> {
        self.process.pipes.stderr_tail().take_new_lines()
    }

    fn start_limit(&self) -> Duration {
        self.command.time_limit.max(START_LIMIT)
    }

    fn answer_limit(&self) -> Duration {
        if self.has_answered {
            self.command.time_limit
        } else if process::CAN_SEE_READING {
            // The first answer still loads code, so a tight limit does not apply to it.
            self.command.time_limit.max(DEFAULT_TIME_LIMIT)
        } else {
            self.start_limit()
        }
    }

    /// Runs one exchange, and kills the bot if that fails.
    fn within<T>(
        &mut self,
        limit: Duration,
        exchange: impl FnOnce(&mut Self, Instant) -> Result<T, Fault>,
    ) -> Result<T, BotError> {
        if let Some(failure) = &self.failure {
            self.outgoing.clear();
            return Err(failure.clone());
        }
        exchange(self, Instant::now() + limit).map_err(|fault| {
            self.process.kill();
            let stderr_lines = self.process.pipes.stderr_tail().lines();
            let failure = BotError::new(&self.command, fault, stderr_lines);
            self.failure = Some(failure.clone());
            failure
        })
    }

    /// Sends the first lines, and waits until the bot has begun to read them.
    fn await_start(&mut self, deadline: Instant) -> Result<(), Fault> {
        let pipes = &mut self.process.pipes;
        let started = pipes
            .send(&self.outgoing, deadline)
            .and_then(|()| pipes.await_reading(self.outgoing.len(), deadline));
        self.outgoing.clear();
        started.map_err(|error| self.explain(&error, Fault::SlowStart(self.start_limit())))
    }

    fn send(&mut self, deadline: Instant) -> Result<(), Fault> {
        let sent = self.process.pipes.send(&self.outgoing, deadline);
        self.outgoing.clear();
        sent.map_err(|error| self.explain(&error, Fault::NotReading(self.answer_limit())))
    }

    fn answer(&mut self, deadline: Instant, cue_length: usize) -> Result<Vec<Direction>, Fault> {
        let line_end = self.receive_line(deadline, cue_length)?;
        let (line, rest) = self.incoming.split_at(line_end);
        let line = decode(line);
        let Some(route) = protocol::parse_route(&line) else {
            return Err(Fault::Nonsense(protocol::excerpt(&line)));
        };
        if self.process.pipes.unread() >= cue_length {
            return Err(Fault::Early);
        }
        if let Some(surplus) = decode(rest).trim().lines().next() {
            return Err(Fault::Surplus(protocol::excerpt(surplus)));
        }
        self.incoming.clear();
        Ok(route)
    }

    /// Fills `incoming` at least to the end of its first line that is not blank, and returns where
    /// that is.
    fn receive_line(&mut self, deadline: Instant, cue_length: usize) -> Result<usize, Fault> {
        let mut has_text = false;
        let mut scanned = 0;
        loop {
            if let Err(error) = self.process.pipes.receive(&mut self.incoming, deadline) {
                let lateness = self.lateness(has_text, cue_length);
                return Err(self.explain(&error, lateness));
            }
            for &byte in &self.incoming[scanned..] {
                if has_text && byte == b'\n' {
                    return Ok(scanned);
                }
                has_text |= !byte.is_ascii_whitespace();
                scanned += 1;
                if scanned > MAX_LINE {
                    return Err(if has_text {
                        Fault::TooLong
                    } else {
                        Fault::Empty
                    });
                }
            }
        }
    }

    /// The likeliest reason why no whole answer has come.
    fn lateness(&self, has_text: bool, cue_length: usize) -> Fault {
        let limit = self.answer_limit();
        if has_text {
            Fault::Unfinished(protocol::excerpt(&decode(&self.incoming)), limit)
        } else if self.process.pipes.unread() >= cue_length {
            Fault::NotReading(limit)
        } else if !self.incoming.is_empty() {
            Fault::Empty
        } else if self.has_answered {
            Fault::FellSilent(limit)
        } else {
            Fault::Silent(limit)
        }
    }

    /// The cause of a failed read or write. It is `lateness` if the bot still runs and took too long.
    fn explain(&mut self, error: &io::Error, lateness: Fault) -> Fault {
        let (patience, if_running) = match error.kind() {
            ErrorKind::TimedOut => (Duration::ZERO, lateness),
            _ => (EXIT_DELAY, Fault::ClosedOutput),
        };
        let Some(status) = self.process.exit_within(patience) else {
            return if_running;
        };
        if process::is_missing(&self.command, status) {
            return match self.command.folder {
                Some(_) => Fault::MissingFromFolder,
                None => Fault::Missing,
            };
        }
        match status.code() {
            Some(0) => Fault::Quit,
            // The shell's status for a file that it cannot run.
            Some(126) => Fault::NotExecutable,
            _ => Fault::Failed(status),
        }
    }
}

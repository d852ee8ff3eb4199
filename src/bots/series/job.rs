//! One thread of a series, which plays batch after batch.

use std::{
    fs,
    io::{self, ErrorKind},
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, SystemTime},
};

use super::{
    Batch, Lifetime, Record, Series, SeriesError,
    ledger::{Ledger, walkover},
    strikes::Strikes,
};
use crate::{
    bots::{
        Contestant, Deaths, Match, Played,
        process::{GRACE, lock},
    },
    game::{
        Game, Outcome,
        replay::{Recording, Replay},
    },
};

/// The time to exit between batches. A whole second for each bot that ignores the end of its input
/// would outlast the games.
const SHORT_GRACE: Duration = Duration::from_millis(30);

pub(super) struct Job<'a, 'b> {
    pub series: &'a Series,
    pub players: &'a [Contestant],
    pub ledger: &'a Mutex<Ledger<'b>>,
    /// Whether any job has met an error.
    pub has_failed: &'a AtomicBool,
    pub on_game: &'a (dyn Fn() + Sync),
    pub driver: Option<Match>,
}

impl Job<'_, '_> {
    /// Returns the end of the standard error of the first seat's bot, if that lived to the end.
    pub fn work(
        mut self,
        queue: &Mutex<impl Iterator<Item = (usize, Batch)>>,
        lifetime: Lifetime,
    ) -> Result<Vec<String>, SeriesError> {
        while !self.is_stopped() {
            let Some((place, batch)) = lock(queue).next() else {
                break;
            };
            let records = self.play_batch(&batch)?;
            lock(self.ledger).hand_in(place, batch, records);
            if lifetime == Lifetime::Batch
                && let Some(mut driver) = self.driver.take()
            {
                driver.finish(SHORT_GRACE);
            }
        }
        let Some(mut driver) = self.driver else {
            return Ok(Vec::new());
        };
        driver.finish(GRACE);
        Ok(driver.take_log(0))
    }

    fn is_stopped(&self) -> bool {
        self.series.is_stopped() || self.has_failed.load(Ordering::SeqCst)
    }

    fn play_batch(&mut self, batch: &Batch) -> Result<Vec<Record>, SeriesError> {
        let seats = batch.line_up.len();
        let line_up = Vec::from_iter(
            batch
                .line_up
                .iter()
                .map(|&player| self.players[player].clone()),
        );
        // The ledger will count at least these, so a bot that is out by them need not be waited for.
        let mut strikes = vec![Strikes::default(); seats];
        let mut records = Vec::new();
        for (number, index) in (batch.first_number..).zip(batch.games.clone()) {
            let mut is_out = Vec::new();
            for (&player, strikes) in batch.line_up.iter().zip(&strikes) {
                is_out.push(strikes.is_out() || lock(self.ledger).is_out(player));
            }
            if is_out.contains(&true) {
                let (seed, swap_seats) = self.series.seed(index, seats);
                records.push(walkover(seed, swap_seats, &is_out));
            } else {
                let game = self.series.game(index, seats)?;
                let Some(record) = self.play_game(game, &line_up, number)? else {
                    break;
                };
                for (strikes, played) in strikes.iter_mut().zip(&record.seats) {
                    strikes.count(played.fault);
                }
                records.push(record);
            }
            (self.on_game)();
        }
        Ok(records)
    }

    /// There is no record if the series was stopped first.
    fn play_game(
        &mut self,
        mut game: Game,
        line_up: &[Contestant],
        number: usize,
    ) -> Result<Option<Record>, SeriesError> {
        let replay = self.series.replay_path(line_up, game.seed(), number);
        let mut recording = replay.as_ref().map(|_| self.recording(&game, line_up));
        let mut driver = self.ready_driver(&game, line_up)?;
        let mut deaths = vec![Deaths::default(); line_up.len()];
        while game.outcome().is_none() && !self.is_stopped() {
            // A fault has ended the game, and its controller knows the cause.
            let Ok(moves) = driver.play_route(&mut game) else {
                break;
            };
            for (seat, deaths) in deaths.iter_mut().enumerate() {
                deaths.count_last_move(&game, seat);
            }
            if let Some(recording) = &mut recording {
                for next in moves {
                    recording.step(next);
                }
            }
        }
        // Stopping kills the bots, which is no fault of theirs.
        if self.is_stopped() {
            return Ok(None);
        }

        let mut record = Record {
            seats: Vec::new(),
            replay,
            errors: Vec::new(),
        };
        for (seat, deaths) in deaths.into_iter().enumerate() {
            let controller = driver.controller(seat).expect("a program has every seat");
            let mut played = Played::of(&game, seat, deaths);
            played.slowest_answer = controller.slowest_answer();
            if let Some(error) = controller.failure() {
                played.lose_by(error.kind());
                record.errors.push((seat, error.clone()));
            }
            record.seats.push(played);
        }
        driver.end(&game);
        self.driver = Some(driver);

        if let (Some(path), Some(mut recording)) = (&record.replay, recording) {
            match game.outcome() {
                Some(Outcome::Fault(seat)) => recording.call_fault(seat),
                _ => recording.call_stall(),
            }
            write_replay(path, &recording.replay())
                .map_err(|error| SeriesError::Replay(path.clone(), error))?;
        }
        Ok(Some(record))
    }

    /// The programs, told of the game. A bot that fails to hear of it fails at the first question too.
    fn ready_driver(&mut self, game: &Game, line_up: &[Contestant]) -> Result<Match, SeriesError> {
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => Match::start(&Vec::from_iter(line_up.iter().cloned().map(Some)))
                .map_err(|failure| SeriesError::Start(failure.error))?,
        };
        match driver.begin(game) {
            Err(failure) if failure.error.is_system_error() => {
                Err(SeriesError::Start(failure.error))
            }
            _ => Ok(driver),
        }
    }

    fn recording(&self, game: &Game, line_up: &[Contestant]) -> Recording {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut recording = Recording::new(game.clone(), now.as_nanos() as u64);
        recording.assisted = true;
        recording.mode = self.series.mode.clone();
        recording.players = Vec::from_iter(line_up.iter().map(Contestant::player));
        recording
    }
}

/// It replaces only a replay. Thousands are written, so it does not wait for the disk.
fn write_replay(path: &Path, replay: &Replay) -> io::Result<()> {
    let is_replay = |bytes: Vec<u8>| Replay::from_json(&String::from_utf8_lossy(&bytes)).is_ok();
    if fs::read(path).is_ok_and(|bytes| !bytes.is_empty() && !is_replay(bytes)) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    fs::write(path, replay.to_json())
}

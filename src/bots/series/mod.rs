//! Many games without a screen, on several threads. The benchmark and the tournament both play so.
//!
//! The games come in batches, and each job takes the next batch. A fault costs its bot one game, and
//! a bot that keeps failing forfeits the rest. Which games those are must not depend on which job was
//! quicker, so the [`Ledger`] enters the batches in their order, and has the last word.

mod job;
mod ledger;
mod strikes;

use std::{
    io,
    num::NonZero,
    ops::Range,
    panic,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use job::Job;
use ledger::Ledger;

use super::{BotError, Contestant, Played};
use crate::{
    game::{Game, RuleError, Rules, replay::Mode},
    msg,
    text::{Message, error_from_message},
};

/// How much of a player's name goes into the name of a replay.
const NAME_CHARS: usize = 24;

/// The games that each line-up plays. Each has the next seed, and with rivals each seed is played
/// twice, the second time with the seats swapped.
///
/// ```
/// use smart_snake::{
///     bots::{Contestant, Series},
///     game::Rules,
///     pilot::{Effort, PilotKind},
/// };
///
/// let greedy = Contestant::Pilot(PilotKind::Greedy, Effort::Normal);
/// let bench = Series::new(Rules::default(), 7, 3).bench(&[greedy], || {})?;
/// assert_eq!(Vec::from_iter(bench.games.iter().map(|game| game.seed)), [7, 8, 9]);
/// # Ok::<(), smart_snake::bots::SeriesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Series {
    /// The line-up gives the number of snakes.
    pub rules: Rules,
    pub first_seed: u64,
    pub games: usize,
    /// How many games are played at once, each by its own copies of the bots.
    pub jobs: usize,
    /// A folder that is to get a replay of each game played. It must exist.
    pub replays: Option<PathBuf>,
    /// How the replays say that the games came about.
    pub mode: Mode,
    /// The number of the first game, which keeps the replays of several series apart.
    pub first_number: usize,
    /// Setting it ends the series early, with the games that are finished.
    pub stop: Arc<AtomicBool>,
}

/// A bot's first fault in a series, and the game in which to see it again.
#[derive(Clone, Debug)]
pub struct FirstFault {
    pub error: BotError,
    pub played: Played,
    /// Who played, by seat.
    pub line_up: Vec<Contestant>,
}

/// Why a series could not be finished. What a bot does is never a reason.
#[derive(Debug)]
pub enum SeriesError {
    Rules(RuleError),
    /// The system would not start a process.
    Start(BotError),
    Replay(PathBuf, io::Error),
}

/// Games in a row of one line-up.
pub(super) struct Batch {
    /// Places in the list of players, by seat.
    pub line_up: Vec<usize>,
    /// Places in the series.
    pub games: Range<usize>,
    /// The number of its first game among all, for the name of its replay.
    pub first_number: usize,
}

/// One game's result.
pub(super) struct Record {
    /// By seat.
    pub seats: Vec<Played>,
    pub replay: Option<PathBuf>,
    /// With the seat of each.
    errors: Vec<(usize, BotError)>,
}

/// How long a bot's process lives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lifetime {
    Batch,
    /// Every batch must then have the same line-up.
    Series,
}

/// What is left to know when the records have been handed over.
pub(super) struct Epilogue {
    /// By player.
    pub first_faults: Vec<Option<FirstFault>>,
    /// By player, whether it forfeited the rest.
    pub is_out: Vec<bool>,
    pub time: Duration,
    /// The end of the standard error of the first seat's bot.
    pub stderr_lines: Vec<String>,
}

impl Series {
    /// A series on all cores, without replays.
    pub fn new(rules: Rules, first_seed: u64, games: usize) -> Self {
        Self {
            rules,
            first_seed,
            games,
            jobs: thread::available_parallelism().map_or(1, NonZero::get),
            replays: None,
            mode: Mode::Seeded,
            first_number: 1,
            stop: Arc::default(),
        }
    }

    /// The seed of the game at this place in the series, and whether its seats are swapped.
    pub fn seed(&self, index: usize, snakes: usize) -> (u64, bool) {
        let games_per_seed = snakes.clamp(1, 2);
        let seed = self
            .first_seed
            .wrapping_add((index / games_per_seed) as u64);
        (seed, index % games_per_seed == 1)
    }

    /// The opening of the game at this place in the series.
    pub fn game(&self, index: usize, snakes: usize) -> Result<Game, RuleError> {
        let (seed, swap_seats) = self.seed(index, snakes);
        let rules = Rules {
            snakes,
            swap_seats,
            ..self.rules.clone()
        };
        Game::new(rules, seed)
    }

    /// Where the replay of a game goes, as in `ada-vs-bo-seed7-12.json`.
    fn replay_path(&self, line_up: &[Contestant], seed: u64, number: usize) -> Option<PathBuf> {
        let folder = self.replays.as_ref()?;
        let mut names = Vec::new();
        for contestant in line_up.iter().take(2) {
            let name = contestant.name();
            let words = name.split(|character: char| !character.is_alphanumeric());
            let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
            let short = String::from_iter(words.chars().take(NAME_CHARS));
            names.push(if short.is_empty() {
                "bot".into()
            } else {
                short
            });
        }
        Some(folder.join(format!("{}-seed{seed}-{number}.json", names.join("-vs-"))))
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::SeqCst)
    }

    /// Plays the batches. `keep` gets each game with its line-up, in order. `on_game` is called as
    /// each one ends.
    pub(super) fn play(
        &self,
        players: &[Contestant],
        batches: impl Iterator<Item = Batch> + Send,
        lifetime: Lifetime,
        on_game: &(dyn Fn() + Sync),
        keep: &mut (dyn FnMut(&[usize], Record) + Send),
    ) -> Result<Epilogue, SeriesError> {
        let start = Instant::now();
        let queue = Mutex::new(batches.enumerate());
        let ledger = Mutex::new(Ledger::new(players, keep));
        let has_failed = AtomicBool::new(false);
        let work = || {
            let job = Job {
                series: self,
                players,
                ledger: &ledger,
                has_failed: &has_failed,
                on_game,
                driver: None,
            };
            let result = job.work(&queue, lifetime);
            has_failed.fetch_or(result.is_err(), Ordering::SeqCst);
            result
        };
        let results = thread::scope(|scope| {
            let jobs = Vec::from_iter((0..self.jobs.max(1)).map(|_| scope.spawn(work)));
            Vec::from_iter(jobs.into_iter().map(|job| job.join()))
        });

        let mut stderr_lines = Vec::new();
        for result in results {
            let lines = result.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
            if stderr_lines.is_empty() {
                stderr_lines = lines;
            }
        }
        let ledger = ledger.into_inner().expect("no job has panicked");
        Ok(ledger.close(start, stderr_lines))
    }
}

impl SeriesError {
    pub fn message(&self) -> Message {
        match self {
            Self::Rules(error) => error.message(),
            Self::Start(error) => error.message(),
            Self::Replay(path, error) => msg!(
                "cannot-write",
                file = Message::path(path),
                cause = Message::of_io(error)
            ),
        }
    }
}
error_from_message!(SeriesError);

impl From<RuleError> for SeriesError {
    fn from(error: RuleError) -> Self {
        Self::Rules(error)
    }
}

//! Many games without a screen, on several threads.

mod spread;
mod summary;

use std::{
    panic,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

pub use spread::Spread;
pub use summary::{Duel, Summary};

use super::{BotError, Contestant, Ending, Match};
use crate::game::{Game, RuleError, Rules};

/// A series of games. Each has the next seed; against a rival each seed is played from both seats.
///
/// ```
/// use smart_snake::{
///     bots::{Contestant, bench::Bench},
///     game::Rules,
///     pilot::{Effort, PilotKind},
/// };
///
/// let bench = Bench { rules: Rules::default(), rivals: vec![], first_seed: 7, games: 3, jobs: 2 };
/// let run = bench.run(&Contestant::Pilot(PilotKind::Greedy, Effort::Normal), || {})?;
/// assert_eq!(Vec::from_iter(run.games.iter().map(|game| game.seed)), [7, 8, 9]);
/// # Ok::<(), smart_snake::bots::bench::BenchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bench {
    pub rules: Rules,
    /// One for each seat after the first.
    pub rivals: Vec<Contestant>,
    pub first_seed: u64,
    pub games: usize,
    /// How many games are played at once, each by its own copy of the contestant.
    pub jobs: usize,
}

/// How one game went for the contestant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seed: u64,
    /// See [`Rules::swap_seats`].
    pub swap_seats: bool,
    pub ending: Ending,
    /// Whether it had a rival and neither won.
    pub is_draw: bool,
    pub moves: u64,
    pub score: usize,
}

impl Played {
    /// Whether it was neither won nor drawn.
    pub fn is_lost(&self) -> bool {
        self.ending != Ending::Won && !self.is_draw
    }
}

/// One contestant's whole series.
#[derive(Clone, Debug)]
pub struct Run {
    /// In the order of the series, however many jobs played them.
    pub games: Vec<Played>,
    pub time: Duration,
    /// The end of what a bot wrote to its standard error.
    pub last_words: Option<String>,
}

/// Why a series could not be finished.
#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error("a person cannot be the rival in a benchmark: choose --rival greedy or --rival smart")]
    HumanRival,
    /// The bot failed before the first move of the series.
    #[error(transparent)]
    Bot(#[from] BotError),
    #[error("seed {seed}, move {}: {error}", moves + 1)]
    BotInGame {
        seed: u64,
        moves: u64,
        error: BotError,
    },
}

impl Bench {
    /// The seed of the game at this place in the series.
    pub fn seed(&self, index: usize) -> u64 {
        self.first_seed
            .wrapping_add((index / self.rules.snakes.min(2)) as u64)
    }

    /// Plays the series, and calls `on_game` after each game. The first failure stops it.
    pub fn run(
        &self,
        contestant: &Contestant,
        on_game: impl Fn() + Sync,
    ) -> Result<Run, BenchError> {
        let start = Instant::now();
        let line_up = Vec::from_iter(
            [contestant]
                .into_iter()
                .chain(&self.rivals)
                .cloned()
                .map(Some),
        );
        let lineup = || Match::start(&line_up).map_err(|failure| failure.error);
        let lineups: Vec<_> = (0..self.jobs.max(1).min(self.games))
            .map(|_| lineup())
            .collect::<Result<_, _>>()?;
        let queue = Queue {
            bench: self,
            next: AtomicUsize::new(0),
            has_failed: AtomicBool::new(false),
        };
        let shifts = thread::scope(|scope| {
            let jobs = Vec::from_iter(
                lineups
                    .into_iter()
                    .map(|players| scope.spawn(|| queue.work(players, &on_game))),
            );
            Vec::from_iter(jobs.into_iter().map(|job| {
                job.join()
                    .unwrap_or_else(|panic| panic::resume_unwind(panic))
            }))
        });

        let (mut games, mut failures) = (Vec::with_capacity(self.games), Vec::new());
        let (mut end, mut last_words) = (start, None);
        for shift in shifts {
            games.extend(shift.games);
            failures.extend(shift.failure);
            end = end.max(shift.end);
            last_words = last_words.or(shift.last_words);
        }
        if let Some((_, error)) = failures.into_iter().min_by_key(|&(index, _)| index) {
            return Err(error);
        }
        games.sort_unstable_by_key(|game| {
            (game.seed.wrapping_sub(self.first_seed), game.swap_seats)
        });
        Ok(Run {
            games,
            time: end - start,
            last_words,
        })
    }
}

/// Hands the next game to whichever job is free.
struct Queue<'a> {
    bench: &'a Bench,
    next: AtomicUsize,
    has_failed: AtomicBool,
}

/// What one job did.
struct Shift {
    games: Vec<Played>,
    /// With the game's place in the series.
    failure: Option<(usize, BenchError)>,
    end: Instant,
    last_words: Option<String>,
}

impl Queue<'_> {
    /// `players` has the contestant first.
    fn work(&self, mut players: Match, on_game: &impl Fn()) -> Shift {
        let (mut games, mut failure) = (Vec::new(), None);
        while !self.has_failed.load(Relaxed)
            && let index = self.next.fetch_add(1, Relaxed)
            && index < self.bench.games
        {
            match self.play(index, &mut players) {
                Ok(played) => games.push(played),
                Err(error) => {
                    self.has_failed.store(true, Relaxed);
                    failure = Some((index, error));
                }
            }
            on_game();
        }
        let end = Instant::now();
        Shift {
            games,
            failure,
            end,
            last_words: players.dismiss(),
        }
    }

    fn play(&self, index: usize, players: &mut Match) -> Result<Played, BenchError> {
        let seed = self.bench.seed(index);
        let swap_seats = index % self.bench.rules.snakes.min(2) == 1;
        let mut game = Game::new(
            Rules {
                swap_seats,
                ..self.bench.rules.clone()
            },
            seed,
        )?;
        self.play_out(&mut game, players)
            .map_err(|error| match (index, game.moves()) {
                (0, 0) => BenchError::Bot(error),
                (_, moves) => BenchError::BotInGame { seed, moves, error },
            })?;
        let (ending, score) = (Ending::of(&game, 0), game.snake().score());
        Ok(Played {
            seed,
            swap_seats,
            ending,
            is_draw: game.leader().is_none(),
            moves: game.moves(),
            score,
        })
    }

    fn play_out(&self, game: &mut Game, players: &mut Match) -> Result<(), BotError> {
        players.begin(game).map_err(|failure| failure.error)?;
        while game.outcome().is_none() && !self.has_failed.load(Relaxed) {
            players.play_route(game).map_err(|failure| failure.error)?;
        }
        players.end(game);
        Ok(())
    }
}

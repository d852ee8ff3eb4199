//! A benchmark: one contestant's series, alone or against the same rivals.

mod samples;
mod summary;

use std::{path::PathBuf, time::Duration};

pub use samples::Samples;
pub use summary::Summary;

use super::{
    Contestant, FirstFault, Played, Series, SeriesError,
    series::{Batch, Lifetime},
};

/// What a benchmark found.
#[derive(Clone, Debug)]
pub struct Bench {
    /// The first seat's games, in the order of the series however many jobs played them.
    pub games: Vec<Played>,
    /// The replay of each game. It is empty unless the series writes replays.
    pub replays: Vec<Option<PathBuf>>,
    pub time: Duration,
    /// By seat.
    pub first_faults: Vec<Option<FirstFault>>,
    /// The end of what the first seat's bot wrote to its standard error.
    pub stderr_lines: Vec<String>,
}

impl Series {
    /// Measures the first of the line-up, whose rivals are the others. Calls `on_game` after each game.
    pub fn bench(
        &self,
        line_up: &[Contestant],
        on_game: impl Fn() + Sync,
    ) -> Result<Bench, SeriesError> {
        let batches = (0..self.games).map(|index| Batch {
            line_up: Vec::from_iter(0..line_up.len()),
            games: index..index + 1,
            first_number: self.first_number + index,
        });
        let mut games = Vec::new();
        let mut replays = Vec::new();
        let epilogue = self.play(
            line_up,
            batches,
            Lifetime::Series,
            &on_game,
            &mut |_, record| {
                games.push(record.seats[0]);
                if self.replays.is_some() {
                    replays.push(record.replay);
                }
            },
        )?;
        Ok(Bench {
            games,
            replays,
            time: epilogue.time,
            first_faults: epilogue.first_faults,
            stderr_lines: epilogue.stderr_lines,
        })
    }
}

impl Bench {
    pub fn summary(&self) -> Summary {
        Summary::new(&self.games, self.first_faults.len() > 1, self.time)
    }
}

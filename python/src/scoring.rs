//! Figures in the terms of `snake bench`, as JSON.

use std::{sync::atomic::Ordering, thread, time::Instant};

use pyo3::prelude::*;
use smart_snake::bots::{Contestant, Played, Series, Summary};

use crate::{
    batch::{Batch, SIGNAL_TIME},
    options::Options,
    value_error,
};

/// Collects the games of a policy that plays in Python.
#[pyclass]
pub struct Scorecard {
    series: Series,
    games: Vec<Played>,
    started: Instant,
}

#[pymethods]
impl Scorecard {
    #[new]
    fn new(options: Options, seed: u64, games: usize) -> Self {
        Self {
            series: Series::new(options.rules, seed, games),
            games: Vec::new(),
            started: Instant::now(),
        }
    }

    /// The seed of the next game, and whether its seats are swapped.
    fn next_game(&self) -> (u64, bool) {
        self.series.seed(self.games.len(), self.series.rules.snakes)
    }

    /// Enters the episode on a batch's first board.
    fn add(&mut self, batch: &mut Batch) -> PyResult<()> {
        self.games.push(batch.episode(0)?.1.played());
        Ok(())
    }

    fn summary(&self) -> PyResult<String> {
        let summary = Summary::new(
            &self.games,
            self.series.rules.snakes > 1,
            self.started.elapsed(),
        );
        serde_json::to_string(&summary).map_err(value_error)
    }
}

#[pyfunction]
pub fn bench_pilot(
    py: Python,
    options: Options,
    pilot: &str,
    seed: u64,
    games: usize,
) -> PyResult<String> {
    let refusal = |_| value_error("pilots: choose from smart, greedy, cycle, easy, medium, hard");
    let mut line_up = vec![Contestant::Pilot(
        pilot.parse().map_err(refusal)?,
        options.effort,
    )];
    line_up.extend(options.rivals);
    let series = Series::new(options.rules, seed, games);
    let stop = series.stop.clone();
    let caller = thread::current();
    let job = thread::spawn(move || {
        let bench = series.bench(&line_up, || {});
        caller.unpark();
        bench
    });
    while !job.is_finished() {
        py.detach(|| thread::park_timeout(SIGNAL_TIME));
        py.check_signals()
            .inspect_err(|_| stop.store(true, Ordering::SeqCst))?;
    }
    let bench = job
        .join()
        .expect("built-in pilots never panic")
        .map_err(value_error)?;
    serde_json::to_string(&bench.summary()).map_err(value_error)
}

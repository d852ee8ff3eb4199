//! Fits the value of positions by temporal differences.
//!
//! Every game passes each length once, so all quantities are taken relative to the mean over the games at that meal.

use smart_snake::pilot::lanes::{Features, STAGES, StageWeights};

use crate::{
    games::Record,
    regression::{self, Regression, Row},
};

/// How far a target trusts the moves that really followed, and not the value of the next position.
const LAMBDA: f64 = 0.7;
const FADE: f64 = 0.85;
const SHRINK: f64 = 0.005;
/// The share of the way to a new fit that the weights go in one round.
const RATE: f32 = 0.4;
/// Targets depend on the fit, so the two are worked out in turn.
const PASSES: usize = 5;

/// A meal, relative to the same meal of the other games.
struct Sample {
    moves: f64,
    luck: Option<Row>,
    position_after: Option<Row>,
}

pub struct ValueFit(Regression);

impl ValueFit {
    pub fn new() -> Self {
        Self(Regression::new(size_of::<Features>() / size_of::<f32>()))
    }

    pub fn improve(&mut self, stages: &mut [StageWeights], games: &[Record]) {
        let games = samples(games);
        self.0.fade(FADE);
        for sample in games.iter().flatten() {
            if let Some(row) = &sample.position_after {
                self.0.add_row(row, 1.0);
            }
        }
        let current = regression::widen(stages.iter().flat_map(|stage| &stage.features));
        let earlier_rounds = self.0.clone();
        let mut fit = current.clone();
        for _ in 0..PASSES {
            self.0.clone_from(&earlier_rounds);
            let luck = fit_luck(&games, &fit);
            for game in &games {
                self.add_targets(game, &fit, &luck);
            }
            fit = self.0.solve(&current, SHRINK);
        }
        regression::approach(
            stages.iter_mut().flat_map(|stage| &mut stage.features),
            &fit,
            RATE,
        );
    }

    fn add_targets(&mut self, game: &[Sample], fit: &[f64], luck: &[f64]) {
        let mut ahead = 0.0;
        for pair in game.windows(2).rev() {
            ahead += pair[1].moves - predict(&pair[1].luck, luck);
            if let Some(row) = &pair[0].position_after {
                self.0.add_target(row, ahead);
                ahead = LAMBDA * ahead + (1.0 - LAMBDA) * row.predict(fit);
            }
        }
    }
}

fn samples(games: &[Record]) -> Vec<Vec<Sample>> {
    let mut samples: Vec<_> = games.iter().map(|_| Vec::new()).collect();
    let meals = games[0].len();
    for at in 0..meals {
        let mean_moves = regression::mean(games.iter().map(|game| game[at].moves));
        let means = regression::means(
            games
                .iter()
                .flat_map(|game| &game[at].sample)
                .map(|sample| &sample.chosen[..]),
        );
        for (game, samples) in games.iter().zip(&mut samples) {
            let sample = game[at].sample.as_ref();
            samples.push(Sample {
                moves: game[at].moves - mean_moves,
                luck: sample.map(|sample| Row::centred(sample.stages, &sample.luck, &[0.0; 2])),
                position_after: (sample.filter(|_| at + 1 < meals))
                    .map(|sample| Row::centred(sample.stages, &sample.chosen, &means)),
            });
        }
    }
    samples
}

/// How much of a meal's surprise is explained by where the food fell.
fn fit_luck(games: &[Vec<Sample>], fit: &[f64]) -> Vec<f64> {
    let mut luck = Regression::new(2);
    for pair in games.iter().flat_map(|game| game.windows(2)) {
        if let Some(row) = &pair[1].luck {
            let [before, after] =
                [&pair[0], &pair[1]].map(|sample| predict(&sample.position_after, fit));
            luck.add_row(row, 1.0);
            luck.add_target(row, pair[1].moves + after - before);
        }
    }
    luck.solve(&[0.0; 2 * STAGES], 0.0)
}

fn predict(row: &Option<Row>, weights: &[f64]) -> f64 {
    row.as_ref().map_or(0.0, |row| row.predict(weights))
}

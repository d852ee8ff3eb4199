//! Fits the costs so that, among the routes to one meal, they differ as the full ratings do.

use smart_snake::pilot::lanes::{CostTerms, StageWeights, TrainingSample};

use crate::{
    games::Record,
    regression::{self, Regression, Row},
};

const FADE: f64 = 0.8;
const SHRINK: f64 = 0.001;
/// The share of the way to a new fit that the weights go in one round.
const RATE: f32 = 0.3;

pub struct CostFit(Regression);

impl CostFit {
    pub fn new() -> Self {
        Self(Regression::new(size_of::<CostTerms>() / size_of::<f32>()))
    }

    pub fn improve(&mut self, stages: &mut [StageWeights], games: &[Record], side: usize) {
        self.0.fade(FADE);
        for meal in games.iter().flatten() {
            if let Some(sample) = &meal.sample {
                self.add(sample, side);
            }
        }
        let fit = self.0.solve(
            &regression::widen(stages.iter().flat_map(|stage| &stage.costs)),
            SHRINK,
        );
        regression::approach(
            stages.iter_mut().flat_map(|stage| &mut stage.costs),
            &fit,
            RATE,
        );
    }

    fn add(&mut self, sample: &TrainingSample, side: usize) {
        let rated = &sample.rated;
        let mean_terms = regression::means(rated.iter().map(|(costs, _)| &costs[..]));
        let mean_cost = regression::mean(rated.iter().map(|&(_, cost)| cost.into()));
        let variance = regression::mean(
            rated
                .iter()
                .map(|&(_, cost)| (f64::from(cost) - mean_cost).powi(2)),
        );
        // A meal whose routes differ wildly must not drown the others.
        let importance = 1.0 / (1.0 + variance / (0.3 * side as f64).powi(2));
        for (costs, cost) in rated {
            let row = Row::centred(sample.stages, costs, &mean_terms);
            self.0.add_row(&row, importance);
            self.0
                .add_target(&row, importance * (f64::from(*cost) - mean_cost));
        }
    }
}

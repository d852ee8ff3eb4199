//! Fits the tolls so that, among the routes to one meal, they differ as the full ratings do.

use smart_snake::pilot::lanes::{Lesson, Stage, Tolls};

use crate::{
    games::Record,
    regression::{self, Regression, Row},
};

const FADE: f64 = 0.8;
const SHRINK: f64 = 0.001;
/// The share of the way to a new fit that the weights go in one round.
const RATE: f32 = 0.3;

pub struct TollFit(Regression);

impl TollFit {
    pub fn new() -> Self {
        Self(Regression::new(size_of::<Tolls>() / size_of::<f32>()))
    }

    pub fn improve(&mut self, stages: &mut [Stage], games: &[Record], side: usize) {
        self.0.fade(FADE);
        games
            .iter()
            .flatten()
            .flat_map(|meal| &meal.lesson)
            .for_each(|lesson| self.add(lesson, side));
        let fit = self.0.solve(
            &regression::widen(stages.iter().flat_map(|stage| &stage.tolls)),
            SHRINK,
        );
        regression::approach(
            stages.iter_mut().flat_map(|stage| &mut stage.tolls),
            &fit,
            RATE,
        );
    }

    fn add(&mut self, lesson: &Lesson, side: usize) {
        let finalists = &lesson.finalists;
        let mean_tolls = regression::means(finalists.iter().map(|(tolls, _)| &tolls[..]));
        let mean_cost = regression::mean(finalists.iter().map(|&(_, cost)| cost.into()));
        let variance = regression::mean(
            finalists
                .iter()
                .map(|&(_, cost)| (f64::from(cost) - mean_cost).powi(2)),
        );
        // A meal whose routes differ wildly must not drown the others.
        let importance = 1.0 / (1.0 + variance / (0.3 * side as f64).powi(2));
        for (tolls, cost) in finalists {
            let row = Row::centred(lesson.stages, tolls, &mean_tolls);
            self.0.add_row(&row, importance);
            self.0
                .add_target(&row, importance * (f64::from(*cost) - mean_cost));
        }
    }
}

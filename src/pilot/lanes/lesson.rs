//! What the tuner learns from.

use super::{
    planner::{Finalist, Planner, Task},
    toll::Tolls,
    value::Features,
    weights::Between,
};

/// A request for a lesson, and its answer.
pub(super) struct Study {
    pub passed_over: usize,
    pub lesson: Option<Lesson>,
}

/// The facts of one plan on an open board with one piece of food.
pub struct Lesson {
    /// The stages whose weights were used.
    pub stages: Between,
    /// How much later the food could be reached than the average free cell, in full and counted up to one pace.
    /// That is chance alone, so the tuner can take it out of its measurements.
    pub luck: [f32; 2],
    /// The features of the position that the chosen route leaves.
    pub chosen: Features,
    /// How much more the chosen route was expected to cost than the best.
    pub regret: f32,
    /// The tolls of each route that was rated, and its moves plus the value after them.
    pub finalists: Vec<(Tolls, f32)>,
}

impl Lesson {
    /// `finalists` are from the planner's last plan.
    pub(super) fn new(
        planner: &Planner,
        task: &Task,
        finalists: &[Finalist],
        [best, chosen]: [&Finalist; 2],
    ) -> Self {
        let situation = task.situation;
        let is_taken = situation.terrain.moves.mark(situation.body);
        let luck = [situation.terrain.floor as f32, situation.terrain.pace].map(|limit| {
            let arrival = |cell: usize| (planner.arrivals()[cell] as f32).min(limit);
            let sum: f32 = (0..is_taken.len())
                .filter(|&cell| !is_taken[cell])
                .map(arrival)
                .sum();
            arrival(situation.food[0]) - sum / (is_taken.len() - situation.body.len()) as f32
        });
        let finalists = finalists
            .iter()
            .map(|finalist| (planner.itemise(task, finalist), finalist.cost));
        Self {
            stages: task.stages,
            luck,
            chosen: chosen.features,
            regret: chosen.cost - best.cost,
            finalists: finalists.collect(),
        }
    }
}

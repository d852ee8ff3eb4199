//! What the tuner learns from.

use super::{
    cost::CostTerms,
    features::Features,
    layout::LaneLayout,
    planner::{PlanRequest, Planner, RatedRoute},
    weights::StageBlend,
};
use crate::pilot::Effort;

/// How much worse than the best an unsafe route is taught to be, so that the search learns to avoid its kind.
const UNSAFE_PENALTY: f32 = 3.0;

/// A request for a sample, and its answer.
pub(super) struct SampleRequest {
    pub passed_over: usize,
    pub sample: Option<TrainingSample>,
}

/// The facts of one plan on an open board with one piece of food.
pub struct TrainingSample {
    /// The stages whose weights were used.
    pub stages: StageBlend,
    /// How much later the food could be reached than the average free cell, in full and counted up to one pace.
    /// That is chance alone, so the tuner can take it out of its measurements.
    pub luck: [f32; 2],
    /// The features of the position that the chosen route leaves.
    pub chosen: Features,
    /// How much more the chosen route was expected to cost than the best.
    pub regret: f32,
    /// At [`Effort::Best`]: the costs of each route that was rated, and its rating.
    pub rated: Vec<(CostTerms, f32)>,
}

impl TrainingSample {
    /// `rated` are from the planner's last plan.
    pub(super) fn new(
        planner: &Planner,
        request: &PlanRequest,
        layouts: &[LaneLayout],
        rated: &[RatedRoute],
        best: &RatedRoute,
        chosen: &RatedRoute,
    ) -> Self {
        let situation = request.situation;
        let is_taken = situation.terrain.moves.mark(situation.body);
        let luck = [situation.terrain.floor as f32, situation.terrain.pace].map(|limit| {
            let arrival = |cell: usize| (planner.arrivals()[cell] as f32).min(limit);
            let sum: f32 = (0..is_taken.len())
                .filter(|&cell| !is_taken[cell])
                .map(arrival)
                .sum();
            arrival(situation.food[0]) - sum / (is_taken.len() - situation.body.len()) as f32
        });
        let mut itemised = Vec::new();
        for candidate in rated.iter().filter(|_| request.effort == Effort::Best) {
            let mut rating = candidate.cost;
            if !situation.allows(layouts, &candidate.route) {
                rating = rating.max(best.cost) + UNSAFE_PENALTY;
            }
            itemised.push((planner.itemise(request, candidate), rating));
        }
        Self {
            stages: request.stages,
            luck,
            chosen: chosen.features,
            regret: chosen.cost - best.cost,
            rated: itemised,
        }
    }
}

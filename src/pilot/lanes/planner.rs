//! Plans one meal: searches for routes by their costs, and ranks the best of them by the position that they leave.

use super::{
    beam::{Beam, BeamWidth, FoundRoute},
    cost::{CostModel, CostTerms},
    cost_to_go::CostToGo,
    features::{FeatureExtractor, Features},
    flood::{Flood, UNREACHED},
    graph::Graph,
    layout::LaneLayout,
    proof::Situation,
    shortlist::Shortlist,
    trace::BodyTrace,
    weights::{StageBlend, StageWeights},
};
use crate::pilot::Effort;

/// More routes in the beam would make one plan on a large board take too long.
const WIDEST_BEAM: usize = 512;
/// The cells that one plan may flood for routes that then turn out to trap the head.
const MOST_WASTED_CELLS: usize = 500_000;

/// How much work one plan may take.
struct Budget {
    width: BeamWidth,
    /// How much later than possible a meal may come. A long detour can tidy the body up.
    slack: i32,
    /// How many routes are rated in full.
    rated: usize,
}

impl Budget {
    fn new(request: &PlanRequest) -> Self {
        let Situation {
            terrain,
            body,
            food,
        } = request.situation;
        // A large board has more routes to search, and on a small one each is quicker to rate.
        let usual_beam = (3.0 * terrain.side).clamp(64.0, 160.0) as usize;
        let usual_rated = (4000 / terrain.floor).clamp(7, 32);
        let fast_rated = (900 / terrain.floor).clamp(1, 10);
        // The fuller the board, the more often a route that looks dear turns out best.
        let fill = body.len() as f32 / terrain.floor as f32;
        let usual_margin = 0.05 + 1.2 * fill * fill;

        // The margin and the slack are in paces.
        let (in_all, margin, slack, rated) = match request.effort {
            _ if request.scope == Scope::Sample => {
                (usual_beam / 2, usual_margin, 6.0, usual_rated / 2 + 1)
            }
            Effort::Fast => (8 * fast_rated, 0.0, 3.0, fast_rated),
            Effort::Normal => (usual_beam, usual_margin, 6.0, usual_rated),
            Effort::Best => (
                4 * usual_beam,
                0.2 + 2.0 * usual_margin,
                6.0,
                24 + usual_rated,
            ),
        };
        // Where food is plentiful, a detour is weighed against shorter meals.
        let pace = terrain.pace / (food.len() as f32).sqrt();
        let mut width = BeamWidth {
            in_all: in_all.min(WIDEST_BEAM),
            per_cell: 1 + rated / 13,
            margin: margin * pace + 4.0,
        };
        if request.scope == Scope::Wide {
            width.margin *= 4.0;
        }
        Self {
            width,
            slack: (slack * pace) as i32,
            rated,
        }
    }
}

/// One position, ready for planning.
#[derive(Clone, Copy)]
pub(super) struct PlanRequest<'a> {
    pub situation: Situation<'a>,
    pub layout: &'a LaneLayout,
    pub stages: StageBlend,
    pub weights: &'a StageWeights,
    pub effort: Effort,
    pub scope: Scope,
}

/// How far a plan looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// The food is only a guess at the next.
    Sample,
    Usual,
    /// None of the cheap routes was safe.
    Wide,
}

/// A route that was rated in full.
pub(super) struct RatedRoute {
    pub route: Vec<usize>,
    /// Its moves and the discounted value of the position after them.
    pub cost: f32,
    pub features: Features,
    arrival: FoundRoute,
}

/// The memory that planning reuses. Nothing in it carries over from one plan to the next.
#[derive(Default)]
pub(super) struct Planner {
    trace: BodyTrace,
    flood: Flood,
    earliest: i32,
    cost_to_go: CostToGo,
    beam: Beam,
    trace_after: BodyTrace,
    flood_after: Flood,
}

impl Planner {
    /// Routes over `graph`, best first. There may be none.
    pub fn plan<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        request: &PlanRequest,
    ) -> Vec<RatedRoute> {
        let budget = Budget::new(request);
        self.search(graph, request, &budget);
        let mut shortlist = Shortlist::new(&self.beam.arrivals, request.situation.terrain.pace);
        let mut rated = Vec::new();
        let mut spare_tries = MOST_WASTED_CELLS / request.situation.terrain.floor;
        while rated.len() < budget.rated
            && spare_tries > 0
            && let Some(arrival) = shortlist.take()
        {
            if let Some(candidate) = self.rate(graph, request, arrival) {
                shortlist.learn(arrival, candidate.cost);
                rated.push(candidate);
            } else {
                spare_tries -= 1;
            }
        }
        rated.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        rated
    }

    fn search<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        request: &PlanRequest,
        budget: &Budget,
    ) {
        let Situation {
            terrain,
            body,
            food,
        } = request.situation;
        let layout = request.layout;
        self.beam.arrivals.clear();
        self.trace.lay(layout, body);
        self.flood.run(graph, &self.trace, 0);
        self.earliest = food
            .iter()
            .map(|&cell| self.flood.arrivals[cell])
            .min()
            .unwrap_or(UNREACHED);
        if self.earliest == UNREACHED {
            return;
        }
        let model = CostModel::new(terrain, layout, &self.trace, request.weights.costs);
        for slack in [budget.slack, terrain.floor as i32] {
            self.cost_to_go.survey(
                graph,
                &model,
                food,
                &self.flood.arrivals,
                self.earliest,
                slack,
            );
            self.beam.search(
                graph,
                &model,
                &self.cost_to_go,
                &graph.mark(food),
                budget.width,
            );
            if !self.beam.arrivals.is_empty() {
                break;
            }
        }
    }

    /// `None` if the route leaves the head trapped. The weights know nothing of such positions.
    fn rate<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        request: &PlanRequest,
        arrival: FoundRoute,
    ) -> Option<RatedRoute> {
        let situation = request.situation;
        let route = self.beam.route(arrival);
        self.trace_after.follow(request.layout, &self.trace, &route);
        self.flood_after
            .run(graph, &self.trace_after, self.trace_after.gone_at_meal());
        if self.flood_after.is_trapped && !situation.is_last_meal() {
            return None;
        }
        let features =
            FeatureExtractor::new(situation.terrain, &self.trace_after, &self.flood_after)
                .features(request.layout, request.stages.may_leave_lanes());
        let value: f32 = features
            .iter()
            .zip(request.weights.features)
            .map(|(amount, weight)| amount * weight)
            .sum();
        let mut cost = route.len() as f32;
        if !situation.is_last_meal() {
            cost += situation.terrain.discount * value;
        }
        Some(RatedRoute {
            cost,
            route,
            features,
            arrival,
        })
    }

    /// By cell, the earliest arrivals in the last plan.
    pub fn arrivals(&self) -> &[i32] {
        &self.flood.arrivals
    }

    /// The costs of a candidate of the last plan.
    pub fn itemise(&self, request: &PlanRequest, candidate: &RatedRoute) -> CostTerms {
        let model = CostModel::new(
            request.situation.terrain,
            request.layout,
            &self.trace,
            request.weights.costs,
        );
        self.beam.itemise(&model, candidate.arrival, self.earliest)
    }
}

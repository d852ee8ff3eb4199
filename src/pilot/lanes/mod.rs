//! The pilot that always fills the board, by keeping to one-way lanes. `docs/autopilot.md` explains the method.
//!
//! The guarantee is in `layout`, `lap`, `escape` and `tour`. Everything else only looks for a shorter
//! route, which `proof` checks before it is played.

mod annealing;
mod beam;
mod cost;
mod cost_to_go;
mod cover;
mod draft;
mod escape;
mod features;
#[cfg(test)]
mod figures;
mod flood;
mod forecast;
mod graph;
mod hamilton;
mod lap;
mod lap_pilot;
mod layout;
mod lookahead;
mod planner;
mod proof;
mod shortlist;
mod terrain;
#[cfg(test)]
mod tests;
mod tour;
mod trace;
mod training;
mod weights;

pub(super) use self::lap_pilot::LapPilot;
pub use self::{
    cost::CostTerms,
    features::Features,
    training::TrainingSample,
    weights::{BoardWeights, STAGES, StageBlend, StageWeights, TUNED_BOARDS, Weights},
};
use self::{
    graph::Graph,
    layout::LaneLayout,
    planner::{PlanRequest, Planner, RatedRoute, Scope},
    proof::{Situation, WinProof},
    terrain::Terrain,
    tour::Tour,
    training::SampleRequest,
};
use super::Effort;
use crate::game::{Board, Cell, Direction, Position, Size};

/// Plays to a certain win on a board where lanes can be laid.
pub struct LanePilot {
    size: Size,
    terrain: Terrain,
    layouts: Vec<LaneLayout>,
    effort: Effort,
    weights: Box<BoardWeights>,
    planner: Planner,
    /// Plans the meal after next.
    lookahead_planner: Planner,
    /// The last tour that a route followed, in case the search does not find it again.
    last_tour: Option<Tour>,
}

impl LanePilot {
    /// `None` unless the board is open, or has even sides and a connected floor of whole 2x2 blocks.
    pub fn new(board: &Board, effort: Effort) -> Option<Self> {
        let layouts = LaneLayout::all(board);
        let terrain = Terrain::new(board);
        (!layouts.is_empty()).then(|| Self {
            size: board.size(),
            weights: weights::TUNED.for_board(&terrain),
            terrain,
            layouts,
            effort,
            planner: Planner::default(),
            lookahead_planner: Planner::default(),
            last_tour: None,
        })
    }

    /// The same pilot with other weights. They change how fast it wins, never whether.
    pub fn with_weights(self, weights: &Weights) -> Self {
        Self {
            weights: weights.for_board(&self.terrain),
            ..self
        }
    }

    /// How many ways there are to lay the lanes.
    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// The one or two cells to which the lanes of a layout lead from a floor cell.
    ///
    /// A body that keeps to one layout [`holds`](Self::holds), with two exceptions. Where both sides are odd, a corner
    /// and its diagonal neighbour are twins with the same way in and out, and the body must not cover both. It only
    /// comes to that by eating in one while its tail is in the other. And in an odd row or column, pairs of cells
    /// lead to each other, so a snake of two cells may have no exit but its neck.
    pub fn exits(&self, layout: usize, cell: Cell) -> impl Iterator<Item = Cell> {
        graph::distinct(&self.layouts[layout].lanes.exits[self.size.index(cell)])
            .map(|exit| self.size.cell(exit))
    }

    /// Whether [`route`](Self::route) would answer. The body, head first, must be on lanes, or have a way onto them
    /// that passes no food, or lie along a lap of a board that is small, is full of food, or has two odd sides and
    /// is nearly full.
    pub fn holds(&self, body: &[Cell], food: &[Cell]) -> bool {
        let (body, food) = self.indices(body, food);
        Situation {
            terrain: &self.terrain,
            body: &body,
            food: &food,
        }
        .proof(&self.layouts, &self.last_tour)
        .is_some()
    }

    /// Whether so many pieces of food block every walk to the lanes.
    pub(super) fn needs_tour(&self, pieces: usize) -> bool {
        Tour::is_needed(&self.terrain, pieces)
    }

    /// How far a body, tail first, is from having a tour. It is 0 if it has one.
    pub(super) fn tour_defects(&self, body: &[Cell]) -> usize {
        let body = Vec::from_iter(body.iter().map(|&cell| self.size.index(cell)));
        Tour::defects(&self.terrain, &body)
    }

    /// A route after which the win is still certain, if it is certain now. It passes no food but at its end. With a
    /// rival nothing is certain.
    ///
    /// The answer depends on the position alone, but for one thing: after a route along a lap off the lanes, the
    /// pilot remembers that lap, and uses it if it cannot find one.
    pub fn route(&mut self, position: &Position) -> Option<Vec<Direction>> {
        self.answer(position, None)
    }

    /// A route, and a sample for the tuner. To explore, it takes the route that is `passed_over` places from the best.
    pub fn explore(
        &mut self,
        position: &Position,
        passed_over: usize,
    ) -> (Option<Vec<Direction>>, Option<TrainingSample>) {
        let mut sampling = SampleRequest {
            passed_over,
            sample: None,
        };
        let route = self.answer(position, Some(&mut sampling));
        (route, sampling.sample)
    }

    fn answer(
        &mut self,
        position: &Position,
        sampling: Option<&mut SampleRequest>,
    ) -> Option<Vec<Direction>> {
        if !position.rivals.is_empty() {
            return None;
        }
        let (body, food) = self.indices(&position.you, &position.food);
        let mut route = Vec::new();
        let mut from = position.you[0];
        for index in self.choose(&body, &food, sampling)? {
            let to = self.size.cell(index);
            route.push(position.board.direction(from, to)?);
            from = to;
        }
        Some(route)
    }

    /// The cells of the best planned route that keeps the win certain, or else of the proof's own route.
    fn choose(
        &mut self,
        body: &[usize],
        food: &[usize],
        sampling: Option<&mut SampleRequest>,
    ) -> Option<Vec<usize>> {
        let terrain = &self.terrain;
        let layouts = &self.layouts;
        let situation = Situation {
            terrain,
            body,
            food,
        };
        let proof = situation.proof(layouts, &self.last_tour)?;
        let layout = match proof {
            WinProof::OnLanes(layout) => layout,
            WinProof::Tour(ref tour)
                if terrain.is_endgame(body.len()) && !situation.is_last_meal() =>
            {
                let Some((route, tour)) = annealing::plan(situation, tour, self.effort) else {
                    return Some(proof.sure_route(situation, &mut self.last_tour));
                };
                self.last_tour = Some(tour);
                return Some(route);
            }
            _ => layouts
                .iter()
                .min_by_key(|layout| layout.moves_off_lanes(body))?,
        };
        let may_leave_lanes = food.len() == 1 && body.len() < terrain.off_lane_length;
        let stages = StageBlend::at(terrain, body.len(), may_leave_lanes);
        let weights = &stages.blend(&self.weights);
        let looks_ahead = self.effort == Effort::Best && sampling.is_none();

        // The searches to try, until one finds a safe route.
        let mut searches = Vec::new();
        if may_leave_lanes || situation.is_last_meal() {
            searches.push((Moves::Any, Scope::Usual));
            if Tour::suits(terrain, food.len()) {
                searches.push((Moves::Any, Scope::Wide));
            }
        }
        searches.push((Moves::Lanes, Scope::Usual));

        for (moves, scope) in searches {
            let request = PlanRequest {
                situation,
                layout,
                stages,
                weights,
                effort: self.effort,
                scope,
            };
            let lookahead_planner = looks_ahead.then_some(&mut self.lookahead_planner);
            let rated = match moves {
                Moves::Any => plan(
                    &terrain.moves,
                    &request,
                    &mut self.planner,
                    lookahead_planner,
                ),
                Moves::Lanes => plan(
                    &layout.lanes,
                    &request,
                    &mut self.planner,
                    lookahead_planner,
                ),
            };
            let mut safe = rated
                .iter()
                .filter(|candidate| situation.allows(layouts, &candidate.route));
            let Some(best) = safe.next() else { continue };
            let Some(sampling) = sampling else {
                return Some(best.route.clone());
            };
            let chosen = safe.take(sampling.passed_over).last().unwrap_or(best);
            sampling.sample = Some(TrainingSample::new(
                &self.planner,
                &request,
                layouts,
                &rated,
                best,
                chosen,
            ));
            return Some(chosen.route.clone());
        }
        Some(proof.sure_route(situation, &mut self.last_tour))
    }

    /// The body from the tail on, and the food in an order that does not depend on the caller's.
    fn indices(&self, body: &[Cell], food: &[Cell]) -> (Vec<usize>, Vec<usize>) {
        let index = |&cell: &Cell| self.size.index(cell);
        let body = body.iter().rev().map(index).collect();
        let mut food: Vec<_> = food.iter().map(index).collect();
        food.sort_unstable();
        (body, food)
    }
}

/// The moves that a search may use.
enum Moves {
    Any,
    Lanes,
}

/// Routes over `graph`, best first. With a second planner it looks one meal further.
fn plan<const WAYS: usize>(
    graph: &Graph<WAYS>,
    request: &PlanRequest,
    planner: &mut Planner,
    lookahead_planner: Option<&mut Planner>,
) -> Vec<RatedRoute> {
    let mut rated = planner.plan(graph, request);
    if let Some(lookahead_planner) = lookahead_planner {
        lookahead::reorder(graph, request, &mut rated, lookahead_planner);
    }
    rated
}

//! Looks one meal further: plans quickly for a sample of the places where the next food may fall.
//!
//! The samples are shared out by successive halving: each round drops the worse half of the candidates.

use std::collections::HashSet;

use super::{
    graph::Graph,
    planner::{PlanRequest, Planner, RatedRoute, Scope},
    proof::Situation,
};
use crate::game::Random;

const MOST_CANDIDATES: usize = 12;
/// In paces: how far behind the best route a candidate may be.
const MARGIN: f32 = 0.22;
/// The samples of the first round on a full board. A shorter snake gets fewer, since its ratings are seldom far off.
const SAMPLES: usize = 8;
/// Large boards get fewer too, so that their number times the cells stays within this.
const SAMPLED_CELLS: usize = 5400;
/// A candidate's own rating counts as this many samples, since those are noisy.
const TRUST: f32 = 5.0;
/// In paces: what a meal is taken to cost if the small plan finds no route to it.
const NO_ROUTE: f32 = 3.0;

struct Candidate {
    /// Among the rated routes.
    place: usize,
    body: Vec<usize>,
    /// The free cells, in an order that all candidates share, so that they have much the same luck.
    free: Vec<usize>,
    /// The value of its position.
    value: f32,
    /// What its samples have cost.
    sum: f32,
}

/// Moves the best of the first routes to the front. Each round drops half of them and doubles the samples.
pub(super) fn reorder<const WAYS: usize>(
    graph: &Graph<WAYS>,
    request: &PlanRequest,
    rated: &mut [RatedRoute],
    lookahead_planner: &mut Planner,
) {
    let Situation {
        terrain,
        body,
        food,
    } = request.situation;
    let mut samples = ((SAMPLES * body.len() + terrain.floor / 2) / terrain.floor)
        .min(SAMPLED_CELLS / terrain.floor);
    if samples == 0 || food.len() > 1 || body.len() + 2 >= terrain.floor {
        return;
    }
    let mut candidates = candidates(request.situation, rated);
    let mut taken = 0;
    while candidates.len() > 1 {
        let until = (taken + samples).min(candidates[0].free.len());
        for candidate in &mut candidates {
            candidate.sum += (taken..until)
                .map(|at| candidate.sample(graph, request, at, lookahead_planner))
                .sum::<f32>();
        }
        let score = |candidate: &Candidate| {
            let first = &rated[candidate.place];
            (first.route.len() * until) as f32 + candidate.sum + TRUST * first.cost
        };
        candidates.sort_by(|a, b| score(a).total_cmp(&score(b)));
        candidates.truncate(candidates.len() / 2);
        taken = until;
        samples *= 2;
    }
    if let Some(best) = candidates.first() {
        rated[..=best.place].rotate_right(1);
    }
}

fn candidates(situation: Situation, rated: &[RatedRoute]) -> Vec<Candidate> {
    let moves = &situation.terrain.moves;
    let mut floor = Vec::from_iter((0..moves.exits.len()).filter(|&cell| !moves.leads(cell, cell)));
    // These numbers come from the position, and have nothing to do with the game's.
    let mut random = Random::new(situation.food[0] as u64);
    for at in 1..floor.len() {
        floor.swap(at, random.below(at + 1));
    }
    let mut candidates = Vec::new();
    let mut lengths = HashSet::new();
    for (place, route) in rated.iter().enumerate() {
        let is_close = route.cost <= rated[0].cost + MARGIN * situation.terrain.pace;
        if !is_close || candidates.len() == MOST_CANDIDATES {
            break;
        }
        // Ratings compare routes of one length well, so only the best of each length takes part.
        if !lengths.insert(route.route.len()) {
            continue;
        }
        let body = situation.body_after(&route.route);
        let is_taken = moves.mark(&body);
        let free = floor
            .iter()
            .copied()
            .filter(|&cell| !is_taken[cell])
            .collect();
        candidates.push(Candidate {
            place,
            body,
            free,
            value: route.cost - route.route.len() as f32,
            sum: 0.0,
        });
    }
    candidates
}

impl Candidate {
    /// The cost of a meal in one free cell. How much further away than most it lies is chance, and is taken out.
    fn sample<const WAYS: usize>(
        &self,
        graph: &Graph<WAYS>,
        request: &PlanRequest,
        at: usize,
        lookahead_planner: &mut Planner,
    ) -> f32 {
        let situation = Situation {
            body: &self.body,
            food: &self.free[at..=at],
            ..request.situation
        };
        let floor = situation.terrain.floor as f32;
        let rated = lookahead_planner.plan(
            graph,
            &PlanRequest {
                situation,
                scope: Scope::Sample,
                ..*request
            },
        );
        let arrival = |cell: &usize| (lookahead_planner.arrivals()[*cell] as f32).min(floor);
        let luck = arrival(&self.free[at])
            - self.free.iter().map(arrival).sum::<f32>() / self.free.len() as f32;
        match rated.first() {
            Some(best) => best.cost - luck,
            None => self.value + NO_ROUTE * situation.terrain.pace,
        }
    }
}

//! Looks one meal further: plans quickly for a sample of the places where the next food may fall.

use std::collections::HashSet;

use super::{
    footing::Situation,
    graph::Graph,
    planner::{Finalist, Planner, Scope, Task},
};
use crate::game::Random;

const MOST_CONTENDERS: usize = 12;
/// In paces: how far behind the best finalist a contender may be.
const MARGIN: f32 = 0.4;
/// The samples of the first round on a full board. A shorter snake gets fewer, since its ratings are seldom far off.
const SAMPLES: usize = 4;
/// Large boards get fewer too, so that their number times the cells stays within this.
const SAMPLED_CELLS: usize = 4096;
/// A finalist's own rating counts as this many samples, since those are noisy.
const TRUST: f32 = 2.5;

struct Contender {
    /// Among the finalists.
    place: usize,
    body: Vec<usize>,
    /// The free cells, in an order that all contenders share, so that they have much the same luck.
    free: Vec<usize>,
    /// What its samples have cost.
    sum: f32,
}

/// Moves the best of the first finalists to the front. Each round drops half of them and doubles the samples.
pub(super) fn reorder<const WAYS: usize>(
    graph: &Graph<WAYS>,
    task: &Task,
    finalists: &mut [Finalist],
    scout: &mut Planner,
) {
    let Situation {
        terrain,
        body,
        food,
    } = task.situation;
    let mut samples = ((SAMPLES * body.len() + terrain.floor / 2) / terrain.floor)
        .min(SAMPLED_CELLS / terrain.floor);
    if samples == 0 || food.len() > 1 || body.len() + 2 >= terrain.floor {
        return;
    }
    let (mut contenders, mut taken) = (contenders(task.situation, finalists), 0);
    while contenders.len() > 1 {
        let until = (taken + samples).min(contenders[0].free.len());
        for contender in &mut contenders {
            contender.sum += (taken..until)
                .map(|at| contender.sample(graph, task, at, scout))
                .sum::<f32>();
        }
        let score = |contender: &Contender| {
            let finalist = &finalists[contender.place];
            (finalist.route.len() * until) as f32 + contender.sum + TRUST * finalist.cost
        };
        contenders.sort_by(|a, b| score(a).total_cmp(&score(b)));
        contenders.truncate(contenders.len() / 2);
        (taken, samples) = (until, 2 * samples);
    }
    if let Some(best) = contenders.first() {
        finalists[..=best.place].rotate_right(1);
    }
}

fn contenders(situation: Situation, finalists: &[Finalist]) -> Vec<Contender> {
    let moves = &situation.terrain.moves;
    let mut floor = Vec::from_iter((0..moves.exits.len()).filter(|&cell| !moves.leads(cell, cell)));
    // These numbers come from the position, and have nothing to do with the game's.
    let mut random = Random::new(situation.food[0] as u64);
    (1..floor.len()).for_each(|at| floor.swap(at, random.below(at + 1)));
    let is_close =
        |finalist: &&Finalist| finalist.cost <= finalists[0].cost + MARGIN * situation.terrain.pace;
    // Ratings compare routes of one length well, so only the best of each contends.
    let mut lengths = HashSet::new();
    let close = finalists.iter().take_while(is_close).enumerate();
    let chosen = close
        .filter(|(_, finalist)| lengths.insert(finalist.route.len()))
        .take(MOST_CONTENDERS);
    Vec::from_iter(chosen.map(|(place, finalist)| {
        let body = situation.body_after(&finalist.route);
        let is_taken = moves.mark(&body);
        Contender {
            place,
            body,
            free: floor
                .iter()
                .copied()
                .filter(|&cell| !is_taken[cell])
                .collect(),
            sum: 0.0,
        }
    }))
}

impl Contender {
    /// The cost of a meal in one free cell. How much further away than most it lies is chance, and is taken out.
    fn sample<const WAYS: usize>(
        &self,
        graph: &Graph<WAYS>,
        task: &Task,
        at: usize,
        scout: &mut Planner,
    ) -> f32 {
        let situation = Situation {
            body: &self.body,
            food: &self.free[at..=at],
            ..task.situation
        };
        let floor = situation.terrain.floor as f32;
        let finalists = scout.plan(
            graph,
            &Task {
                situation,
                scope: Scope::Sample,
                ..*task
            },
        );
        let arrival = |cell: &usize| (scout.arrivals()[*cell] as f32).min(floor);
        let luck = arrival(&self.free[at])
            - self.free.iter().map(arrival).sum::<f32>() / self.free.len() as f32;
        finalists.first().map_or(floor, |finalist| finalist.cost) - luck
    }
}

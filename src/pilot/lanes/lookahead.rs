//! Looks one meal further: plans quickly for a sample of the places where the next food may fall.

use super::{
    footing::Situation,
    graph::Graph,
    planner::{Finalist, Planner, Task},
};
use crate::game::Random;

const MOST_CONTENDERS: usize = 8;
/// In paces: how far behind the best finalist a contender may be.
const MARGIN: f32 = 0.3;
/// The samples of the first round. Large boards get fewer, so that their number times the cells stays within a limit.
const SAMPLES: usize = 4;
const SAMPLED_CELLS: usize = 8192;
/// The share that a finalist's own rating keeps, since samples are noisy.
const TRUST: f32 = 0.3;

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
    let Situation { terrain, body, food } = task.situation;
    let mut samples = SAMPLES.min(SAMPLED_CELLS / terrain.floor);
    if samples == 0 || food.len() > 1 || body.len() + 2 >= terrain.floor {
        return;
    }
    let (mut contenders, mut taken) = (contenders(task.situation, finalists), 0);
    while contenders.len() > 1 {
        let until = (taken + samples).min(contenders[0].free.len());
        for contender in &mut contenders {
            contender.sum += (taken..until).map(|at| contender.sample(graph, task, at, scout)).sum::<f32>();
        }
        let score = |contender: &Contender| {
            let finalist = &finalists[contender.place];
            let sampled = finalist.route.len() as f32 + contender.sum / until as f32;
            sampled + TRUST * (finalist.cost - sampled)
        };
        contenders.sort_by(|a, b| score(a).total_cmp(&score(b)));
        contenders.truncate(contenders.len().div_ceil(2));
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
    let is_close = |finalist: &&Finalist| finalist.cost <= finalists[0].cost + MARGIN * situation.terrain.pace;
    let close = finalists.iter().take_while(is_close).take(MOST_CONTENDERS);
    Vec::from_iter(close.enumerate().map(|(place, finalist)| {
        let body = situation.body_after(&finalist.route);
        let is_taken = moves.mark(&body);
        Contender { place, body, free: floor.iter().copied().filter(|&cell| !is_taken[cell]).collect(), sum: 0.0 }
    }))
}

impl Contender {
    /// The cost of a meal in one free cell. How much further away than most it lies is chance, and is taken out.
    fn sample<const WAYS: usize>(&self, graph: &Graph<WAYS>, task: &Task, at: usize, scout: &mut Planner) -> f32 {
        let situation = Situation { body: &self.body, food: &self.free[at..=at], ..task.situation };
        let floor = situation.terrain.floor as f32;
        let finalists = scout.plan(graph, &Task { situation, is_sample: true, ..*task });
        let arrival = |cell: &usize| (scout.arrivals()[*cell] as f32).min(floor);
        let luck = arrival(&self.free[at]) - self.free.iter().map(arrival).sum::<f32>() / self.free.len() as f32;
        finalists.first().map_or(floor, |finalist| finalist.cost) - luck
    }
}

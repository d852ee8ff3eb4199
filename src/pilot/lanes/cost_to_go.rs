//! A backward search from the food: for a route at some cell and time, when it could eat and at what further cost.
//!
//! This is the heuristic of the beam search. A cell may have several ways to the food: a short one that is still blocked
//! by the body, and longer ones that are open sooner.

use super::{
    cost::{CostModel, CostTerm},
    graph::{Graph, distinct, refill},
};

/// The share of fresh junctions among the moves of a route that has time to spare.
const IDLE_SHARE: f32 = 0.6;
const NO_WAY: u32 = u32::MAX;

/// A way from a cell to the food.
#[derive(Clone, Copy)]
struct Way {
    cell: u32,
    moves: i32,
    /// The earliest meal that the cells along it allow.
    ready: i32,
    cost: f32,
    /// The next shorter way from the same cell, which is ready later.
    shorter: u32,
}

#[derive(Default)]
pub(super) struct CostToGo {
    ways: Vec<Way>,
    /// By cell.
    longest: Vec<u32>,
    /// By cell, for those with a way: the cost for passing it.
    pub cell_costs: Vec<f32>,
    /// By the move of the meal, from `earliest` on.
    duration_costs: Vec<f32>,
    pub earliest: i32,
    /// The cost of a move that only passes time.
    idle_cost: f32,
}

impl CostToGo {
    /// Finds the ways that allow a meal at most `slack` moves after the `earliest`.
    pub fn survey<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        model: &CostModel,
        food: &[usize],
        arrivals: &[i32],
        earliest: i32,
        slack: i32,
    ) {
        let weight = |term: CostTerm| model.weights[term as usize];
        self.earliest = earliest;
        self.idle_cost = IDLE_SHARE * weight(CostTerm::Fresh);
        self.duration_costs.clear();
        for moves in earliest..=earliest + slack {
            let mut sum = 0.0;
            model.duration(moves, |term, amount| sum += weight(term) * amount);
            self.duration_costs.push(sum);
        }
        refill(&mut self.longest, arrivals.len(), NO_WAY);
        self.cell_costs.resize(arrivals.len(), 0.0);
        self.ways.clear();
        for &cell in food {
            if arrivals[cell] > earliest + slack {
                continue;
            }
            self.longest[cell] = self.ways.len() as u32;
            self.cell_costs[cell] = 0.0;
            self.ways.push(Way {
                cell: cell as u32,
                moves: 0,
                ready: earliest,
                cost: 0.0,
                shorter: NO_WAY,
            });
        }
        let mut done = 0;
        while let Some(&onward) = self.ways.get(done) {
            done += 1;
            let to = onward.cell as usize;
            let moves = onward.moves + 1;
            for cell in distinct(&graph.entries[to]) {
                if arrivals[cell] + moves > earliest + slack {
                    continue;
                }
                let ready = onward.ready.max(model.trace.stamps[cell] + moves);
                let shorter = self.longest[cell];
                let known = self.ways.get(shorter as usize).copied();
                // A longer way must make up a fair part of the delay, which keeps the ways from one cell few.
                let is_sooner = |known: Way| ready + (known.ready - earliest) / 4 < known.ready;
                if known.is_some_and(|known| known.moves < moves && !is_sooner(known)) {
                    continue;
                }
                let time = arrivals[cell].max(ready - moves) + 1;
                let cost = onward.cost + self.cell_costs[to] + model.guess(cell, to, time);
                let way = Way {
                    cell: cell as u32,
                    moves,
                    ready,
                    cost,
                    shorter,
                };
                match known {
                    Some(known) if known.moves == moves => {
                        if (ready, cost) < (known.ready, known.cost) {
                            self.ways[shorter as usize] = Way {
                                shorter: known.shorter,
                                ..way
                            };
                        }
                        continue;
                    }
                    Some(_) => {}
                    None => {
                        let mut sum = 0.0;
                        model.cell(cell, earliest, |term, amount| sum += weight(term) * amount);
                        self.cell_costs[cell] = sum;
                    }
                }
                self.longest[cell] = self.ways.len() as u32;
                self.ways.push(way);
            }
        }
    }

    /// For a route at `cell` after `time` moves: the move of its meal and its costs to come, if it can eat in time.
    #[inline]
    pub fn at(&self, cell: usize, time: i32) -> Option<(i32, f32)> {
        let mut best = (0, f32::MAX);
        let mut next = self.longest[cell];
        while let Some(way) = self.ways.get(next as usize) {
            let meal = way.ready.max(time + way.moves);
            if let Some(duration_cost) = self.duration_costs.get((meal - self.earliest) as usize) {
                let cost =
                    duration_cost + way.cost + self.idle_cost * (meal - time - way.moves) as f32;
                if cost < best.1 {
                    best = (meal, cost);
                }
            }
            next = way.shorter;
        }
        (best.0 > 0).then_some(best)
    }
}

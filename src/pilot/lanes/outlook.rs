//! A backward search from the food: for a route at some cell and time, when it could eat and at what further cost.

use super::{
    graph::{Graph, distinct, refill},
    toll::{Tariff, Toll},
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
    toll: f32,
    /// The next shorter way from the same cell, which is ready later.
    shorter: u32,
}

#[derive(Default)]
pub(super) struct Outlook {
    ways: Vec<Way>,
    /// By cell.
    longest: Vec<u32>,
    /// By cell, for those with a way: the toll for passing it.
    pub cell_tolls: Vec<f32>,
    /// By the move of the meal, from `earliest` on.
    duration_tolls: Vec<f32>,
    pub earliest: i32,
    /// The toll of a move that only passes time.
    idle_toll: f32,
}

impl Outlook {
    /// Finds the ways that allow a meal at most `slack` moves after the `earliest`.
    pub fn survey<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        tariff: &Tariff,
        food: &[usize],
        arrivals: &[i32],
        [earliest, slack]: [i32; 2],
    ) {
        let weight = |toll: Toll| tariff.weights[toll as usize];
        (self.earliest, self.idle_toll) = (earliest, IDLE_SHARE * weight(Toll::Fresh));
        self.duration_tolls.clear();
        self.duration_tolls
            .extend((earliest..=earliest + slack).map(|moves| {
                let mut sum = 0.0;
                tariff.duration(moves, |toll, amount| sum += weight(toll) * amount);
                sum
            }));
        refill(&mut self.longest, arrivals.len(), NO_WAY);
        self.cell_tolls.resize(arrivals.len(), 0.0);
        self.ways.clear();
        for &cell in food
            .iter()
            .filter(|&&cell| arrivals[cell] <= earliest + slack)
        {
            self.longest[cell] = self.ways.len() as u32;
            self.cell_tolls[cell] = 0.0;
            self.ways.push(Way {
                cell: cell as u32,
                moves: 0,
                ready: earliest,
                toll: 0.0,
                shorter: NO_WAY,
            });
        }
        let mut done = 0;
        while let Some(&onward) = self.ways.get(done) {
            done += 1;
            let (to, moves) = (onward.cell as usize, onward.moves + 1);
            for cell in distinct(&graph.entries[to])
                .filter(|&cell| arrivals[cell] + moves <= earliest + slack)
            {
                let ready = onward.ready.max(tariff.trail.stamps[cell] + moves);
                let shorter = self.longest[cell];
                let known = self.ways.get(shorter as usize).copied();
                // A longer way must make up a fair part of the delay, which keeps the ways from one cell few.
                let is_sooner = |known: Way| ready + (known.ready - earliest) / 4 < known.ready;
                if known.is_some_and(|known| known.moves < moves && !is_sooner(known)) {
                    continue;
                }
                let time = arrivals[cell].max(ready - moves) + 1;
                let toll = onward.toll + self.cell_tolls[to] + tariff.guess(cell, to, time);
                let way = Way {
                    cell: cell as u32,
                    moves,
                    ready,
                    toll,
                    shorter,
                };
                match known {
                    Some(known) if known.moves == moves => {
                        if (ready, toll) < (known.ready, known.toll) {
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
                        tariff.cell(cell, earliest, |toll, amount| sum += weight(toll) * amount);
                        self.cell_tolls[cell] = sum;
                    }
                }
                self.longest[cell] = self.ways.len() as u32;
                self.ways.push(way);
            }
        }
    }

    /// For a route at `cell` after `time` moves: the move of its meal and its tolls to come, if it can eat in time.
    #[inline]
    pub fn at(&self, cell: usize, time: i32) -> Option<(i32, f32)> {
        let mut best = (0, f32::MAX);
        let mut next = self.longest[cell];
        while let Some(way) = self.ways.get(next as usize) {
            let meal = way.ready.max(time + way.moves);
            if let Some(duration_toll) = self.duration_tolls.get((meal - self.earliest) as usize) {
                let toll =
                    duration_toll + way.toll + self.idle_toll * (meal - time - way.moves) as f32;
                if toll < best.1 {
                    best = (meal, toll);
                }
            }
            next = way.shorter;
        }
        (best.0 > 0).then_some(best)
    }
}

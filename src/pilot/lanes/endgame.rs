//! The last meals on a board with two odd sides.
//!
//! A lap leaves one cell spare, and food there may have to wait a whole round. But where the lap bends around a
//! corner of the spare cell, the head can swap the two, and the cell at the bend becomes the spare one. Along a zigzag
//! one such bend follows another, so the spare cell travels with the head.
//!
//! That leaves the lanes for good. The win is still certain while the body lies on a lap with such a bend, since to
//! follow the lap and to swap both keep it so, and with few free cells a search finds the lap again without fail.

use super::graph::{Graph, distinct};

/// The search for laps is complete, and so takes time exponential in this.
const MOST_FREE_CELLS: usize = 16;
/// The lanes are left once the square of the free cells is at most this many times the spare cell's journey.
const HASTE: usize = 10;
/// How many laps are compared.
const MOST_LAPS: usize = 16;

/// A route along a lap.
pub(super) struct Finish {
    pub route: Vec<usize>,
    /// Whether the spare cell can travel far enough for all the meals that are left.
    pub is_due: bool,
    cost: f32,
}

/// The best route along any lap that holds the body (tail first).
pub(super) fn finish(board: &Graph<4>, body: &[usize], food: &[usize]) -> Option<Finish> {
    let free = board.exits.len() - body.len();
    // A shorter snake could turn back into its neck.
    if free > MOST_FREE_CELLS || body.len() < 3 {
        return None;
    }
    let mut search = Search {
        board,
        cells: body.to_vec(),
        is_taken: board.mark(body),
        laps: Vec::new(),
    };
    search.extend();
    search
        .laps
        .into_iter()
        .map(|lap| lap.follow(body.len() - 1, food, free))
        .min_by(|a, b| a.cost.total_cmp(&b.cost))
}

struct Search<'a> {
    board: &'a Graph<4>,
    cells: Vec<usize>,
    is_taken: Vec<bool>,
    laps: Vec<OddLap<'a>>,
}

impl Search<'_> {
    fn extend(&mut self) {
        let board = self.board;
        let end = self.cells[self.cells.len() - 1];
        if self.cells.len() + 1 == board.exits.len() {
            if board.leads(end, self.cells[0]) {
                self.laps.extend(
                    Some(OddLap::new(board, &self.cells)).filter(|lap| lap.next_bend(0).is_some()),
                );
            }
            return;
        }
        for next in distinct(&board.exits[end]) {
            if !self.is_taken[next] && self.laps.len() < MOST_LAPS {
                self.is_taken[next] = true;
                self.cells.push(next);
                self.extend();
                self.cells.pop();
                self.is_taken[next] = false;
            }
        }
    }
}

/// A closed walk through every cell but one. A time is a place in `cells`, counted on from round to round.
struct OddLap<'a> {
    board: &'a Graph<4>,
    cells: Vec<usize>,
    /// By cell.
    places: Vec<Option<usize>>,
    spare: usize,
}

impl<'a> OddLap<'a> {
    fn new(board: &'a Graph<4>, cells: &[usize]) -> Self {
        let places = board.places(cells);
        let spare = places
            .iter()
            .position(Option::is_none)
            .expect("the lap is one cell short");
        Self {
            board,
            cells: cells.to_vec(),
            places,
            spare,
        }
    }

    fn at(&self, time: usize) -> usize {
        self.cells[time % self.cells.len()]
    }

    /// The first time after `now` at which the head could take the spare cell in place of the lap's.
    fn next_bend(&self, now: usize) -> Option<usize> {
        let round = self.cells.len();
        let beside = distinct(&self.board.exits[self.spare]).filter_map(|cell| self.places[cell]);
        let bends = beside.filter(|&place| self.board.leads(self.spare, self.at(place + 2)));
        bends
            .map(|place| now + 1 + (place + round - now % round) % round)
            .min()
    }

    /// Swaps at the next bend, and returns its time.
    fn swap(&mut self, now: usize) -> usize {
        let time = self.next_bend(now).expect("a swap can be undone");
        let place = time % self.cells.len();
        self.places.swap(self.spare, self.cells[place]);
        std::mem::swap(&mut self.spare, &mut self.cells[place]);
        time
    }

    /// Goes from `start` to the first food, swapping wherever that leaves no food behind.
    fn follow(mut self, start: usize, food: &[usize], free: usize) -> Finish {
        let mut route = Vec::new();
        let mut now = start;
        while route.last().is_none_or(|cell| !food.contains(cell)) {
            if self.next_bend(now) == Some(now + 1) {
                let skips_food = food.contains(&self.at(now + 1)) && !food.contains(&self.spare);
                self.swap(now);
                if skips_food && self.next_bend(now + 1) > Some(now + 3) {
                    self.swap(now);
                }
            }
            now += 1;
            route.push(self.at(now));
        }

        // Each later meal lies half of the free cells ahead on average, or else in the spare cell.
        let mut cost = route.len() as f32;
        let mut bend = self.swap(now);
        let mut bends = vec![bend];
        for free in (1..free).rev() {
            while bend <= now {
                bend = self.swap(bend);
                bends.push(bend);
            }
            cost += (bend - now) as f32 / free as f32;
            now += free.div_ceil(2);
        }
        while bends.len() < free * free {
            bend = self.swap(bend);
            bends.push(bend);
        }
        let carried = bends
            .windows(2)
            .take_while(|pair| pair[1] - pair[0] <= 4)
            .last()
            .map_or(0, |pair| pair[1] - bends[0]);
        Finish {
            route,
            is_due: free * free <= HASTE * (carried + 2),
            cost,
        }
    }
}

//! The last meals on a board with two odd sides.
//!
//! A lap leaves one cell spare, and food there may have to wait a whole round. But where the lap bends around a
//! corner of the spare cell, the head can swap the two, and the cell at the bend becomes the spare one. Along a zigzag
//! one such bend follows another, so the spare cell travels with the head.
//!
//! That leaves the lanes for good. The win is still certain while the body lies on a lap with such a bend, since to
//! follow the lap and to swap both keep it so, and with few free cells a search finds the lap again without fail.

use std::collections::HashMap;

use super::graph::{Graph, distinct};

/// The search for laps is complete, and so takes time exponential in this.
const MOST_FREE_CELLS: usize = 16;
/// The lanes are left once the square of the free cells is at most this many times the spare cell's journey.
const HASTE: usize = 10;
/// How many laps are compared.
const MOST_LAPS: usize = 8;

/// The best route along any lap that holds the body (tail first). A snake that `is_on_lanes` gets one only when the
/// spare cell can travel far enough for the meals that are left.
pub(super) fn finish(board: &Graph<4>, body: &[usize], food: &[usize], is_on_lanes: bool) -> Option<Vec<usize>> {
    let free = board.exits.len() - body.len();
    // A shorter snake could turn back into its neck.
    if free > MOST_FREE_CELLS || body.len() < 3 {
        return None;
    }
    let mut search = Search { board, cells: body.to_vec(), is_taken: board.mark(body), laps: Vec::new() };
    search.extend();
    let finishes =
        search.laps.iter().flat_map(|lap| [true, false].map(|carries| lap.clone().follow(body, food, carries)));
    let due = finishes.filter(|(_, gaps)| {
        let journey: usize = gaps[1..].iter().take_while(|&&gap| gap <= 4).sum();
        !is_on_lanes || free * free <= HASTE * (journey + 2)
    });
    let rated = due.map(|(route, gaps)| {
        let mut forecast = Forecast { gaps: &gaps, round: board.exits.len() - 1, known: HashMap::new() };
        (route.len() as f32 + forecast.moves(free - 1, 0, gaps[0]), route)
    });
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, route)| route)
}

struct Search<'a> {
    board: &'a Graph<4>,
    cells: Vec<usize>,
    is_taken: Vec<bool>,
    laps: Vec<Lap<'a>>,
}

impl Search<'_> {
    fn extend(&mut self) {
        let (board, end) = (self.board, self.cells[self.cells.len() - 1]);
        if self.cells.len() + 1 == board.exits.len() {
            if board.leads(end, self.cells[0]) {
                self.laps.extend(Some(Lap::new(board, &self.cells)).filter(|lap| lap.next_bend(0).is_some()));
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
#[derive(Clone)]
struct Lap<'a> {
    board: &'a Graph<4>,
    cells: Vec<usize>,
    /// By cell.
    places: Vec<Option<usize>>,
    spare: usize,
}

impl<'a> Lap<'a> {
    fn new(board: &'a Graph<4>, cells: &[usize]) -> Self {
        let mut places = vec![None; board.exits.len()];
        cells.iter().enumerate().for_each(|(place, &cell)| places[cell] = Some(place));
        let spare = places.iter().position(Option::is_none).expect("the lap is one cell short");
        Self { board, cells: cells.to_vec(), places, spare }
    }

    fn at(&self, time: usize) -> usize {
        self.cells[time % self.cells.len()]
    }

    /// The first time after `now` at which the head could take the spare cell in place of the lap's.
    fn next_bend(&self, now: usize) -> Option<usize> {
        let round = self.cells.len();
        let beside = distinct(&self.board.exits[self.spare]).filter_map(|cell| self.places[cell]);
        let bends = beside.filter(|&place| self.board.leads(self.spare, self.at(place + 2)));
        bends.map(|place| now + 1 + (place + round - now % round) % round).min()
    }

    /// Swaps at the next bend, and returns its time.
    fn swap(&mut self, now: usize) -> usize {
        let time = self.next_bend(now).expect("a swap can be undone");
        let place = time % self.cells.len();
        self.places.swap(self.spare, self.cells[place]);
        std::mem::swap(&mut self.spare, &mut self.cells[place]);
        time
    }

    /// Goes from the head to the first food. It swaps to eat, and if it `carries`, wherever that loses no meal.
    /// Returns the route, and the gaps between the bends after it.
    fn follow(mut self, body: &[usize], food: &[usize], carries: bool) -> (Vec<usize>, Vec<usize>) {
        let (mut route, mut now) = (Vec::new(), body.len() - 1);
        while route.last().is_none_or(|cell| !food.contains(cell)) {
            if self.next_bend(now) == Some(now + 1) && (carries || food.contains(&self.spare)) {
                let skips_food = food.contains(&self.at(now + 1)) && !food.contains(&self.spare);
                self.swap(now);
                if skips_food && self.next_bend(now + 1) > Some(now + 3) {
                    self.swap(now);
                }
            }
            now += 1;
            route.push(self.at(now));
        }
        let free = self.places.len() - body.len();
        let gaps = Vec::from_iter((0..=free * free).map(|_| {
            let bend = self.swap(now);
            bend - std::mem::replace(&mut now, bend)
        }));
        (route, gaps)
    }
}

/// The expected moves to the end along one lap.
struct Forecast<'a> {
    /// The moves to each bend from the one before, if the head swaps at all of them.
    gaps: &'a [usize],
    round: usize,
    known: HashMap<[usize; 3], f32>,
}

impl Forecast<'_> {
    /// With this many free cells, when the next `bend` is `distance` moves ahead.
    fn moves(&mut self, free: usize, bend: usize, distance: usize) -> f32 {
        if free == 0 {
            return 0.0;
        }
        if let Some(&known) = self.known.get(&[free, bend, distance]) {
            return known;
        }
        // The food lies in the spare cell, or in one of those ahead.
        let mut sum = distance as f32 + self.moves(free - 1, bend + 1, self.gap(bend + 1));
        let (mut next, mut next_at) = (bend, distance);
        for food_at in 1..free {
            let unswapped = if food_at < distance { distance - food_at } else { distance + self.round - food_at };
            let mut best = self.moves(free - 1, bend, unswapped);
            let is_at_bend = food_at == next_at;
            if is_at_bend {
                (next, next_at) = (next + 1, next_at + self.gap(next + 1));
            }
            // Food at a bend becomes the spare cell's, and is eaten at the bend after.
            let swapped = match is_at_bend {
                true => (next_at - food_at) as f32 + self.moves(free - 1, next + 1, self.gap(next + 1)),
                false => self.moves(free - 1, next, next_at - food_at),
            };
            best = best.min(swapped);
            sum += food_at as f32 + best;
        }
        self.known.insert([free, bend, distance], sum / free as f32);
        sum / free as f32
    }

    fn gap(&self, bend: usize) -> usize {
        self.gaps.get(bend).copied().unwrap_or(self.round)
    }
}

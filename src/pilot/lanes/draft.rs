//! A tour that is being reshaped, by the 2-opt and Or-opt moves of the travelling salesman problem.

use super::{
    graph::{Graph, distinct},
    tour::Tour,
};
use crate::game::Random;

/// How many places are tried for a loop that has been cut out.
const SPLICE_TRIES: usize = 4;

/// Its cells start with the one after the head. Each change leaves it a lap, but may spoil the body's order.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    moves: &'a Graph<4>,
    pub cells: Vec<usize>,
    /// By cell.
    places: Vec<usize>,
    pub spare: Option<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(moves: &'a Graph<4>, tour: &Tour, head: usize) -> Self {
        let mut cells = tour.cells.clone();
        let head_place = cells.iter().position(|&cell| cell == head);
        cells.rotate_left(head_place.map_or(0, |place| place + 1));
        let mut draft = Self {
            moves,
            cells,
            places: vec![0; moves.exits.len()],
            spare: tour.spare.map(|(spare, _)| spare),
        };
        draft.number(0, draft.cells.len());
        draft
    }

    pub fn into_tour(self) -> Tour {
        let spare = self.spare.zip(self.bends().next());
        Tour {
            spare,
            cells: self.cells,
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.places.copy_from_slice(&other.places);
        self.spare = other.spare;
    }

    fn number(&mut self, from: usize, to: usize) {
        for place in from..to {
            self.places[self.cells[place]] = place;
        }
    }

    fn after(&self, place: usize) -> usize {
        if place + 1 == self.cells.len() {
            0
        } else {
            place + 1
        }
    }

    /// The places whose cell can swap with the spare one.
    pub fn bends(&self) -> impl Iterator<Item = usize> {
        self.spare.into_iter().flat_map(move |spare| {
            let places =
                distinct(&self.moves.exits[spare]).map(|cell| self.after(self.places[cell]));
            places.filter(move |&place| self.moves.leads(spare, self.cells[self.after(place)]))
        })
    }

    /// How many bends a spare cell could pass on to, at most `soon` moves after it has swapped with
    /// the cell inside them. Many make long staircases.
    pub fn stairs(&self, soon: usize) -> usize {
        let Some(spare) = self.spare else { return 0 };
        let round = self.cells.len();
        // Only every second cell has the spare one's colour.
        let first = 1 + (self.cells[1] + spare) % 2;
        let mut stairs = 0;
        for place in (first..round - 1).step_by(2) {
            // The fourth corner of the square. On a straight stretch, that is the cell itself.
            let inside =
                (self.cells[place - 1] + self.cells[place + 1]).wrapping_sub(self.cells[place]);
            let Some(&earlier) = self.places.get(inside) else {
                continue;
            };
            let moves = if earlier <= place {
                place - earlier
            } else {
                place + round - earlier
            };
            stairs += usize::from(inside == spare || (1..=soon).contains(&moves));
        }
        stairs
    }

    /// The moves from a place along the lap and then into the spare cell.
    pub fn moves_to_spare(&self, from: usize) -> usize {
        let beside = self
            .spare
            .iter()
            .flat_map(|&spare| distinct(&self.moves.exits[spare]));
        let ahead = |place: usize| {
            if place < from {
                place + self.cells.len()
            } else {
                place
            }
        };
        beside
            .map(|cell| ahead(self.places[cell]) - from + 1)
            .min()
            .unwrap_or(0)
    }

    /// Swaps the spare cell with the one at a bend. Doing it again undoes it.
    pub fn swap(&mut self, place: usize) {
        if let Some(spare) = &mut self.spare {
            self.places[*spare] = place;
            std::mem::swap(spare, &mut self.cells[place]);
        }
    }

    /// Tries a random change at `cell` that spans at most `reach` places. Returns whether it made one.
    pub fn change(&mut self, cell: usize, reach: usize, random: &mut Random) -> bool {
        if Some(cell) == self.spare {
            self.carry_spare(reach, random);
            return true;
        }
        // The lap is to go from the cell before `first` straight to `end`.
        let first = self.places[cell];
        let before = self.cells[first.checked_sub(1).unwrap_or(self.cells.len() - 1)];
        let next = self.moves.exits[before][random.below(4)] as usize;
        if Some(next) == self.spare {
            let is_bend = self.bends().any(|place| place == first);
            if is_bend {
                self.swap(first);
            }
            return is_bend;
        }
        let end = self.places[next];
        if end <= first || end - first > reach || end - first + 2 >= self.cells.len() {
            return false;
        }
        if self.moves.leads(cell, self.cells[self.after(end)]) {
            self.cells[first..=end].reverse();
            self.number(first, end + 1);
            return true;
        }
        let is_loop = self.moves.leads(cell, self.cells[end - 1]);
        is_loop && (0..SPLICE_TRIES).any(|_| self.splice_elsewhere(first, end, random))
    }

    /// Swaps at a few bends in a row.
    fn carry_spare(&mut self, reach: usize, random: &mut Random) {
        let mut last: Option<usize> = None;
        for _ in 0..1 + random.below(reach / 2 + 1) {
            let is_ahead =
                |&place: &usize| last.is_none_or(|last| place > last && place < last + reach);
            let count = self.bends().filter(is_ahead).count();
            let Some(place) = self.bends().filter(is_ahead).nth(random.below(count)) else {
                return;
            };
            self.swap(place);
            last = Some(place);
        }
    }

    /// Moves the loop at the places `first..end` between two other cells that run beside it.
    fn splice_elsewhere(&mut self, first: usize, end: usize, random: &mut Random) -> bool {
        let length = end - first;
        let entry = random.below(length);
        let beside = self.moves.exits[self.cells[first + entry]][random.below(4)] as usize;
        let to = self.after(self.places[beside]);
        if Some(beside) == self.spare || (first..=end).contains(&to) {
            return false;
        }
        let onward = self.cells[to];
        let stretch = &mut self.cells[first..end];
        if self
            .moves
            .leads(onward, stretch[(entry + length - 1) % length])
        {
            stretch.rotate_left(entry);
        } else if self.moves.leads(onward, stretch[(entry + 1) % length]) {
            stretch.rotate_left(entry + 1);
            stretch.reverse();
        } else {
            return false;
        }
        if to < first {
            self.cells[to..end].rotate_right(length);
            self.number(to, end);
        } else {
            self.cells[first..to].rotate_left(length);
            self.number(first, to);
        }
        true
    }
}

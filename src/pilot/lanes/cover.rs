//! Closed loops that cover the floor, with the body on one of them: a matching of each cell to the next.

use super::graph::{Graph, distinct};
use crate::game::Random;

const NONE: usize = usize::MAX;

/// A loop may be as short as two cells that lead to each other.
#[derive(Clone)]
pub(super) struct Cover<'a> {
    moves: &'a Graph<4>,
    next: Vec<usize>,
    previous: Vec<usize>,
    /// By cell: the last search that tried to lead another cell into it, or `NONE` if no search may.
    tried: Vec<usize>,
    searches: usize,
    /// Chooses among the covers of one body. It has nothing to do with the game's numbers.
    random: Random,
}

impl<'a> Cover<'a> {
    /// Only the body, tail first, is linked. Another `seed` links the rest in another way.
    pub fn new(moves: &'a Graph<4>, body: &[usize], seed: u64) -> Self {
        let cells = moves.exits.len();
        let (next, previous) = (vec![NONE; cells], vec![NONE; cells]);
        let mut cover = Self {
            moves,
            next,
            previous,
            tried: vec![0; cells],
            searches: 0,
            random: Random::new(seed),
        };
        body.windows(2).for_each(|pair| cover.fix(pair[0], pair[1]));
        cover
    }

    /// Links two cells for good.
    pub fn fix(&mut self, from: usize, to: usize) {
        if let Some(link) = self.next.get_mut(self.previous[to]) {
            *link = NONE;
        }
        if let Some(link) = self.previous.get_mut(self.next[from]) {
            *link = NONE;
        }
        (self.next[from], self.previous[to], self.tried[to]) = (to, from, NONE);
    }

    /// Gives every cell a next one, and says whether at most `left_over` are still without.
    pub fn complete(&mut self, left_over: usize) -> bool {
        self.unlinked().nth(left_over).is_none()
    }

    /// Links the cells one by one, and yields those that it cannot.
    pub fn unlinked(&mut self) -> impl Iterator<Item = usize> {
        (0..self.next.len()).filter(|&cell| {
            self.searches += 1;
            self.next[cell] == NONE && !self.link(cell)
        })
    }

    /// Finds `from` a next cell, if need be by finding another for the cell that has it.
    fn link(&mut self, from: usize) -> bool {
        let mut exits = self.moves.exits[from].map(|to| to as usize);
        exits.rotate_left(self.random.below(4));
        let to = exits
            .into_iter()
            .find(|&to| self.previous[to] == NONE)
            .or_else(|| {
                exits.into_iter().find(|&to| {
                    let is_untried = self.tried[to] < self.searches;
                    self.tried[to] = self.tried[to].max(self.searches);
                    is_untried && self.link(self.previous[to])
                })
            });
        to.inspect(|&to| (self.next[from], self.previous[to]) = (to, from))
            .is_some()
    }

    /// The loop from `start`, with every loop spliced in that runs beside it or beside another such.
    pub fn spliced(&self, start: usize) -> Vec<usize> {
        let mut is_taken = Vec::from_iter(
            self.next
                .iter()
                .enumerate()
                .map(|(cell, &next)| next == cell),
        );
        // The cells still to be passed, last first.
        let mut ahead = vec![start];
        push_loop(
            self.previous[start],
            &self.previous,
            &mut ahead,
            &mut is_taken,
        );
        let mut cells = Vec::with_capacity(self.next.len());
        while let [.., mut onward, cell] = ahead[..] {
            cells.extend(ahead.pop());
            for first in distinct(&self.moves.exits[cell]) {
                // A free loop can be walked either way round.
                for back in [&self.previous, &self.next] {
                    if !is_taken[first] && self.moves.leads(back[first], onward) {
                        push_loop(back[first], back, &mut ahead, &mut is_taken);
                        onward = first;
                    }
                }
            }
        }
        cells
    }
}

fn push_loop(mut cell: usize, links: &[usize], cells: &mut Vec<usize>, is_taken: &mut [bool]) {
    while !std::mem::replace(&mut is_taken[cell], true) {
        cells.push(cell);
        cell = links[cell];
    }
}

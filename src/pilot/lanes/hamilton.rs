//! Finds a lap of any floor: a Hamiltonian cycle.
//!
//! First each cell is linked to two neighbours, by augmenting paths. That is a 2-factor: closed loops
//! that cover the floor. Two loops that run side by side are then merged into one. Around any loop that
//! is left over, some links are drawn anew, and merging is tried again. It may miss a lap that exists.

use std::collections::VecDeque;

use super::graph::{Graph, distinct};
use crate::game::Random;

const NONE: usize = usize::MAX;
/// How many steps from a leftover loop a link may be drawn anew.
const MOST_STRAY: usize = 6;

/// A lap that starts with `body`, tail first. Its rounds of merging visit about `work` cells in all.
pub(super) fn find(
    moves: &Graph<4>,
    body: &[usize],
    work: usize,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let mut factor = TwoFactor::new(moves, body, random)?;
    for _ in 0..=work / factor.floor.len() {
        let leftovers = factor.merge_loops();
        if leftovers.is_empty() {
            return Some(factor.walk(body[0], body.get(1).copied()));
        }
        for cell in leftovers {
            factor.relink_near(cell);
        }
    }
    None
}

struct TwoFactor<'a> {
    moves: &'a Graph<4>,
    floor: Vec<usize>,
    /// As on a chessboard. A link always joins two colours.
    is_black: Vec<bool>,
    links: Vec<[usize; 2]>,
    /// By cell of the body, the next one toward the head. These links stay.
    body_next: Vec<usize>,
    /// By cell, the last search that reached it, and from where.
    visits: Vec<(usize, usize)>,
    searches: usize,
    random: &'a mut Random,
}

impl<'a> TwoFactor<'a> {
    /// `None` if there is none, and so no lap.
    fn new(moves: &'a Graph<4>, body: &[usize], random: &'a mut Random) -> Option<Self> {
        let cells = moves.exits.len();
        let (floor, is_black) = colour(moves, body[0]);
        let blacks = Vec::from_iter(floor.iter().copied().filter(|&cell| is_black[cell]));
        if 2 * blacks.len() != floor.len() {
            return None;
        }
        let mut factor = Self {
            moves,
            floor,
            is_black,
            links: vec![[NONE; 2]; cells],
            body_next: vec![NONE; cells],
            visits: vec![(0, NONE); cells],
            searches: 0,
            random,
        };
        for pair in body.windows(2) {
            if factor.is_black[pair[0]] == factor.is_black[pair[1]] {
                return None;
            }
            factor.body_next[pair[0]] = pair[1];
            factor.link(pair[0], pair[1]);
        }
        for black in blacks {
            while factor.links[black].contains(&NONE) {
                factor.augment(black, NONE).then_some(())?;
            }
        }
        Some(factor)
    }

    fn replace(&mut self, cell: usize, old: usize, new: usize) {
        let side = usize::from(self.links[cell][0] != old);
        self.links[cell][side] = new;
    }

    fn link(&mut self, one: usize, other: usize) {
        self.replace(one, NONE, other);
        self.replace(other, NONE, one);
    }

    fn unlink(&mut self, one: usize, other: usize) {
        self.replace(one, other, NONE);
        self.replace(other, one, NONE);
    }

    fn is_body(&self, one: usize, other: usize) -> bool {
        self.body_next[one] == other || self.body_next[other] == one
    }

    /// Gives a black cell one more link, but not to `shunned`. Others give way along the shortest
    /// path whose steps are by turns unlinked and linked.
    fn augment(&mut self, start: usize, shunned: usize) -> bool {
        self.searches += 1;
        self.visits[start] = (self.searches, NONE);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            let mut ways = self.moves.exits[cell].map(|way| way as usize);
            ways.rotate_left(self.random.below(4));
            for next in ways {
                let is_linked = self.links[cell].contains(&next);
                let may_step = match self.is_black[cell] {
                    true => !is_linked && !self.is_black[next] && (cell, next) != (start, shunned),
                    false => is_linked && !self.is_body(cell, next),
                };
                if !may_step || self.visits[next].0 == self.searches {
                    continue;
                }
                self.visits[next] = (self.searches, cell);
                if !self.is_black[next] && self.links[next].contains(&NONE) {
                    self.flip_path(next);
                    return true;
                }
                queue.push_back(next);
            }
        }
        false
    }

    fn flip_path(&mut self, mut white: usize) {
        while white != NONE {
            let black = self.visits[white].1;
            let earlier = self.visits[black].1;
            if earlier != NONE {
                self.unlink(black, earlier);
            }
            self.link(black, white);
            white = earlier;
        }
    }

    /// The loop through a cell, from there to `second` or else either way round.
    fn walk(&self, first: usize, second: Option<usize>) -> Vec<usize> {
        let mut cells = vec![first];
        let mut cell = second.unwrap_or(self.links[first][0]);
        while cell != first {
            let before = cells[cells.len() - 1];
            cells.push(cell);
            cell = self.links[cell][usize::from(self.links[cell][0] == before)];
        }
        cells
    }

    /// Lets each loop take in its neighbours. Returns a random cell of each that is left, but the largest.
    fn merge_loops(&mut self) -> Vec<usize> {
        let mut group_of = vec![NONE; self.links.len()];
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for place in 0..self.floor.len() {
            if group_of[self.floor[place]] != NONE {
                continue;
            }
            let mut group = self.walk(self.floor[place], None);
            let (mut marked, mut tried) = (0, 0);
            while tried < group.len() {
                for &cell in &group[marked..] {
                    group_of[cell] = groups.len();
                }
                marked = group.len();
                match self.merge_at(group[tried], &group_of) {
                    Some(taken_in) => group.extend(taken_in),
                    None => tried += 1,
                }
            }
            groups.push(group);
        }
        let largest = (0..groups.len()).max_by_key(|&group| groups[group].len());
        groups.swap_remove(largest.unwrap_or(0));
        groups
            .iter()
            .map(|group| group[self.random.below(group.len())])
            .collect()
    }

    /// Where a link at `cell` lies beside one of a loop in no group, it turns both into rungs. Returns
    /// that loop's cells.
    fn merge_at(&mut self, cell: usize, group_of: &[usize]) -> Option<Vec<usize>> {
        let moves = self.moves;
        for beside in distinct(&moves.exits[cell]) {
            if group_of[beside] != NONE || self.is_black[beside] == self.is_black[cell] {
                continue;
            }
            for next in self.links[cell] {
                for beside_next in self.links[beside] {
                    if moves.leads(next, beside_next)
                        && !self.is_body(cell, next)
                        && !self.is_body(beside, beside_next)
                    {
                        let taken_in = self.walk(beside, None);
                        self.unlink(cell, next);
                        self.unlink(beside, beside_next);
                        self.link(cell, beside);
                        self.link(next, beside_next);
                        return Some(taken_in);
                    }
                }
            }
        }
        None
    }

    /// Replaces a random link near a cell, if the 2-factor can do without it.
    fn relink_near(&mut self, mut cell: usize) {
        for _ in 0..self.random.below(MOST_STRAY) {
            cell = self.moves.exits[cell][self.random.below(4)] as usize;
        }
        let other = self.links[cell][self.random.below(2)];
        if self.is_body(cell, other) {
            return;
        }
        let (black, white) = if self.is_black[cell] {
            (cell, other)
        } else {
            (other, cell)
        };
        self.unlink(black, white);
        if !self.augment(black, white) {
            self.link(black, white);
        }
    }
}

/// The cells that can be reached from `start`, and by cell whether that takes an even number of moves.
fn colour(moves: &Graph<4>, start: usize) -> (Vec<usize>, Vec<bool>) {
    let mut is_black = vec![false; moves.exits.len()];
    let mut is_reached = moves.mark(&[start]);
    let mut floor = vec![start];
    is_black[start] = true;
    let mut done = 0;
    while let Some(&cell) = floor.get(done) {
        done += 1;
        for next in distinct(&moves.exits[cell]) {
            if !is_reached[next] {
                is_reached[next] = true;
                is_black[next] = !is_black[cell];
                floor.push(next);
            }
        }
    }
    (floor, is_black)
}

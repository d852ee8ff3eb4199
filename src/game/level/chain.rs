//! Puts a drawn body in order. Where it lies beside itself, that is the search for a Hamiltonian path.
//!
//! Backtracking drowns in a body of a few hundred cells. Instead each cell is linked to two neighbours and the head
//! to one, which is a matching problem and quick. That gives a chain and some rings, which are then spliced into it.

use std::collections::VecDeque;

use crate::game::{Board, Cell, Direction, Random};

/// Cells that the search may visit before it gives up.
const WORK: usize = 8_000_000;
const MOST_ROUNDS: usize = 3000;
const HEAD: usize = 0;

/// One chain from `head` through all of `body`, or else a cell that could not be joined to it.
pub(super) fn through(board: &Board, head: Cell, body: &[Cell]) -> Result<Vec<Cell>, Cell> {
    let cells: Vec<Cell> = [head].iter().chain(body).copied().collect();
    let mut links = Links::new(board, &cells);
    let order = links
        .match_all()
        .and_then(|()| links.splice_all())
        .map_err(|loose| cells[loose])?;
    Ok(order.into_iter().map(|part| cells[part]).collect())
}

/// The parts of a body, by number, and which are joined so far.
struct Links {
    /// By direction.
    beside: Vec<[Option<usize>; 4]>,
    joined: Vec<Vec<usize>>,
    /// The search that last came to each part, and the part that it came from.
    visits: Vec<(usize, usize)>,
    work: usize,
    random: Random,
}

impl Links {
    fn new(board: &Board, cells: &[Cell]) -> Self {
        let size = board.size();
        let mut part_at = vec![None; size.area()];
        for (part, &cell) in cells.iter().enumerate() {
            part_at[size.index(cell)] = Some(part);
        }
        let beside = |&cell| Direction::ALL.map(|way| part_at[size.index(board.step(cell, way)?)]);
        Self {
            beside: cells.iter().map(beside).collect(),
            joined: vec![Vec::new(); cells.len()],
            visits: vec![(0, 0); cells.len()],
            work: 0,
            random: Random::new(0),
        }
    }

    fn lacking(&self, part: usize) -> usize {
        1 + usize::from(part != HEAD) - self.joined[part].len()
    }

    fn join(&mut self, a: usize, b: usize) {
        self.joined[a].push(b);
        self.joined[b].push(a);
    }

    fn unjoin(&mut self, a: usize, b: usize) {
        self.joined[a].retain(|&other| other != b);
        self.joined[b].retain(|&other| other != a);
    }

    /// Gives every part its links, but for the one that the tail lacks.
    fn match_all(&mut self) -> Result<(), usize> {
        let parts = 0..self.joined.len();
        if let Some(apart) = self
            .groups(|part| self.beside[part].into_iter().flatten())
            .iter()
            .position(|&g| g != HEAD)
        {
            return Err(apart);
        }
        let mut loose = Vec::from_iter(parts);
        let mut first_loose = None;
        for _ in 0..MOST_ROUNDS {
            loose.retain(|&part| {
                while self.lacking(part) > 0 && self.add_link(part, None) {}
                self.lacking(part) > 0
            });
            loose.sort_unstable();
            loose.dedup();
            if loose.iter().map(|&part| self.lacking(part)).sum::<usize>() <= 1 {
                return Ok(());
            }
            first_loose = first_loose.or(loose.last().copied());
            self.work += loose.len();
            if self.work >= WORK {
                break;
            }
            // Where an odd side wraps, a search can miss a link. It may find one after the lack is passed on.
            let a = loose[self.random.below(loose.len())];
            if let Some(b) =
                self.beside[a][self.random.below(4)].filter(|b| !self.joined[a].contains(b))
            {
                if self.lacking(b) == 0 {
                    let freed = self.joined[b][self.random.below(self.joined[b].len())];
                    self.unjoin(b, freed);
                    loose.push(freed);
                }
                self.join(a, b);
            }
        }
        Err(first_loose.unwrap_or(HEAD))
    }

    /// Finds `start` one more link, though not to `barred`, by a breadth-first search for an augmenting path.
    fn add_link(&mut self, start: usize, barred: Option<usize>) -> bool {
        self.work += 1;
        let search = self.work;
        self.visits[start] = (search, start);
        let mut queue = VecDeque::from([start]);
        while let Some(part) = queue.pop_front().filter(|_| self.work < WORK) {
            self.work += 1;
            let mut beside = self.beside[part];
            // The first pass lays straight rows, which leave few rings. Later ones need variety.
            if barred.is_some() {
                beside.rotate_left(self.random.below(4));
            }
            for next in beside.into_iter().flatten() {
                let is_barred = part == start && Some(next) == barred;
                if self.visits[next].0 == search || self.joined[part].contains(&next) || is_barred {
                    continue;
                }
                self.visits[next] = (search, part);
                if self.lacking(next) > 0 {
                    self.shift_links(start, next);
                    return true;
                }
                for &freed in &self.joined[next] {
                    if self.visits[freed].0 != search {
                        self.visits[freed] = (search, next);
                        queue.push_back(freed);
                    }
                }
            }
        }
        false
    }

    /// Walks the latest search back from `end`, making and breaking links in turn.
    fn shift_links(&mut self, start: usize, mut end: usize) {
        loop {
            let part = self.visits[end].1;
            self.join(part, end);
            if part == start {
                return;
            }
            end = self.visits[part].1;
            self.unjoin(part, end);
        }
    }

    /// For each part, the lowest number among those that `neighbours` connects it with.
    fn groups<I: Iterator<Item = usize>>(&self, neighbours: impl Fn(usize) -> I) -> Vec<usize> {
        let mut group = vec![usize::MAX; self.joined.len()];
        let mut stack = Vec::new();
        for first in 0..group.len() {
            stack.push(first);
            while let Some(part) = stack.pop() {
                if group[part] == usize::MAX {
                    group[part] = first;
                    stack.extend(neighbours(part));
                }
            }
        }
        group
    }

    fn splice_all(&mut self) -> Result<Vec<usize>, usize> {
        for round in 1.. {
            let in_rings = self.splice_rings();
            let Some(&first) = in_rings.first() else {
                break;
            };
            self.work += 2 * self.joined.len();
            if self.work >= WORK || round > MOST_ROUNDS {
                return Err(first);
            }
            // No step of a ring lies alongside another group's, so break a link and mend it some other way.
            let a = in_rings[self.random.below(in_rings.len())];
            let b = self.joined[a][self.random.below(2)];
            self.unjoin(a, b);
            if !self.add_link(a, Some(b)) {
                self.join(a, b);
            }
        }
        let mut order = vec![HEAD];
        while let Some(&next) = self.joined[order[order.len() - 1]]
            .iter()
            .find(|&&next| Some(&next) != order.iter().nth_back(1))
        {
            order.push(next);
        }
        Ok(order)
    }

    /// Crosses over wherever two groups run side by side. Returns the parts that are still apart from the head.
    fn splice_rings(&mut self) -> Vec<usize> {
        let mut group = self.groups(|part| self.joined[part].iter().copied());
        let root = |group: &mut [usize], mut part: usize| {
            while group[part] != part {
                group[part] = group[group[part]];
                part = group[part];
            }
            part
        };
        for a in 0..group.len() {
            for side in 0..4 {
                let Some(c) = self.beside[a][side] else {
                    continue;
                };
                let (ours, theirs) = (root(&mut group, a), root(&mut group, c));
                if ours == theirs {
                    continue;
                }
                let alongside = |&b: &usize| {
                    Some((
                        b,
                        self.beside[b][side].filter(|d| self.joined[c].contains(d))?,
                    ))
                };
                if let Some((b, d)) = self.joined[a].iter().find_map(alongside) {
                    self.unjoin(a, b);
                    self.unjoin(c, d);
                    self.join(b, d);
                } else if self.lacking(a) > 0 {
                    // The tail can lead into any ring that it touches.
                    self.unjoin(c, self.joined[c][0]);
                } else {
                    continue;
                }
                self.join(a, c);
                group[ours.max(theirs)] = ours.min(theirs);
            }
        }
        (0..group.len())
            .filter(|&part| root(&mut group, part) != HEAD)
            .collect()
    }
}

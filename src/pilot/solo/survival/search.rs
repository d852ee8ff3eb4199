//! Searches from the head. They share tables that need no clearing, so each costs only the cells that it visits.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use crate::{
    game::{Board, Cell, paths},
    pilot::trail::Trail,
};

/// More than any way round a bad fruit is likely to cost.
const POISON_TOLL: usize = 1000;

/// How a search came to a cell.
#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    moves: u32,
    cost: u32,
    from: Cell,
}

pub(super) struct Search {
    /// Cells visited so far.
    pub work: usize,
    searches: u32,
    visits: Vec<Visit>,
    /// For each cell, the latest flood that reached it. Floods run in the middle of a search.
    flooded: Vec<u32>,
}

/// A search for food that can be resumed.
pub(super) struct Arrivals {
    search: u32,
    is_goal: Vec<bool>,
    /// Each cell, and the one before it if it is food. That can be entered from several sides.
    queue: VecDeque<(Cell, Option<Cell>)>,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let area = board.size().area();
        Self {
            work: 0,
            searches: 0,
            visits: vec![Visit::default(); area],
            flooded: vec![0; area],
        }
    }

    fn begin(&mut self, trail: &Trail) -> u32 {
        self.searches += 1;
        self.visits[trail.index(trail.head())] = Visit {
            search: self.searches,
            ..Visit::default()
        };
        self.searches
    }

    /// The way by which the latest search came to `before`, and then `last`.
    fn retrace(&mut self, trail: &Trail, mut before: Cell, last: Cell) -> Vec<Cell> {
        let mut route = vec![last];
        while before != trail.head() {
            route.push(before);
            before = self.visits[trail.index(before)].from;
        }
        route.reverse();
        self.work += route.len();
        route
    }

    /// Whether free cells lead from the head to the tail.
    pub fn reaches_tail(&mut self, trail: &Trail) -> bool {
        self.searches += 1;
        let mut queue = VecDeque::from([trail.head()]);
        while let Some(cell) = queue.pop_front() {
            self.work += 1;
            for (_, next) in trail.board.neighbours(cell) {
                if ends_loop(trail, cell, next) {
                    return true;
                }
                let flooded = &mut self.flooded[trail.index(next)];
                if trail.opens(next) == 0
                    && std::mem::replace(flooded, self.searches) != self.searches
                {
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// The cheapest way over free cells to the tail, which is its last cell.
    pub fn way_to_tail(
        &mut self,
        trail: &Trail,
        mut toll: impl FnMut(Cell, Cell) -> usize,
    ) -> Option<Vec<Cell>> {
        let search = self.begin(trail);
        let mut heap = BinaryHeap::from([Reverse((0, trail.head(), trail.head()))]);
        while let Some(Reverse((cost, cell, from))) = heap.pop() {
            if ends_loop(trail, from, cell) {
                return Some(self.retrace(trail, from, cell));
            }
            let visit = &mut self.visits[trail.index(cell)];
            if visit.search == search && cost > 0 {
                continue;
            }
            *visit = Visit {
                search,
                from,
                ..Visit::default()
            };
            for (_, next) in trail.board.neighbours(cell) {
                if trail.opens(next) == 0 && self.visits[trail.index(next)].search != search
                    || ends_loop(trail, cell, next)
                {
                    let mut cost = cost + toll(cell, next);
                    if trail.poison() == Some(next) {
                        cost += POISON_TOLL;
                    }
                    heap.push(Reverse((cost, next, cell)));
                }
            }
        }
        None
    }

    /// Starts a search for these pieces of food.
    pub fn arrivals(&mut self, trail: &Trail, goals: &[Cell]) -> Arrivals {
        let queue = goals
            .first()
            .map(|_| (trail.head(), None))
            .into_iter()
            .collect();
        Arrivals {
            search: self.begin(trail),
            is_goal: paths::marks(trail.board, goals.iter().copied()),
            queue,
        }
    }

    /// The next quickest route to a goal, through cells that open in time and past no other food.
    /// Of equally quick routes it is the one that keeps closest to walls and body, and so cuts up the least room.
    pub fn next_arrival(&mut self, arrivals: &mut Arrivals, trail: &Trail) -> Option<Vec<Cell>> {
        while let Some((cell, before_food)) = arrivals.queue.pop_front() {
            if let Some(before) = before_food {
                return Some(self.retrace(trail, before, cell));
            }
            self.work += 1;
            let Visit { moves, cost, .. } = self.visits[trail.index(cell)];
            let onward = Visit {
                search: arrivals.search,
                moves: moves + 1,
                cost: cost + trail.elbow_room(cell) as u32,
                from: cell,
            };
            for (_, next) in trail
                .board
                .neighbours(cell)
                .filter(|&(_, next)| trail.is_open(next, onward.moves as usize))
            {
                let visit = &mut self.visits[trail.index(next)];
                if arrivals.is_goal[trail.index(next)] {
                    arrivals.queue.push_back((next, Some(cell)));
                } else if trail.is_food(next) || trail.poison() == Some(next) {
                    continue;
                } else if visit.search != arrivals.search {
                    *visit = onward;
                    arrivals.queue.push_back((next, None));
                } else if visit.moves == onward.moves && visit.cost > onward.cost {
                    *visit = onward;
                }
            }
        }
        None
    }
}

/// Whether this step closes a loop. One from the head back into the neck does not, and a lone head has no tail.
fn ends_loop(trail: &Trail, from: Cell, to: Cell) -> bool {
    to == trail.tail() && trail.body().len() > 1 + usize::from(from == trail.head())
}

//! Ways back onto the lanes for a snake that has left them.
//!
//! An escape is a walk without a meal, after which the whole body lies on lanes. With one piece of food on the board,
//! a snake may leave the lanes as long as no single cell can block all of its escapes.

use super::{
    graph::{Graph, distinct},
    layout::LaneLayout,
};

/// How many first moves of an escape may ignore the lanes.
const LOOSE_MOVES: usize = 2;
/// How many escapes are sought before a body counts as unsafe.
const MOST_ESCAPES: usize = 6;

/// The escapes of one body.
pub(super) struct Escapes<'a> {
    board: &'a Graph<4>,
    layouts: &'a [LaneLayout],
    /// The body, tail first, and then the moves being tried.
    walk: Vec<usize>,
    length: usize,
    /// For each cell, its last place in `walk`, counted from 1.
    stamps: Vec<usize>,
}

impl<'a> Escapes<'a> {
    pub fn new(board: &'a Graph<4>, layouts: &'a [LaneLayout], body: &[usize]) -> Self {
        let mut stamps = vec![0; board.exits.len()];
        body.iter()
            .enumerate()
            .for_each(|(place, &cell)| stamps[cell] = place + 1);
        Self {
            board,
            layouts,
            walk: body.to_vec(),
            length: body.len(),
            stamps,
        }
    }

    /// Whether [`Self::around`] succeeds wherever one piece of food falls.
    pub fn cannot_be_blocked(&mut self) -> bool {
        self.spread().1
    }

    /// An escape that passes no food.
    pub fn around(&mut self, food: &[usize]) -> Option<Vec<usize>> {
        let way = self.find(food);
        // One piece may have been judged by `cannot_be_blocked`, so its escapes must be found again.
        let (None, [piece]) = (&way, food) else {
            return way;
        };
        let (ways, _) = self.spread();
        ways.into_iter().find(|way| !way.contains(piece))
    }

    /// Escapes that differ as much as they can, and whether no free cell lies on all of them.
    fn spread(&mut self) -> (Vec<Vec<usize>>, bool) {
        let Some(first) = self.find(&[]) else {
            return (Vec::new(), false);
        };
        let mut shared: Vec<_> = first
            .iter()
            .copied()
            .filter(|&cell| self.stamps[cell] == 0)
            .collect();
        let mut ways = vec![first];
        while !shared.is_empty() && ways.len() < MOST_ESCAPES {
            let Some(way) = self.find(&shared).or_else(|| self.find(&shared[..1])) else {
                break;
            };
            let on_way = self.board.mark(&way);
            shared.retain(|&cell| on_way[cell]);
            ways.push(way);
        }
        (ways, shared.is_empty())
    }

    fn find(&mut self, avoided: &[usize]) -> Option<Vec<usize>> {
        let is_avoided = self.board.mark(avoided);
        (0..=LOOSE_MOVES).find_map(|loose| {
            self.layouts
                .iter()
                .find_map(|layout| self.search(layout, loose, &is_avoided))
        })
    }

    /// A depth-first search that gives up after work in proportion to the body's length.
    fn search(
        &mut self,
        layout: &LaneLayout,
        loose_moves: usize,
        is_avoided: &[bool],
    ) -> Option<Vec<usize>> {
        let on_lanes = self
            .walk
            .windows(2)
            .rev()
            .take_while(|pair| layout.lanes.leads(pair[0], pair[1]))
            .count();
        // Each entry is a move to try: how many came before it, its cell, and how many in a row then keep to lanes.
        let mut untried = Vec::new();
        let mut overwritten = Vec::new();
        let mut run = on_lanes;
        let mut found = None;
        for _ in 0..3 * self.length + 16 {
            let (made, head) = (overwritten.len(), self.walk[self.walk.len() - 1]);
            if run + 1 >= self.length && layout.carries(&self.walk[made..]) {
                found = Some(self.walk[self.length..].to_vec());
                break;
            }
            let first = untried.len();
            for to in distinct(&self.board.exits[head]) {
                let is_lane = layout.lanes.leads(head, to);
                let is_open = self.stamps[to] <= made + 1
                    && self.stamps[to] + 1 != self.walk.len()
                    && !is_avoided[to];
                if is_open && (is_lane || made < loose_moves) {
                    untried.push((made, to, if is_lane { run + 1 } else { 0 }));
                }
            }
            // No food can fall where the body is now, so those cells are tried first.
            untried[first..].sort_by_key(|&(_, to, run)| (self.stamps[to] > 0, run));
            let Some((made, to, next_run)) = untried.pop() else {
                break;
            };
            self.take_back(&mut overwritten, made);
            self.walk.push(to);
            overwritten.push(std::mem::replace(&mut self.stamps[to], self.walk.len()));
            run = next_run;
        }
        self.take_back(&mut overwritten, 0);
        found
    }

    fn take_back(&mut self, overwritten: &mut Vec<usize>, kept: usize) {
        for (cell, stamp) in self
            .walk
            .drain(self.length + kept..)
            .zip(overwritten.drain(kept..))
            .rev()
        {
            self.stamps[cell] = stamp;
        }
    }
}

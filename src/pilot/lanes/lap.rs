//! The route that always exists. It depends on no search and no weight, and the guarantee rests on it alone.
//!
//! A snake on the lanes has set each junction that it passed. However the others are set, the lanes fall into closed
//! loops, and the snake lies on one. It follows that loop, and wherever its head's partner is on another, it takes
//! the other exit, which joins the two. After one round the loop is a lap of the whole floor.

use super::layout::{BLOCK, GAP, LaneLayout};

/// The cells from the head to the first meal, for a body (tail first) that `layout` carries.
pub(super) fn route(layout: &LaneLayout, body: &[usize], is_food: &[bool]) -> Vec<usize> {
    let [corner, inner] = layout.twins.unwrap_or([usize::MAX; 2]);
    let on_lap = |cell: usize| if cell == corner { inner } else { cell };
    let mut loops = Loops::new(layout);
    for pair in body.windows(2) {
        if loops.next(pair[0]) != on_lap(pair[1]) {
            loops.switch(pair[0]);
        }
    }
    let mut walked = body.to_vec();
    let mut head = body[body.len() - 1];
    loops.join(on_lap(head));
    loop {
        if let Some(partner) = layout.places[head].partner
            && !loops.is_joined[partner as usize]
        {
            loops.join(partner as usize);
            loops.switch(head);
        }
        head = loops.next(head);
        if head == inner {
            // To eat in one twin with the tail in the other leaves no way on, so that must be the last meal.
            let tail = walked[walked.len() - body.len()];
            let may_eat = |twin: usize| {
                is_food[twin] && (on_lap(tail) != inner || body.len() == layout.lap_length)
            };
            if !may_eat(inner) && (may_eat(corner) || tail == corner) {
                head = corner;
            }
        }
        walked.push(head);
        if is_food[head] {
            return walked.split_off(body.len());
        }
    }
}

/// A setting of every junction, and the cells on the snake's own loop.
struct Loops<'a> {
    layout: &'a LaneLayout,
    crosses: Vec<bool>,
    is_joined: Vec<bool>,
}

impl<'a> Loops<'a> {
    fn new(layout: &'a LaneLayout) -> Self {
        Self {
            layout,
            crosses: vec![false; layout.places.len()],
            is_joined: vec![false; layout.places.len()],
        }
    }

    fn next(&self, cell: usize) -> usize {
        self.layout.lanes.exits[cell][if self.crosses[cell] { GAP } else { BLOCK }] as usize
    }

    fn switch(&mut self, cell: usize) {
        self.crosses[cell] ^= true;
        if let Some(partner) = self.layout.places[cell].partner {
            self.crosses[partner as usize] ^= true;
        }
    }

    fn join(&mut self, mut cell: usize) {
        while !self.is_joined[cell] {
            self.is_joined[cell] = true;
            cell = self.next(cell);
        }
    }
}

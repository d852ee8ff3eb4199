//! The earliest move on which the head could be at each cell, if it could wait and never stood in its own way.
//!
//! This is a breadth-first search in which a cell of the body joins the queue only once the tail has left it.

use super::{
    graph::{Graph, refill},
    trace::BodyTrace,
};

pub(super) const UNREACHED: i32 = i32::MAX / 2;

#[derive(Default)]
pub(super) struct Flood {
    /// By cell.
    pub arrivals: Vec<i32>,
    /// Whether the head would in truth run out of cells before the body makes way.
    pub is_trapped: bool,
    queue: Vec<u32>,
}

impl Flood {
    /// Floods from the trace's head, when its cells up to the stamp `gone` are free already.
    pub fn run<const WAYS: usize>(&mut self, graph: &Graph<WAYS>, trace: &BodyTrace, gone: i32) {
        let cells = graph.exits.len();
        refill(&mut self.arrivals, cells, UNREACHED);
        self.queue.resize(cells + 2, 0);
        let arrivals = &mut self.arrivals[..cells];
        let queue = &mut self.queue[..];
        let stamps = &trace.stamps[..cells];
        let mut leaving = trace.steps[gone as usize..].iter();
        queue[0] = trace.head() as u32;
        let mut done = 0;
        let mut queued = 1;
        let mut time = 0;
        self.is_trapped = false;
        while done < queued || leaving.len() > 0 {
            time += 1;
            let layer = done..queued;
            done = queued;
            if let Some(step) = leaving.next() {
                self.is_trapped |= queued < time as usize;
                queue[queued] = step.cell;
                queued += usize::from(arrivals[step.cell as usize] == time);
            }
            for place in layer {
                // Written without branches, which would be mispredicted half of the time.
                for to in graph.exits[queue[place] as usize] {
                    let known = arrivals[to as usize];
                    let arrival = time.max(stamps[to as usize] - gone);
                    arrivals[to as usize] = known.min(arrival);
                    queue[queued] = to;
                    queued += usize::from((known == UNREACHED) & (arrival == time));
                }
            }
        }
    }
}

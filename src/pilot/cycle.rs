//! The baseline: one fixed lap, whatever the food does.

use super::Pilot;
use crate::game::{Cell, Direction, Position};

#[derive(Default)]
pub(super) struct Cycle {
    next: Vec<Cell>,
}

impl Pilot for Cycle {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let size = position.board.size();
        if self.next.is_empty() {
            let lap = size.lap();
            self.next = vec![Cell::new(0, (size.height() - 2) as u8); size.area()];
            for (place, &cell) in lap.iter().enumerate() {
                self.next[size.index(cell)] = lap[(place + 1) % lap.len()];
            }
        }
        let head = position.you[0];
        Vec::from_iter(position.board.direction(head, self.next[size.index(head)]))
    }
}

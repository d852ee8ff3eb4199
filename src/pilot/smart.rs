//! The smart pilot, which picks the right method for each position.

use std::sync::Arc;

use super::{
    Effort, Pilot,
    cycle::Cycle,
    duel::Duel,
    survival::Survival,
    trail::{Trail, directions},
};
use crate::game::{Board, Direction, Position};

pub(super) struct Smart {
    effort: Effort,
    /// The board of the latest position, for which the parts below were made when first needed.
    board: Option<Arc<Board>>,
    cycle: Cycle,
    survival: Option<Survival>,
    duel: Option<Duel>,
    is_stuck: bool,
}

impl Smart {
    pub fn new(effort: Effort) -> Self {
        Self { effort, board: None, cycle: Cycle::default(), survival: None, duel: None, is_stuck: false }
    }

    fn alone(&mut self, position: &Position) -> Vec<Direction> {
        let (board, head) = (&*position.board, position.you[0]);
        if let Some(route) = self.cycle.certain_route(position) {
            return directions(board, head, &route);
        }
        let survival = self.survival.get_or_insert_with(|| Survival::new(board, head));
        let route = survival.route(&mut Trail::new(position), &position.food);
        self.is_stuck = survival.is_stuck();
        directions(board, head, &route)
    }
}

impl Pilot for Smart {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let board = &position.board;
        if self.board.as_ref() != Some(board) {
            *self = Self { board: Some(Arc::clone(board)), ..Self::new(self.effort) };
        }
        self.is_stuck = false;
        let mut route = if position.rival.is_empty() {
            self.alone(position)
        } else {
            Vec::from_iter(self.duel.get_or_insert_with(|| Duel::new(board, self.effort)).choose(position))
        };
        if route.is_empty() {
            // No step is left. Where walls only block, running into one is not yet the end.
            self.is_stuck = true;
            let is_wall = |&way: &Direction| board.step(position.you[0], way).is_none();
            route.push(Direction::ALL.into_iter().find(is_wall).unwrap_or(Direction::Left));
        }
        route
    }

    fn is_stuck(&self) -> bool {
        self.is_stuck
    }
}

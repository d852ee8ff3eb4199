//! The smart pilot, which picks the right method for each position.

use std::sync::Arc;

use super::{Effort, Pilot, duel::AlphaBeta, glance, solo::Solo};
use crate::game::{Board, Direction, Position};

pub(super) struct Smart {
    effort: Effort,
    /// The board of the latest position, for which the parts below are made when first needed.
    board: Option<Arc<Board>>,
    solo: Option<Solo>,
    duel: Option<AlphaBeta>,
    is_stuck: bool,
}

impl Smart {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            board: None,
            solo: None,
            duel: None,
            is_stuck: false,
        }
    }
}

impl Pilot for Smart {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let board = &position.board;
        if self.board.as_ref() != Some(board) {
            *self = Self {
                board: Some(Arc::clone(board)),
                ..Self::new(self.effort)
            };
        }
        self.is_stuck = false;
        let mut route = if position.rivals.is_empty() {
            let solo = self
                .solo
                .get_or_insert_with(|| Solo::new(board, self.effort));
            let route = solo.route(position);
            self.is_stuck = solo.is_stuck();
            route
        } else {
            Vec::from_iter(
                self.duel
                    .get_or_insert_with(|| AlphaBeta::new(board, self.effort))
                    .choose(position),
            )
        };
        if route.is_empty() {
            self.is_stuck = true;
            route.push(glance::last_resort(position));
        }
        route
    }

    fn is_stuck(&self) -> bool {
        self.is_stuck
    }
}

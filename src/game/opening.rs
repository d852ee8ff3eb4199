//! The position before the first move. Replays store it, so its serialised form is a stored format.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Rules};

/// With nine from a map and two from the twist, no game has more.
const MOST_PORTAL_PAIRS: usize = 11;

/// All that the seed decided before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// By seat.
    pub snakes: Vec<SnakeStart>,
    pub food: Vec<Cell>,
    /// Walls other than the level's.
    pub obstacles: Vec<Cell>,
    /// Portals other than the level's.
    pub portals: Vec<[Cell; 2]>,
    /// How many of the seed's random numbers this used up.
    pub(super) draws: u64,
}

/// Where a snake starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakeStart {
    /// Head first.
    pub body: Vec<Cell>,
    pub heading: Direction,
}

impl Opening {
    /// Its board, unless its parts lie off that board or on each other.
    pub(super) fn board(&self, rules: &Rules) -> Option<Board> {
        let mut board = rules.board();
        let is_floor =
            |board: &Board, cell| board.size().contains(cell) && !board.is_obstacle(cell);
        for &cell in self.obstacles.iter().chain(self.portals.as_flattened()) {
            if !is_floor(&board, cell) {
                return None;
            }
            board.add_obstacle(cell);
        }
        let board = board.with_portals(self.portals.iter().copied());
        if board.portals().len() > MOST_PORTAL_PAIRS || self.snakes.len() != rules.snakes {
            return None;
        }

        let mut with_snakes = board.clone();
        for snake in &self.snakes {
            if snake.body.is_empty() || !with_snakes.fits(&snake.body) {
                return None;
            }
            for &cell in &snake.body {
                with_snakes.add_obstacle(cell);
            }
        }
        Some(board)
    }
}

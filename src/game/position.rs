//! What a pilot or a bot may know.

use std::sync::Arc;

use super::{Board, Cell};

/// The board as one snake sees it. It holds nothing from which the next food could be foreseen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Arc<Board>,
    /// The snake to move, head first. It is never empty.
    pub you: Vec<Cell>,
    /// The other snake, head first, or empty.
    pub rival: Vec<Cell>,
    pub food: Vec<Cell>,
}

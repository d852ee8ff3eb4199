//! What a pilot or a bot may know.

use std::sync::Arc;

use super::{Board, Cell, Drift, Item, Twists};

/// The board as one snake sees it. It holds nothing from which the next food could be foreseen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// With its portals, and with any bricks among its obstacles.
    pub board: Arc<Board>,
    /// The snake to move, head first. It is never empty.
    pub you: Vec<Cell>,
    /// The other snakes that are on the board, each head first.
    pub rivals: Vec<Vec<Cell>>,
    pub food: Vec<Cell>,
    pub twists: Twists,
    /// What the twists have put on the board.
    pub items: Vec<Item>,
    /// How each piece of `food` flies. It is empty unless food is winged.
    pub drifts: Vec<Drift>,
    /// Whether a snake that crashes comes back.
    pub is_race: bool,
}

impl Position {
    /// A lone snake in a game without twists.
    pub fn new(board: Arc<Board>, you: Vec<Cell>, food: Vec<Cell>) -> Self {
        Self {
            board,
            you,
            rivals: Vec::new(),
            food,
            twists: Twists::default(),
            items: Vec::new(),
            drifts: Vec::new(),
            is_race: false,
        }
    }
}

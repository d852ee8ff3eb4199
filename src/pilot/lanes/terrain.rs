//! What the planner knows of a board, apart from its lanes.

use super::{forecast::MOST_FREE_CELLS, graph::Graph};
use crate::game::{Board, Direction, Walls};

pub(super) struct Terrain {
    /// Every legal move.
    pub moves: Graph<4>,
    /// By cell, the floor cell in each [`Direction`].
    pub sides: Vec<[Option<u32>; 4]>,
    pub wraps: bool,
    pub geometry: Vec<CellGeometry>,
    /// The cells that the snake must fill.
    pub floor: usize,
    /// The side of a square with as many cells.
    pub side: f32,
    /// Roughly the moves from one meal to the next, which is the unit in which waiting is weighed.
    pub pace: f32,
    /// How far a position's value is trusted beside moves that are certain. Among many long routes,
    /// the best rated is likely to be overrated.
    pub discount: f32,
    /// A shorter snake gains by leaving the lanes.
    pub off_lane_length: usize,
}

/// Where a cell lies.
#[derive(Clone, Copy)]
pub(super) struct CellGeometry {
    /// From -1 to 1 across the board, or 0 along a side that wraps.
    pub offset: [f32; 2],
    /// Highest in the middle, and 0 on average.
    pub centrality: f32,
}

impl Terrain {
    /// One over each of a snake's length, the cells that it leaves free, and the pace.
    pub fn scales(&self, length: i32) -> [f32; 3] {
        [
            length as f32,
            (self.floor as i32 - length).max(1) as f32,
            self.pace,
        ]
        .map(f32::recip)
    }

    /// Whether a snake of this length is at the last meals of a board with two odd sides.
    pub fn is_endgame(&self, length: usize) -> bool {
        let most_free = ((3.5 * self.side) as usize)
            .min(self.floor / 2)
            .min(MOST_FREE_CELLS);
        self.floor % 2 == 1 && self.floor - length <= most_free
    }

    /// Near 1 in the last rounds of a game, and near 0 before.
    pub fn lateness(&self, length: i32) -> f32 {
        let free = (self.floor as i32 - length) as f32 / (2.0 * self.side);
        1.0 / (1.0 + free * free)
    }

    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let wraps = board.walls() == Walls::Wrap;
        let geometry = size.cells().map(|cell| {
            let across = |at: u8, side: usize| {
                if wraps {
                    0.0
                } else {
                    (2.0 * f32::from(at) + 1.0) / side as f32 - 1.0
                }
            };
            let [x, y] = [across(cell.x, size.width()), across(cell.y, size.height())];
            CellGeometry {
                offset: [x, y],
                centrality: if wraps {
                    0.0
                } else {
                    2.0 / 3.0 - x * x - y * y
                },
            }
        });
        let floor = board.floor().count();
        let side = (floor as f32).sqrt();
        // On a small board, tours keep that safe for longer.
        let off_lane_length = (4 * side as usize).max(60).min(floor * 3 / 4);
        let sides = size
            .cells()
            .map(|cell| Direction::ALL.map(|way| Some(size.index(board.step(cell, way)?) as u32)));
        Self {
            wraps,
            sides: sides.collect(),
            off_lane_length,
            moves: Graph::of_board(board),
            geometry: geometry.collect(),
            floor,
            side,
            pace: side * side.sqrt().sqrt() / 1.5,
            discount: (0.75 + 2.5 / side).min(1.0),
        }
    }
}

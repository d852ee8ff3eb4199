//! What a move brings about, for painters, sound, pilots and rewards.

use super::{Cell, Crash, ItemKind};

/// Something that happened on a move. `seat` is the snake that it happened to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ate {
        seat: usize,
        cell: Cell,
    },
    /// It picked up an item, which was worth these points.
    PickedUp {
        seat: usize,
        item: ItemKind,
        cell: Cell,
        points: i32,
    },
    /// It ran into locked food, which falls somewhere else.
    Bumped {
        seat: usize,
        cell: Cell,
    },
    /// `cell` is where its head was.
    Crashed {
        seat: usize,
        cell: Cell,
        crash: Crash,
    },
    /// It is back on the board after a crash in a race.
    Returned {
        seat: usize,
    },
    /// Its head went through a portal.
    Teleported {
        seat: usize,
        from: Cell,
        to: Cell,
    },
    /// Its head and tail changed places.
    Swapped {
        seat: usize,
    },
    /// It was bitten at `cell`, and lost this many cells.
    Cut {
        seat: usize,
        cell: Cell,
        lost: usize,
    },
    ItemFell {
        item: ItemKind,
        cell: Cell,
    },
    ItemExpired {
        item: ItemKind,
        cell: Cell,
    },
    BrickFell {
        cell: Cell,
    },
    /// A piece of winged food took a step.
    Drifted {
        from: Cell,
        to: Cell,
    },
}

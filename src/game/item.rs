//! Things on the floor other than food.

use super::Cell;

/// What a golden fruit is worth when it has just fallen.
pub const MOST_BONUS_POINTS: u32 = 5;
/// The points that a bad fruit costs, and as many cells of length.
pub const POISON_COST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    /// A golden fruit, which gives points and no length.
    Bonus,
    /// A bad fruit, which costs points and length.
    Poison,
    /// While it lies on the board, all food is locked.
    Key,
}

/// A thing that a head picks up by entering its cell. There is at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: ItemKind,
    pub cell: Cell,
    /// Without one it stays.
    pub timer: Option<Timer>,
}

/// How long an item stays, in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// At 1, the next move is the last that can pick the item up.
    pub left: u32,
    pub total: u32,
}

impl Item {
    /// What picking it up on the next move adds to the score.
    pub fn points(&self) -> i32 {
        match (self.kind, self.timer) {
            (ItemKind::Bonus, Some(timer)) => {
                (MOST_BONUS_POINTS * timer.left).div_ceil(timer.total) as i32
            }
            (ItemKind::Poison, _) => -(POISON_COST as i32),
            _ => 0,
        }
    }
}

/// The diagonal flight of a piece of winged food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drift {
    /// What its next step adds to `x` and `y`, unless it bounces: 1 or -1 each.
    pub dx: i8,
    pub dy: i8,
    /// At 1, it takes that step right after the snakes' next move.
    pub moves_left: u8,
}

impl Drift {
    /// Winged food takes one step in this many moves.
    pub const PERIOD: u8 = 3;
}

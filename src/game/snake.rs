//! One snake.

use std::collections::VecDeque;

use super::{Cell, Direction, SnakeStart};

/// What a snake ran into. It lies one cell ahead of the head, along [`Snake::heading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Wall,
    Itself,
    Rival,
    HeadOn,
}

/// A snake of at least one cell.
#[derive(Clone, Debug)]
pub struct Snake {
    pub(super) body: VecDeque<Cell>,
    /// A copy of the front of `body`, for speed. Each move reads the head that the last one wrote, and
    /// the processor would wait on a `Cell`, which is written as two bytes and read as one word.
    pub(super) head: (u32, u32),
    pub(super) heading: Direction,
    /// Differs from `heading` only while a wall blocks the snake, or after a crash.
    pub(super) last_step: Direction,
    pub(super) vacated: Option<Cell>,
    pub(super) grew: bool,
    pub(super) score: usize,
    /// The furthest that it has got, by which a stall is judged.
    pub(super) record: usize,
    pub(super) crash: Option<Crash>,
    pub(super) crashed_at: Option<u64>,
    pub(super) is_on_board: bool,
}

impl Snake {
    pub(super) fn new(start: &SnakeStart) -> Self {
        let head = start.body[0];
        Self {
            body: start.body.iter().copied().collect(),
            head: (head.x.into(), head.y.into()),
            heading: start.heading,
            last_step: start.heading,
            vacated: None,
            grew: false,
            score: 0,
            record: 0,
            crash: None,
            crashed_at: None,
            is_on_board: true,
        }
    }

    /// Its cells, head first. Once it has left the board, they are where it lay.
    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    #[inline]
    pub fn head(&self) -> Cell {
        Cell::new(self.head.0 as u8, self.head.1 as u8)
    }

    #[inline]
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The way it faces.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The way back into the neck, which is never a move. A snake of one cell has none.
    #[inline]
    pub fn backward(&self) -> Option<Direction> {
        (self.body.len() > 1).then_some(self.last_step.opposite())
    }

    /// The cell next to the tail that it left on the last move, if there is one.
    pub fn vacated(&self) -> Option<Cell> {
        self.vacated
    }

    /// Whether it ate on the last move.
    pub fn grew(&self) -> bool {
        self.grew
    }

    /// Its points: one for each meal, and what items gave or cost.
    pub fn score(&self) -> usize {
        self.score
    }

    /// What it ran into, unless it has come back since.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// The move of that crash.
    pub fn crashed_at(&self) -> Option<u64> {
        self.crashed_at
    }

    /// A snake leaves the board when it crashes and the game goes on without it.
    pub fn is_on_board(&self) -> bool {
        self.is_on_board
    }
}

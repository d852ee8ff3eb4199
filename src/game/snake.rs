//! One snake.

use std::collections::VecDeque;

use super::{Cell, Direction};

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
    /// The `x` and `y` of the front of `body`. A move reads what the last has just written, which for a `Cell` stalls:
    /// it is written as two bytes and read as one word.
    pub(super) head: (u32, u32),
    pub(super) heading: Direction,
    /// Differs from `heading` only while a wall blocks the snake, or after a crash.
    pub(super) last_step: Direction,
    pub(super) vacated: Option<Cell>,
    pub(super) grew: bool,
    pub(super) score: usize,
    pub(super) crash: Option<Crash>,
}

impl Snake {
    pub(super) fn new(body: Vec<Cell>, heading: Direction) -> Self {
        Self {
            head: (body[0].x.into(), body[0].y.into()),
            body: body.into(),
            heading,
            last_step: heading,
            vacated: None,
            grew: false,
            score: 0,
            crash: None,
        }
    }

    /// Its cells, head first.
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

    /// The cell that the tail left on the last move, if it left one.
    pub fn vacated(&self) -> Option<Cell> {
        self.vacated
    }

    /// Whether it ate on the last move. A snake that neither grew nor vacated a cell stood still.
    pub fn grew(&self) -> bool {
        self.grew
    }

    /// Its meals so far.
    pub fn score(&self) -> usize {
        self.score
    }

    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }
}

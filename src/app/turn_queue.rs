//! The turns that a player has asked for and the snake has not made yet.

use std::collections::VecDeque;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::game::{Direction, Snake};

const DEPTH: usize = 3;

/// What becomes of several keys within one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Steering {
    /// Each turn gets a tick of its own.
    Queue,
    /// Only the last key counts.
    Last,
}

#[derive(Default)]
pub(super) struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Drops a repeat of the turn before, and a reversal of it.
    pub fn push(&mut self, direction: Direction, snake: &Snake, steering: Steering) {
        if steering == Steering::Last {
            self.0.clear();
        }
        let (heading, backward) = match self.0.back() {
            Some(&before) => (before, snake.backward().map(|_| before.opposite())),
            None => (snake.heading(), snake.backward()),
        };
        if direction != heading && Some(direction) != backward && self.0.len() < DEPTH {
            self.0.push_back(direction);
        }
    }

    /// The way that the snake will go next.
    pub fn facing(&self, snake: &Snake) -> Direction {
        self.0.front().copied().unwrap_or(snake.heading())
    }

    pub fn pop(&mut self, snake: &Snake) -> Direction {
        self.0.pop_front().unwrap_or(snake.heading())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

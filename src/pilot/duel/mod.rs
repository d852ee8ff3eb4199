//! Playing against a rival: a short search in which the rival sees each move before it answers.

mod field;
mod territory;

use self::{
    field::{Field, ME, RIVAL},
    territory::{Claim, Territory},
};
use super::Effort;
use crate::game::{Board, Direction, Position};

const WIN: i32 = 1 << 28;
/// A draw is worse than any open game.
const DRAW: i32 = -WIN / 4;
/// For being shut in, which is not yet certain death.
const TRAPPED: i32 = 1 << 20;
const MEAL: i32 = 6000;
/// For being first at some food, less [`STEP`] for each move to it.
const FIRST_AT_FOOD: i32 = 3000;
const STEP: i32 = 60;
/// For having the whole board to itself.
const ROOM: i32 = 1200;
const MOST_DEPTH: usize = 12;

/// What the duellist keeps for one board.
pub(super) struct Duel {
    field: Field,
    territory: Territory,
    /// Cells that the floods for one move may visit. The first level of the search is finished whatever it takes.
    budget: usize,
}

impl Duel {
    pub fn new(board: &Board, effort: Effort) -> Self {
        let budget = match effort {
            Effort::Fast => 15_000,
            Effort::Normal => 60_000,
            Effort::Best => 600_000,
        };
        Self {
            field: Field::new(board),
            territory: Territory::new(board.size().area()),
            budget,
        }
    }

    /// The best move that a search of growing depth finds within the budget.
    pub fn choose(&mut self, position: &Position) -> Option<Direction> {
        self.field.set(position);
        self.territory.work = 0;
        let mut options: Vec<_> = self.field.options(ME).collect();
        for depth in 1..=MOST_DEPTH {
            let (mut best, mut best_value) = (0, -2 * WIN);
            for (place, &(_, target)) in options.iter().enumerate() {
                let Some(value) = self.worst_answer(target, depth, best_value, 2 * WIN, depth > 1)
                else {
                    break;
                };
                if value > best_value {
                    (best, best_value) = (place, value);
                }
            }
            // The best so far goes first, so that even an unfinished level can only improve on it.
            options.get_mut(..=best)?.rotate_right(1);
            if self.territory.work >= self.budget || best_value.abs() >= WIN || options.len() == 1 {
                break;
            }
        }
        Some(options[0].0)
    }

    /// The value of a move after the rival's best answer, or `None` if the budget ran out.
    fn worst_answer(
        &mut self,
        target: usize,
        depth: usize,
        floor: i32,
        mut ceiling: i32,
        may_stop: bool,
    ) -> Option<i32> {
        if may_stop && self.territory.work >= self.budget {
            return None;
        }
        self.territory.work += 8;
        for (_, answer) in self.field.options(RIVAL) {
            let value = match self.field.crashes([target, answer]) {
                [false, false] => {
                    let undo = self.field.advance([target, answer]);
                    let value = self.best_move(depth - 1, floor, ceiling);
                    self.field.retreat(undo);
                    value?
                }
                [true, true] => self.on_points(depth),
                [false, true] => WIN + depth as i32,
                [true, false] => -WIN - depth as i32,
            };
            ceiling = ceiling.min(value);
            if ceiling <= floor {
                break;
            }
        }
        Some(ceiling)
    }

    fn best_move(&mut self, depth: usize, mut floor: i32, ceiling: i32) -> Option<i32> {
        if depth == 0 {
            return Some(self.rate());
        }
        for (_, target) in self.field.options(ME) {
            floor = floor.max(self.worst_answer(target, depth, floor, ceiling, true)?);
            if floor >= ceiling {
                break;
            }
        }
        Some(floor)
    }

    /// The value of an end that both meet. Snakes start equally long, so the longer has the higher score.
    fn on_points(&self, depth: usize) -> i32 {
        match self.field.lead().signum() {
            0 => DRAW,
            sign => sign * (WIN + depth as i32),
        }
    }

    fn rate(&mut self) -> i32 {
        let claims = self.territory.divide(&self.field);
        let area = self.field.area() as i32;
        let worth = |seat: usize| {
            let Claim {
                cells,
                food_distance,
                is_trapped,
            } = claims[seat];
            let race = food_distance.map_or(0, |moves| {
                FIRST_AT_FOOD - (STEP * moves as i32).min(FIRST_AT_FOOD / 2) - moves as i32
            });
            let trapped = if is_trapped {
                TRAPPED - cells as i32 * 8
            } else {
                0
            };
            (race + ROOM * cells as i32 / area, trapped)
        };
        let ((mine, my_danger), (theirs, their_danger)) = (worth(ME), worth(RIVAL));
        // Its own life counts for more than the rival's, who may find a way out that the flood does not see.
        self.field.lead() * MEAL + self.field.haste() * STEP + mine - theirs / 4 - 4 * my_danger
            + their_danger
    }
}

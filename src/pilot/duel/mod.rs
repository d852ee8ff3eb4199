//! Playing among rivals: minimax with alpha-beta pruning and iterative deepening, against the
//! nearest one. `docs/survival.md` explains the method.
//!
//! All snakes move at once, but the search lets the rival see each move before it answers. So it
//! plans for the worst.

mod field;
mod prizes;
#[cfg(test)]
mod tests;
mod voronoi;

use self::{
    field::{Field, ME, RIVAL},
    voronoi::{Territory, Voronoi},
};
use super::{Effort, glance};
use crate::game::{Board, Cell, Direction, Position, Twist, Walls};

const WIN: i32 = 1 << 28;
/// A draw is worse than any open game.
const DRAW: i32 = -WIN / 4;
/// For being shut in, which is not yet certain death.
const TRAPPED: i32 = 1 << 20;
/// For a step that a bystander's head could take too.
const CONTESTED: i32 = 2 * TRAPPED;
const POINT: i32 = 6000;
/// For each move that half a point is held.
const HASTE: i32 = 30;
/// A prize this many moves away draws half as strongly as one at hand.
const HALF_LIFE: i32 = 16;
/// For each half cell between the middle and a head that has no food to go for.
const OFF_CENTRE: i32 = 18;
/// For having the whole board to itself.
const ROOM: i32 = 450;
const MOST_DEPTH: usize = 12;

/// What the search keeps for one board.
pub(super) struct AlphaBeta {
    field: Field,
    voronoi: Voronoi,
    /// For each cell, how many half cells it lies from the middle.
    off_centre: Vec<i32>,
    /// Cells that may be visited for one move. Depth 1 is finished whatever it takes.
    budget: usize,
    /// Whether the rival's crash ends the game.
    is_final: bool,
    /// Whether a crash only costs time.
    comes_back: bool,
    /// Whether lengths tell who has more points.
    knows_lead: bool,
}

impl AlphaBeta {
    pub fn new(board: &Board, effort: Effort) -> Self {
        let budget = match effort {
            Effort::Fast => 15_000,
            Effort::Normal => 60_000,
            Effort::Best => 600_000,
        };
        let size = board.size();
        let off_centre = |cell: Cell| match board.walls() {
            Walls::Wrap => 0,
            _ => cell.distance(size.mirror(cell)) as i32,
        };
        Self {
            off_centre: size.cells().map(off_centre).collect(),
            field: Field::new(board),
            voronoi: Voronoi::new(board.size().area()),
            budget,
            is_final: false,
            comes_back: false,
            knows_lead: false,
        }
    }

    /// The best move that the search finds within its budget, unless every move is fatal.
    pub fn choose(&mut self, position: &Position) -> Option<Direction> {
        let twists = position.twists;
        self.comes_back = position.is_race || twists.has(Twist::Peaceful);
        self.is_final = !self.comes_back && position.rivals.len() == 1;
        self.knows_lead = !twists.has(Twist::Bonus) && !twists.has(Twist::Poison);
        self.field.set(position);
        self.voronoi.work = 0;
        let must_bite = twists.has(Twist::Peaceful) && glance::free_steps(position).count() == 0;
        if must_bite {
            return None;
        }

        let mut options: Vec<_> = self.field.options(ME).collect();
        for depth in 1..=MOST_DEPTH {
            let mut best = 0;
            let mut best_value = -2 * WIN;
            for (place, &(_, target)) in options.iter().enumerate() {
                let risk = self.risk_from_bystanders(target);
                let alpha = best_value + risk;
                let Some(value) = self.minimise(target, depth, alpha, 2 * WIN, depth > 1) else {
                    break;
                };
                if value > alpha {
                    best = place;
                    best_value = value - risk;
                }
            }
            // The best so far goes first, so that even an unfinished depth can only improve on it.
            options.get_mut(..=best)?.rotate_right(1);
            if self.is_out_of_budget() || best_value.abs() >= WIN || options.len() == 1 {
                break;
            }
        }
        Some(options[0].0)
    }

    fn is_out_of_budget(&self) -> bool {
        self.voronoi.work >= self.budget
    }

    fn risk_from_bystanders(&self, target: usize) -> i32 {
        let field = &self.field;
        let can_enter = |seat| field.options(seat).any(|(_, cell)| cell == target);
        if (RIVAL + 1..field.seats()).any(can_enter) {
            CONTESTED
        } else {
            0
        }
    }

    /// The value of a move after the rival's best answer, or `None` if the budget ran out.
    fn minimise(
        &mut self,
        target: usize,
        depth: usize,
        alpha: i32,
        mut beta: i32,
        may_stop: bool,
    ) -> Option<i32> {
        if may_stop && self.is_out_of_budget() {
            return None;
        }
        self.voronoi.work += 8;
        // An early win is better than a late one, and a late loss than an early one.
        let win = WIN + depth as i32;
        let mut answers = self.field.options(RIVAL).peekable();
        if answers.peek().is_none() {
            return self.after_rival_crashes(target, depth, alpha, beta);
        }
        let mut has_answer = false;
        for (_, answer) in answers {
            let value = match self.field.crashes([target, answer]) {
                [false, false] => self.after([target, answer], depth, alpha, beta)?,
                [false, true] => self.after_rival_crashes(target, depth, alpha, beta)?,
                [true, true] if self.is_final => match self.known_lead().signum() {
                    0 => DRAW,
                    sign => sign * win,
                },
                // In a race a meeting costs both some time, so only the next move is guarded against one.
                [true, true] if self.comes_back && self.field.moves() > 0 => continue,
                // The rival may well shy away from a meeting, which a wall never does.
                [true, true] => DRAW - depth as i32,
                [true, false] => -win,
            };
            has_answer = true;
            beta = beta.min(value);
            if beta <= alpha {
                break;
            }
        }
        if !has_answer {
            return Some(self.evaluate() - POINT);
        }
        Some(beta)
    }

    fn maximise(&mut self, depth: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        if depth == 0 {
            return Some(self.evaluate());
        }
        for (_, target) in self.field.options(ME) {
            alpha = alpha.max(self.minimise(target, depth, alpha, beta, true)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn after(&mut self, targets: [usize; 2], depth: usize, alpha: i32, beta: i32) -> Option<i32> {
        let undo = self.field.make(targets);
        let value = self.maximise(depth - 1, alpha, beta);
        self.field.unmake(undo);
        value
    }

    /// Where the game goes on, the rival is taken to stay where it is, and its crash to be worth a point.
    fn after_rival_crashes(
        &mut self,
        target: usize,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.is_final {
            return Some(WIN + depth as i32);
        }
        let targets = [target, self.field.head(RIVAL)];
        Some(self.after(targets, depth, alpha - POINT, beta - POINT)? + POINT)
    }

    /// When both crash, the higher score wins. Snakes start equally long, so that is the longer one.
    fn known_lead(&self) -> i32 {
        if self.knows_lead {
            self.field.lead()
        } else {
            0
        }
    }

    fn evaluate(&mut self) -> i32 {
        let wins_meeting = self.is_final && self.known_lead() > 0;
        let territories = self.voronoi.divide(&self.field, wins_meeting);
        let [mine, theirs] = [territories[ME], territories[RIVAL]];
        let danger = |territory: Territory| {
            i32::from(territory.is_trapped) * (TRAPPED - 8 * territory.cells as i32)
        };
        let mut value = self.field.gain() * POINT / 2 + self.field.haste() * HASTE;
        value += self.prospects(mine) - self.prospects(theirs) / 4;
        if mine.moves_to_food.is_none() {
            // The next food is nearest, on average, to the middle.
            value -= OFF_CENTRE * self.off_centre[self.field.head(ME)];
        }
        if self.comes_back {
            value -= i32::from(mine.is_trapped) * (POINT - mine.cells as i32);
        } else {
            // Its own life counts for more than the rival's, who may find a way out that no flood sees.
            value -= 4 * danger(mine);
        }
        if self.is_final {
            value += danger(theirs);
        }
        value
    }

    /// What a territory promises. A prize in it counts for less than one that is taken.
    fn prospects(&self, territory: Territory) -> i32 {
        let promise = |worth: i32, moves: u32| {
            worth / 8 + worth / 2 * HALF_LIFE / (HALF_LIFE + moves as i32) - moves as i32
        };
        let mut best = 0;
        if let Some(moves) = territory.moves_to_food {
            // It pays to wait near locked food while another fetches the key.
            let share = if self.field.is_locked() { 4 } else { 1 };
            best = promise(POINT, moves) / share;
        }
        if let Some(moves) = territory.moves_to_key {
            best = best.max(promise(POINT, moves));
        }
        if let Some((moves, points)) = territory.bonus {
            best = best.max(promise(points * POINT, moves));
        }
        best + ROOM * territory.cells as i32 / self.field.area() as i32
    }
}

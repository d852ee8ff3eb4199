//! How a game ends, and who has won.

use super::Game;

const STALL_MOVES_PER_CELL: u64 = 10;

/// How a game ended. With rivals, [`Game::leader`] tells who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal is reached, or every cell within reach is filled.
    Won,
    /// A crash left no snake, or only one of several.
    Died,
    /// It was stopped by [`Game::call_stall`].
    Stalled,
    /// The bot in this seat broke the protocol: see [`Game::call_fault`].
    Fault(usize),
}

impl Game {
    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether any snake has the points that the rules set as the goal.
    pub fn is_goal_reached(&self) -> bool {
        self.rules
            .goal
            .is_some_and(|goal| self.snakes.iter().any(|snake| snake.score >= goal))
    }

    /// The seat that wins if the game ends now. `None` is a draw.
    ///
    /// A race goes to the highest score. Otherwise it is the snake that lasted longest, and of
    /// those that lasted as long, the one with the highest score.
    pub fn leader(&self) -> Option<usize> {
        match self.leaders()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The [leader](Game::leader), or else the seats that draw.
    pub fn leaders(&self) -> Vec<usize> {
        let standing = |seat: usize| {
            let snake = &self.snakes[seat];
            let is_sound = self.outcome != Some(Outcome::Fault(seat));
            let crashed_at = snake.crashed_at.filter(|_| !self.rules.is_race());
            (is_sound, crashed_at.unwrap_or(u64::MAX), snake.score)
        };
        let seats = 0..self.snakes.len();
        let best = seats.clone().map(standing).max();
        seats.filter(|&seat| Some(standing(seat)) == best).collect()
    }

    /// Whether no snake has got further for ten moves per cell. That ends a program's game; people
    /// may take their time.
    pub fn is_stalled(&self) -> bool {
        self.moves - self.last_progress >= STALL_MOVES_PER_CELL * self.rules.size.area() as u64
    }

    /// Counts towards a stall from this move on, for a program that takes over from a person.
    pub fn restart_stall_count(&mut self) {
        self.last_progress = self.moves;
    }

    /// Ends the game if it [is stalled](Game::is_stalled).
    pub fn call_stall(&mut self) {
        if self.is_stalled() {
            self.outcome.get_or_insert(Outcome::Stalled);
        }
    }

    /// Ends the game as lost for a seat whose bot has failed.
    pub fn call_fault(&mut self, seat: usize) {
        if seat < self.snakes.len() {
            self.outcome.get_or_insert(Outcome::Fault(seat));
        }
    }

    /// Where snakes can shrink, meals alone could go on for ever. So only a snake's new record
    /// counts: in points where there is a goal, and otherwise in length.
    pub(super) fn note_progress(&mut self) {
        for snake in &mut self.snakes {
            let progress = match self.rules.goal {
                Some(_) => snake.score,
                None => snake.body.len(),
            };
            if progress > snake.record {
                snake.record = progress;
                self.last_progress = self.moves;
            }
        }
    }
}

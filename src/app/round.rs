//! One real-time game: who steers, when it moves, and when it waits.

use std::time::Duration;

use super::{
    Steering,
    pace::Pace,
    thinker::{Plan, Supply, Thinker},
    turn_queue::TurnQueue,
};
use crate::{
    bots::BotError,
    game::{Cell, Direction, Game, Move, PlayerKind, Walls, replay::Recording},
};

/// A tick this late means that the machine slept or the process was stopped, and the player is not ready.
const LONG_GAP: Duration = Duration::from_millis(750);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Waiting for a direction: at the start, and when the autopilot hands back.
    Ready,
    Running,
    Paused,
    /// Ended at this time, by the rules or by a stall.
    Over(Duration),
}

pub(super) struct Round {
    pub recording: Recording,
    pub phase: Phase,
    pub pace: Pace,
    /// Whether it came from a save and has not gone on yet.
    pub is_resumed: bool,
    queues: [TurnQueue; 2],
    is_piloted: bool,
    plan: Option<Plan>,
    /// A single step that was asked for while paused, and waits for the pilot.
    owes_step: bool,
}

impl Round {
    pub fn new(recording: Recording) -> Self {
        let is_resumed = recording.game().moves() > 0;
        let phase = if is_resumed {
            Phase::Paused
        } else {
            Phase::Ready
        };
        let (pace, queues) = Default::default();
        Self {
            recording,
            phase,
            pace,
            is_resumed,
            queues,
            is_piloted: false,
            plan: None,
            owes_step: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// Whether a pilot or a bot steers the first seat.
    pub fn is_piloted(&self) -> bool {
        self.is_piloted
    }

    /// The seats that people steer.
    pub fn people(&self) -> &'static [usize] {
        match (
            self.is_piloted,
            self.recording
                .players
                .get(1)
                .is_some_and(|player| player.kind == PlayerKind::Human),
        ) {
            (false, false) => &[0],
            (false, true) => &[0, 1],
            (true, true) => &[1],
            (true, false) => &[],
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_stuck(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.is_stuck)
    }

    /// The way that each seat's head points, which shows a queued turn before it is made.
    pub fn facing(&self) -> Vec<Direction> {
        self.game()
            .snakes()
            .iter()
            .zip(&self.queues)
            .map(|(snake, queue)| queue.facing(snake))
            .collect()
    }

    /// The cells that the pilot means to pass.
    pub fn route(&self) -> Vec<Cell> {
        let moves = self
            .plan
            .iter()
            .filter(|_| self.is_piloted)
            .flat_map(Plan::route);
        let walk = |cell: &mut Cell, next: Move| {
            *cell = self.game().board().step(*cell, next[0])?;
            Some(*cell)
        };
        moves.scan(self.game().snake().head(), walk).collect()
    }

    /// Either set of keys steers a person who plays alone.
    pub fn steer(
        &mut self,
        keys_of: usize,
        direction: Direction,
        steering: Steering,
        now: Duration,
    ) {
        let Some(&seat) = self.people().get(keys_of).or(self.people().first()) else {
            return;
        };
        if !self.is_over() {
            self.queues[seat].push(direction, &self.recording.game().snakes()[seat], steering);
            self.go_on(now);
        }
    }

    pub fn go_on(&mut self, now: Duration) {
        match self.phase {
            Phase::Ready => self.pace.start(now),
            Phase::Paused => self.pace.start_gently(self.recording.game(), now),
            Phase::Running | Phase::Over(_) => return,
        }
        (self.phase, self.is_resumed) = (Phase::Running, false);
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.halt(Phase::Paused);
        }
    }

    fn halt(&mut self, phase: Phase) {
        (self.phase, self.queues) = (phase, Default::default());
        self.pace.stop();
    }

    /// Makes one of the pilot's moves, and pauses.
    pub fn step_once(&mut self) {
        self.pause();
        self.owes_step = self.people().is_empty() && !self.is_over();
    }

    /// Hands the first seat to the pilot, which sets off, or to a person, who is waited for.
    pub fn set_piloted(&mut self, is_piloted: bool, now: Duration) {
        if self.is_over() {
            return;
        }
        (self.is_piloted, self.plan, self.owes_step) = (is_piloted, None, false);
        self.recording.assisted |= is_piloted;
        self.halt(Phase::Ready);
        if self.people().is_empty() {
            self.go_on(now);
        } else {
            self.pace.chosen_speed = None;
        }
    }

    pub fn end(&mut self, now: Duration) {
        self.halt(Phase::Over(now));
        self.plan = None;
    }

    /// Makes the moves that are due. Returns whether the pilot has stalled.
    pub fn advance(&mut self, thinker: &mut Thinker, now: Duration) -> Result<bool, BotError> {
        if self.is_over() {
            return Ok(false);
        }
        if self.plan.is_none() && self.people().len() < self.game().snakes().len() {
            self.plan = Some(thinker.plan(
                &self.recording,
                self.people().first().map(|person| 1 - person),
            ));
        }
        if !self.people().is_empty() && self.pace.due().is_some_and(|due| now > due + LONG_GAP) {
            self.pause();
        }
        // A running game has no tick due while it waits at a wall or for its pilot, and is woken when that may be over.
        if self.phase == Phase::Running && self.pace.due().is_none() && !self.waits_at_wall() {
            self.pace.start(now);
        }
        let due = match self.phase {
            Phase::Running => self.pace.take_due(self.recording.game(), now),
            _ => self.owes_step.into(),
        };
        for made in 0..due {
            match self.plan.as_mut().map_or(Supply::Ready, Plan::supply) {
                Supply::Ready => self.make_move(now),
                Supply::Thinking if made == 0 => {
                    self.pace.wait();
                    break;
                }
                Supply::Thinking => break,
                Supply::Stalled => return Ok(true),
                Supply::Failed(error) => return Err(error),
            }
            if self.game().outcome().is_some() {
                self.end(now);
                break;
            }
            if self.waits_at_wall() {
                self.pace.stop();
                break;
            }
        }
        Ok(false)
    }

    /// Fetches the pilot's next route, if there is one yet, so that it can be shown.
    pub fn look_ahead(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.fetch();
        }
    }

    fn make_move(&mut self, now: Duration) {
        let mut next = self
            .plan
            .iter()
            .flat_map(Plan::route)
            .next()
            .unwrap_or(Direction::Right.into());
        for &seat in self.people() {
            next[seat] = self.queues[seat].pop(&self.recording.game().snakes()[seat]);
        }
        self.recording.step(next);
        if let Some(plan) = &mut self.plan {
            plan.advance(next);
        }
        self.owes_step = false;
        self.pace.moved(self.recording.game(), now);
    }

    /// Whether a tick would change nothing, because the only snake is a person's and is blocked.
    pub fn waits_at_wall(&self) -> bool {
        let (game, snake) = (self.game(), self.game().snake());
        game.rules().walls == Walls::Block
            && (
                game.snakes().len(),
                self.is_piloted,
                self.queues[0].is_empty(),
            ) == (1, false, true)
            && snake.vacated().is_none()
            && !snake.grew()
            && game.board().step(snake.head(), snake.heading()).is_none()
    }
}

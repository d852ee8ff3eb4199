//! The app's side of a [`Planner`]: the moves that programs have chosen and the game has yet to make.

use std::collections::VecDeque;

use super::{PlanError, PlanRequest, Planner};
use crate::{
    bots::Contestant,
    game::{Move, PlayerKind, replay::Recording},
};

/// How many routes are asked for ahead of play. A lone smart pilot's are long and costly, and those
/// of others are often a single move.
const SMART_LOOKAHEAD: usize = 32;
const LOOKAHEAD: usize = 2048;
/// How many states of a bot's standard error are kept for stepping back.
const MOST_LOGS: usize = 5000;

pub(super) struct Plan {
    planner: Box<dyn Planner>,
    /// Counts the plans so far.
    number: u32,
    kind: PlanKind,
    moves: VecDeque<Move>,
    /// Why no more moves will come.
    end: Option<PlanStatus>,
    is_stuck: bool,
    /// Each with the number of moves in the position that the bot had just answered.
    logs: VecDeque<(u64, Vec<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum PlanKind {
    /// People steer every snake.
    None,
    /// People steer some, so each answer waits for the move before it.
    MoveByMove,
    /// Programs steer all. More routes are asked for whenever `batch` have been used.
    Ahead { batch: usize, used: usize },
}

pub(super) enum PlanStatus {
    Ready,
    Thinking,
    Stalled,
    Failed(PlanError),
}

impl Plan {
    pub fn new(planner: Box<dyn Planner>) -> Self {
        Self {
            planner,
            number: 0,
            kind: PlanKind::None,
            moves: VecDeque::new(),
            end: None,
            is_stuck: false,
            logs: VecDeque::new(),
        }
    }

    /// Drops the plan so far, and plans from the game's last move on.
    pub fn begin(
        &mut self,
        recording: &Recording,
        line_up: &[Option<Contestant>],
        has_people: bool,
    ) {
        self.stop();
        self.is_stuck = false;
        self.logs.clear();
        if line_up.iter().all(Option::is_none) {
            return;
        }
        self.number += 1;
        self.planner.request(PlanRequest::Begin {
            plan: self.number,
            game: Box::new(recording.replay()),
            line_up: line_up.to_vec(),
        });
        if has_people {
            self.kind = PlanKind::MoveByMove;
            self.planner.request(PlanRequest::NextMove { after: None });
            return;
        }
        let lookahead = match line_up {
            [Some(only)] if only.player().kind == PlayerKind::Smart => SMART_LOOKAHEAD,
            _ => LOOKAHEAD,
        };
        self.kind = PlanKind::Ahead {
            batch: lookahead / 8,
            used: 0,
        };
        self.planner.request(PlanRequest::Routes(lookahead));
    }

    pub fn stop(&mut self) {
        if self.kind != PlanKind::None {
            self.planner.request(PlanRequest::Stop);
        }
        self.kind = PlanKind::None;
        self.moves.clear();
        self.end = None;
    }

    /// Takes the next route, if the last is used up and another has come. `at` is the game's moves.
    pub fn fetch(&mut self, at: u64) {
        if self.kind == PlanKind::None || !self.moves.is_empty() || self.end.is_some() {
            return;
        }
        let mut replies = std::iter::from_fn(|| self.planner.reply());
        let Some(reply) = replies.find(|reply| reply.plan == self.number) else {
            return;
        };
        if reply.log != self.log(at) {
            if self.logs.len() == MOST_LOGS {
                self.logs.pop_front();
            }
            self.logs.push_back((at, reply.log));
        }
        match reply.route {
            Ok(route) if route.moves.is_empty() => self.end = Some(PlanStatus::Stalled),
            Ok(route) => {
                self.moves = route.moves.into();
                self.is_stuck = route.is_stuck;
            }
            Err(error) => self.end = Some(PlanStatus::Failed(error)),
        }
        if let PlanKind::Ahead { batch, used } = &mut self.kind {
            *used += 1;
            if used == batch {
                *used = 0;
                self.planner.request(PlanRequest::Routes(*batch));
            }
        }
    }

    /// Whether the next move can be made. It tells a stall or a failure only once.
    pub fn status(&mut self, at: u64) -> PlanStatus {
        self.fetch(at);
        match self.end.take() {
            Some(end) => end,
            None if self.kind != PlanKind::None && self.moves.is_empty() => PlanStatus::Thinking,
            None => PlanStatus::Ready,
        }
    }

    /// The moves still to come of the route being played.
    pub fn route(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied()
    }

    /// Notes the move that was made, with the people's part in it.
    pub fn advance(&mut self, made: Move) {
        self.moves.pop_front();
        if self.kind == PlanKind::MoveByMove {
            let after = Some(made);
            self.planner.request(PlanRequest::NextMove { after });
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// The last lines that a bot had written when it answered the position after `moves`.
    pub fn log(&self, moves: u64) -> &[String] {
        let later = self.logs.partition_point(|&(at, _)| at <= moves);
        later.checked_sub(1).map_or(&[], |last| &self.logs[last].1)
    }
}

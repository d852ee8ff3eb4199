//! The side of a planner that does the thinking.

use std::collections::VecDeque;

use super::{PlanError, PlanReply, PlanRequest, Planner, Route};
use crate::{
    bots::{Contestant, Match, SeatError},
    game::{Game, Move},
};

const LOG_LINES: usize = 20;

/// The planner that thinks where it is called. It works a step at a time, so that its host can look
/// for newer requests in between.
#[derive(Default)]
pub struct PilotWorker {
    requests: VecDeque<PlanRequest>,
    plan: u32,
    /// `None` while there is nothing to plan.
    game: Option<Game>,
    line_up: Vec<Option<Contestant>>,
    /// It outlives a game, so that a bot keeps running from one to the next.
    driver: Option<Match>,
    log: Vec<String>,
}

impl Planner for PilotWorker {
    fn request(&mut self, request: PlanRequest) {
        if matches!(request, PlanRequest::Begin { .. } | PlanRequest::Stop) {
            // A last move is still owed to a bot, which hears through it how the game ended.
            self.requests
                .retain(|earlier| matches!(earlier, PlanRequest::NextMove { after: Some(_) }));
        }
        self.requests.push_back(request);
    }

    /// Works until it has one reply. `None` means that nothing is left to do.
    fn reply(&mut self) -> Option<PlanReply> {
        while let Some(request) = self.requests.pop_front() {
            let Some(route) = self.answer(request).transpose() else {
                continue;
            };
            let log = self.log();
            if route.is_err() {
                self.give_up();
            }
            return Some(PlanReply {
                plan: self.plan,
                route: route.map_err(PlanError::Bot),
                log,
            });
        }
        None
    }
}

impl PilotWorker {
    /// The reply to give when [`Planner::reply`] has panicked. The next plan starts afresh.
    pub fn recover(&mut self) -> PlanReply {
        self.give_up();
        PlanReply {
            plan: self.plan,
            route: Err(PlanError::Pilot),
            log: Vec::new(),
        }
    }

    fn give_up(&mut self) {
        self.game = None;
        self.driver = None;
    }

    fn answer(&mut self, request: PlanRequest) -> Result<Option<Route>, SeatError> {
        match request {
            PlanRequest::Begin {
                plan,
                game,
                line_up,
            } => {
                self.plan = plan;
                self.begin(game.check().expect("the app has played it"), line_up)?;
                Ok(None)
            }
            PlanRequest::Routes(count) => {
                if count > 1 && self.game.is_some() {
                    self.requests.push_front(PlanRequest::Routes(count - 1));
                }
                self.play_route()
            }
            PlanRequest::NextMove { after } => self.next_move(after),
            PlanRequest::Stop => {
                self.game = None;
                Ok(None)
            }
        }
    }

    fn begin(&mut self, mut game: Game, line_up: Vec<Option<Contestant>>) -> Result<(), SeatError> {
        if line_up != self.line_up {
            self.driver = None;
            self.line_up = line_up;
        }
        let driver = match &mut self.driver {
            Some(driver) => driver,
            None => self.driver.insert(Match::start(&self.line_up)?),
        };
        self.log.clear();
        game.restart_stall_count();
        driver.begin(&game)?;
        self.game = Some(game);
        Ok(())
    }

    /// Plays as `snake bench` does, so that a seed gives the same game.
    fn play_route(&mut self) -> Result<Option<Route>, SeatError> {
        let (Some(game), Some(driver)) = (&mut self.game, &mut self.driver) else {
            return Ok(None);
        };
        let moves = driver.play_route(game)?;
        let is_stuck = driver.controller(0).is_some_and(|first| first.is_stuck());
        if moves.is_empty() {
            self.game = None;
        } else if game.outcome().is_some() {
            driver.end(game);
        }
        Ok(Some(Route { moves, is_stuck }))
    }

    fn next_move(&mut self, after: Option<Move>) -> Result<Option<Route>, SeatError> {
        let (Some(game), Some(driver)) = (&mut self.game, &mut self.driver) else {
            return Ok(None);
        };
        if let Some(made) = after {
            game.step(made);
        }
        if game.outcome().is_some() {
            driver.end(game);
            self.game = None;
            return Ok(None);
        }
        Ok(Some(Route {
            moves: vec![driver.next_move(game)?],
            is_stuck: false,
        }))
    }

    /// The latest lines that the bots have written, in the order of their seats.
    fn log(&mut self) -> Vec<String> {
        if let Some(driver) = &mut self.driver {
            let seats = 0..self.line_up.len();
            self.log
                .extend(seats.flat_map(|seat| driver.take_log(seat)));
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        self.log.clone()
    }
}

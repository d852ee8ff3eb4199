//! The planner of a page: requests go to a worker as JSON, and replies come back the same way.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use serde::{Deserialize, Serialize};
use smart_snake::{
    app::{PilotWorker, PlanError, PlanReply, PlanRequest, Planner, Route},
    bots::Contestant,
    game::{Direction, MAX_SNAKES, Move, PlayerKind, replay::Replay},
};
use wasm_bindgen::prelude::*;

use crate::host;

/// A [`PlanRequest`]: its name's first letter, a number, a text, and who sits in the seats.
#[derive(Serialize, Deserialize)]
struct Request(char, u32, String, Vec<PlayerKind>);

/// A [`PlanReply`]: its plan, its moves as letters, and whether the pilot is stuck.
#[derive(Serialize, Deserialize)]
struct Reply(u32, String, bool);

fn letters(moves: &[Move]) -> String {
    let mut letters = String::new();
    for next in moves {
        letters.extend((0..MAX_SNAKES).map(|seat| next[seat].letter()));
    }
    letters
}

fn moves(letters: &str) -> Vec<Move> {
    let directions = Vec::from_iter(letters.chars().filter_map(Direction::from_letter));
    let (moves, _) = directions.as_chunks::<MAX_SNAKES>();
    moves.iter().map(|&directions| directions.into()).collect()
}

/// The page's side. Its clones share the replies that have come.
#[derive(Clone, Default)]
pub struct WorkerPlanner(Rc<RefCell<Inbox>>);

#[derive(Default)]
struct Inbox {
    replies: VecDeque<PlanReply>,
    latest_plan: u32,
    is_awaited: bool,
}

impl WorkerPlanner {
    /// Takes a reply, or with `None` the news that the worker has failed. Returns whether the app waits for it.
    pub fn receive(&self, reply: Option<&str>) -> bool {
        let mut inbox = self.0.borrow_mut();
        let (plan, route) = match reply.and_then(|text| serde_json::from_str(text).ok()) {
            Some(Reply(plan, letters, is_stuck)) => (
                plan,
                Ok(Route {
                    moves: moves(&letters),
                    is_stuck,
                }),
            ),
            None => (inbox.latest_plan, Err(PlanError::Pilot)),
        };
        let log = Vec::new();
        inbox.replies.push_back(PlanReply { plan, route, log });
        std::mem::take(&mut inbox.is_awaited)
    }
}

impl Planner for WorkerPlanner {
    fn request(&mut self, request: PlanRequest) {
        let request = match request {
            PlanRequest::Begin {
                plan,
                game,
                line_up,
            } => {
                self.0.borrow_mut().latest_plan = plan;
                let kind = |seat: &Option<Contestant>| {
                    seat.as_ref()
                        .map_or(PlayerKind::Human, |it| it.player().kind)
                };
                Request(
                    'b',
                    plan,
                    game.to_json(),
                    line_up.iter().map(kind).collect(),
                )
            }
            PlanRequest::Routes(count) => Request('r', count as u32, String::new(), Vec::new()),
            PlanRequest::NextMove { after } => {
                Request('n', 0, letters(after.as_slice()), Vec::new())
            }
            PlanRequest::Stop => Request('s', 0, String::new(), Vec::new()),
        };
        host::think(&serde_json::to_string(&request).expect("it has no keys"));
    }

    fn reply(&mut self) -> Option<PlanReply> {
        let mut inbox = self.0.borrow_mut();
        inbox.is_awaited = inbox.replies.is_empty();
        inbox.replies.pop_front()
    }
}

/// The worker's side.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(PilotWorker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn request(&mut self, request: &str) {
        let Request(name, number, text, seats) =
            serde_json::from_str(request).expect("the page wrote it");
        self.0.request(match name {
            'b' => PlanRequest::Begin {
                plan: number,
                game: Box::new(Replay::from_json(&text).expect("the page wrote it")),
                line_up: seats.into_iter().map(Contestant::of).collect(),
            },
            'r' => PlanRequest::Routes(number as usize),
            'n' => PlanRequest::NextMove {
                after: moves(&text).pop(),
            },
            _ => PlanRequest::Stop,
        });
    }

    /// Works until it has one reply. `None` means that nothing is left to do.
    pub fn reply(&mut self) -> Option<String> {
        let reply = self.0.reply()?;
        let route = reply
            .route
            .expect("only a bot can fail, and a page has none");
        serde_json::to_string(&Reply(reply.plan, letters(&route.moves), route.is_stuck)).ok()
    }
}

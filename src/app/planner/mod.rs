//! Pilots and bots think somewhere else, so that the screen and the keys never wait for them: on a
//! thread, or in a browser's worker.

#[cfg(not(target_family = "wasm"))]
mod thread;
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use thread::PilotThread;
pub use worker::PilotWorker;

use crate::{
    bots::{Contestant, SeatError},
    game::{Move, replay::Replay},
};

/// Carries requests to a [`PilotWorker`], and its replies back, both in order.
pub trait Planner {
    fn request(&mut self, request: PlanRequest);

    /// The next reply. After a `None`, the platform must advance the app once there is one.
    fn reply(&mut self) -> Option<PlanReply>;
}

#[derive(Debug)]
pub enum PlanRequest {
    /// Drops all earlier requests, and takes up a game at its last move.
    Begin {
        /// The replies repeat it, so that late ones for an earlier plan can be told apart.
        plan: u32,
        game: Box<Replay>,
        /// A seat without a contestant is a person's.
        line_up: Vec<Option<Contestant>>,
    },
    /// Where programs steer every snake: asks for this many more routes.
    Routes(usize),
    /// Where people steer too: tells the move that was made, if any, and asks for the next.
    NextMove { after: Option<Move> },
    /// Drops all earlier requests.
    Stop,
}

#[derive(Debug)]
pub struct PlanReply {
    pub plan: u32,
    pub route: Result<Route, PlanError>,
    /// The last lines of a bot's standard error, up to this answer.
    pub log: Vec<String>,
}

/// One answer of the programs. It has no moves once the game has stalled.
#[derive(Debug)]
pub struct Route {
    pub moves: Vec<Move>,
    /// Whether the first seat's pilot sees no way to another meal.
    pub is_stuck: bool,
}

#[derive(Debug)]
pub enum PlanError {
    Bot(SeatError),
    /// A built-in pilot has panicked.
    Pilot,
}

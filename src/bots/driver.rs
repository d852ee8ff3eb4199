//! The one driver of a match: it asks the programs in their seats for moves, and calls the end.
//!
//! The benchmark, the real-time game and turn mode all play through it, so a seed gives the same game
//! in each.

use std::time::Duration;

use super::{BotError, Contestant, Controller};
use crate::{
    game::{Game, Move},
    text::{Message, error_from_message},
};

/// The programs that steer the snakes of a game, by seat.
pub struct Match {
    /// A seat without one is the caller's to steer.
    seats: Vec<Option<Controller>>,
}

/// The bot in a seat has failed.
#[derive(Clone, Debug)]
pub struct SeatError {
    pub seat: usize,
    pub error: BotError,
}

impl Match {
    /// Starts a program for each seat that has a contestant. It can then play any number of games.
    pub fn start(line_up: &[Option<Contestant>]) -> Result<Self, SeatError> {
        let mut seats = Vec::new();
        for (seat, contestant) in line_up.iter().enumerate() {
            let started = contestant.as_ref().map(Controller::start).transpose();
            seats.push(started.map_err(|error| SeatError { seat, error })?);
        }
        Ok(Self { seats })
    }

    /// Announces a game, which need not be at its opening. A bot that has failed is started again.
    pub fn begin(&mut self, game: &Game) -> Result<(), SeatError> {
        let mut first_failure = None;
        for (seat, controller) in self.controllers() {
            if let Err(error) = controller.begin(game) {
                first_failure.get_or_insert(SeatError { seat, error });
            }
        }
        first_failure.map_or(Ok(()), Err)
    }

    /// The next move. The snakes that are the caller's go straight on in it, until it turns them.
    pub fn next_move(&mut self, game: &Game) -> Result<Move, SeatError> {
        Ok(self.ask(game)?[0])
    }

    /// Asks each program once, and plays the answer until it runs out or anything happens. Returns the
    /// moves played, which are none once the game is over. It calls a stall or a fault as the end.
    pub fn play_route(&mut self, game: &mut Game) -> Result<Vec<Move>, SeatError> {
        game.call_stall();
        if game.outcome().is_some() {
            return Ok(Vec::new());
        }
        let mut moves = self
            .ask(game)
            .inspect_err(|failure| game.call_fault(failure.seat))?;
        let mut played = 0;
        for &next in &moves {
            game.step(next);
            played += 1;
            if !game.events().is_empty() || game.is_stalled() {
                break;
            }
        }
        game.call_stall();
        moves.truncate(played);
        Ok(moves)
    }

    /// Tells each program how the game went.
    pub fn end(&mut self, game: &Game) {
        for (seat, controller) in self.controllers() {
            controller.end(game, seat);
        }
    }

    /// The program in a seat.
    pub fn controller(&self, seat: usize) -> Option<&Controller> {
        self.seats.get(seat)?.as_ref()
    }

    /// The last lines that the bot in a seat has written to its standard error since the last call, up
    /// to its latest answer. They are safe to show.
    pub fn take_log(&mut self, seat: usize) -> Vec<String> {
        match self.seats.get_mut(seat) {
            Some(Some(controller)) => controller.take_log(),
            _ => Vec::new(),
        }
    }

    /// Ends the bots, each of which gets `grace` to exit by itself.
    pub(super) fn finish(&mut self, grace: Duration) {
        for (_, controller) in self.controllers() {
            controller.finish(grace);
        }
    }

    /// A lone snake's whole route, or else one move.
    fn ask(&mut self, game: &Game) -> Result<Vec<Move>, SeatError> {
        let mut next = game.straight_on();
        let mut first_failure = None;
        for (seat, controller) in self.controllers() {
            if !game.snakes()[seat].is_on_board() {
                continue;
            }
            match controller.route(&game.position(seat)) {
                Ok(route) if route.is_empty() => {}
                Ok(route) if game.snakes().len() == 1 => {
                    return Ok(route.into_iter().map(Move::from).collect());
                }
                Ok(route) => next[seat] = route[0],
                // The others are still asked, so that no broken bot wins by its seat.
                Err(error) => _ = first_failure.get_or_insert(SeatError { seat, error }),
            }
        }
        first_failure.map_or(Ok(vec![next]), Err)
    }

    fn controllers(&mut self) -> impl Iterator<Item = (usize, &mut Controller)> {
        let seats = self.seats.iter_mut().enumerate();
        seats.filter_map(|(seat, controller)| Some((seat, controller.as_mut()?)))
    }
}

impl SeatError {
    pub fn message(&self) -> Message {
        self.error.message()
    }
}
error_from_message!(SeatError);

//! The one driver of a match: it asks the programs in their seats for moves, and calls the end.
//!
//! The benchmark, the real-time game and turn mode all play through it, so a seed gives the same game
//! in each.

use super::{BotError, Contestant, Controller};
use crate::{
    game::{Game, Move, Outcome},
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

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// It filled the board, reached the goal, or beat its rivals.
    Won,
    /// It crashed, and did not win.
    Died,
    /// It neither won nor crashed.
    Stalled,
}

impl Match {
    /// Starts a program for each seat that has a contestant. It can then play any number of games.
    pub fn start(line_up: &[Option<Contestant>]) -> Result<Self, SeatError> {
        let mut seats = Vec::new();
        for (seat, contestant) in line_up.iter().enumerate() {
            let started = contestant.as_ref().map(Contestant::start).transpose();
            seats.push(started.map_err(|error| SeatError { seat, error })?);
        }
        Ok(Self { seats })
    }

    /// Announces a game, which need not be at its opening.
    pub fn begin(&mut self, game: &Game) -> Result<(), SeatError> {
        for (seat, controller) in self.controllers() {
            controller
                .begin(game)
                .map_err(|error| SeatError { seat, error })?;
        }
        Ok(())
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

    /// Ends the programs. Returns the end of what the first seat's bot wrote to its standard error.
    pub fn dismiss(mut self) -> Option<String> {
        self.seats.swap_remove(0)?.dismiss()
    }

    /// A lone snake's whole route, or else one move.
    fn ask(&mut self, game: &Game) -> Result<Vec<Move>, SeatError> {
        let mut next = game.straight_on();
        for (seat, controller) in self.controllers() {
            if !game.snakes()[seat].is_on_board() {
                continue;
            }
            let route = controller
                .route(&game.position(seat))
                .map_err(|error| SeatError { seat, error })?;
            let Some(&first) = route.first() else {
                continue;
            };
            if game.snakes().len() == 1 {
                return Ok(route.into_iter().map(Move::from).collect());
            }
            next[seat] = first;
        }
        Ok(vec![next])
    }

    fn controllers(&mut self) -> impl Iterator<Item = (usize, &mut Controller)> {
        let seats = self.seats.iter_mut().enumerate();
        seats.filter_map(|(seat, controller)| Some((seat, controller.as_mut()?)))
    }
}

impl SeatError {
    pub fn message(&self) -> Message {
        Message::verbatim(self.error.to_string())
    }
}
error_from_message!(SeatError);

impl Ending {
    /// The ending for `seat` if the game stops here.
    pub fn of(game: &Game, seat: usize) -> Self {
        let has_won = match game.snakes() {
            [_] => game.outcome() == Some(Outcome::Won),
            _ => game.leader() == Some(seat),
        };
        match game.snakes()[seat].crash() {
            _ if has_won => Self::Won,
            Some(_) => Self::Died,
            None => Self::Stalled,
        }
    }
}

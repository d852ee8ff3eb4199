//! A game's result, as a replay states it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Game, MAX_SNAKES, Outcome, Snake};

/// How far a game got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub outcome: Status,
    /// By seat.
    pub scores: Vec<usize>,
    pub moves: u64,
    /// The seat whose bot failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<usize>,
}

/// Every way for a game to end, and `Unfinished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// The board is full or the goal is reached. In a race, the first seat has won.
    Won,
    /// Another seat has won the race.
    Lost,
    /// The race has ended in a tie.
    Drawn,
    /// A crash ended it.
    Died,
    Stalled,
    /// A bot broke the protocol.
    Fault,
    Unfinished,
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let mut fault = None;
        let outcome = match game.outcome() {
            Some(Outcome::Won) if game.rules().is_race() => match game.leader() {
                Some(0) => Status::Won,
                Some(_) => Status::Lost,
                None => Status::Drawn,
            },
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::Died) => Status::Died,
            Some(Outcome::Stalled) => Status::Stalled,
            Some(Outcome::Fault(seat)) => {
                fault = Some(seat);
                Status::Fault
            }
            None => Status::Unfinished,
        };
        Self {
            outcome,
            scores: game.snakes().iter().map(Snake::score).collect(),
            moves: game.moves(),
            fault,
        }
    }

    /// Ends a game that is at its last move, where that was a referee's call and no rule's.
    pub(super) fn call_end(&self, game: &mut Game) {
        match (self.outcome, self.fault) {
            (Status::Stalled, _) => game.call_stall(),
            (Status::Fault, Some(seat)) => game.call_fault(seat),
            _ => {}
        }
    }
}

/// The line of `snake replay --check`. Scripts read it, so it is the same in every language.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores: Vec<_> = self
            .scores
            .iter()
            .take(MAX_SNAKES)
            .map(usize::to_string)
            .collect();
        write!(
            f,
            "{}, score {}, {} moves",
            self.outcome,
            scores.join(" to "),
            self.moves
        )
    }
}

//! How answers become moves, and how a program's game ends.

use strum::Display;

use super::{BotError, Player};
use crate::game::{Game, Move, Outcome};

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// It filled the board, or beat its rival.
    Won,
    /// It crashed, and did not win.
    Died,
    /// It neither won nor crashed.
    Stalled,
}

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

/// Asks the player in each seat once, and plays the answer until it runs out, any food is eaten, or the game ends or
/// stalls. With a rival only the first move counts. Returns the moves played: none if the game was over or stalled.
pub fn play_leg(game: &mut Game, players: &mut [Player]) -> Result<Vec<Move>, BotError> {
    let goes_on = |game: &Game| game.outcome().is_none() && !game.is_stalled();
    if !goes_on(game) {
        return Ok(Vec::new());
    }
    let route = players[0].route(&game.position(0))?;
    let mut moves = match game.snakes() {
        [_] => route.into_iter().map(Move::from).collect(),
        _ => vec![Move([route[0], players[1].route(&game.position(1))?[0]])],
    };
    let last = moves.iter().position(|&step| {
        game.step(step);
        game.last_meal() == game.moves() || !goes_on(game)
    });
    moves.truncate(last.map_or(moves.len(), |last| last + 1));
    Ok(moves)
}

//! A game as its rules, its seed and its moves: the one format of replays, saved games and scores.
//!
//! ```
//! use smart_snake::game::replay::{Recording, Replay};
//! use smart_snake::game::{Direction, Game, Rules};
//!
//! let mut recording = Recording::new(Game::new(Rules::default(), 7)?, 0);
//! recording.step(Direction::Up.into());
//! let stored = recording.replay().to_json();
//!
//! let again = Replay::from_json(&stored)?.check()?;
//! assert_eq!(again.snake().head(), recording.game().snake().head());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod playback;
mod recording;
mod track;

use std::fmt;

pub use playback::Playback;
pub use recording::Recording;
use serde::{Deserialize, Serialize};
use track::Track;

use super::{Game, Outcome, Rival, RuleError, Rules, Snake};
use crate::text::printable;

const VERSION: u64 = 1;

/// A stored game. Nothing in it is trusted before [`Replay::check`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u64,
    /// Nanoseconds since 1970. It also tells one game from another, over all its saves.
    pub started: u64,
    /// Whether a pilot or a bot steered for the player at any time.
    pub assisted: bool,
    /// Whether it was played without a clock.
    pub turn_based: bool,
    pub rules: Rules,
    pub seed: u64,
    pub result: Tally,
    /// By seat.
    moves: Vec<Track>,
}

/// How far a game got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub outcome: Status,
    /// By seat.
    pub scores: Vec<usize>,
    pub moves: u64,
}

/// An [`Outcome`], or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Won,
    Died,
    Unfinished,
}

/// Why a stored game cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it is in format {0}, from a newer Smart Snake: update the program to open it")]
    Newer(u64),
    #[error("it is not a whole Smart Snake replay: {0}")]
    Unreadable(String),
    #[error("its rules allow no game: {0}")]
    Rules(#[from] RuleError),
    #[error("it does not hold the same number of moves for each snake")]
    Seats,
    #[error("its moves go on after the game has ended")]
    MovesAfterEnd,
    #[error("it states the result \"{stated}\", but its moves give \"{found}\"")]
    WrongResult { stated: Tally, found: Tally },
}

impl Replay {
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Header {
            version: std::num::NonZeroU64,
        }
        let unreadable = |error: serde_json::Error| {
            // The error may quote the file, at any length.
            let cause: String = error.to_string().chars().take(160).collect();
            ReplayError::Unreadable(printable(&cause))
        };
        match serde_json::from_str::<Header>(text)
            .map_err(unreadable)?
            .version
            .get()
        {
            VERSION => serde_json::from_str(text).map_err(unreadable),
            newer => Err(ReplayError::Newer(newer)),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay has only text keys") + "\n"
    }

    /// Plays it to its last move, and confirms the stated result.
    pub fn check(&self) -> Result<Game, ReplayError> {
        playback::verify(self, |_| {})
    }

    /// The score that a person earned: the better one where two people played.
    pub fn score(&self) -> usize {
        let people = if self.rules.rival == Some(Rival::Human) {
            2
        } else {
            1
        };
        self.result
            .scores
            .iter()
            .copied()
            .take(people)
            .max()
            .unwrap_or(0)
    }

    /// Whether it belongs among the high scores.
    pub fn counts(&self) -> bool {
        !self.assisted && self.score() > 0
    }
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let outcome = match game.outcome() {
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::Died) => Status::Died,
            None => Status::Unfinished,
        };
        Self {
            outcome,
            scores: game.snakes().iter().map(Snake::score).collect(),
            moves: game.moves(),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores: Vec<_> = self.scores.iter().take(2).map(usize::to_string).collect();
        write!(
            f,
            "{}, score {}, {} moves",
            self.outcome,
            scores.join(" to "),
            self.moves
        )
    }
}

//! A game as its rules, its opening and its moves: the one format of replays, saved games and scores.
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

mod category;
mod error;
mod format;
mod playback;
mod recording;
mod tally;
mod track;

use std::sync::Arc;

pub use category::Category;
pub use error::ReplayError;
pub use playback::Playback;
pub use recording::Recording;
use serde::{Deserialize, Serialize};
pub use tally::{Status, Tally};
use track::Track;

use super::{Game, Opening, Player, PlayerKind, Rules};
use crate::text::printable;

/// A stored game. Nothing in it is trusted before [`Replay::check`].
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Nanoseconds since 1970. It also tells one game from another, over all its saves.
    pub started: u64,
    /// Whether a pilot or a bot steered for the player at any time.
    pub assisted: bool,
    /// Whether it was played without a clock.
    pub turn_based: bool,
    pub mode: Mode,
    pub rules: Rules,
    /// By seat.
    pub players: Vec<Player>,
    pub seed: u64,
    /// Without one, the rules and the seed give it.
    pub opening: Option<Arc<Opening>>,
    pub result: Tally,
    /// By seat.
    moves: Vec<Track>,
}

/// How a game came about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The seed was left to chance.
    #[default]
    Random,
    /// The seed was chosen, so the game could be practised.
    Seeded,
    /// The challenge of the day whose date is the seed.
    Daily,
    /// The stage of the journey with this name.
    Stage(String),
}

impl Mode {
    /// The mode of a file that anyone may have written.
    fn tidied(self) -> Self {
        match self {
            Self::Stage(name) => Self::Stage(printable(&name)),
            other => other,
        }
    }
}

impl Replay {
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    /// Plays it to its last move, and confirms the stated result.
    pub fn check(&self) -> Result<Game, ReplayError> {
        playback::verify(self, |_| {})
    }

    pub fn category(&self) -> Category {
        let rivals = self
            .players
            .iter()
            .skip(1)
            .map(|player| player.kind)
            .collect();
        Category {
            rules: self.rules.clone(),
            rivals,
        }
    }

    /// The score that a person earned: the best one where several played.
    pub fn score(&self) -> usize {
        let mut best = 0;
        for (seat, (player, &score)) in self.players.iter().zip(&self.result.scores).enumerate() {
            if seat == 0 || player.kind == PlayerKind::Human {
                best = best.max(score);
            }
        }
        best
    }

    /// Whether it belongs among the high scores.
    pub fn counts(&self) -> bool {
        !self.assisted && self.score() > 0
    }

    /// Whether it is the same game as `earlier`, with all of that one's moves and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_same_game = self.started == earlier.started
            && self.seed == earlier.seed
            && self.rules == earlier.rules;
        is_same_game
            && self
                .moves
                .iter()
                .zip(&earlier.moves)
                .all(|(track, start)| track.starts_with(start))
    }
}

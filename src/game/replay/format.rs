//! A replay as JSON. Format 1 is format 2 without `players`, `mode` and `opening`.

use std::{num::NonZeroU64, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Category, Mode, Replay, ReplayError, Tally, Track};
use crate::{
    game::{Opening, Player, PlayerKind},
    text::printable,
};

const VERSION: u64 = 2;
/// A parser's error may quote the file, at any length.
const MOST_CAUSE_CHARS: usize = 160;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayFile {
    version: u64,
    started: u64,
    assisted: bool,
    turn_based: bool,
    #[serde(default)]
    mode: Mode,
    rules: Category,
    players: Option<Vec<Player>>,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<Arc<Opening>>,
    result: Tally,
    moves: Vec<Track>,
}

impl Replay {
    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Header {
            version: NonZeroU64,
        }
        let header: Header = serde_json::from_str(text).map_err(ReplayError::of_json)?;
        if header.version.get() > VERSION {
            return Err(ReplayError::Newer);
        }
        let file: ReplayFile = serde_json::from_str(text).map_err(ReplayError::of_json)?;

        let kinds = [PlayerKind::Human]
            .into_iter()
            .chain(file.rules.rivals.iter().copied());
        let players = match file.players {
            Some(players) => players.into_iter().map(Player::tidied).collect(),
            None => kinds.map(Player::from).collect(),
        };
        let replay = Self {
            started: file.started,
            assisted: file.assisted,
            turn_based: file.turn_based,
            mode: file.mode.tidied(),
            rules: file.rules.rules,
            players,
            seed: file.seed,
            opening: file.opening,
            result: file.result,
            moves: file.moves,
        };
        if replay.players.is_empty() || replay.category().rivals != file.rules.rivals {
            return Err(ReplayError::Seats);
        }
        Ok(replay)
    }

    pub fn to_json(&self) -> String {
        let file = ReplayFile {
            version: VERSION,
            started: self.started,
            assisted: self.assisted,
            turn_based: self.turn_based,
            mode: self.mode.clone(),
            rules: self.category(),
            players: Some(self.players.clone()),
            seed: self.seed,
            opening: self.opening.clone(),
            result: self.result.clone(),
            moves: self.moves.clone(),
        };
        serde_json::to_string(&file).expect("a replay has only text keys") + "\n"
    }
}

impl ReplayError {
    /// A key or a word that is unknown here may be a rule of a later release, so the file is not damaged.
    pub fn of_json(error: serde_json::Error) -> Self {
        let cause: String = error.to_string().chars().take(MOST_CAUSE_CHARS).collect();
        if cause.starts_with("unknown field") || cause.starts_with("unknown variant") {
            ReplayError::Newer
        } else {
            ReplayError::Unreadable(printable(&cause))
        }
    }
}

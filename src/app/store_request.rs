//! What the app asks of the store, and what it hears back. The app touches no file itself.

use std::{path::PathBuf, sync::Arc};

use super::{Choice, NamedLevel};
use crate::{
    game::{Game, replay::Replay},
    journey::Progress,
    text::Message,
};

#[derive(Debug)]
pub enum StoreRequest {
    /// Saves a game that goes on, in case the program is killed.
    Autosave(Replay),
    /// Files a game's score, its stars and its replay.
    File {
        replay: Replay,
        /// Whether the next start should show it. Otherwise it has ended, or has been given up.
        is_resumable: bool,
    },
    Remember(Vec<Choice>),
    /// Every action that has keys of the player's own, with their names.
    RememberKeys(Vec<(String, Vec<String>)>),
    /// Asks for [`StoreReply::Best`].
    FindBest(Replay),
    /// Asks for the levels, the tables of scores and the unfinished games.
    Browse,
    /// Asks for [`StoreReply::Scores`].
    OpenTable(TableId),
    /// Asks for [`StoreReply::Progress`] and [`StoreReply::Dailies`].
    FindProgress,
}

#[derive(Debug)]
pub enum StoreReply {
    /// The best score among the other games in the table of the game that started then.
    Best {
        started: u64,
        score: usize,
    },
    /// The latest played first.
    Tables(Vec<ScoreTable>),
    /// Best first.
    Scores(TableId, Vec<StoredGame>),
    /// The saved games, latest first, and then those that were given up.
    Unfinished(Vec<StoredGame>),
    /// The player's own levels.
    Levels(Vec<NamedLevel>),
    Progress(Progress),
    /// The seed and the best score of each daily challenge that was played.
    Dailies(Vec<(u64, usize)>),
    Warning(StoreWarning),
}

/// A replay that has been checked.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub replay: Arc<Replay>,
    /// The game after its last move.
    pub last: Arc<Game>,
    pub file: PathBuf,
}

/// Names the scores of one set of rules, or of one day's challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableId(pub(crate) PathBuf);

/// A table of scores before it is opened.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    pub id: TableId,
    pub best: StoredGame,
    /// How many scores it has.
    pub games: usize,
}

/// Something wrong with the player's files, which need not stop play.
pub type StoreWarning = Message;

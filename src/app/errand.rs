//! What the app asks of the player's files, and what it hears back. It touches none itself.

use std::sync::Arc;

use super::{Lang, NamedLevel, Setting};
use crate::game::replay::{Category, Replay};

#[derive(Debug)]
pub enum Errand {
    /// Saves a game that goes on, in case the program is killed.
    Autosave(Replay),
    /// Files a game that is no longer played: its score, its replay, and its save if it can be resumed.
    File {
        replay: Replay,
        is_resumable: bool,
    },
    Remember(Vec<Setting>),
    /// Asks for [`Report::Best`].
    FindBest(Category),
    /// Asks for all that the menu lists.
    Browse,
}

#[derive(Debug)]
pub enum Report {
    /// The two best real-time games by these rules, since one may be the game on screen.
    Best(Category, Vec<Arc<Replay>>),
    /// For each set of rules that has scores, its best games.
    Scores(Vec<Vec<Arc<Replay>>>),
    /// The saved games, latest first.
    Unfinished(Vec<Arc<Replay>>),
    /// The player's own levels.
    Levels(Vec<NamedLevel>),
    Trouble(Trouble),
}

/// Something wrong with the player's files, which need not stop play. Each holds a printable name or cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave(String),
    CannotRead(String),
    SetAside(String),
    FromNewerVersion(String),
}

impl Trouble {
    pub fn sentence(&self, lang: Lang) -> String {
        let (text, detail) = match self {
            Self::CannotSave(cause) => ("cannot-save", cause),
            Self::CannotRead(cause) => ("cannot-read", cause),
            Self::SetAside(file) => ("set-aside", file),
            Self::FromNewerVersion(file) => ("from-newer", file),
        };
        lang.say(crate::msg!(text, detail = detail.as_str()))
    }
}

/// The latest reports.
#[derive(Default)]
pub(super) struct Library {
    pub best: Vec<Arc<Replay>>,
    pub scores: Vec<Vec<Arc<Replay>>>,
    pub unfinished: Vec<Arc<Replay>>,
    pub levels: Vec<NamedLevel>,
}

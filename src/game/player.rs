//! Who sits in each seat. The engine never asks, but replays and score tables do.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::text::printable;

const MOST_NAME_CHARS: usize = 60;

/// What steers a snake: a person, a built-in pilot, or somebody's own program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PlayerKind {
    Human,
    Easy,
    Medium,
    Hard,
    Greedy,
    Smart,
    Cycle,
    Bot,
}

/// One seat of a stored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub kind: PlayerKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl Player {
    /// A long name is cut.
    pub fn named(kind: PlayerKind, name: &str) -> Self {
        let name: String = name.chars().take(MOST_NAME_CHARS).collect();
        Self {
            kind,
            name: Some(printable(&name)),
        }
    }

    /// Its own name, if it has one. It is safe to print, and is never a command to run.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The player of a file that anyone may have written.
    pub(super) fn tidied(self) -> Self {
        match &self.name {
            Some(name) => Self::named(self.kind, name),
            None => self,
        }
    }
}

impl From<PlayerKind> for Player {
    fn from(kind: PlayerKind) -> Self {
        Self { kind, name: None }
    }
}

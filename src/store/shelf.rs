//! A folder of games, one to a file, named `RANK-STARTED.json`.
//!
//! No two games share a file, so any number of programs can write at once without a lock, and damage stays with one
//! game. The names alone give the order, so only the files that are shown get read.

use std::{
    cmp::Reverse,
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::files;

pub(super) struct Shelf(pub PathBuf);

/// What the name of a file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub rank: u64,
    /// [`Replay::started`](crate::game::replay::Replay::started), which tells games apart.
    pub started: u64,
}

impl Entry {
    fn of(path: &Path) -> Option<Self> {
        let (rank, started) = path
            .file_name()?
            .to_str()?
            .strip_suffix(".json")?
            .split_once('-')?;
        Some(Self {
            rank: rank.parse().ok()?,
            started: started.parse().ok()?,
        })
    }
}

impl Shelf {
    pub fn path(&self, entry: Entry) -> PathBuf {
        self.0
            .join(format!("{}-{}.json", entry.rank, entry.started))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        files::list(&self.0).filter_map(|path| Entry::of(&path))
    }

    /// Each game once, the highest rank first, and of equals the oldest.
    pub fn ranking(&self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.entries().collect();
        entries.sort_unstable_by_key(|entry| (Reverse(entry.rank), entry.started));
        // A kill between writing a game's new file and removing its old one leaves both.
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.started));
        entries
    }

    /// Every file of one game.
    pub fn versions(&self, started: u64) -> Vec<Entry> {
        self.entries()
            .filter(|entry| entry.started == started)
            .collect()
    }
}

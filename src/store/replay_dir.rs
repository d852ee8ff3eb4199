//! A folder of games, one to a file, named `RANK-STARTED.json` or `RANK-STARTED-HASH.json`.
//!
//! No two games share a file, so any number of programs can write at once without a lock, and damage stays with one
//! game. The names alone give the order, so only the files that are shown get read.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::Storage;

/// A file, and what its name says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub rank: u64,
    /// [`Replay::started`](crate::game::replay::Replay::started), which tells games apart.
    pub started: u64,
    pub path: PathBuf,
}

impl Entry {
    fn of(path: PathBuf) -> Option<Self> {
        let mut parts = path
            .file_name()?
            .to_str()?
            .strip_suffix(".json")?
            .split('-');
        let rank = parts.next()?.parse().ok()?;
        let started = parts.next()?.parse().ok()?;
        Some(Self {
            rank,
            started,
            path,
        })
    }
}

/// The highest rank first, and of equals the oldest.
pub(super) fn ranking(storage: &dyn Storage, folder: &Path) -> Vec<Entry> {
    let paths = storage.list(folder).into_iter();
    let mut entries: Vec<_> = paths.filter_map(Entry::of).collect();
    entries.sort_unstable_by_key(|entry| (Reverse(entry.rank), entry.started));
    entries
}

/// Every file of one game, the highest rank first.
pub(super) fn versions(storage: &dyn Storage, folder: &Path, started: u64) -> Vec<Entry> {
    let mut entries = ranking(storage, folder);
    entries.retain(|entry| entry.started == started);
    entries
}

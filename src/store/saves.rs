//! Saved games, and games that were given up.
//!
//! Several programs may hold the same game. So a save is removed only by a state that has all of its moves, and only
//! after that state is written. A file's name holds a hash of its text, so no name ever means two states, and no lock
//! is needed. If two programs play on in different ways, both games stay.

use std::{cmp::Reverse, path::Path};

use super::{
    Archive,
    replay_dir::{Entry, ranking, versions},
    stable_hash,
};
use crate::{
    app::StoredGame,
    game::replay::{Recording, Replay, Status},
};

/// Of the games given up, this many of the latest stay, and as many of the longest. So a run of quick restarts cannot
/// push out a long game.
const GIVEN_UP_KEPT: usize = 5;

fn hash_of(replay: &Replay) -> u64 {
    stable_hash(replay.to_json().as_bytes())
}

impl Archive {
    /// Saves a game for the next start.
    pub fn save(&mut self, replay: &Replay) {
        self.put_save(&self.home.unfinished(), replay);
    }

    /// The game that was saved last.
    pub fn resume(&mut self) -> Option<Recording> {
        for entry in ranking(&*self.storage, &self.home.unfinished()) {
            if let Some(game) = self.open_save(&entry) {
                return Recording::resume(&game.replay).ok();
            }
        }
        None
    }

    /// Up to `most` saved games, latest first, and then those that were given up.
    pub fn unfinished(&mut self, most: usize) -> Vec<StoredGame> {
        let mut entries = ranking(&*self.storage, &self.home.unfinished());
        entries.truncate(most);
        entries.extend(ranking(&*self.storage, &self.home.given_up()));
        let mut games: Vec<StoredGame> = Vec::new();
        for entry in entries {
            let Some(game) = self.open_save(&entry) else {
                continue;
            };
            // A kill between writing a game's new file and removing its old one leaves both.
            if !games
                .iter()
                .any(|other| other.replay.continues(&game.replay))
            {
                games.push(game);
            }
        }
        games
    }

    fn open_save(&mut self, entry: &Entry) -> Option<StoredGame> {
        let game = self.open(&entry.path)?;
        let recording = Recording::resume(&game.replay).ok()?;
        self.known_saves.insert(hash_of(&recording.replay()));
        game.last.outcome().is_none().then_some(game)
    }

    /// Ends the life of a game as a save: it is over, or has been given up.
    pub(super) fn close_save(&mut self, replay: &Replay) {
        // Turn mode resumes nothing.
        if replay.result.outcome == Status::Unfinished && !replay.turn_based {
            self.put_save(&self.home.given_up(), replay);
            self.thin_given_up();
        } else {
            let saves = self.saves_of(replay);
            self.remove_outdated(&saves, replay);
        }
    }

    /// Whether another program has taken this game further.
    pub(super) fn is_stale(&mut self, replay: &Replay) -> bool {
        let saves = self.saves_of(replay);
        self.is_behind(&saves, replay)
    }

    fn is_behind(&self, saves: &[(Entry, Replay)], replay: &Replay) -> bool {
        let mut is_stored = false;
        for (_, saved) in saves.iter().filter(|(_, saved)| saved.continues(replay)) {
            if saved.result.moves > replay.result.moves {
                return true;
            }
            is_stored = true;
        }
        // This very state was a save and is one no more, so the game was played to its end elsewhere.
        !is_stored && self.known_saves.contains(&hash_of(replay))
    }

    pub(super) fn put_save(&mut self, folder: &Path, replay: &Replay) {
        let saves = self.saves_of(replay);
        if self.is_behind(&saves, replay) {
            return;
        }
        let latest = ranking(&*self.storage, folder).first().map(|it| it.rank);
        let order = latest.unwrap_or(0).saturating_add(1);
        let hash = hash_of(replay);
        let path = folder.join(format!("{order}-{}-{hash:016x}.json", replay.started));
        if !self.write(&path, replay) {
            return;
        }
        self.known_saves.insert(hash);
        self.remove_outdated(&saves, replay);
    }

    fn remove_outdated(&mut self, saves: &[(Entry, Replay)], replay: &Replay) {
        for (entry, saved) in saves {
            if replay.continues(saved) {
                self.storage.remove(&entry.path).ok();
            }
        }
    }

    /// Every stored state of this game.
    fn saves_of(&mut self, replay: &Replay) -> Vec<(Entry, Replay)> {
        let mut saves = Vec::new();
        for folder in [self.home.unfinished(), self.home.given_up()] {
            for entry in versions(&*self.storage, &folder, replay.started) {
                if let Some(saved) = self.read(&entry.path) {
                    saves.push((entry, saved));
                }
            }
        }
        saves
    }

    fn thin_given_up(&mut self) {
        let entries = ranking(&*self.storage, &self.home.given_up());
        let mut older = Vec::new();
        for entry in entries.into_iter().skip(GIVEN_UP_KEPT) {
            if let Some(replay) = self.read(&entry.path) {
                older.push((replay.result.moves, entry.path));
            }
        }
        older.sort_by_key(|&(moves, _)| Reverse(moves));
        for (_, path) in older.iter().skip(GIVEN_UP_KEPT) {
            self.storage.remove(path).ok();
        }
    }
}

//! High scores, daily scores and the journey's stars. Each is the replay that proves it.

use std::{
    cmp::Reverse,
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    Archive,
    replay_dir::{Entry, ranking, versions},
    stable_hash,
};
use crate::{
    app::{ScoreTable, StoredGame, TableId},
    game::{
        Rules,
        replay::{Mode, Replay},
    },
    journey::{Progress, Stage},
};

impl Archive {
    /// Returns whether all that the game has earned is stored.
    pub(super) fn file_score(&mut self, replay: &Replay) -> bool {
        if let Some(stage) = Stage::of(replay) {
            return stage.stars(replay) == 0 || self.file_stars(stage, replay);
        }
        if !replay.counts() {
            return true;
        }
        // A game has one score, its best, however often it is resumed.
        let folder = self.table_folder(replay);
        let score = replay.score() as u64;
        let earlier = versions(&*self.storage, &folder, replay.started);
        for entry in earlier.iter().filter(|entry| entry.rank >= score) {
            if let Some(stored) = self.read(&entry.path)
                && (entry.rank > score || !replay.continues(&stored))
            {
                return true;
            }
        }
        if !self.write(&folder.join(file_name(score, replay)), replay) {
            return false;
        }
        for entry in earlier.iter().filter(|entry| entry.rank < score) {
            self.remove(&entry.path);
        }
        true
    }

    /// A stage keeps the game that cleared it in the fewest moves.
    fn file_stars(&mut self, stage: &Stage, replay: &Replay) -> bool {
        let moves = replay.result.moves;
        let best = self.best_of_stage(stage);
        if best
            .as_ref()
            .is_some_and(|best| best.replay.result.moves <= moves)
        {
            return true;
        }
        let folder = self.home.journey().join(stage.name);
        let is_stored = self.write(&folder.join(file_name(moves, replay)), replay);
        if is_stored && let Some(beaten) = best {
            self.remove(&beaten.file);
        }
        is_stored
    }

    fn best_of_stage(&mut self, stage: &Stage) -> Option<StoredGame> {
        let entries = ranking(&*self.storage, &self.home.journey().join(stage.name));
        entries
            .iter()
            .rev()
            .find_map(|entry| self.open(&entry.path))
    }

    /// The game behind each stage's stars.
    pub(super) fn cleared_stages(&mut self) -> Vec<StoredGame> {
        let stages = Stage::all().iter();
        stages
            .filter_map(|stage| self.best_of_stage(stage))
            .collect()
    }

    pub fn progress(&mut self) -> Progress {
        Progress::of(self.cleared_stages().iter().map(|game| &*game.replay))
    }

    /// The seed and the best score of each daily challenge that was played.
    pub fn dailies(&self) -> Vec<(u64, usize)> {
        let mut days = Vec::new();
        for folder in self.storage.list(&self.home.dailies()) {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let seed = name.split('-').next().and_then(|seed| seed.parse().ok());
            if let (Some(seed), Some(best)) = (seed, self.scores_in(&folder).first()) {
                days.push((seed, best.rank as usize));
            }
        }
        // A day has a second table if it was also played in turn mode.
        days.sort_by_key(|&(seed, score)| (seed, Reverse(score)));
        days.dedup_by_key(|&mut (seed, _)| seed);
        days
    }

    /// The best score among the other games in this one's table.
    pub fn score_to_beat(&mut self, replay: &Replay) -> usize {
        let mut others = self.scores_in(&self.table_folder(replay));
        others.retain(|entry| entry.started != replay.started);
        let best = others.iter().find_map(|entry| self.open(&entry.path));
        best.map_or(0, |best| best.replay.score())
    }

    /// Every table with its best game, the latest played first.
    pub fn tables(&mut self) -> Vec<ScoreTable> {
        let mut folders = self.storage.list(&self.home.scores());
        folders.extend(self.storage.list(&self.home.dailies()));
        let mut tables = Vec::new();
        for folder in folders {
            let entries = self.scores_in(&folder);
            let latest = entries.iter().map(|entry| entry.started).max();
            if let Some(best) = entries.iter().find_map(|entry| self.open(&entry.path)) {
                let table = ScoreTable {
                    id: TableId(folder),
                    best,
                    games: entries.len(),
                };
                tables.push((latest, table));
            }
        }
        tables.sort_by_key(|&(latest, _)| Reverse(latest));
        tables.into_iter().map(|(_, table)| table).collect()
    }

    /// The best games of a table.
    pub fn scores(&mut self, table: &TableId, most: usize) -> Vec<StoredGame> {
        let entries = self.scores_in(&table.0);
        let games = entries.iter().filter_map(|entry| self.open(&entry.path));
        games.take(most).collect()
    }

    /// Each game once, best first.
    fn scores_in(&self, folder: &Path) -> Vec<Entry> {
        let mut entries = ranking(&*self.storage, folder);
        // A kill between writing a game's new file and removing its old one leaves both.
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.started));
        entries
    }

    fn table_folder(&self, replay: &Replay) -> PathBuf {
        if replay.mode == Mode::Daily {
            let kind = if replay.turn_based { "-turns" } else { "" };
            return self.home.dailies().join(format!("{}{kind}", replay.seed));
        }
        let mut category = replay.category();
        if replay.turn_based {
            let usual = Rules::default();
            category.rules.speed = usual.speed;
            category.rules.speed_up = usual.speed_up;
        }
        let json = serde_json::to_vec(&(&category, replay.turn_based)).unwrap_or_default();
        let name = format!("{}-{:016x}", category.rules.size, stable_hash(&json));
        self.home.scores().join(name)
    }
}

fn file_name(rank: u64, replay: &Replay) -> String {
    format!("{rank}-{}.json", replay.started)
}

//! The store's latest lists.

use super::{NamedLevel, ScoreTable, StoreReply, StoredGame, TableId};
use crate::journey::{Daily, Progress};

#[derive(Default)]
pub(super) struct StoreCache {
    pub tables: Vec<ScoreTable>,
    /// The table that was opened last.
    pub scores: Option<(TableId, Vec<StoredGame>)>,
    pub unfinished: Vec<StoredGame>,
    pub levels: Vec<NamedLevel>,
    pub progress: Progress,
    /// The seed and the best score of each daily challenge that was played.
    dailies: Vec<(u64, usize)>,
}

impl StoreCache {
    pub fn receive(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Tables(tables) => self.tables = tables,
            StoreReply::Scores(table, games) => self.scores = Some((table, games)),
            StoreReply::Unfinished(games) => self.unfinished = games,
            StoreReply::Levels(levels) => self.levels = levels,
            StoreReply::Progress(progress) => self.progress = progress,
            StoreReply::Dailies(dailies) => self.dailies = dailies,
            StoreReply::Best { .. } | StoreReply::Warning(_) => {}
        }
    }

    /// Counts a game before the store has, or where it cannot.
    pub fn add_daily(&mut self, daily: Daily, score: usize) {
        if score > 0 {
            self.dailies.push((daily.seed(), score));
        }
    }

    pub fn daily_best(&self, daily: Daily) -> Option<usize> {
        let games = self.dailies.iter().filter(|game| game.0 == daily.seed());
        games.map(|&(_, score)| score).max()
    }

    pub fn streak(&self, daily: Daily) -> usize {
        let played: Vec<u64> = self.dailies.iter().map(|&(seed, _)| seed).collect();
        daily.streak(&played)
    }
}

//! Doing what the app asks.

use super::{Archive, own_levels};
use crate::{
    app::{StoreReply, StoreRequest},
    msg,
};

/// How many scores of a table, and how many saved games, the menu lists.
const LISTED_GAMES: usize = 50;

impl Archive {
    /// Carries out a request. The replies end with any new warnings.
    pub fn answer(&mut self, request: StoreRequest) -> Vec<StoreReply> {
        let mut replies = Vec::new();
        match request {
            StoreRequest::Autosave(replay) => self.save(&replay),
            StoreRequest::File {
                replay,
                is_resumable,
            } => self.file(&replay, is_resumable),
            StoreRequest::Remember(choices) => self.remember(&choices),
            StoreRequest::RememberKeys(keys) => self.remember_keys(&keys),
            StoreRequest::FindBest(replay) => replies.push(StoreReply::Best {
                started: replay.started,
                score: self.score_to_beat(&replay),
            }),
            StoreRequest::Browse => {
                replies.push(self.levels());
                replies.push(StoreReply::Tables(self.tables()));
                replies.push(StoreReply::Unfinished(self.unfinished(LISTED_GAMES)));
            }
            StoreRequest::OpenTable(table) => {
                let games = self.scores(&table, LISTED_GAMES);
                replies.push(StoreReply::Scores(table, games));
            }
            StoreRequest::FindProgress => {
                replies.push(StoreReply::Progress(self.progress()));
                replies.push(StoreReply::Dailies(self.dailies()));
            }
        }
        replies.extend(self.take_warnings().into_iter().map(StoreReply::Warning));
        replies
    }

    fn levels(&mut self) -> StoreReply {
        let mut levels = Vec::new();
        for level in own_levels(&*self.storage, &self.home) {
            match level {
                Ok(level) => levels.push(level),
                Err(cause) => self.warn(msg!("cannot-read", cause = cause)),
            }
        }
        StoreReply::Levels(levels)
    }
}

//! All of a player's progress as one file, to keep safe or to carry to another browser.

use serde::{Deserialize, Serialize};

use super::Archive;
use crate::{
    app::StoredGame,
    game::replay::{Replay, ReplayError},
    msg,
    text::Message,
};

const VERSION: u64 = 1;

/// Each game is the text of a replay.
#[derive(Serialize, Deserialize)]
struct Backup {
    smart_snake_progress: u64,
    settings: Option<String>,
    scores: Vec<String>,
    unfinished: Vec<String>,
}

impl Archive {
    pub const MAX_BACKUP_BYTES: usize = 64 << 20;

    /// The settings, scores, stars and unfinished games.
    pub fn export(&mut self) -> String {
        let mut scores = self.cleared_stages();
        for table in self.tables() {
            scores.extend(self.scores(&table.id, usize::MAX));
        }
        let texts = |games: Vec<StoredGame>| games.iter().map(|it| it.replay.to_json()).collect();
        let backup = Backup {
            smart_snake_progress: VERSION,
            settings: self.settings_text().ok().flatten(),
            scores: texts(scores),
            unfinished: texts(self.unfinished(usize::MAX)),
        };
        serde_json::to_string(&backup).expect("it has only text keys")
    }

    /// Adds what [`Archive::export`] gave to what is stored, and returns how many games it held. Settings are taken
    /// only where there are none. A file with any fault adds nothing.
    pub fn import(&mut self, text: &str) -> Result<usize, Message> {
        if text.len() > Self::MAX_BACKUP_BYTES {
            return Err(msg!("over-limit", mib = Self::MAX_BACKUP_BYTES >> 20));
        }
        let backup: Backup = serde_json::from_str(text).map_err(|_| msg!("not-a-backup"))?;
        if backup.smart_snake_progress > VERSION {
            return Err(ReplayError::Newer.into());
        }
        let scores = checked(&backup.scores)?;
        let unfinished = checked(&backup.unfinished)?;
        for replay in &scores {
            self.file_score(replay);
        }
        for replay in unfinished.iter().rev() {
            self.save(replay);
        }
        if let Some(settings) = &backup.settings {
            self.adopt_settings(settings);
        }
        Ok(scores.len() + unfinished.len())
    }
}

fn checked(texts: &[String]) -> Result<Vec<Replay>, ReplayError> {
    let mut replays = Vec::new();
    for text in texts {
        let replay = Replay::from_json(text)?;
        replay.check()?;
        replays.push(replay);
    }
    Ok(replays)
}

//! Scores, saved games and the last replay. Trouble with them is noted and never stops play.

use std::{
    fs,
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Home,
    files::{self, ReadError, shown},
    shelf::{Entry, Shelf},
    trouble::{cannot_read, cannot_save, set_aside},
};
use crate::{
    app::Trouble,
    game::{
        Rules,
        replay::{Category, Recording, Replay, ReplayError},
    },
};

pub struct Archive {
    home: Home,
    /// Where `--record` wants each game.
    record: Option<PathBuf>,
    /// How the last write to `record` went, once there has been one.
    recorded: Option<anyhow::Result<()>>,
    troubles: Vec<Trouble>,
    /// How many of `troubles` have been taken.
    told: usize,
}

/// The scores of one set of rules.
pub struct Table {
    /// Best first, and never empty. Each comes with its file.
    pub best: Vec<(Arc<Replay>, PathBuf)>,
    /// How many more there are.
    pub more: usize,
}

impl Archive {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            record: None,
            recorded: None,
            troubles: Vec::new(),
            told: 0,
        }
    }

    /// Also writes each game that is filed to `path`. It fails now, not after the game, if that cannot work.
    pub fn record_to(&mut self, path: &Path) -> anyhow::Result<()> {
        files::check_writable(path).map_err(|error| cannot_record(&error, path))?;
        self.record = Some(path.into());
        Ok(())
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Saves a game that can be resumed.
    pub fn save(&mut self, replay: &Replay) {
        let shelf = Shelf(self.home.unfinished());
        let latest = shelf.ranking().first().copied();
        let rank = latest.map_or(1, |latest| {
            latest
                .rank
                .saturating_add((latest.started != replay.started).into())
        });
        self.shelve(&shelf, rank, replay);
    }

    /// Files a game that is no longer played: its score, its replay, and its save if it can be resumed.
    pub fn file(&mut self, replay: &Replay, is_resumable: bool) {
        // A game that never began is not worth a file, but `--record` has promised one.
        let has_begun = replay.result.moves > 0;
        if let Some(path) = self
            .record
            .as_ref()
            .filter(|_| has_begun || self.recorded.is_none())
        {
            let written = files::write_whole(path, replay.to_json().as_bytes());
            self.recorded = Some(written.map_err(|error| cannot_record(&error, path)));
        }
        if !has_begun {
            return;
        }
        let is_safe = !replay.counts() || {
            let shelf = self.score_shelf(&replay.category(), replay.turn_based);
            self.shelve(&shelf, replay.score() as u64, replay)
        };
        if is_resumable {
            self.save(replay);
        } else if is_safe {
            self.remove_versions(&Shelf(self.home.unfinished()), replay.started, |_| true);
        }
        self.write(&self.home.last_game(), replay);
    }

    /// The game that was saved last.
    pub fn resume(&mut self) -> Option<Recording> {
        let shelf = Shelf(self.home.unfinished());
        let games = shelf
            .ranking()
            .into_iter()
            .filter_map(|entry| self.open(&shelf.path(entry)));
        games
            .map(|(_, recording)| recording)
            .find(|recording| recording.game().outcome().is_none())
    }

    /// Saved games, latest first.
    pub fn unfinished(&mut self, most: usize) -> Vec<Arc<Replay>> {
        self.table(&Shelf(self.home.unfinished()), most)
            .map_or_else(Vec::new, Table::replays)
    }

    /// The best games by one set of rules.
    pub fn best(&mut self, category: &Category, turn_based: bool, most: usize) -> Vec<Arc<Replay>> {
        self.table(&self.score_shelf(category, turn_based), most)
            .map_or_else(Vec::new, Table::replays)
    }

    /// The best games by each set of rules, the most played first.
    pub fn tables(&mut self, most: usize) -> Vec<Table> {
        let shelves = files::list(&self.home.scores()).map(Shelf);
        let mut tables: Vec<_> = shelves
            .filter_map(|shelf| self.table(&shelf, most))
            .collect();
        tables.sort_by_key(|table| {
            (
                std::cmp::Reverse(table.best.len() + table.more),
                table.best[0].0.started,
            )
        });
        tables
    }

    /// The trouble that has not been told yet. None is told twice.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles[mem::replace(&mut self.told, self.troubles.len())..].to_vec()
    }

    /// Whether every write to the player's folders has worked.
    pub fn can_save(&self) -> bool {
        !self
            .troubles
            .iter()
            .any(|trouble| matches!(trouble, Trouble::CannotSave(_)))
    }

    /// Whether the last game reached the file that `--record` named.
    pub fn recorded(&mut self) -> anyhow::Result<()> {
        self.recorded.take().unwrap_or(Ok(()))
    }

    pub fn note(&mut self, trouble: Trouble) {
        let is_repeat = self.troubles.contains(&trouble)
            || matches!(trouble, Trouble::CannotSave(_)) && !self.can_save();
        if !is_repeat {
            self.troubles.push(trouble);
        }
    }

    fn score_shelf(&self, category: &Category, turn_based: bool) -> Shelf {
        let rules = &category.rules;
        let Rules {
            speed, speed_up, ..
        } = if turn_based { &Rules::default() } else { rules };
        let rules = Rules {
            speed: *speed,
            speed_up: *speed_up,
            ..rules.clone()
        };
        // FNV-1a, because the folder's name must stay the same in every release.
        let json = serde_json::to_vec(&(
            Category {
                rules: rules.clone(),
                rivals: category.rivals.clone(),
            },
            turn_based,
        ))
        .unwrap_or_default();
        let hash = json.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Shelf(
            self.home
                .scores()
                .join(format!("{}-{hash:016x}", rules.size)),
        )
    }

    fn table(&mut self, shelf: &Shelf, most: usize) -> Option<Table> {
        let mut paths = shelf.ranking().into_iter().map(|entry| shelf.path(entry));
        let games = paths
            .by_ref()
            .filter_map(|path| Some((Arc::new(self.open(&path)?.0), path)));
        let best: Vec<_> = games.take(most).collect();
        (!best.is_empty()).then(|| Table {
            best,
            more: paths.len(),
        })
    }

    /// Writes a game's new file, and only then removes its older ones. Returns whether it is stored.
    fn shelve(&mut self, shelf: &Shelf, rank: u64, replay: &Replay) -> bool {
        let is_stored = self.write(
            &shelf.path(Entry {
                rank,
                started: replay.started,
            }),
            replay,
        );
        if is_stored {
            self.remove_versions(shelf, replay.started, |entry| entry.rank < rank);
        }
        is_stored
    }

    fn remove_versions(
        &mut self,
        shelf: &Shelf,
        started: u64,
        is_outdated: impl Fn(&Entry) -> bool,
    ) {
        for path in shelf
            .versions(started)
            .into_iter()
            .filter(is_outdated)
            .map(|entry| shelf.path(entry))
        {
            if self.may_replace(&path) {
                fs::remove_file(path).ok();
            }
        }
    }

    fn write(&mut self, path: &Path, replay: &Replay) -> bool {
        let written = self
            .may_replace(path)
            .then(|| files::write_whole(path, replay.to_json().as_bytes()));
        if let Some(Err(error)) = &written {
            self.note(cannot_save(error, path));
        }
        matches!(written, Some(Ok(())))
    }

    /// Only a sound file of this version is ever replaced. A damaged one is moved out of the way.
    fn may_replace(&mut self, path: &Path) -> bool {
        let error = files::read_replay(path).err();
        error.is_none_or(|error| {
            self.deal_with(path, error);
            !path.exists()
        })
    }

    fn open(&mut self, path: &Path) -> Option<(Replay, Recording)> {
        let opened = files::read_replay(path).and_then(|replay| {
            let recording = Recording::resume(&replay)?;
            Ok((replay, recording))
        });
        opened.map_err(|error| self.deal_with(path, error)).ok()
    }

    fn deal_with(&mut self, path: &Path, error: ReadError) {
        let trouble = match error {
            ReadError::Io(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return;
            }
            ReadError::Io(error) if error.kind() != ErrorKind::FileTooLarge => {
                cannot_read(&error, path)
            }
            ReadError::Replay(ReplayError::Newer) => Trouble::FromNewerVersion(shown(path)),
            _ => set_aside(path),
        };
        self.note(trouble);
    }
}

fn cannot_record(error: &io::Error, path: &Path) -> anyhow::Error {
    anyhow::anyhow!(
        "cannot record to {}: {}; choose another file",
        shown(path),
        error.kind()
    )
}

impl Table {
    pub fn replays(self) -> Vec<Arc<Replay>> {
        self.best.into_iter().map(|(replay, _)| replay).collect()
    }
}

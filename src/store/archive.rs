//! Reading and writing stored games. Trouble with them is noted, and never stops play.

use std::{
    collections::HashSet,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Home, Storage};
use crate::{
    app::{StoreWarning, StoredGame},
    game::{
        PlayerKind,
        replay::{Replay, ReplayError},
    },
    msg,
    text::{Message, error_from_message},
};

/// All that a player has stored.
pub struct Archive {
    pub(super) storage: Box<dyn Storage>,
    pub(super) home: Home,
    /// The hashes of the saves that this program has read or written.
    pub(super) known_saves: HashSet<u64>,
    /// Where `--record` wants each game.
    record: Option<PathBuf>,
    /// Why the last write to `record` failed, if it did.
    record_error: Option<io::Error>,
    warnings: Vec<StoreWarning>,
    /// How many of `warnings` have been taken.
    told: usize,
    can_save: bool,
}

impl Archive {
    pub fn new(storage: impl Storage + 'static, home: Home) -> Self {
        Self {
            storage: Box::new(storage),
            home,
            known_saves: HashSet::new(),
            record: None,
            record_error: None,
            warnings: Vec::new(),
            told: 0,
            can_save: true,
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Files a game that is no longer played: its score, its stars, its replay, and its save.
    pub fn file(&mut self, replay: &Replay, is_resumable: bool) {
        self.record(replay);
        if replay.result.moves == 0 {
            return;
        }
        if replay.players[0].kind != PlayerKind::Human {
            self.write(&self.home.last_watched(), replay);
            return;
        }
        let is_stale = self.is_stale(replay);
        // The score first, since the save may be the only other record of it.
        let is_score_safe = self.file_score(replay);
        if is_resumable {
            self.save(replay);
        } else if is_score_safe {
            self.close_save(replay);
        }
        if !is_stale {
            self.write(&self.home.last_game(), replay);
        }
    }

    /// Also writes each game that is filed to `path`. It fails now, not after the game, if that cannot work.
    #[cfg(not(target_family = "wasm"))]
    pub fn record_to(&mut self, path: &Path) -> Result<(), Message> {
        super::check_output(path, super::FileKind::Replay)?;
        self.record = Some(path.into());
        Ok(())
    }

    /// Whether the last game reached the file that `--record` named.
    #[cfg(not(target_family = "wasm"))]
    pub fn recorded(&mut self) -> anyhow::Result<()> {
        match (&self.record, self.record_error.take()) {
            (Some(path), Some(error)) => Err(super::output::cannot_write(path, &error).into()),
            _ => Ok(()),
        }
    }

    fn record(&mut self, replay: &Replay) {
        // A game that never began gives the promised file, but replaces none.
        if let Some(path) = &self.record
            && (replay.result.moves > 0 || !self.storage.exists(path))
        {
            self.record_error = self.storage.write(path, &replay.to_json()).err();
        }
    }

    /// The warnings that have not been told yet. None is told twice.
    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        let untold = self.warnings[self.told..].to_vec();
        self.told = self.warnings.len();
        untold
    }

    /// Whether every write to the player's folders has worked.
    pub fn can_save(&self) -> bool {
        self.can_save
    }

    pub(super) fn warn(&mut self, warning: StoreWarning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Only the first such failure is told.
    pub(super) fn cannot_save(&mut self, path: &Path, cause: Message) {
        if self.can_save {
            let folder = Message::path(path.parent().unwrap_or(path));
            self.warn(msg!("cannot-save", cause = cause, folder = folder));
        }
        self.can_save = false;
    }

    /// Returns whether it is stored. A damaged file in its place is set aside, and a newer version's stays.
    pub(super) fn write(&mut self, path: &Path, replay: &Replay) -> bool {
        if self.read(path).is_none() && self.storage.exists(path) {
            return false;
        }
        let written = self.storage.write(path, &replay.to_json());
        if let Err(error) = &written {
            self.cannot_save(path, Message::of_io(error));
        }
        written.is_ok()
    }

    /// Only a sound file of this version is ever removed.
    pub(super) fn remove(&mut self, path: &Path) {
        if self.read(path).is_some() {
            self.storage.remove(path).ok();
        }
    }

    /// The replay in a file, not yet checked.
    pub(super) fn read(&mut self, path: &Path) -> Option<Replay> {
        let read = read_replay_in(&*self.storage, path);
        read.map_err(|error| self.deal_with(path, error)).ok()
    }

    /// The game in a file, if its moves give its result.
    pub(super) fn open(&mut self, path: &Path) -> Option<StoredGame> {
        let replay = self.read(path)?;
        let checked = replay.check();
        let last = checked.map_err(|error| self.deal_with(path, ReadError::Replay(error)));
        Some(StoredGame {
            last: Arc::new(last.ok()?),
            replay: Arc::new(replay),
            file: path.into(),
        })
    }

    fn deal_with(&mut self, path: &Path, error: ReadError) {
        match error {
            ReadError::Io(error) if is_missing(&error) => {}
            ReadError::Io(error) => self.cannot_read(path, &error),
            ReadError::Replay(ReplayError::Newer) => {
                self.warn(msg!("from-newer", file = Message::path(path)));
            }
            ReadError::TooLarge | ReadError::Replay(_) => self.set_aside(path),
        }
    }

    pub(super) fn cannot_read(&mut self, path: &Path, error: &io::Error) {
        let cause = msg!(
            "in-file",
            file = Message::path(path),
            cause = Message::of_io(error)
        );
        self.warn(msg!("cannot-read", cause = cause));
    }

    /// Renames a damaged file to a name that is not taken.
    pub(super) fn set_aside(&mut self, path: &Path) {
        let mut aside = path.with_added_extension("damaged");
        let mut attempt = 1;
        while self.storage.exists(&aside) {
            attempt += 1;
            aside = path.with_added_extension(format!("damaged-{attempt}"));
        }
        match self.storage.rename(path, &aside) {
            Ok(()) => self.warn(msg!("set-aside", file = Message::path(&aside))),
            Err(error) => self.cannot_read(path, &error),
        }
    }
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Why a file gives no replay.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    TooLarge,
    Replay(ReplayError),
}

impl ReadError {
    pub fn message(&self) -> Message {
        match self {
            Self::Io(error) => Message::of_io(error),
            Self::TooLarge => msg!("over-limit", mib = Replay::MAX_FILE_BYTES >> 20),
            Self::Replay(error) => error.message(),
        }
    }
}
error_from_message!(ReadError);

pub(super) fn read_replay_in(storage: &dyn Storage, path: &Path) -> Result<Replay, ReadError> {
    match storage.read(path, Replay::MAX_FILE_BYTES) {
        Ok(text) => Replay::from_json(&text).map_err(ReadError::Replay),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(ReadError::TooLarge),
        Err(error) => Err(ReadError::Io(error)),
    }
}

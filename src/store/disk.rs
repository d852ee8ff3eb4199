//! Files on the disk: read within a limit, and written whole or not at all.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{ReadError, Storage, archive::read_replay_in};
use crate::{game::replay::Replay, text::decode};

/// Systems give up on a chain of symbolic links at about this length.
const MOST_LINKS: usize = 40;
/// On Windows a rename fails while a virus scanner has the file open.
const RENAME_TRIES: u32 = if cfg!(windows) { 10 } else { 1 };

/// The real file system.
#[derive(Clone, Copy)]
pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<String> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        // A pipe states no length.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(decode(&bytes).into_owned())
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        write_whole(path, text.as_bytes())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists() && !path.is_dir()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    /// The lock is on a file of its own, since the one that is edited gets replaced.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidFilename)?)?;
        let file = File::create(path.with_extension("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }
}

/// The replay in a file, not yet checked.
pub fn read_replay(path: &Path) -> Result<Replay, ReadError> {
    read_replay_in(&Disk, path)
}

/// However the program ends, the path then holds its old bytes or these. Missing folders are made.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is to be written to, not replaced.
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let path = behind_links(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut tries = 1;
    loop {
        match draft.persist(&path) {
            Ok(_) => return Ok(()),
            Err(failure) if tries == RENAME_TRIES => return Err(failure.error),
            Err(failure) => draft = failure.file,
        }
        thread::sleep(Duration::from_millis(20) * tries);
        tries += 1;
    }
}

/// Where a path leads, also if nothing is there yet. Writing there leaves a link a link.
pub(super) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::InvalidFilename.into())
}

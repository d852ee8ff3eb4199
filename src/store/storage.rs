//! What the store needs from a platform: text under a path.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

/// A place for files, which several programs may use at once.
pub trait Storage: Send {
    /// A file's text. One of more than `limit` bytes gives [`ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, limit: u64) -> io::Result<String>;

    /// However the program ends, the path then holds its old text or this one. Folders are made as needed.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files and folders in a folder. One that is missing has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn exists(&self, path: &Path) -> bool {
        self.read(path, u64::MAX).is_ok()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from, u64::MAX)?)?;
        self.remove(from)
    }

    /// Keeps other programs from editing a file until the result is dropped.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

/// [`Storage::list`] for a storage that knows only the paths of its files.
pub fn children<'a>(files: impl IntoIterator<Item = &'a Path>, folder: &Path) -> Vec<PathBuf> {
    let mut found = BTreeSet::new();
    for file in files {
        if let Ok(inside) = file.strip_prefix(folder) {
            found.extend(inside.iter().next().map(|name| folder.join(name)));
        }
    }
    found.into_iter().collect()
}

/// Files that last as long as the program. Its clones share them.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<PathBuf, String>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, String>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, limit: u64) -> io::Result<String> {
        match self.files().get(path) {
            Some(text) if text.len() as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
            Some(text) => Ok(text.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.files().insert(path.into(), text.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        children(self.files().keys().map(PathBuf::as_path), folder)
    }
}

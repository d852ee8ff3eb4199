//! The player's files in the browser's local storage, one key for each.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use smart_snake::store::{Memory, Storage, children};
use wasm_bindgen::JsValue;

use crate::host;

#[derive(Clone, Default)]
pub struct LocalStorage {
    /// What the browser has refused to keep. It lasts as long as the page.
    refused: Memory,
}

fn cause(error: JsValue) -> io::Error {
    match error.as_string().as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    }
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, limit: u64) -> io::Result<String> {
        if self.refused.exists(path) {
            return self.refused.read(path, limit);
        }
        match host::get_item(&path.to_string_lossy()) {
            Ok(Some(text)) if text.len() as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
            Ok(Some(text)) => Ok(text),
            Ok(None) | Err(_) => Err(ErrorKind::NotFound.into()),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        match host::set_item(&path.to_string_lossy(), text) {
            Ok(()) => self.refused.remove(path),
            Err(error) => self.refused.write(path, text).and(Err(cause(error))),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.refused.remove(path)?;
        host::remove_item(&path.to_string_lossy()).map_err(cause)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys = host::stored_keys(&folder.to_string_lossy()).unwrap_or_default();
        let refused = self.refused.list(folder);
        let files = keys
            .iter()
            .map(Path::new)
            .chain(refused.iter().map(PathBuf::as_path));
        children(files, folder)
    }
}

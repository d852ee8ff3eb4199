//! Files that the user names for output. None is overwritten by something of another kind.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::Path,
};

use super::{disk::behind_links, read_replay};
use crate::{
    msg,
    text::{Message, decode},
};

/// Enough of a file to tell its kind.
const START_BYTES: u64 = 256;

/// What is about to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Replay,
    Gif,
    Png,
    /// A table whose first line starts with these words.
    Csv(&'static str),
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Replay => "json",
            Self::Gif => "gif",
            Self::Png => "png",
            Self::Csv(_) => "csv",
        }
    }

    /// Whether the file is of this kind, or holds nothing to lose.
    fn may_replace(self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?
            .take(START_BYTES)
            .read_to_end(&mut start)?;
        Ok(match self {
            _ if start.is_empty() => true,
            Self::Replay => read_replay(path).is_ok(),
            Self::Gif => start.starts_with(b"GIF8"),
            Self::Png => start.starts_with(b"\x89PNG"),
            Self::Csv(header) => decode(&start).starts_with(header),
        })
    }
}

/// Fails now, and not after the work, if the file cannot be written or holds something else.
pub fn check_output(path: &Path, kind: FileKind) -> Result<(), Message> {
    let file = Message::path(path);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_known = ["json", "gif", "png", "csv"]
        .iter()
        .any(|&it| extension == it);
    if is_known && extension != kind.extension() {
        return Err(msg!(
            "wrong-extension",
            file = file,
            right = kind.extension()
        ));
    }
    match is_safe(path, kind) {
        Ok(true) => Ok(()),
        Ok(false) => Err(msg!("would-overwrite", file = file)),
        Err(error) => Err(cannot_write(path, &error)),
    }
}

fn is_safe(path: &Path, kind: FileKind) -> io::Result<bool> {
    let mut folder = behind_links(path)?;
    folder.pop();
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe keeps nothing.
        Ok(old) if !old.is_file() => return Ok(true),
        Ok(_) if !kind.may_replace(path)? => return Ok(false),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // A missing folder is a slip of the keyboard only where it would cost a game.
        Err(_) if kind != FileKind::Replay => fs::create_dir_all(&folder)?,
        _ => {}
    }
    tempfile::tempfile_in(folder)?;
    Ok(true)
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!(
        "cannot-write",
        file = Message::path(path),
        cause = Message::of_io(error)
    )
}

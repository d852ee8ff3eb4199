//! File errors as the player is told of them.

use std::{fs, io, path::Path};

use super::files::shown;
use crate::app::Trouble;

pub(super) fn cannot_save(error: &io::Error, path: &Path) -> Trouble {
    Trouble::CannotSave(format!(
        "{} ({})",
        error.kind(),
        shown(path.parent().unwrap_or(path))
    ))
}

pub(super) fn cannot_read(error: &io::Error, path: &Path) -> Trouble {
    Trouble::CannotRead(format!("{}: {error}", shown(path)))
}

/// Renames a damaged file to a name that is not taken.
pub(super) fn set_aside(path: &Path) -> Trouble {
    let mut names = (1..).map(|attempt| match attempt {
        1 => path.with_added_extension("damaged"),
        _ => path.with_added_extension(format!("damaged-{attempt}")),
    });
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map_or_else(
        |error| cannot_read(&error, path),
        |()| Trouble::SetAside(shown(&aside)),
    )
}

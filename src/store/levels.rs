//! Finding a level by its name or its file.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::{Home, Storage};
use crate::{
    app::NamedLevel,
    game::{Level, level::BuiltIn},
    journey::Stage,
    msg,
    text::{Message, printable},
};

/// A built-in level, a file, a level in the player's folder, or a stage's map. `None` if there is no such thing.
pub fn find_level(
    storage: &dyn Storage,
    home: &Home,
    wanted: &str,
) -> Option<Result<NamedLevel, Message>> {
    if let Some(entry) = BuiltIn::named(wanted) {
        return Some(Ok(NamedLevel {
            name: entry.name.into(),
            level: entry.level().into(),
        }));
    }
    if storage.exists(Path::new(wanted)) {
        return Some(load(storage, Path::new(wanted)));
    }
    let is_wanted = |path: &&PathBuf| {
        plain(&file_name(path)) == plain(wanted) || plain(&stem(path)) == plain(wanted)
    };
    let files = own_files(storage, home);
    let own = files.iter().find(is_wanted).map(|path| load(storage, path));
    own.or_else(|| {
        let stage = Stage::named(wanted)?;
        Some(Ok(NamedLevel {
            name: stage.name.into(),
            level: stage.rules.level.clone()?,
        }))
    })
}

/// A name as it is compared. macOS stores é as an e and an accent.
fn plain(name: &str) -> String {
    #[cfg(not(target_family = "wasm"))]
    let name = String::from_iter(unicode_normalization::UnicodeNormalization::nfc(name));
    name.to_lowercase()
}

/// Puts a map among the player's levels, under a name that no other map has.
pub fn add_level(
    storage: &dyn Storage,
    home: &Home,
    name: &str,
    map: &str,
) -> Result<NamedLevel, Message> {
    let name = stem(Path::new(name));
    let name = name.trim_start_matches('.');
    Level::parse(name, map).map_err(|error| error.message())?;
    let mut path = home.levels().join(format!("{name}.txt"));
    let mut attempt = 1;
    while storage
        .read(&path, u64::MAX)
        .is_ok_and(|other| other != map)
    {
        attempt += 1;
        path = home.levels().join(format!("{name}-{attempt}.txt"));
    }
    // Where it cannot be kept, the next save says so.
    storage.write(&path, map).ok();
    load(storage, &path)
}

/// The levels in the player's folder, by name, or what is wrong with each.
pub fn own_levels(storage: &dyn Storage, home: &Home) -> Vec<Result<NamedLevel, Message>> {
    let files = own_files(storage, home);
    files.iter().map(|path| load(storage, path)).collect()
}

fn own_files(storage: &dyn Storage, home: &Home) -> Vec<PathBuf> {
    let mut paths = storage.list(&home.levels());
    // Editors leave hidden files and backups.
    paths.retain(|path| {
        let name = file_name(path);
        storage.exists(path) && !name.starts_with('.') && !name.ends_with('~')
    });
    paths.sort();
    paths
}

fn load(storage: &dyn Storage, path: &Path) -> Result<NamedLevel, Message> {
    let file = Message::path(path);
    let limit = Level::MAX_FILE_BYTES as u64;
    let text = storage.read(path, limit).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::FileTooLarge => msg!("over-limit", mib = limit >> 20),
            _ => Message::of_io(&error),
        };
        msg!("in-file", file = file.clone(), cause = cause)
    })?;
    let level = Level::parse(&stem(path), &text)
        .map_err(|error| msg!("in-map", file = file, cause = error.message()))?;
    // With its ending, the name cannot be taken for a built-in level's.
    let is_shadowed = BuiltIn::named(&stem(path)).is_some();
    let name = if is_shadowed {
        file_name(path)
    } else {
        stem(path)
    };
    Ok(NamedLevel {
        name,
        level: level.into(),
    })
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

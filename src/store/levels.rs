//! Finding a level by its name or its file.

use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::{
    Home,
    files::{self, shown},
};
use crate::text::printable;
use crate::{
    app::NamedLevel,
    game::{Level, level::BUILT_IN},
};

/// A built-in level, one in the player's folder, or a file. `None` if there is no such thing.
pub fn find_level(home: &Home, wanted: &str) -> Option<anyhow::Result<NamedLevel>> {
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    if let Some(entry) = BUILT_IN
        .iter()
        .find(|entry| is_wanted(entry.name) || is_wanted(entry.chinese_name))
    {
        return Some(Ok(NamedLevel {
            name: entry.name.into(),
            level: entry.level().into(),
        }));
    }
    let file = Some(PathBuf::from(wanted)).filter(|path| path.exists() && !path.is_dir());
    let own = || {
        own_files(home)
            .into_iter()
            .find(|path| is_wanted(&file_name(path)) || is_wanted(&stem(path)))
    };
    file.or_else(own).map(|path| load(&path))
}

/// The levels in the player's folder, by name, or what is wrong with each.
pub fn own_levels(home: &Home) -> Vec<anyhow::Result<NamedLevel>> {
    own_files(home).iter().map(|path| load(path)).collect()
}

fn own_files(home: &Home) -> Vec<PathBuf> {
    // Editors leave hidden files and backups.
    let is_level = |path: &PathBuf| {
        path.is_file() && !file_name(path).starts_with('.') && !file_name(path).ends_with('~')
    };
    let mut paths: Vec<_> = files::list(&home.levels()).filter(is_level).collect();
    paths.sort();
    paths
}

fn load(path: &Path) -> anyhow::Result<NamedLevel> {
    let text = files::read_text(path, Level::MAX_FILE_BYTES as u64);
    let text = text.map_err(|error| anyhow!("{}: {error}", shown(path)))?;
    let level =
        Level::parse(&stem(path), &text).map_err(|error| anyhow!("{}, {error}", shown(path)))?;
    // With its ending, the name cannot be taken for a built-in level's.
    let is_shadowed = BUILT_IN
        .iter()
        .any(|entry| entry.name.eq_ignore_ascii_case(&stem(path)));
    Ok(NamedLevel {
        name: if is_shadowed {
            file_name(path)
        } else {
            stem(path)
        },
        level: level.into(),
    })
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

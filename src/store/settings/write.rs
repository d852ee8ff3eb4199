//! Writing choices into the settings file, around everything else that is in it.

use std::{
    fs::{self, File},
    io,
};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{VERSION, is_from_newer_version, plain, read_file};
use crate::{
    app::{Setting, Trouble},
    store::{
        Home,
        archive::cannot_save,
        files::{shown, write_whole},
    },
};

const TEMPLATE: &str = include_str!("template.toml");

/// Writes the commented file, unless there is one.
pub fn create_settings(home: &Home) -> io::Result<()> {
    let _lock = lock(home)?;
    if home.settings().exists() { Ok(()) } else { write_whole(&home.settings(), TEMPLATE.as_bytes()) }
}

pub(in crate::store) fn remember(home: &Home, settings: &[Setting]) -> Result<(), Trouble> {
    let path = home.settings();
    let failed = |error| cannot_save(&error, &path);
    let _lock = lock(home).map_err(failed)?;
    let text = read_file(home).map_err(failed)?.unwrap_or_else(|| TEMPLATE.into());
    let mut file: DocumentMut = text.parse().map_err(|_| Trouble::CannotRead(shown(&path)))?;
    if is_from_newer_version(&file) {
        return Err(Trouble::FromNewerVersion(shown(&path)));
    }
    put(&mut file, false, "version", VERSION.into());
    for setting in settings {
        let (is_rule, key, value) = entry(setting);
        put(&mut file, is_rule, key, value);
        if matches!(setting, Setting::Size(_)) {
            put(&mut file, true, "level", "none".into());
        }
    }
    // The editor writes \n throughout.
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let edited: String = file.to_string().lines().flat_map(|line| [line, line_end]).collect();
    write_whole(&path, edited.as_bytes()).map_err(failed)
}

/// The lock is on a file of its own, since the settings file is replaced.
fn lock(home: &Home) -> io::Result<File> {
    let path = home.settings().with_extension("lock");
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::create(path)?;
    file.lock().map(|()| file)
}

/// Whether it is a rule, its key and its value.
fn entry(setting: &Setting) -> (bool, &'static str, Value) {
    let word = |word: &dyn ToString| Value::from(word.to_string());
    let number = |number: usize| Value::from(number as i64);
    match setting {
        Setting::Size(size) => (true, "size", word(size)),
        Setting::Walls(walls) => (true, "walls", word(walls)),
        Setting::Start(start) => (true, "start", word(start)),
        Setting::Length(length) => (true, "length", length.map_or("usual".into(), number)),
        Setting::Food(food) => (true, "food", number(*food)),
        Setting::Speed(speed) => (true, "speed", number(*speed as usize)),
        Setting::SpeedUp(on) => (true, "speed_up", (*on).into()),
        Setting::Obstacles(count) => (true, "obstacles", number(*count)),
        Setting::Level(level) => (true, "level", level.as_ref().map_or("none".into(), |level| word(&level.name))),
        Setting::Rival(rival) => (true, "rival", rival.map_or("none".into(), |rival| word(&rival))),
        Setting::Theme(name) => (false, "theme", word(name)),
        Setting::Language(lang) => (false, "language", word(lang)),
        Setting::Steering(steering) => (false, "steering", word(steering)),
        Setting::ReducedMotion(on) => (false, "reduced_motion", (*on).into()),
    }
}

/// Changes the key where the player wrote it, or else adds it where it belongs.
fn put(file: &mut DocumentMut, is_rule: bool, key: &str, mut value: Value) {
    let rules_key = typed_key(file.as_table(), "rules");
    let rules = file.get(&rules_key).and_then(Item::as_table_like);
    let is_in_rules = rules.is_some_and(|rules| rules.contains_key(&typed_key(rules, key)));
    let is_on_top = file.contains_key(&typed_key(file.as_table(), key));
    let table: Option<&mut dyn TableLike> = if is_in_rules || is_rule && !is_on_top {
        file.entry(&rules_key).or_insert_with(toml_edit::table).as_table_like_mut()
    } else {
        Some(file.as_table_mut())
    };
    let Some(table) = table else { return };
    match table.get_mut(&typed_key(table, key)).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, value.into()),
    }
}

/// The key as the player spelled it.
fn typed_key(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(typed, _)| typed).find(|typed| plain(typed) == key).unwrap_or(key).into()
}

//! Writing choices into the settings file, around everything else that is in it.

use std::{
    fs::{self, File},
    io,
};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{VERSION, is_from_newer_version, plain, read_file, with_plain_blanks};
use crate::{
    app::{Setting, Trouble},
    store::{
        Home,
        files::{shown, write_whole},
        trouble::cannot_save,
    },
};

const TEMPLATE: &str = include_str!("template.toml");

/// Writes the commented file, unless there is one.
pub fn create_settings(home: &Home) -> io::Result<()> {
    let _lock = lock(home)?;
    if home.settings().exists() {
        Ok(())
    } else {
        write_whole(&home.settings(), TEMPLATE.as_bytes())
    }
}

pub(in crate::store) fn remember(home: &Home, settings: &[Setting]) -> Result<(), Trouble> {
    let path = home.settings();
    let failed = |error| cannot_save(&error, &path);
    let _lock = lock(home).map_err(failed)?;
    let text = read_file(home)
        .map_err(failed)?
        .unwrap_or_else(|| TEMPLATE.into());
    if text.contains(char::REPLACEMENT_CHARACTER) {
        // Writing it back would garble the comments that are in another encoding.
        return Err(Trouble::CannotSave(format!("not UTF-8 ({})", shown(&path))));
    }
    let parse = |text: &str| {
        text.parse::<DocumentMut>()
            .map_err(|_| Trouble::CannotRead(shown(&path)))
    };
    let mut file = parse(&with_plain_blanks(&text))?;
    if is_from_newer_version(&file) {
        return Err(Trouble::FromNewerVersion(shown(&path)));
    }
    let leaves_level =
        |setting: &Setting| matches!(setting, Setting::Size(_)).then_some(Setting::Level(None));
    let entries = settings
        .iter()
        .flat_map(|setting| [Some(setting.clone()), leaves_level(setting)])
        .flatten();
    for (section, key, value) in [(Section::Top, "version", VERSION.into())]
        .into_iter()
        .chain(entries.map(|s| entry(&s)))
    {
        // The template's line is switched on, so that the player cannot later set the key twice by doing so.
        let example = TEMPLATE
            .lines()
            .find(|line| line.starts_with(&format!("# {key} = ")));
        if let Some(example) = example.filter(|_| section_of(&file, key).is_none()) {
            file = parse(&file.to_string().replacen(
                &format!("\n{example}"),
                &format!("\n{}", &example[2..]),
                1,
            ))?;
        }
        put(&mut file, section, key, value);
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    write_whole(&path, file.to_string().replace('\n', line_end).as_bytes()).map_err(failed)
}

/// The lock is on a file of its own, since the settings file is replaced.
fn lock(home: &Home) -> io::Result<File> {
    let path = home.settings().with_extension("lock");
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::create(path)?;
    file.lock().map(|()| file)
}

/// Its section, its key and its value.
fn entry(setting: &Setting) -> (Section, &'static str, Value) {
    use Section::{Rules, Top};
    let word = |word: &dyn ToString| Value::from(word.to_string());
    let number = |number: usize| Value::from(number as i64);
    match setting {
        Setting::Size(size) => (Rules, "size", word(size)),
        Setting::Walls(walls) => (Rules, "walls", word(walls)),
        Setting::Start(start) => (Rules, "start", word(start)),
        Setting::Length(length) => (Rules, "length", length.map_or("usual".into(), number)),
        Setting::Food(food) => (Rules, "food", number(*food)),
        Setting::Speed(speed) => (Rules, "speed", number(*speed as usize)),
        Setting::SpeedUp(on) => (Rules, "speed_up", (*on).into()),
        Setting::Obstacles(count) => (Rules, "obstacles", number(*count)),
        Setting::Level(level) => (
            Rules,
            "level",
            level
                .as_ref()
                .map_or("none".into(), |level| word(&level.name)),
        ),
        Setting::Rivals(rivals) => (
            Rules,
            "rival",
            rivals
                .first()
                .map_or("none".into(), |rival| word(&rival.player().kind)),
        ),
        Setting::Theme(name) => (Top, "theme", word(name)),
        Setting::Language(lang) => (Top, "language", word(lang)),
        Setting::Steering(steering) => (Top, "steering", word(steering)),
        Setting::ReducedMotion(on) => (Top, "reduced_motion", (*on).into()),
    }
}

#[derive(PartialEq)]
enum Section {
    Top,
    Rules,
}

/// Where the key is set, if it is.
fn section_of(file: &DocumentMut, key: &str) -> Option<Section> {
    let has_key = |table: &dyn TableLike| table.contains_key(&typed_key(table, key));
    let rules = file
        .get(&typed_key(file.as_table(), "rules"))
        .and_then(Item::as_table_like);
    rules
        .is_some_and(has_key)
        .then_some(Section::Rules)
        .or(has_key(file.as_table()).then_some(Section::Top))
}

/// Changes the key where the player wrote it, or else adds it where it belongs.
fn put(file: &mut DocumentMut, usual_section: Section, key: &str, mut value: Value) {
    let rules_key = typed_key(file.as_table(), "rules");
    let table: Option<&mut dyn TableLike> =
        if section_of(file, key).unwrap_or(usual_section) == Section::Rules {
            file.entry(&rules_key)
                .or_insert_with(toml_edit::table)
                .as_table_like_mut()
        } else {
            Some(file.as_table_mut())
        };
    let Some(table) = table else { return };
    match table
        .get_mut(&typed_key(table, key))
        .and_then(Item::as_value_mut)
    {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, value.into()),
    }
}

/// The key as the player spelled it.
fn typed_key(table: &dyn TableLike, key: &str) -> String {
    table
        .iter()
        .map(|(typed, _)| typed)
        .find(|typed| plain(typed) == key)
        .unwrap_or(key)
        .into()
}

//! From the settings file's text to choices, or to the place of its first mistake.

use toml_edit::Document;

use super::{
    VERSION,
    entry::{Entry, Mistake},
    is_from_newer_version,
};
use crate::{
    app::{BINDABLE, Choice, Config, Key, Rgb, Setting, Theme, Values},
    msg,
    store::{Archive, find_level},
    text::printable,
};

pub(super) const COLOUR_KEYS: [&str; 10] = [
    "backdrop",
    "text",
    "floor",
    "floor2",
    "wall",
    "food",
    "head",
    "body",
    "rival_head",
    "rival_body",
];

pub(super) fn apply(text: &str, archive: &mut Archive, config: &mut Config) -> Result<(), Mistake> {
    let file = Document::parse(text).map_err(|error| Mistake {
        at: error.span().unwrap_or_default().start,
        cause: msg!(
            "settings-syntax",
            cause = printable(error.message().trim_end())
        ),
    })?;
    if is_from_newer_version(&file) {
        archive.warn_of_newer_settings();
        return Ok(());
    }
    // A rule means the same above `[rules]` as below it, and so does any other setting.
    let mut lines = Vec::new();
    let mut sections = Vec::new();
    for entry in Entry::all_in(file.as_table()) {
        match entry.key.as_str() {
            "version" if entry.text() == VERSION.to_string() => {}
            "version" => return Err(entry.mistake(msg!("choose-from", words = "1"))),
            "rules" => lines.extend(entry.section()?),
            "keys" | "themes" => sections.push(entry),
            _ => lines.push(entry),
        }
    }
    // First, so that a mistake is told in this language.
    if let Some(line) = lines.iter().find(|line| line.key == "language") {
        choose(line, archive, config)?;
    }
    for section in sections {
        for entry in section.section()? {
            match section.key.as_str() {
                "keys" => bind(&entry, config)?,
                _ => add_theme(&entry, config)?,
            }
        }
    }
    // A size leaves any level, so the level comes last, wherever it was written.
    lines.sort_by_key(|line| line.key == "level");
    for (place, line) in lines.iter().enumerate() {
        if lines[..place].iter().any(|earlier| earlier.key == line.key) {
            return Err(line.mistake(msg!("settings-twice")));
        }
        choose(line, archive, config)?;
    }
    Ok(())
}

fn choose(line: &Entry, archive: &mut Archive, config: &mut Config) -> Result<(), Mistake> {
    let Some(setting) = Setting::find(&line.key) else {
        let mut known: Vec<_> = Setting::all().iter().map(|setting| setting.key).collect();
        known.extend(["[rules]", "[keys]", "[themes.NAME]"]);
        return Err(line.unknown(&known));
    };
    let choice = match setting.values {
        Values::Level => level(&line.text(), archive),
        _ => Choice::new(setting.key, line.text()),
    };
    config.apply(&choice).map_err(|advice| line.mistake(advice))
}

/// A level's file may have been renamed or spoilt since it was chosen. That must not stop the game.
fn level(name: &str, archive: &mut Archive) -> Choice {
    if name.eq_ignore_ascii_case("none") {
        return Choice::level(None);
    }
    match find_level(&*archive.storage, &archive.home, name) {
        Some(Ok(level)) => return Choice::level(Some(&level)),
        Some(Err(cause)) => archive.warn(msg!("cannot-read", cause = cause)),
        None => archive.warn(msg!("level-gone", name = printable(name))),
    }
    Choice::level(None)
}

fn bind(entry: &Entry, config: &mut Config) -> Result<(), Mistake> {
    let Some(&(_, action, _)) = BINDABLE.iter().find(|(name, ..)| *name == entry.key) else {
        return Err(entry.unknown(&BINDABLE.map(|(name, ..)| name)));
    };
    for name in entry.texts() {
        let key: Key = name
            .parse()
            .map_err(|_| entry.mistake(msg!("settings-bad-key")))?;
        if config.keys.own_action(key).is_some() {
            return Err(entry.mistake(msg!("settings-key-taken", key = printable(&name))));
        }
        config.keys.bind(key, action);
    }
    Ok(())
}

fn add_theme(entry: &Entry, config: &mut Config) -> Result<(), Mistake> {
    let lines = entry.section()?;
    let same_name = config.find_theme(entry.typed_key).ok();
    let base = match lines.iter().find(|line| line.key == "base") {
        Some(line) => config
            .find_theme(&line.text())
            .map_err(|advice| line.mistake(advice))?,
        None => same_name.unwrap_or(0),
    };
    let mut theme = config.themes[base].clone();
    theme.name = printable(entry.typed_key).into();
    for line in lines.iter().filter(|line| line.key != "base") {
        let Some(colour) = colour_named(&mut theme, &line.key) else {
            return Err(line.unknown(&[&["base"], &COLOUR_KEYS[..]].concat()));
        };
        *colour = line
            .text()
            .parse()
            .map_err(|_| line.mistake(msg!("settings-bad-colour")))?;
    }
    match same_name {
        Some(place) => config.themes[place] = theme,
        None => config.themes.push(theme),
    }
    Ok(())
}

fn colour_named<'a>(theme: &'a mut Theme, key: &str) -> Option<&'a mut Rgb> {
    Some(match key {
        "backdrop" => &mut theme.backdrop,
        "text" => &mut theme.text,
        "floor" => &mut theme.floor[0],
        "floor2" => &mut theme.floor[1],
        "wall" => &mut theme.wall,
        "food" => &mut theme.food,
        "head" => &mut theme.snakes[0].head,
        "body" => &mut theme.snakes[0].body,
        "rival_head" => &mut theme.snakes[1].head,
        "rival_body" => &mut theme.snakes[1].body,
        _ => return None,
    })
}

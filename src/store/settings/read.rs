//! From the settings file's text to settings, or to the place of its first mistake.

use std::str::FromStr;

use strum::VariantNames;
use toml_edit::{Document, Item, TableLike, Value};

use super::{is_from_newer_version, plain};
use crate::text::printable;
use crate::{
    app::{BINDABLE, Config, Key, Rival, Setting},
    game::{Rules, Size},
    store::{Home, find_level},
};

const GENERAL_KEYS: &str = "theme, language, steering, reduced_motion";
const RULE_KEYS: &str =
    "size, walls, speed, speed_up, food, length, start, obstacles, level, rival";
const COLOUR_KEYS: &str =
    "base, backdrop, text, floor, floor2, wall, food, head, body, rival_head, rival_body";

pub(super) struct Mistake {
    /// In bytes from the start of the text.
    pub at: usize,
    pub cause: String,
}

/// A `key = value` line, or a section.
struct Entry<'a> {
    key: String,
    typed_key: &'a str,
    at: usize,
    item: &'a Item,
}

/// Returns whether the file is one that this version understands.
pub(super) fn apply(text: &str, home: &Home, config: &mut Config) -> Result<bool, Mistake> {
    let file = Document::parse(text).map_err(|error| Mistake {
        at: error.span().unwrap_or_default().start,
        cause: format!(
            "{}; a line is name = value, a [section] or a # comment",
            error.message().trim_end()
        ),
    })?;
    if is_from_newer_version(&file) {
        return Ok(false);
    }
    let mut choices = Vec::new();
    for entry in entries(file.as_table()) {
        match entry.key.as_str() {
            "version" => _ = entry.number(1, 1)?,
            "rules" => choices.extend(entry.section()?),
            "keys" => entry
                .section()?
                .iter()
                .try_for_each(|binding| bind(binding, config))?,
            "themes" => entry
                .section()?
                .iter()
                .try_for_each(|theme| add_theme(theme, config))?,
            _ => choices.push(entry),
        }
    }
    // A size leaves any level, so the level comes last, wherever it was written.
    choices.sort_by_key(|entry| entry.key == "level");
    for (place, entry) in choices.iter().enumerate() {
        if choices[..place]
            .iter()
            .any(|earlier| earlier.key == entry.key)
        {
            return Err(entry.mistake("it is set twice; remove one"));
        }
        config.apply(setting(entry, home, config)?);
    }
    Ok(true)
}

fn entries(table: &dyn TableLike) -> Vec<Entry<'_>> {
    let at = |key| {
        table
            .key(key)
            .and_then(|key| key.span())
            .unwrap_or_default()
            .start
    };
    table
        .iter()
        .map(|(key, item)| Entry {
            key: plain(key),
            typed_key: key,
            at: at(key),
            item,
        })
        .collect()
}

/// A rule means the same above `[rules]` as below it, and so does a general setting.
fn setting(entry: &Entry, home: &Home, config: &Config) -> Result<Setting, Mistake> {
    let is = |word: &str| entry.text().eq_ignore_ascii_case(word);
    let most = Size::square(Size::MAX_SIDE).area();
    Ok(match entry.key.as_str() {
        "size" => Setting::Size(entry.parse()?),
        "walls" => Setting::Walls(entry.word("")?),
        "speed" => Setting::Speed(entry.number(1, Rules::MAX_SPEED as usize)? as u32),
        "speed_up" => Setting::SpeedUp(entry.switch()?),
        "food" => Setting::Food(entry.number(1, most)?),
        "length" => Setting::Length((!is("usual")).then(|| entry.number(1, most)).transpose()?),
        "start" => Setting::Start(entry.word("")?),
        "obstacles" => Setting::Obstacles(entry.number(0, most)?),
        "rival" if is("none") => Setting::Rivals(Vec::new()),
        "rival" => {
            let rival = entry.text().parse().ok().and_then(Rival::of);
            Setting::Rivals(vec![rival.ok_or_else(|| {
                entry.mistake("choose from none, human, greedy, smart")
            })?])
        }
        "level" if is("none") => Setting::Level(None),
        "level" => match find_level(home, &entry.text()) {
            Some(level) => Setting::Level(Some(level.map_err(|error| entry.mistake(error))?)),
            None => {
                return Err(
                    entry.mistake("choose none, a name that `snake levels` lists, or a file")
                );
            }
        },
        "theme" => {
            config
                .find_theme(&entry.text())
                .map_err(|choices| entry.mistake(choices))?;
            Setting::Theme(entry.text())
        }
        "language" => Setting::Language(entry.word("")?),
        "steering" => Setting::Steering(entry.word("")?),
        "reduced_motion" => Setting::ReducedMotion(entry.switch()?),
        _ => {
            return Err(entry.unknown(&format!(
                "{GENERAL_KEYS}, {RULE_KEYS}, [rules], [keys], [themes.NAME]"
            )));
        }
    })
}

fn bind(entry: &Entry, config: &mut Config) -> Result<(), Mistake> {
    let Some(&(_, action, _)) = BINDABLE.iter().find(|(name, ..)| *name == entry.key) else {
        return Err(entry.unknown(&BINDABLE.map(|(name, ..)| name).join(", ")));
    };
    let names = entry.item.as_array().map_or_else(
        || vec![entry.text()],
        |keys| keys.iter().map(text_of).collect(),
    );
    for name in names {
        let key = Key::from_str(&name).map_err(|cause| entry.mistake(cause))?;
        if config.keys.own_action(key).is_some() {
            return Err(entry.mistake(format!(
                "\"{name}\" already does something else; choose another key"
            )));
        }
        config.keys.bind(key, action);
    }
    Ok(())
}

fn add_theme(entry: &Entry, config: &mut Config) -> Result<(), Mistake> {
    let (bases, colours): (Vec<_>, Vec<_>) = entry
        .section()?
        .into_iter()
        .partition(|line| line.key == "base");
    let same_name = config.find_theme(entry.typed_key).ok();
    let base = bases.first().map(|base| {
        config
            .find_theme(&base.text())
            .map_err(|choices| base.mistake(choices))
    });
    let mut theme = config.themes[base.transpose()?.or(same_name).unwrap_or(0)].clone();
    theme.name = printable(entry.typed_key).into();
    for line in colours {
        *match line.key.as_str() {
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
            _ => return Err(line.unknown(COLOUR_KEYS)),
        } = line.parse()?;
    }
    match same_name {
        Some(place) => config.themes[place] = theme,
        None => config.themes.push(theme),
    }
    Ok(())
}

/// `8` and `"8"` say the same.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) if text.value().trim().is_empty() => text.value().clone(),
        Value::String(text) => text.value().trim().into(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(on) => on.value().to_string(),
        Value::Datetime(_) | Value::Array(_) | Value::InlineTable(_) => String::new(),
    }
}

impl<'a> Entry<'a> {
    fn text(&self) -> String {
        self.item.as_value().map(text_of).unwrap_or_default()
    }

    fn mistake(&self, advice: impl std::fmt::Display) -> Mistake {
        let key: String = self.typed_key.chars().take(40).collect();
        Mistake {
            at: self.at,
            cause: format!("{key}: {advice}"),
        }
    }

    fn unknown(&self, known: &str) -> Mistake {
        self.mistake(format!(
            "there is no such setting here; choose from {known}"
        ))
    }

    fn section(&self) -> Result<Vec<Entry<'a>>, Mistake> {
        self.item
            .as_table_like()
            .map(entries)
            .ok_or_else(|| self.mistake("this must be a [section]"))
    }

    fn parse<T: FromStr<Err: std::fmt::Display>>(&self) -> Result<T, Mistake> {
        self.text().parse().map_err(|cause| self.mistake(cause))
    }

    fn word<T: FromStr + VariantNames>(&self, also: &str) -> Result<T, Mistake> {
        self.text()
            .parse()
            .map_err(|_| self.mistake(format!("choose from {also}{}", T::VARIANTS.join(", "))))
    }

    fn number(&self, least: usize, most: usize) -> Result<usize, Mistake> {
        let number = self
            .text()
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.mistake(format!("choose a whole number from {least} to {most}")))
    }

    fn switch(&self) -> Result<bool, Mistake> {
        self.text()
            .to_lowercase()
            .parse()
            .map_err(|_| self.mistake("choose true or false"))
    }
}

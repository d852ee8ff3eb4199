//! Everything that a player can choose, described once. A setting's flag, its key in the settings file,
//! its row in the menu and its wording all come from its entry in `table.rs`.

mod choice;
mod table;
mod values;

pub use choice::Choice;
pub use values::Values;

use super::{Config, Lang};
use crate::{
    game::{PlayerKind, Rules},
    msg,
    text::Message,
};

/// What a setting belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It changes the game, and so the table of scores.
    Rule,
    /// It changes only how the game is shown or steered.
    Look,
}

/// One thing that can be chosen. Its values are text, as they are typed after its flag.
#[derive(Debug)]
pub struct Setting {
    /// Its key in the settings file. The catalogues name it `setting-KEY` and explain it in
    /// `setting-KEY-help`. A value may have a name there too, as `KEY-VALUE`.
    pub key: &'static str,
    pub scope: Scope,
    pub values: Values,
    /// The values that the menu steps through, where `values` does not list them.
    steps: &'static str,
    get: fn(&Config) -> String,
    /// It is given only values that passed [`Values::check`].
    set: fn(&mut Config, &str) -> Result<(), Message>,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Setting {
    /// In the order in which they are applied and listed.
    pub fn all() -> &'static [Self] {
        table::SETTINGS
    }

    pub fn rules() -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(|one| one.scope == Scope::Rule)
    }

    pub fn find(key: &str) -> Option<&'static Self> {
        Self::all().iter().find(|setting| setting.key == key)
    }

    /// For a key that is written in the code.
    pub fn named(key: &str) -> &'static Self {
        Self::find(key).expect("the key is in the table of settings")
    }

    /// Its key as flags and the catalogues spell it.
    pub fn dashed(&self) -> String {
        self.key.replace('_', "-")
    }

    pub fn label(&self, lang: Lang) -> String {
        lang.say(msg!(format!("setting-{}", self.dashed())))
    }

    /// One line on what it does.
    pub fn help(&self, lang: Lang) -> String {
        lang.say(msg!(format!("setting-{}-help", self.dashed())))
    }

    /// Its value as it would be typed.
    pub fn value(&self, config: &Config) -> String {
        (self.get)(config)
    }

    /// Its value until someone chooses another.
    pub fn default_value(&self) -> String {
        self.value(&Config::new(Rules::default(), Lang::default()))
    }

    pub(super) fn apply(&self, config: &mut Config, value: &str) -> Result<(), Message> {
        (self.set)(config, &self.values.check(value)?)
    }

    /// Its value as the menu shows it. A number that has a plain name comes after that name.
    pub fn shown(&self, config: &Config) -> String {
        let value = self.value(config);
        let name = self.value_in_words(config, config.lang);
        if value != name && value.starts_with(|first: char| first.is_ascii_digit()) {
            format!("{name} {value}")
        } else {
            name
        }
    }

    fn value_in_words(&self, config: &Config, lang: Lang) -> String {
        let name = |value: &str| {
            let own = msg!(format!("{}-{value}", self.dashed()));
            let common = msg!(format!("value-{value}"));
            let name = lang.try_say(&own).or_else(|| lang.try_say(&common));
            name.unwrap_or_else(|| value.to_owned())
        };
        match (self.values, &config.rules.level) {
            (Values::Level, Some(level)) => level.title(lang),
            (Values::Theme, _) => config.theme().title(lang),
            _ => {
                let names: Vec<_> = self.value(config).split(',').map(name).collect();
                names.join(" + ")
            }
        }
    }

    /// The value one step on in the menu. Numbers stop at their ends, and words go round.
    pub fn turned(&'static self, config: &Config, up: bool) -> Choice {
        let steps: Vec<&str> = match self.values {
            Values::Theme => config.themes.iter().map(|theme| &*theme.name).collect(),
            _ if self.steps.is_empty() => self.values.words(),
            _ => self.steps.split(' ').collect(),
        };
        let current = self.value(config);
        let next = match self.values {
            Values::Number { .. } | Values::Size => values::next_in_size(&steps, &current, up),
            _ => values::next_in_ring(&steps, &current, up),
        };
        Choice::new(self.key, next)
    }
}

/// A game's board, and each of its rules that is not the default. Turn mode has no speed.
pub fn rules_in_words(
    rules: &Rules,
    rivals: &[PlayerKind],
    turn_based: bool,
    lang: Lang,
) -> String {
    let config = Config::new(rules.clone(), lang);
    let mut parts = Vec::from_iter(rules.level.as_ref().map(|level| level.title(lang)));
    parts.push(rules.size.to_string());
    if turn_based {
        parts.push(lang.say("turn-mode"));
    }
    for setting in Setting::rules() {
        let label = setting.label(lang).to_lowercase();
        let value = setting.value(&config);
        match (setting.key, setting.values) {
            ("size" | "level", _) => {}
            ("speed" | "speed_up", _) if turn_based => {}
            ("rival", _) if !rivals.is_empty() => {
                let name = |kind| lang.say(msg!(format!("player-{kind}")));
                let names: Vec<_> = rivals.iter().map(name).collect();
                parts.push(format!("{label} {}", names.join(" + ")));
            }
            _ if value == setting.default_value() => {}
            (_, Values::Switch) => parts.push(label),
            (_, Values::Number { .. }) => parts.push(format!("{label} {value}")),
            _ => parts.push(format!("{label} {}", setting.value_in_words(&config, lang))),
        }
    }
    parts.join(&lang.say("comma"))
}

//! A new settings file, in which every setting stands as a comment.

use toml_edit::Value;

use super::{VERSION, read::COLOUR_KEYS};
use crate::{
    app::{BINDABLE, Lang, Scope, Setting, Theme, Values},
    msg,
};

pub(super) fn template(lang: Lang) -> String {
    let comment = |text: String| text.lines().map(|line| format!("# {line}\n")).collect();
    let mut text: String = comment(lang.say("template-top"));
    text += &format!("version = {VERSION}\n");
    text += &examples(Scope::Look, lang);
    text += "\n[rules]\n";
    text += &examples(Scope::Rule, lang);

    let actions = BINDABLE.map(|(name, ..)| name);
    let lines: Vec<_> = actions.chunks(8).map(|names| names.join(", ")).collect();
    text += "\n";
    text += &comment(lang.say(msg!("template-keys", actions = lines.join(",\n"))));
    text += "[keys]\n# up = \"w\"\n# pause = [\"space\", \"p\"]\n\n";

    text += &comment(lang.say(msg!("template-themes", colours = COLOUR_KEYS.join(", "))));
    text += "# [themes.sunset]\n# base = \"garden\"\n# body = \"#ff875f\"\n";
    text
}

fn examples(scope: Scope, lang: Lang) -> String {
    let mut text = String::new();
    for setting in Setting::all().iter().filter(|one| one.scope == scope) {
        text += &format!("\n# {}\n", setting.help(lang));
        let words = match setting.values {
            Values::Switch => Vec::new(),
            Values::Theme => Theme::built_in().map(|theme| &*theme.name).collect(),
            values => values.words(),
        };
        if !words.is_empty() {
            text += &format!("# ({})\n", words.join(", "));
        }
        let value = toml_value(setting, &setting.default_value());
        text += &format!("# {} = {value}\n", setting.key);
    }
    text
}

/// A value as the file holds it.
pub(super) fn toml_value(setting: &Setting, value: &str) -> Value {
    match (setting.values, value.parse::<i64>()) {
        (Values::Switch, _) => (value == "true").into(),
        (Values::Number { .. }, Ok(number)) => number.into(),
        (Values::ListOf(_), _) if value.contains(',') => value.split(',').collect(),
        _ => value.into(),
    }
}

//! Writing choices into the settings file, around everything else that is in it.

use std::io;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    VERSION, is_from_newer_version, plain,
    template::{template, toml_value},
    with_plain_blanks,
};
use crate::{
    app::{Choice, Lang, Scope},
    msg,
    store::Archive,
    text::Message,
};

impl Archive {
    /// Writes the commented file, unless there is one.
    pub fn create_settings(&self, lang: Lang) -> io::Result<()> {
        let path = self.home.settings();
        let _lock = self.storage.lock(&path)?;
        if self.storage.exists(&path) {
            return Ok(());
        }
        self.storage.write(&path, &template(lang))
    }

    pub fn remember(&mut self, choices: &[Choice]) {
        self.edit_settings(|file| {
            for choice in choices {
                write_choice(file, choice);
                if choice.setting.key == "size" {
                    write_choice(file, &Choice::level(None));
                }
            }
        });
    }

    /// Makes `[keys]` hold these bindings and no others.
    pub fn remember_keys(&mut self, bindings: &[(String, Vec<String>)]) {
        self.edit_settings(|file| {
            let Some(table) = section(file, "keys") else {
                return;
            };
            let old_actions: Vec<_> = table.iter().map(|(typed, _)| typed.to_owned()).collect();
            for typed in old_actions {
                if bindings.iter().all(|(action, _)| *action != plain(&typed)) {
                    table.remove(&typed);
                }
            }
            for (action, keys) in bindings {
                match &keys[..] {
                    [key] => put(table, action, key.into()),
                    _ => put(table, action, keys.iter().collect()),
                }
            }
        });
    }

    fn edit_settings(&mut self, edit: impl FnOnce(&mut DocumentMut)) {
        if let Err(cause) = self.try_editing_settings(edit) {
            self.cannot_save(&self.home.settings(), cause);
        }
    }

    fn try_editing_settings(&mut self, edit: impl FnOnce(&mut DocumentMut)) -> Result<(), Message> {
        let path = self.home.settings();
        let failed = |error| Message::of_io(&error);
        let _lock = self.storage.lock(&path).map_err(failed)?;
        let text = self.settings_text().map_err(failed)?;
        let text = text.unwrap_or_else(|| template(Lang::current()));
        if text.contains(char::REPLACEMENT_CHARACTER) {
            // Writing it back would garble the comments that are in another encoding.
            return Err(msg!("settings-not-utf8"));
        }
        let parsed = with_plain_blanks(&text).parse();
        let mut file: DocumentMut = parsed.map_err(|_| msg!("settings-spoilt"))?;
        if is_from_newer_version(&file) {
            self.warn_of_newer_settings();
            return Ok(());
        }
        put(file.as_table_mut(), "version", VERSION.into());
        edit(&mut file);
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = file.to_string().replace('\n', line_end);
        self.storage.write(&path, &text).map_err(failed)
    }
}

/// Changes the key where the player wrote it, or else adds it where it belongs.
fn write_choice(file: &mut DocumentMut, choice: &Choice) {
    let key = choice.setting.key;
    if is_in_rules(file, key).is_none() {
        switch_on_example(file, key);
    }
    let value = toml_value(choice.setting, &choice.value);
    if !is_in_rules(file, key).unwrap_or(choice.setting.scope == Scope::Rule) {
        put(file.as_table_mut(), key, value);
    } else if let Some(rules) = section(file, "rules") {
        put(rules, key, value);
    }
}

/// Uses the template's line, so that the player cannot later set the key twice by switching it on.
fn switch_on_example(file: &mut DocumentMut, key: &str) {
    let example = format!("\n# {key} = ");
    let text = file
        .to_string()
        .replacen(&example, &format!("\n{key} = "), 1);
    // The comment may have been the player's own, and no setting at all.
    if let Ok(changed) = text.parse()
        && is_in_rules(&changed, key).is_some()
    {
        *file = changed;
    }
}

/// Whether the key is set under `[rules]` or at the top. `None` if it is not set.
fn is_in_rules(file: &DocumentMut, key: &str) -> Option<bool> {
    let has_key = |table: &dyn TableLike| table.contains_key(&typed_key(table, key));
    let rules = file.get(&typed_key(file.as_table(), "rules"));
    if rules.and_then(Item::as_table_like).is_some_and(has_key) {
        return Some(true);
    }
    has_key(file.as_table()).then_some(false)
}

/// The section of this name, which is added if it is missing.
fn section<'a>(file: &'a mut DocumentMut, name: &str) -> Option<&'a mut dyn TableLike> {
    let typed = typed_key(file.as_table(), name);
    let item = file.entry(&typed).or_insert_with(toml_edit::table);
    item.as_table_like_mut()
}

/// A value that is replaced keeps its comment.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let typed = typed_key(table, key);
    match table.get_mut(&typed).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, value.into()),
    }
}

/// The key as the player spelled it.
fn typed_key(table: &dyn TableLike, key: &str) -> String {
    let mut typed_keys = table.iter().map(|(typed, _)| typed);
    typed_keys
        .find(|typed| plain(typed) == key)
        .unwrap_or(key)
        .into()
}

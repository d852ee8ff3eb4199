//! A line or a section of the settings file, with its place for messages.

use toml_edit::{Item, TableLike, Value};

use super::plain;
use crate::{
    msg,
    text::{Message, printable},
};

/// A message quotes this much of a key.
const MOST_KEY_CHARS: usize = 40;

pub(super) struct Mistake {
    /// In bytes from the start of the text.
    pub at: usize,
    pub cause: Message,
}

/// A `key = value` line, or a section.
pub(super) struct Entry<'a> {
    pub key: String,
    pub typed_key: &'a str,
    at: usize,
    item: &'a Item,
}

impl<'a> Entry<'a> {
    pub fn all_in(table: &'a dyn TableLike) -> Vec<Self> {
        let mut entries = Vec::new();
        for (typed_key, item) in table.iter() {
            let span = table.key(typed_key).and_then(|key| key.span());
            entries.push(Self {
                key: plain(typed_key),
                typed_key,
                at: span.unwrap_or_default().start,
                item,
            });
        }
        entries
    }

    pub fn section(&self) -> Result<Vec<Self>, Mistake> {
        match self.item.as_table_like() {
            Some(table) => Ok(Self::all_in(table)),
            None => Err(self.mistake(msg!("settings-section"))),
        }
    }

    /// The items of its list, or else its one value.
    pub fn texts(&self) -> Vec<String> {
        match self.item.as_value() {
            Some(Value::Array(list)) => list.iter().map(text_of).collect(),
            value => vec![value.map(text_of).unwrap_or_default()],
        }
    }

    /// Its value as it would be typed after a flag.
    pub fn text(&self) -> String {
        self.texts().join(",")
    }

    pub fn mistake(&self, advice: Message) -> Mistake {
        let key: String = self.typed_key.chars().take(MOST_KEY_CHARS).collect();
        Mistake {
            at: self.at,
            cause: msg!("settings-key", key = printable(&key), advice = advice),
        }
    }

    pub fn unknown(&self, known: &[&str]) -> Mistake {
        self.mistake(msg!("settings-unknown", words = known.join(", ")))
    }
}

/// `8` and `"8"` say the same.
fn text_of(value: &Value) -> String {
    match value {
        // The space bar, as a key.
        Value::String(text) if text.value().trim().is_empty() => text.value().clone(),
        Value::String(text) => text.value().trim().into(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(on) => on.value().to_string(),
        Value::Datetime(_) | Value::Array(_) | Value::InlineTable(_) => "?".into(),
    }
}

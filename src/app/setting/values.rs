//! The kinds of value that settings have: checking one, and stepping to the next.

use crate::{game::Size, msg, text::Message};

/// What a setting can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// `true` or `false`.
    Switch,
    Number {
        least: usize,
        most: usize,
        /// A word that may stand in place of a number.
        or: Option<&'static str>,
    },
    OneOf(&'static [&'static str]),
    /// Any number of these words with commas between them, or `none`.
    ListOf(&'static [&'static str]),
    Size,
    /// The name of a level or its file, or `none`.
    Level,
    Theme,
}

impl Values {
    /// Every word that it takes, where there is a fixed list.
    pub fn words(self) -> Vec<&'static str> {
        match self {
            Self::Switch => vec!["false", "true"],
            Self::OneOf(words) => words.to_vec(),
            Self::ListOf(words) => [&["none"], words].concat(),
            _ => Vec::new(),
        }
    }

    /// The value without the differences that people make in typing it, or what would be valid.
    pub fn check(self, typed: &str) -> Result<String, Message> {
        let value = typed.trim().to_lowercase();
        let choose_from = || msg!("choose-from", words = self.words().join(", "));
        match self {
            Self::Switch => match value.as_str() {
                "true" | "on" | "yes" => Ok("true".into()),
                "false" | "off" | "no" => Ok("false".into()),
                _ => Err(msg!("choose-switch")),
            },
            Self::Number { least, most, or } => {
                let is_in_range = value.parse().is_ok_and(|n| (least..=most).contains(&n));
                if is_in_range || or == Some(&value) {
                    return Ok(value);
                }
                let advice = msg!("choose-number", least = least, most = most);
                Err(match or {
                    Some(word) => msg!("choose-or", advice = advice, word = word),
                    None => advice,
                })
            }
            Self::OneOf(words) if words.contains(&value.as_str()) => Ok(value),
            Self::OneOf(_) => Err(choose_from()),
            Self::ListOf(words) => {
                let mut chosen = Vec::new();
                for word in value.split(',').map(str::trim) {
                    match word {
                        "none" => chosen.clear(),
                        "" => {}
                        _ if words.contains(&word) => chosen.push(word),
                        _ => return Err(choose_from()),
                    }
                }
                Ok(chosen.join(","))
            }
            Self::Size => Ok(value.parse::<Size>()?.to_string()),
            Self::Level | Self::Theme => Ok(typed.trim().to_owned()),
        }
    }
}

/// The step after or before `current`, round and round.
pub(super) fn next_in_ring<'a>(steps: &[&'a str], current: &'a str, up: bool) -> &'a str {
    let Some(place) = steps.iter().position(|&step| step == current) else {
        return steps.first().unwrap_or(&current);
    };
    let by = if up { 1 } else { steps.len() - 1 };
    steps[(place + by) % steps.len()]
}

/// The next step above or below `current`, which need not be a step itself. Past the ends it stays.
pub(super) fn next_in_size<'a>(steps: &[&'a str], current: &'a str, up: bool) -> &'a str {
    let here = magnitude(current);
    let next = if up {
        steps.iter().find(|step| magnitude(step) > here)
    } else {
        steps.iter().rfind(|step| magnitude(step) < here)
    };
    next.unwrap_or(&current)
}

/// A number, or the area of a size. A word such as `none` comes before all numbers.
fn magnitude(value: &str) -> usize {
    let sides = value.split('x').map(|side| side.parse().unwrap_or(0));
    sides.product()
}

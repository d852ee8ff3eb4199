//! The levels that come with the game.

use strum::VariantArray;

use super::{Level, title_of};
use crate::text::Lang;

/// A level that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// In lower case, as typed after `--level`.
    pub name: &'static str,
    map: &'static str,
}

impl BuiltIn {
    /// The level that has this name in any language.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_its_title = |entry: &Self, lang| title_of(entry.name, lang) == name;
        // Only a name that is not English needs the catalogues.
        BUILT_IN.iter().find(|entry| match name.is_ascii() {
            true => entry.name.eq_ignore_ascii_case(name),
            false => Lang::VARIANTS.iter().any(|&lang| is_its_title(entry, lang)),
        })
    }

    /// The level itself, under its English name.
    pub fn level(&self) -> Level {
        Level::parse(self.name, self.map).expect("a test reads every built-in map")
    }
}

macro_rules! built_in {
    ($name:literal) => {
        BuiltIn {
            name: $name,
            map: include_str!(concat!("../../../assets/levels/", $name, ".txt")),
        }
    };
}

/// Every built-in level, from easy to hard.
pub const BUILT_IN: &[BuiltIn] = &[
    built_in!("pond"),
    built_in!("pillars"),
    built_in!("arena"),
    built_in!("cross"),
    built_in!("heart"),
    built_in!("windmill"),
    built_in!("brackets"),
    built_in!("orchard"),
    built_in!("diamond"),
    built_in!("rooms"),
    built_in!("slalom"),
    built_in!("stars"),
    built_in!("fortress"),
    built_in!("spiral"),
    built_in!("web"),
    built_in!("labyrinth"),
];

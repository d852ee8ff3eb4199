//! A value for one setting. The settings file, presets, flags and the menu all speak in these.

use std::sync::Arc;

use super::{Setting, table::listed, values::next_in_size};
use crate::{
    app::{Config, Lang, NamedLevel, Rival},
    game::{Level, Rules, Twists},
};

/// The widths and heights that the menu offers above 40.
const LARGE_SIDES: [usize; 8] = [48, 56, 64, 78, 100, 128, 200, 256];

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub setting: &'static Setting,
    /// As it would be typed.
    pub value: String,
    /// The level that `value` names, since only the store can find a file.
    pub(in crate::app) level: Option<Arc<Level>>,
}

impl Choice {
    pub fn new(key: &str, value: impl ToString) -> Self {
        Self {
            setting: Setting::named(key),
            value: value.to_string(),
            level: None,
        }
    }

    /// `None` is the open board.
    pub fn level(named: Option<&NamedLevel>) -> Self {
        let name = named.map_or("none", |named| &named.name);
        Self {
            level: named.map(|named| Arc::clone(&named.level)),
            ..Self::new("level", name)
        }
    }

    /// Bots are left out: a command is never stored.
    pub fn rivals(rivals: &[Rival]) -> Self {
        let kinds = rivals.iter().map(|rival| rival.player().kind);
        Self::new(
            "rival",
            listed(kinds.filter(|&kind| Rival::of(kind).is_some())),
        )
    }

    pub fn twists(twists: Twists) -> Self {
        Self::new("twist", listed(twists.iter()))
    }

    /// The board one step wider or narrower, or else taller or shorter.
    pub fn resized(config: &Config, is_width: bool, up: bool) -> Self {
        let sides: Vec<_> = (2..=40).chain(LARGE_SIDES).map(|n| n.to_string()).collect();
        let sides: Vec<_> = sides.iter().map(String::as_str).collect();
        let size = config.board_size();
        let width = size.width().to_string();
        let height = size.height().to_string();
        let size = if is_width {
            format!("{}x{height}", next_in_size(&sides, &width, up))
        } else {
            format!("{width}x{}", next_in_size(&sides, &height, up))
        };
        Self::new("size", size)
    }

    /// The choices that give these rules on an open board, without rivals.
    pub fn all_of(rules: &Rules) -> Vec<Self> {
        let open = Rules {
            level: None,
            ..rules.clone()
        };
        let config = Config::new(open, Lang::default());
        let choice = |setting: &Setting| Self::new(setting.key, setting.value(&config));
        Setting::rules().map(choice).collect()
    }
}

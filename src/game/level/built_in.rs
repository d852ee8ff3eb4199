//! The levels that come with the game.

use super::Level;

/// A level that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// In lower case, as typed after `--level`.
    pub name: &'static str,
    pub chinese_name: &'static str,
    /// Whether the smart pilot always fills it.
    pub fillable: bool,
    map: &'static str,
}

impl BuiltIn {
    /// The level itself, under its English name.
    pub fn level(&self) -> Level {
        Level::parse(self.name, self.map).expect("a test reads every built-in map")
    }
}

macro_rules! built_in {
    ($name:literal, $chinese_name:literal, fillable: $fillable:literal) => {
        BuiltIn {
            name: $name,
            chinese_name: $chinese_name,
            fillable: $fillable,
            map: include_str!(concat!("../../../assets/levels/", $name, ".txt")),
        }
    };
}

/// Every built-in level, from easy to hard.
pub const BUILT_IN: &[BuiltIn] = &[
    built_in!("pond", "池塘", fillable: true),
    built_in!("pillars", "石柱", fillable: true),
    built_in!("arena", "竞技场", fillable: true),
    built_in!("cross", "十字", fillable: true),
    built_in!("heart", "爱心", fillable: true),
    built_in!("windmill", "风车", fillable: true),
    built_in!("brackets", "括号", fillable: false),
    built_in!("orchard", "果园", fillable: true),
    built_in!("diamond", "钻石", fillable: false),
    built_in!("rooms", "四间房", fillable: true),
    built_in!("slalom", "回转", fillable: false),
    built_in!("stars", "星空", fillable: false),
    built_in!("fortress", "堡垒", fillable: true),
    built_in!("spiral", "螺旋", fillable: true),
    built_in!("web", "蛛网", fillable: false),
    built_in!("labyrinth", "迷宫", fillable: true),
];

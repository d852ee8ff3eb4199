//! The description of each setting. A new rule needs an entry here and its lines in the catalogues.

use std::str::FromStr;

use strum::VariantNames;

use super::{Choice, Scope, Setting, Values};
use crate::{
    app::{Lang, Rival, Steering},
    game::{Rules, Size, Start, Twist, Walls},
};

const MOST_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;
const MOST_POINTS: usize = 1_000_000;

pub(super) const SETTINGS: &[Setting] = &[
    Setting {
        key: "size",
        scope: Scope::Rule,
        values: Values::Size,
        steps: "10x9 17x15 20x20 30x20 40x26 64x36",
        get: |config| config.board_size().to_string(),
        set: |config, value| {
            config.rules.size = parsed(value);
            config.rules.level = None;
            Ok(())
        },
    },
    // After the size, which leaves any level.
    Setting {
        key: "level",
        scope: Scope::Rule,
        values: Values::Level,
        steps: "none",
        get: |config| match &config.rules.level {
            Some(level) => level.name().to_owned(),
            None => "none".to_owned(),
        },
        // The level itself comes with the choice.
        set: |_, _| Ok(()),
    },
    Setting {
        key: "walls",
        scope: Scope::Rule,
        values: Values::OneOf(Walls::VARIANTS),
        steps: "",
        get: |config| config.rules.walls.to_string(),
        set: |config, value| store(&mut config.rules.walls, value),
    },
    Setting {
        key: "speed",
        scope: Scope::Rule,
        values: number(1, Rules::MAX_SPEED as usize, None),
        steps: "2 4 6 8 10 12 15 20 30 60",
        get: |config| config.rules.speed.to_string(),
        set: |config, value| store(&mut config.rules.speed, value),
    },
    Setting {
        key: "speed_up",
        scope: Scope::Rule,
        values: Values::Switch,
        steps: "",
        get: |config| config.rules.speed_up.to_string(),
        set: |config, value| store(&mut config.rules.speed_up, value),
    },
    Setting {
        key: "food",
        scope: Scope::Rule,
        values: number(1, MOST_CELLS, None),
        steps: "1 2 3 4 5 6 8 10 15 20 30 50 100 200 500",
        get: |config| config.rules.food.to_string(),
        set: |config, value| store(&mut config.rules.food, value),
    },
    Setting {
        key: "length",
        scope: Scope::Rule,
        values: number(1, MOST_CELLS, Some("usual")),
        steps: "usual 1 2 3 4 5 6 8 10 15 20 30 50 100 200 500",
        get: |config| number_or(config.rules.length, "usual"),
        set: |config, value| store_optional(&mut config.rules.length, value),
    },
    Setting {
        key: "start",
        scope: Scope::Rule,
        values: Values::OneOf(Start::VARIANTS),
        steps: "",
        get: |config| config.rules.start.to_string(),
        set: |config, value| store(&mut config.rules.start, value),
    },
    Setting {
        key: "obstacles",
        scope: Scope::Rule,
        values: number(0, MOST_CELLS, None),
        steps: "0 1 2 3 5 8 10 15 20 30 50 100 200 500",
        get: |config| config.rules.obstacles.to_string(),
        set: |config, value| store(&mut config.rules.obstacles, value),
    },
    Setting {
        key: "rival",
        scope: Scope::Rule,
        values: Values::ListOf(&["human", "easy", "medium", "hard", "greedy", "smart"]),
        steps: "none easy medium hard greedy smart human",
        get: |config| Choice::rivals(&config.rivals).value,
        set: |config, value| {
            let kinds = value.split_terminator(',').map(parsed);
            config.set_rivals(kinds.filter_map(Rival::of).collect())
        },
    },
    Setting {
        key: "goal",
        scope: Scope::Rule,
        values: number(1, MOST_POINTS, Some("none")),
        steps: "none 5 10 15 20 25 30 50 100",
        get: |config| number_or(config.rules.goal, "none"),
        set: |config, value| store_optional(&mut config.rules.goal, value),
    },
    Setting {
        key: "twist",
        scope: Scope::Rule,
        values: Values::ListOf(Twist::VARIANTS),
        steps: "",
        get: |config| listed(config.rules.twists.iter()),
        set: |config, value| {
            config.rules.twists = value.split_terminator(',').map(parsed::<Twist>).collect();
            Ok(())
        },
    },
    Setting {
        key: "theme",
        scope: Scope::Look,
        values: Values::Theme,
        steps: "",
        get: |config| config.theme().name.to_string(),
        set: |config, value| config.set_theme(value),
    },
    Setting {
        key: "language",
        scope: Scope::Look,
        values: Values::OneOf(Lang::VARIANTS),
        steps: "",
        get: |config| config.lang.to_string(),
        set: |config, value| store(&mut config.lang, value),
    },
    Setting {
        key: "steering",
        scope: Scope::Look,
        values: Values::OneOf(Steering::VARIANTS),
        steps: "",
        get: |config| config.steering.to_string(),
        set: |config, value| store(&mut config.steering, value),
    },
    Setting {
        key: "sound",
        scope: Scope::Look,
        values: Values::Switch,
        steps: "",
        get: |config| config.sound.to_string(),
        set: |config, value| store(&mut config.sound, value),
    },
    Setting {
        key: "terminal_sound",
        scope: Scope::Look,
        values: Values::Switch,
        steps: "",
        get: |config| config.terminal_sound.to_string(),
        set: |config, value| store(&mut config.terminal_sound, value),
    },
    Setting {
        key: "reduced_motion",
        scope: Scope::Look,
        values: Values::Switch,
        steps: "",
        get: |config| config.reduced_motion.to_string(),
        set: |config, value| store(&mut config.reduced_motion, value),
    },
];

const fn number(least: usize, most: usize, or: Option<&'static str>) -> Values {
    Values::Number { least, most, or }
}

fn number_or(number: Option<usize>, word: &str) -> String {
    number.map_or(word.to_owned(), |number| number.to_string())
}

/// The value of a list.
pub(super) fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let words: Vec<_> = items.map(|item| item.to_string()).collect();
    if words.is_empty() {
        return "none".to_owned();
    }
    words.join(",")
}

fn parsed<T: FromStr>(value: &str) -> T {
    value.parse().ok().expect("the value has been checked")
}

fn store<T: FromStr, E>(field: &mut T, value: &str) -> Result<(), E> {
    *field = parsed(value);
    Ok(())
}

fn store_optional<E>(field: &mut Option<usize>, value: &str) -> Result<(), E> {
    *field = value.parse().ok();
    Ok(())
}

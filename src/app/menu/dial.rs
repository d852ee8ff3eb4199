//! The menu's rows that hold a value: what each shows, and what left and right make of it.

use strum::VariantArray;

use crate::{
    app::{
        Config, Lang, Rival, Setting, Steering,
        ladder::{cycle, step},
        wording,
    },
    game::{PlayerKind, Rules, Size, Start, Walls},
};

const LARGE_SIDES: [usize; 8] = [48, 56, 64, 78, 100, 128, 200, Size::MAX_SIDE];
const LARGE_COUNTS: [usize; 10] = [12, 15, 20, 25, 30, 40, 50, 100, 200, 500];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Dial {
    Width,
    Height,
    Walls,
    Speed,
    SpeedUp,
    Food,
    Length,
    Start,
    Obstacles,
    Rival,
    Steering,
    Theme,
    Language,
    ReducedMotion,
}

impl Dial {
    pub fn label(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Walls => "walls",
            Self::Speed => "speed",
            Self::SpeedUp => "speed-up",
            Self::Food => "food",
            Self::Length => "length",
            Self::Start => "start",
            Self::Obstacles => "obstacles",
            Self::Rival => "rival",
            Self::Steering => "turns",
            Self::Theme => "theme",
            Self::Language => "language",
            Self::ReducedMotion => "reduced-motion",
        }
    }

    pub fn value(self, config: &Config) -> String {
        let Config { rules, lang, .. } = config;
        let say = |text| lang.say(text).to_owned();
        let switch = |on| say(if on { "on" } else { "off" });
        match self {
            Self::Width => board_size(rules).width().to_string(),
            Self::Height => board_size(rules).height().to_string(),
            Self::Walls => say(wording::walls(rules.walls)),
            Self::Speed => rules.speed.to_string(),
            Self::SpeedUp => switch(rules.speed_up),
            Self::Food => rules.food.to_string(),
            Self::Length => rules
                .length
                .map_or_else(|| say("usual"), |length| length.to_string()),
            Self::Start => say(wording::start(rules.start)),
            Self::Obstacles => rules.obstacles.to_string(),
            Self::Rival => config.rivals.first().map_or_else(
                || say("none"),
                |rival| lang.say(crate::msg!(format!("player-{}", rival.player().kind))),
            ),
            Self::Steering if config.steering == Steering::Queue => say("turns-queue"),
            Self::Steering => say("turns-last"),
            Self::Theme => config.theme().title(*lang).to_owned(),
            Self::Language => say("language-name"),
            Self::ReducedMotion => switch(config.reduced_motion),
        }
    }

    /// The setting one notch on.
    pub fn turned(self, config: &Config, up: bool) -> Setting {
        let rules = &config.rules;
        let size = board_size(rules);
        let side = |now| step((Size::MIN_SIDE..=40).chain(LARGE_SIDES), now, up);
        let resized = |width, height| Setting::Size(Size::new(width, height).unwrap_or(size));
        let count = |least, now| step((least..=10).chain(LARGE_COUNTS), now, up);
        match self {
            Self::Width => resized(side(size.width()), size.height()),
            Self::Height => resized(size.width(), side(size.height())),
            Self::Walls => Setting::Walls(*cycle(Walls::VARIANTS, &rules.walls, up)),
            Self::Speed => Setting::Speed(step(
                (1..=16).chain([18, 20, 25, 30, 40, 60]),
                rules.speed,
                up,
            )),
            Self::SpeedUp => Setting::SpeedUp(!rules.speed_up),
            Self::Food => Setting::Food(count(1, rules.food)),
            Self::Length => Setting::Length(
                Some(count(0, rules.length.unwrap_or(0))).filter(|&length| length > 0),
            ),
            Self::Start => Setting::Start(*cycle(Start::VARIANTS, &rules.start, up)),
            Self::Obstacles => Setting::Obstacles(count(0, rules.obstacles)),
            Self::Rival => {
                let kinds = [PlayerKind::Greedy, PlayerKind::Smart, PlayerKind::Human];
                let mut choices = vec![Vec::new()];
                choices.extend(kinds.map(|kind| Vec::from_iter(Rival::of(kind))));
                Setting::Rivals(cycle(&choices, &config.rivals, up).clone())
            }
            Self::Steering => Setting::Steering(*cycle(Steering::VARIANTS, &config.steering, up)),
            Self::Theme => {
                Setting::Theme(cycle(&config.themes, config.theme(), up).name.to_string())
            }
            Self::Language => Setting::Language(*cycle(Lang::VARIANTS, &config.lang, up)),
            Self::ReducedMotion => Setting::ReducedMotion(!config.reduced_motion),
        }
    }
}

fn board_size(rules: &Rules) -> Size {
    rules
        .level
        .as_ref()
        .map_or(rules.size, |level| level.size())
}

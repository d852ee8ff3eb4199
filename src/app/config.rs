//! Everything that a player can choose. The settings file, presets, flags and the menu all speak in [`Setting`]s.

use std::sync::Arc;

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Keymap, Lang, Rival, Steering, Theme};
use crate::game::{Game, Level, Player, PlayerKind, RuleError, Rules, Size, Start, Walls};

/// The choices in force.
#[derive(Clone, Debug)]
pub struct Config {
    pub rules: Rules,
    /// One for each of the rules' snakes after the first.
    pub rivals: Vec<Rival>,
    /// Whether sound is wanted. Without a choice the window has it and the terminal does not.
    pub sound: Option<bool>,
    /// Every theme on offer, the player's own last.
    pub themes: Vec<Theme>,
    theme: usize,
    pub lang: Lang,
    pub keys: Keymap,
    pub steering: Steering,
    pub reduced_motion: bool,
}

/// A level with the name by which flags and settings ask for it.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedLevel {
    pub name: String,
    pub level: Arc<Level>,
}

/// One choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// Also leaves any level, since a level has its own size.
    Size(Size),
    Walls(Walls),
    Start(Start),
    Length(Option<usize>),
    Food(usize),
    Speed(u32),
    SpeedUp(bool),
    Obstacles(usize),
    Level(Option<NamedLevel>),
    Rivals(Vec<Rival>),
    /// The name of one of [`Config::themes`].
    Theme(String),
    Language(Lang),
    Steering(Steering),
    ReducedMotion(bool),
}

impl Config {
    pub fn new(rules: Rules, lang: Lang) -> Self {
        let (themes, keys) = (Theme::built_in().cloned().collect(), Keymap::default());
        Self {
            rules,
            rivals: Vec::new(),
            sound: None,
            themes,
            theme: 0,
            lang,
            keys,
            steering: Steering::Queue,
            reduced_motion: false,
        }
    }

    /// A person in the first seat, and the rivals, as a replay names them.
    pub fn players(&self) -> Vec<Player> {
        let mut players = vec![PlayerKind::Human.into()];
        players.extend(self.rivals.iter().map(Rival::player));
        players
    }

    pub fn theme(&self) -> &Theme {
        &self.themes[self.theme]
    }

    /// The place in `themes` of the theme with this name, or the names that there are.
    pub fn find_theme(&self, name: &str) -> Result<usize, String> {
        self.themes
            .iter()
            .position(|theme| theme.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let names: Vec<_> = self.themes.iter().map(|theme| &*theme.name).collect();
                format!("choose from {}", names.join(", "))
            })
    }

    pub fn apply(&mut self, setting: Setting) {
        let rules = &mut self.rules;
        match setting {
            Setting::Size(size) => (rules.size, rules.level) = (size, None),
            Setting::Walls(walls) => rules.walls = walls,
            Setting::Start(start) => rules.start = start,
            Setting::Length(length) => rules.length = length,
            Setting::Food(food) => rules.food = food,
            Setting::Speed(speed) => rules.speed = speed,
            Setting::SpeedUp(on) => rules.speed_up = on,
            Setting::Obstacles(count) => rules.obstacles = count,
            Setting::Level(named) => rules.level = named.map(|named| named.level),
            Setting::Rivals(rivals) => {
                rules.snakes = 1 + rivals.len();
                self.rivals = rivals;
            }
            Setting::Theme(name) => self.theme = self.find_theme(&name).unwrap_or(self.theme),
            Setting::Language(lang) => self.lang = lang,
            Setting::Steering(steering) => self.steering = steering,
            Setting::ReducedMotion(on) => self.reduced_motion = on,
        }
    }

    /// Starts a game by these rules. A length or obstacles that were chosen for a larger board are cut to fit.
    pub fn game_to_fit(&self, seed: u64) -> Result<Game, RuleError> {
        let mut rules = self.rules.clone();
        loop {
            match Game::new(rules.clone(), seed) {
                Err(RuleError::Length { .. }) if rules.length.is_some() => rules.length = None,
                Err(RuleError::Obstacles { most }) if most < rules.obstacles => {
                    rules.obstacles = most
                }
                game => return game,
            }
        }
    }

    /// Whether [`Config::game_to_fit`] had to cut something for this game.
    pub fn was_cut_for(&self, game: &Game) -> bool {
        (self.rules.length, self.rules.obstacles) != (game.rules().length, game.rules().obstacles)
    }
}

impl Setting {
    /// The settings that give these rules, on an open board.
    pub fn all_of(rules: Rules) -> Vec<Self> {
        vec![
            Self::Size(rules.size),
            Self::Walls(rules.walls),
            Self::Start(rules.start),
            Self::Length(rules.length),
            Self::Food(rules.food),
            Self::Speed(rules.speed),
            Self::SpeedUp(rules.speed_up),
            Self::Obstacles(rules.obstacles),
            Self::Rivals(Vec::new()),
        ]
    }
}

/// A named bundle of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    /// The beginner's character game.
    Classic,
    /// The real-time console game.
    Console,
    /// The SDL-style window game.
    Outline,
}

impl Preset {
    pub fn settings(self) -> Vec<Setting> {
        let theme = |name: &str| Setting::Theme(name.into());
        match self {
            Self::Classic => {
                let rules = Rules {
                    size: Size::square(9),
                    start: Start::Corner,
                    ..Rules::default()
                };
                [Setting::all_of(rules), vec![theme("ascii")]].concat()
            }
            Self::Console => vec![theme("console"), Setting::Steering(Steering::Last)],
            Self::Outline => vec![
                theme("outline"),
                Setting::Length(Some(2)),
                Setting::Walls(Walls::Block),
            ],
        }
    }
}

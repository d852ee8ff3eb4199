//! The choices in force, and the presets.

use std::sync::{Arc, LazyLock};

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Choice, Keymap, Lang, MAX_PEOPLE, Rival, Steering, Theme};
use crate::{
    game::{
        Game, Level, MAX_SNAKES, Player, PlayerKind, RuleError, Rules, Size, Start, level::BUILT_IN,
    },
    journey::{Daily, Stage},
    msg,
    text::Message,
};

/// The choices in force.
#[derive(Clone, Debug)]
pub struct Config {
    pub rules: Rules,
    /// One for each of the rules' snakes after the first.
    pub rivals: Vec<Rival>,
    /// Whether the window and the browser make sounds.
    pub sound: bool,
    /// The terminal has a choice of its own, since it is silent unless asked.
    pub terminal_sound: bool,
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

impl NamedLevel {
    /// The built-in levels, easy to hard.
    pub fn built_in() -> impl Iterator<Item = Self> {
        static LEVELS: LazyLock<Vec<NamedLevel>> = LazyLock::new(|| {
            let mut levels = Vec::new();
            for entry in BUILT_IN {
                levels.push(NamedLevel {
                    name: entry.name.into(),
                    level: entry.level().into(),
                });
            }
            levels
        });
        LEVELS.iter().cloned()
    }
}

impl Config {
    pub fn new(rules: Rules, lang: Lang) -> Self {
        Self {
            rules,
            rivals: Vec::new(),
            sound: true,
            terminal_sound: false,
            themes: Theme::built_in().cloned().collect(),
            theme: 0,
            lang,
            keys: Keymap::default(),
            steering: Steering::Queue,
            reduced_motion: false,
        }
    }

    /// A choice that is not valid changes nothing, and the error says what would be.
    pub fn apply(&mut self, choice: &Choice) -> Result<(), Message> {
        choice.setting.apply(self, &choice.value)?;
        if choice.setting.key == "level" {
            self.rules.level = choice.level.clone();
        }
        Ok(())
    }

    /// A person in the first seat, and the rivals, as a replay names them.
    pub fn players(&self) -> Vec<Player> {
        let mut players = vec![PlayerKind::Human.into()];
        players.extend(self.rivals.iter().map(Rival::player));
        players
    }

    pub fn set_rivals(&mut self, rivals: Vec<Rival>) -> Result<(), Message> {
        let people = 1 + rivals.iter().filter(|&one| *one == Rival::Human).count();
        if people > MAX_PEOPLE {
            return Err(msg!("too-many-people", most = MAX_PEOPLE));
        }
        if rivals.len() >= MAX_SNAKES {
            return Err(RuleError::Snakes.into());
        }
        self.rules.snakes = 1 + rivals.len();
        self.rivals = rivals;
        Ok(())
    }

    /// Takes every rule and the rivals from a stage.
    pub fn set_stage(&mut self, stage: &Stage) {
        self.rules = stage.rules.clone();
        self.rivals = stage.rivals.iter().copied().filter_map(Rival::of).collect();
    }

    /// Takes every rule from a day's challenge.
    pub fn set_daily(&mut self, daily: Daily) {
        self.rules = daily.rules();
        self.rivals.clear();
    }

    /// The level's size, or else the open board's.
    pub fn board_size(&self) -> Size {
        match &self.rules.level {
            Some(level) => level.size(),
            None => self.rules.size,
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.themes[self.theme]
    }

    /// The place in `themes` of the theme with this name, or the names that there are.
    pub fn find_theme(&self, name: &str) -> Result<usize, Message> {
        let names: Vec<&str> = self.themes.iter().map(|theme| &*theme.name).collect();
        let place = names.iter().position(|own| own.eq_ignore_ascii_case(name));
        place.ok_or_else(|| msg!("choose-from", words = names.join(", ")))
    }

    pub fn set_theme(&mut self, name: &str) -> Result<(), Message> {
        self.theme = self.find_theme(name)?;
        Ok(())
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

/// A named bundle of choices.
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
    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Classic => {
                let mut choices = Choice::all_of(&Rules {
                    size: Size::square(9),
                    start: Start::Corner,
                    ..Rules::default()
                });
                choices.push(Choice::new("theme", "ascii"));
                choices
            }
            Self::Console => vec![
                Choice::new("theme", "console"),
                Choice::new("steering", "last"),
            ],
            Self::Outline => vec![
                Choice::new("theme", "outline"),
                Choice::new("length", 2),
                Choice::new("walls", "block"),
            ],
        }
    }
}

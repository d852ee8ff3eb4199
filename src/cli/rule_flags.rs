//! The flags that go with every command that starts a game.

use clap::Args;

use super::{Usage, levels, one_of};
use crate::{
    app::{Config, Lang, Preset, Rival, SeedChoice, Setting},
    frontend::wall_clock,
    game::{Game, Rules, Size, Walls},
};

#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Rules", allow_negative_numbers = true)]
pub(super) struct RuleFlags {
    /// Floor cells, each side from 2 to 256; 10 means 10x10 [default: 20x20]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// What the edge does to the snake [default: kill]
    #[arg(long, value_parser = one_of::<Walls>(), ignore_case = true)]
    walls: Option<Walls>,
    /// Length at the start [default: 3]
    #[arg(long, value_name = "N", value_parser = count)]
    length: Option<usize>,
    /// Pieces of food on the board at once [default: 1]
    #[arg(long, value_name = "N", value_parser = count)]
    food: Option<usize>,
    /// Moves a second [default: 8]
    #[arg(long, value_name = "N", value_parser = count)]
    speed: Option<usize>,
    /// Get faster with every meal
    #[arg(long)]
    speed_up: bool,
    /// A board with obstacles: a name from 'snake levels', or a map file
    #[arg(long, value_name = "NAME-or-FILE", conflicts_with = "size")]
    level: Option<String>,
    /// Scatter this many walls over the floor
    #[arg(long, value_name = "N", value_parser = count)]
    obstacles: Option<usize>,
    /// A second snake that competes for the food
    #[arg(long, value_parser = rival)]
    pub rival: Vec<Rival>,
    /// The game is won at this many points
    #[arg(long, value_name = "N")]
    goal: Option<usize>,
    /// Twists, in any mix
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of::<crate::game::Twist>(), ignore_case = true)]
    twist: Vec<crate::game::Twist>,
    /// The same seed, rules and moves always give the same game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take the seed from today's date in UTC
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// A bundle of settings, which other flags override
    #[arg(long, value_name = "NAME", value_parser = one_of::<Preset>(), ignore_case = true)]
    pub preset: Option<Preset>,
}

fn rival(name: &str) -> Result<Rival, &'static str> {
    name.parse()
        .ok()
        .and_then(Rival::of)
        .ok_or("choose from human, greedy, smart")
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "give a positive whole number, such as 5")
}

impl RuleFlags {
    /// Lays the preset and then the flags over `config`.
    pub fn apply(&self, config: &mut Config) -> anyhow::Result<()> {
        let flags = [
            self.size.map(Setting::Size),
            self.walls.map(Setting::Walls),
            self.length.map(|length| Setting::Length(Some(length))),
            self.food.map(Setting::Food),
            self.speed
                .map(|speed| Setting::Speed(speed.try_into().unwrap_or(u32::MAX))),
            self.speed_up.then_some(Setting::SpeedUp(true)),
            self.level
                .as_deref()
                .map(levels::find)
                .transpose()?
                .map(|level| Setting::Level(Some(level))),
            self.obstacles.map(Setting::Obstacles),
            (!self.rival.is_empty()).then(|| Setting::Rivals(self.rival.clone())),
        ];
        let preset = self.preset.into_iter().flat_map(Preset::settings);
        preset
            .chain(flags.into_iter().flatten())
            .for_each(|setting| config.apply(setting));
        config.rules.goal = self.goal;
        config.rules.twists = self.twist.clone().into();
        Ok(())
    }

    /// The first game by `config`. What the flags ask for is never cut to fit.
    pub fn first_game(&self, config: &Config) -> anyhow::Result<Game> {
        let seed = self.seeds().seed(wall_clock());
        let is_exact = self.length.is_some() || self.obstacles.is_some();
        let game = if is_exact {
            Game::new(config.rules.clone(), seed)
        } else {
            config.game_to_fit(seed)
        };
        game.map_err(|error| Usage(error.to_string()).into())
    }

    /// The rules that the preset and the flags make of `base`, without the settings file.
    pub fn rules(&self, base: Rules) -> anyhow::Result<Rules> {
        let mut config = Config::new(base, Lang::default());
        self.apply(&mut config)?;
        Ok(self.first_game(&config)?.rules().clone())
    }

    pub fn seeds(&self) -> SeedChoice {
        self.seed.map_or(
            if self.daily {
                SeedChoice::Daily
            } else {
                SeedChoice::Random
            },
            SeedChoice::Fixed,
        )
    }

    /// The seed, unless it is left to chance.
    pub fn seed(&self) -> Option<u64> {
        (self.seeds() != SeedChoice::Random).then(|| self.seeds().seed(wall_clock()))
    }
}

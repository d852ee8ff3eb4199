//! The flags that go with every command that starts a game. Each rule's flag comes from its [`Setting`].

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::{Usage, levels, one_of, player_flags::parse_command, setting_flag::flag_of};
use crate::{
    app::{Choice, Config, Lang, Preset, Rival, SeedChoice, Setting, Values},
    bots::{Contestant, DEFAULT_TIME_LIMIT},
    frontend::wall_clock,
    game::{Game, Rules, replay::Mode},
    journey::{Daily, Stage},
    msg,
    text::Message,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RuleFlags {
    /// In the order of the settings. The level is not among them, since its file is read later.
    choices: Vec<Choice>,
    /// `bench` plays each. Elsewhere the last one counts.
    levels: Vec<String>,
    others: OtherFlags,
}

/// The flags that are no setting, since they are never remembered.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Rules", about = None, long_about = None)]
struct OtherFlags {
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    rival_bot: Vec<String>,
    #[arg(long, value_name = "NAME", value_parser = stage, conflicts_with = "daily")]
    stage: Option<&'static Stage>,
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Preset>(), ignore_case = true)]
    preset: Option<Preset>,
}

fn stage(name: &str) -> Result<&'static Stage, Message> {
    Stage::named(name).ok_or(msg!("no-such-stage"))
}

fn seed(text: &str) -> Result<u64, Message> {
    let advice = msg!("choose-number", least = 0, most = u64::MAX);
    text.trim().parse().map_err(|_| advice)
}

impl RuleFlags {
    /// Lays the preset and then the flags over `config`.
    pub fn apply(&self, config: &mut Config) -> anyhow::Result<()> {
        let mut choices = self.others.preset.map_or(Vec::new(), Preset::choices);
        choices.extend_from_slice(&self.choices);
        if let Some(name) = self.levels.last() {
            choices.push(Choice::level(levels::find_or_none(name)?.as_ref()));
        }
        if !self.others.rival_bot.is_empty() && !self.has("rival") {
            choices.push(Choice::rivals(&[]));
        }
        for choice in &choices {
            config.apply(choice).map_err(Usage)?;
        }
        let mut rivals = config.rivals.clone();
        for command in &self.others.rival_bot {
            let bot = Contestant::bot(command.clone(), DEFAULT_TIME_LIMIT);
            rivals.push(Rival::Program(bot));
        }
        config.set_rivals(rivals).map_err(Usage)?;
        if let Some(stage) = self.others.stage {
            config.set_stage(stage);
        } else if self.is_challenge() {
            config.set_daily(Daily::at(wall_clock()));
        }
        Ok(())
    }

    /// The rules and rivals that the flags make of `base`, without the settings file.
    pub fn config(&self, base: Rules) -> anyhow::Result<Config> {
        let mut config = Config::new(base, Lang::current());
        self.apply(&mut config)?;
        config.rules = self.first_game(&config)?.rules().clone();
        Ok(config)
    }

    /// The first game by `config`. What the flags ask for is never cut to fit.
    pub fn first_game(&self, config: &Config) -> anyhow::Result<Game> {
        let seed = self.seeds().seed(wall_clock());
        let game = if self.has("length") || self.has("obstacles") {
            Game::new(config.rules.clone(), seed)
        } else {
            config.game_to_fit(seed)
        };
        game.map_err(|error| Usage(error.into()).into())
    }

    /// Uses this preset unless the flags name another, or set every rule themselves.
    pub fn or_preset(&mut self, preset: Preset) {
        if self.mode() == Mode::Random || self.mode() == Mode::Seeded {
            self.others.preset.get_or_insert(preset);
        }
    }

    pub fn mode(&self) -> Mode {
        match self.others.stage {
            Some(stage) => Mode::Stage(stage.name.into()),
            None if self.is_challenge() => Mode::Daily,
            None if self.seeds() == SeedChoice::Random => Mode::Random,
            None => Mode::Seeded,
        }
    }

    pub fn seeds(&self) -> SeedChoice {
        match self.others.seed {
            Some(seed) => SeedChoice::Fixed(seed),
            None if self.others.daily => SeedChoice::Daily,
            None => SeedChoice::Random,
        }
    }

    /// The seed, unless it is left to chance.
    pub fn seed(&self) -> Option<u64> {
        (self.seeds() != SeedChoice::Random).then(|| self.seeds().seed(wall_clock()))
    }

    /// These flags once for each `--level`.
    pub fn for_each_level(&self) -> Vec<Self> {
        if self.levels.is_empty() {
            return vec![self.clone()];
        }
        let with_level = |name: &String| Self {
            levels: vec![name.clone()],
            ..self.clone()
        };
        self.levels.iter().map(with_level).collect()
    }

    /// The flags that give these rules again, without the seed. They are not quoted.
    pub fn words(&self) -> Vec<String> {
        let mut pairs = Vec::new();
        let mut choices = self.choices.clone();
        let mut levels = self.levels.clone();
        if self.is_challenge() {
            // `--daily` cannot go with a seed, so its rules are spelled out.
            let rules = Daily::at(wall_clock()).rules();
            choices = vec![
                Choice::new("walls", rules.walls),
                Choice::twists(rules.twists),
            ];
            levels.extend(rules.level.map(|level| level.name().to_owned()));
        }
        pairs.extend(
            self.others
                .preset
                .map(|it| ("preset".into(), it.to_string())),
        );
        pairs.extend(self.others.stage.map(|it| ("stage".into(), it.name.into())));
        pairs.extend(levels.pop().map(|name| ("level".into(), name)));
        let mut words = Vec::new();
        for Choice { setting, value, .. } in choices {
            match setting.values {
                Values::Switch if value == "true" => words.push(format!("--{}", setting.dashed())),
                Values::Switch => words.push(format!("--{}={value}", setting.dashed())),
                _ => pairs.push((setting.dashed(), value)),
            }
        }
        for command in &self.others.rival_bot {
            pairs.push(("rival-bot".into(), command.clone()));
        }
        for (name, value) in pairs {
            words.extend([format!("--{name}"), value]);
        }
        words
    }

    /// With a rule flag, `--daily` is only the date's seed.
    fn is_challenge(&self) -> bool {
        let daily_alone = OtherFlags {
            daily: true,
            ..OtherFlags::default()
        };
        self.others == daily_alone && self.choices.is_empty() && self.levels.is_empty()
    }

    fn has(&self, key: &str) -> bool {
        self.choices.iter().any(|choice| choice.setting.key == key)
    }
}

impl Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        let flags = Setting::rules().map(|rule| flag_of(rule).help_heading("Rules"));
        let command = command.args(flags);
        let command = OtherFlags::augment_args(command);
        // A stage sets every rule.
        let others = ["rival_bot", "preset"];
        let rules = Setting::rules().map(|setting| setting.key).chain(others);
        command.mut_arg("stage", |stage| stage.conflicts_with_all(rules))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self {
            others: OtherFlags::from_arg_matches(matches)?,
            ..Self::default()
        };
        for setting in Setting::rules() {
            let Some(values) = matches.get_many::<String>(setting.key) else {
                continue;
            };
            let values: Vec<_> = values.cloned().collect();
            match setting.values {
                Values::Level => flags.levels = values,
                _ => flags
                    .choices
                    .push(Choice::new(setting.key, values.join(","))),
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

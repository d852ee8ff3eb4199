//! The one place where defaults, the settings file, the preset and the flags are merged, in that order.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

pub(super) use super::look_flags::LookFlags;
use super::{LangFlag, Usage, language, rule_flags::RuleFlags};
pub(super) use crate::frontend::terminal::is_available as has_terminal;
use crate::{
    app::{Choice, Config, FirstScreen, Lang, Launch, Watching},
    game::{Rules, replay::Mode},
    journey::Stage,
    msg,
    store::{Archive, Disk, Home},
};

/// Where a game is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frontend {
    Terminal,
    Window,
}

// The flags of every command that plays one game at a time.
#[derive(Args, Clone, Default)]
pub(super) struct GameFlags {
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub look: LookFlags,
}

pub(super) fn print_warnings(archive: &mut Archive) -> io::Result<()> {
    for warning in archive.take_warnings() {
        writeln!(io::stderr(), "{warning}")?;
    }
    Ok(())
}

impl LangFlag {
    /// The player's settings and files, for a command that only prints.
    pub fn load(&self) -> anyhow::Result<(Config, Archive)> {
        let choices = Vec::from_iter(self.lang.map(|lang| Choice::new("language", lang)));
        LookFlags { choices }.load(Frontend::Terminal, |_| Ok(()))
    }
}

impl LookFlags {
    /// The player's settings and files, with `adjust` and then these flags laid over the settings.
    pub fn load(
        &self,
        frontend: Frontend,
        adjust: impl FnOnce(&mut Config) -> anyhow::Result<()>,
    ) -> anyhow::Result<(Config, Archive)> {
        let mut archive = Archive::new(Disk, Home::find()?);
        let lang = match frontend {
            Frontend::Terminal => Lang::current(),
            Frontend::Window => language::of_system(),
        };
        let mut config = Config::new(Rules::default(), lang);
        let loaded = archive.load_settings(&mut config);
        if self.choices.iter().all(|it| it.setting.key != "language") {
            config.lang.make_current();
        }
        loaded?;
        adjust(&mut config)?;
        for choice in &self.choices {
            let value = choice.value.as_str();
            // Only a theme can still be wrong, since the file may add some.
            let refusal = |advice| Usage(msg!("no-such-theme", name = value, advice = advice));
            config.apply(choice).map_err(refusal)?;
        }
        Ok((config, archive))
    }
}

impl GameFlags {
    /// `adjust` has its say between the settings file and the preset.
    pub fn load(
        &self,
        frontend: Frontend,
        adjust: impl FnOnce(&mut Config),
    ) -> anyhow::Result<(Config, Archive)> {
        let (config, mut archive) = self.look.load(frontend, |config| {
            adjust(config);
            self.rules.apply(config)
        })?;
        if let Some(path) = &self.record {
            archive.record_to(path)?;
        }
        Ok((config, archive))
    }

    /// A new game by the merged rules.
    pub fn launch(&self, config: Config, watching: Option<Watching>) -> anyhow::Result<Launch> {
        let opening = match self.rules.mode() {
            Mode::Stage(name) => {
                FirstScreen::Stage(Stage::named(&name).expect("the flag was checked"))
            }
            Mode::Daily => FirstScreen::Daily,
            Mode::Random | Mode::Seeded => FirstScreen::New(self.rules.first_game(&config)?),
        };
        Ok(Launch {
            config,
            seeds: self.rules.seeds(),
            opening,
            watching,
        })
    }
}

impl Frontend {
    pub fn of(wants_window: bool) -> Self {
        if wants_window {
            Self::Window
        } else {
            Self::Terminal
        }
    }

    /// Runs the app here until the player quits.
    pub fn run(self, launch: Launch, archive: Archive) -> anyhow::Result<()> {
        match self {
            Self::Terminal if has_terminal() => crate::frontend::terminal::run(launch, archive),
            Self::Terminal => Err(msg!("needs-terminal").into()),
            #[cfg(feature = "window")]
            Self::Window => crate::frontend::window::run(launch, archive),
            #[cfg(not(feature = "window"))]
            Self::Window => Err(msg!("built-without-window").into()),
        }
    }
}

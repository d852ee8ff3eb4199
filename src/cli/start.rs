//! The one place where defaults, the settings file, the preset and the flags are merged, in that order.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;

use super::{Usage, one_of, rule_flags::RuleFlags};
use crate::{
    app::{Config, Lang, Launch, Opening, Setting, Watching},
    frontend::terminal::Capabilities,
    game::Rules,
    store::{Archive, Home, load_settings},
};

/// Where the texts will be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Terminal,
    Window,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Look")]
pub(super) struct LookFlags {
    /// garden, meadow, neon, paper, retro, outline, console, ascii, or one from your settings
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
    /// The language [default: the system's]
    #[arg(long, value_parser = one_of::<Lang>(), ignore_case = true)]
    pub lang: Option<Lang>,
}

/// The flags of every command that plays one game at a time.
#[derive(Args, Clone, Default)]
pub(super) struct GameFlags {
    /// Write the game's replay to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub look: LookFlags,
}

pub(super) fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The system's language, as far as the stage can show it.
pub(super) fn system_language(stage: Stage) -> Lang {
    let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if is_chinese && (stage == Stage::Window || Capabilities::detect().has_unicode()) {
        Lang::Zh
    } else {
        Lang::En
    }
}

impl LookFlags {
    /// The player's settings and files, with `adjust` and then these flags laid over the settings.
    pub fn load(
        &self,
        stage: Stage,
        adjust: impl FnOnce(&mut Config) -> anyhow::Result<()>,
    ) -> anyhow::Result<(Config, Archive)> {
        let mut archive = Archive::new(Home::find()?);
        let mut config = Config::new(Rules::default(), system_language(stage));
        if let Some(trouble) = load_settings(archive.home(), &mut config)? {
            archive.note(trouble);
        }
        adjust(&mut config)?;
        if let Some(name) = &self.theme {
            config
                .find_theme(name)
                .map_err(|choices| Usage(format!("there is no theme '{name}': {choices}")))?;
            config.apply(Setting::Theme(name.clone()));
        }
        config.lang = self.lang.unwrap_or(config.lang);
        Ok((config, archive))
    }
}

impl GameFlags {
    /// `adjust` has its say between the settings file and the preset.
    pub fn load(
        &self,
        stage: Stage,
        adjust: impl FnOnce(&mut Config),
    ) -> anyhow::Result<(Config, Archive)> {
        let (config, mut archive) = self.look.load(stage, |config| {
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
        let opening = Opening::New(self.rules.first_game(&config)?);
        Ok(Launch {
            config,
            seeds: self.rules.seeds(),
            opening,
            watching,
        })
    }
}

impl Stage {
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
            Self::Terminal => anyhow::bail!(
                "there is no terminal to show this on: run it in one, or add --window"
            ),
            #[cfg(feature = "window")]
            Self::Window => crate::frontend::window::run(launch, archive),
            #[cfg(not(feature = "window"))]
            Self::Window => {
                anyhow::bail!("this build has no window: play in the terminal with 'snake'")
            }
        }
    }
}

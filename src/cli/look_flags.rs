//! The flags for how a game is shown. Each comes from its [`Setting`].

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::setting_flag::flag_of;
use crate::app::{Choice, Setting};

/// `--sound` is for wherever the game is shown, so the terminal's own setting has no flag.
const KEYS: [&str; 5] = ["theme", "language", "sound", "steering", "reduced_motion"];

#[derive(Clone, Default)]
pub(super) struct LookFlags {
    pub choices: Vec<Choice>,
}

impl Args for LookFlags {
    fn augment_args(command: Command) -> Command {
        let flags = KEYS.map(|key| flag_of(Setting::named(key)).help_heading("Look"));
        command
            .args(flags)
            .mut_arg("language", |flag| flag.long("lang"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LookFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut choices = Vec::new();
        for key in KEYS {
            if let Some(value) = matches.get_one::<String>(key) {
                choices.push(Choice::new(key, value));
                choices.extend((key == "sound").then(|| Choice::new("terminal_sound", value)));
            }
        }
        Ok(Self { choices })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

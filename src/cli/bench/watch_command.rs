//! The `snake watch` command that shows one game of a benchmark.

use clap::{ArgMatches, Args, Command, FromArgMatches, parser::ValueSource};

use crate::text::printable;
use crate::{
    bots::{Contestant, bench::Played},
    cli::{player_flags::DEFAULT_TIME_LIMIT, rule_flags::RuleFlags},
    pilot::Effort,
};

/// The rule flags as they were typed, but for those that choose the seed. It adds no flag of its own.
pub(super) struct TypedRules(Vec<String>);

impl TypedRules {
    pub fn watch_command(&self, contestant: &Contestant, game: &Played) -> String {
        let mut words = vec![format!("snake watch --seed {}", game.seed)];
        words.extend(game.swap_seats.then(|| "--swap-seats".into()));
        words.extend_from_slice(&self.0);
        match contestant {
            Contestant::Pilot(kind, effort) => {
                words.push(format!("--pilot {kind}"));
                words.extend((*effort != Effort::default()).then(|| format!("--effort {effort}")));
            }
            Contestant::Bot {
                command,
                time_limit,
            } => {
                words.push(format!("--bot {}", shell_words::quote(command)));
                let seconds = time_limit.as_secs_f64();
                words.extend(
                    (*time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {seconds}")),
                );
            }
        }
        printable(&words.join(" "))
    }
}

impl FromArgMatches for TypedRules {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut words = Vec::new();
        for flag in RuleFlags::augment_args(Command::new("")).get_arguments() {
            let id = flag.get_id().as_str();
            if matches.value_source(id) == Some(ValueSource::CommandLine)
                && !["seed", "daily"].contains(&id)
            {
                words.extend(flag.get_long().map(|name| format!("--{name}")));
                let values = matches
                    .get_raw(id)
                    .into_iter()
                    .flatten()
                    .filter(|_| flag.get_action().takes_values());
                words.extend(
                    values.map(|value| shell_words::quote(&value.to_string_lossy()).into_owned()),
                );
            }
        }
        Ok(Self(words))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl Args for TypedRules {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

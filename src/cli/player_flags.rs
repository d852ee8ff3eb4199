//! The flags that choose who plays in `watch` and `bench`.

use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::one_of;
use crate::{
    bots::Contestant,
    pilot::{Effort, PilotKind},
};

pub(super) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const MOST_SECONDS: f64 = 86_400.0;

/// The pilots and bots, in the order typed.
#[derive(Clone, Debug)]
pub(super) struct PlayerFlags(Vec<Contestant>);

#[derive(Args)]
#[command(next_help_heading = "Players", about = None, long_about = None)]
struct Typed {
    /// A built-in autopilot [default: smart]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<PilotKind>())]
    pilot: Vec<PilotKind>,
    /// A shell command that speaks the bot protocol, such as ./bot or 'python3 bot.py'
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    bot: Vec<String>,
    /// How hard the smart pilot searches
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Effort>())]
    effort: Effort,
    /// The time a bot has for each answer [default: 2]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_time_limit)]
    time_limit: Option<Duration>,
}

impl PlayerFlags {
    /// Never empty: without a choice it is the smart pilot.
    pub fn contestants(&self) -> Vec<Contestant> {
        self.0.clone()
    }
}

impl FromArgMatches for PlayerFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Typed {
            pilot,
            bot,
            effort,
            time_limit,
        } = Typed::from_arg_matches(matches)?;
        let time_limit = time_limit.unwrap_or(DEFAULT_TIME_LIMIT);
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let pilots = pilot
            .into_iter()
            .map(|kind| Contestant::Pilot(kind, effort));
        let bots = bot.into_iter().map(|command| Contestant::Bot {
            command,
            time_limit,
        });
        let mut placed = Vec::from_iter(places("pilot").zip(pilots).chain(places("bot").zip(bots)));
        if placed.is_empty() {
            placed.push((0, Contestant::Pilot(PilotKind::default(), effort)));
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self(
            placed
                .into_iter()
                .map(|(_, contestant)| contestant)
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Args for PlayerFlags {
    fn augment_args(command: Command) -> Command {
        Typed::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Typed::augment_args_for_update(command)
    }
}

fn parse_command(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() {
        Err("give the command that starts the bot, such as ./bot")
    } else {
        Ok(text.to_owned())
    }
}

fn parse_time_limit(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let seconds = seconds.filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!(
        "give seconds from 0.001 to {MOST_SECONDS}, such as 0.5 or 10"
    ))
}

//! The flags that choose who plays in `watch`, `bench` and `tournament`.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
    time::Duration,
};

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::{Usage, one_of};
use crate::{
    app::Rival,
    bots::{BotCommand, Contestant, DEFAULT_TIME_LIMIT},
    msg,
    pilot::{Effort, PilotKind},
    text::Message,
};

const MOST_SECONDS: f64 = 86_400.0;

pub(super) struct PlayerFlags {
    typed: Typed,
    /// In the order typed.
    choices: Vec<Choice>,
}

#[derive(Args)]
#[command(next_help_heading = "Players", about = None, long_about = None)]
struct Typed {
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<PilotKind>())]
    pilot: Vec<PilotKind>,
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    bot: Vec<String>,
    #[arg(long, value_name = "DIR")]
    bots: Vec<PathBuf>,
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    run: Option<String>,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Effort>())]
    effort: Effort,
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "2",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = parse_time_limit)]
    time_limit: Duration,
}

enum Choice {
    Pilot(PilotKind),
    Bot(String),
    Folders(PathBuf),
}

impl PlayerFlags {
    /// In the order typed. Without a choice it is the smart pilot.
    pub fn contestants(&self) -> Result<Vec<Contestant>, Usage> {
        let pilot = |kind| Contestant::Pilot(kind, self.typed.effort);
        let mut contestants = Vec::new();
        for choice in &self.choices {
            match choice {
                Choice::Pilot(kind) => contestants.push(pilot(*kind)),
                Choice::Bot(command) => contestants.push(self.bot(command)),
                Choice::Folders(parent) => {
                    for folder in bot_folders(parent).map_err(Usage)? {
                        contestants.push(self.bot_in(&folder));
                    }
                }
            }
        }
        if contestants.is_empty() {
            contestants.push(pilot(PilotKind::default()));
        }
        Ok(contestants)
    }

    /// The rival, on the same terms as the players if it is a bot.
    pub fn rival(&self, rival: &Rival) -> Rival {
        match rival {
            Rival::Program(Contestant::Bot(bot)) => Rival::Program(self.bot(&bot.command)),
            other => other.clone(),
        }
    }

    /// Whether a whole folder of bots plays.
    pub fn has_class(&self) -> bool {
        !self.typed.bots.is_empty()
    }

    /// The flags that name these players again, on the same terms. They are not quoted.
    pub fn words(&self, players: &[Contestant]) -> Vec<String> {
        let mut words = Vec::new();
        let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        for player in players {
            match player {
                Contestant::Bot(BotCommand {
                    folder: Some(folder),
                    ..
                }) => {
                    add("--bot", folder.to_string_lossy().into_owned());
                }
                Contestant::Bot(bot) => add("--bot", bot.command.clone()),
                Contestant::Pilot(kind, _) => add("--pilot", kind.to_string()),
                Contestant::Custom(_) => {}
            }
        }
        if let Some(command) = &self.typed.run {
            add("--run", command.clone());
        }
        if self.typed.effort != Effort::default() {
            add("--effort", self.typed.effort.to_string());
        }
        if self.typed.time_limit != DEFAULT_TIME_LIMIT {
            add(
                "--time-limit",
                self.typed.time_limit.as_secs_f64().to_string(),
            );
        }
        words
    }

    /// A path to a folder is no command, so it can stand for the bot in that folder.
    fn bot(&self, command: &str) -> Contestant {
        if command.contains(path::is_separator) && Path::new(command).is_dir() {
            self.bot_in(Path::new(command))
        } else {
            Contestant::bot(command.to_owned(), self.typed.time_limit)
        }
    }

    fn bot_in(&self, folder: &Path) -> Contestant {
        let command = self.typed.run.as_deref();
        Contestant::Bot(BotCommand::in_folder(
            folder,
            command,
            self.typed.time_limit,
        ))
    }
}

/// The folders in `parent` by name, without those that tools leave behind.
fn bot_folders(parent: &Path) -> Result<Vec<PathBuf>, Message> {
    let unreadable = |error: io::Error| {
        msg!(
            "bots-unreadable",
            folder = Message::path(parent),
            cause = Message::of_io(&error)
        )
    };
    let mut folders = Vec::new();
    for entry in fs::read_dir(parent).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_litter = name.starts_with('.') || ["__MACOSX", "__pycache__"].contains(&&*name);
        if entry.path().is_dir() && !is_litter {
            folders.push(entry.path());
        }
    }
    if folders.is_empty() {
        return Err(msg!("bots-none", folder = Message::path(parent)));
    }
    folders.sort();
    Ok(folders)
}

impl FromArgMatches for PlayerFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = Typed::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let mut placed = Vec::new();
        placed.extend(places("pilot").zip(typed.pilot.iter().copied().map(Choice::Pilot)));
        placed.extend(places("bot").zip(typed.bot.iter().cloned().map(Choice::Bot)));
        placed.extend(places("bots").zip(typed.bots.iter().cloned().map(Choice::Folders)));
        placed.sort_by_key(|&(place, _)| place);
        let choices = Vec::from_iter(placed.into_iter().map(|(_, choice)| choice));
        Ok(Self { typed, choices })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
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

pub(super) fn parse_command(text: &str) -> Result<String, Message> {
    if text.trim().is_empty() {
        return Err(msg!("give-command"));
    }
    Ok(text.to_owned())
}

fn parse_time_limit(text: &str) -> Result<Duration, Message> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=MOST_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(msg!("give-seconds", most = MOST_SECONDS)),
    }
}

/// Where `stray` is the word after a bot's command, the advice to put both in quotes.
pub(super) fn quotes_tip(arguments: &[String], stray: &str) -> Option<Message> {
    for [flag, command, next] in arguments.array_windows() {
        let takes_command = ["--bot", "--rival-bot", "--run"].contains(&flag.as_str());
        if takes_command && next == stray && !stray.starts_with("--") {
            // Windows' `cmd` passes single quotes on, and splits the words between them.
            let words = format!("{command} {next}");
            return Some(msg!(
                "quote-command",
                flag = &**flag,
                command = words.trim_matches('\'')
            ));
        }
    }
    None
}

//! The command line: flags, and one small file for each command.

mod bench;
mod chinese;
mod levels;
mod manual;
mod pilot;
mod play;
mod player_flags;
mod replay;
mod rule_flags;
mod scores;
mod settings;
mod start;
mod turns;
mod watch;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::text::printable;
use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantNames;

const EXAMPLES: &str = "\
Examples:
  snake                             Play: steer with the arrow keys
  snake --walls wrap --speed 12     Play by other rules (or press Esc for the menu)
  snake --rival smart               Race the computer
  snake window                      Play in a window
  snake watch --speed 200           Watch the autopilot fill the board
  snake bench --bot 'python3 bot.py' --pilot greedy
                                    Measure your own bot";

/// Snake for the terminal and the desktop, with an autopilot that always fills the board.
#[derive(Parser, Default)]
#[command(name = "snake", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: start::GameFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal (the default)
    Play(start::GameFlags),
    /// Play one move for each typed letter, in plain lines
    Turns(turns::Flags),
    /// Play in a desktop window
    Window(start::GameFlags),
    /// Watch the autopilot or a bot play
    Watch(watch::Flags),
    /// Play many games without a screen, and report on them
    Bench(bench::Flags),
    /// Be a bot: an autopilot on standard input and output
    Pilot(pilot::Flags),
    /// Watch a recorded game, check it, or make a GIF of it
    Replay(replay::Flags),
    /// List the high scores
    Scores(scores::Flags),
    /// List the levels, or print one as a map
    Levels(levels::Flags),
    /// Print the path of the settings file, and create it if there is none
    Settings,
    /// Print completions for a shell
    Completions(manual::CompletionFlags),
    /// Print the man page
    Man,
}

/// A wrong call, which exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// Runs the program.
pub fn main() -> ExitCode {
    // Building the parser would be a tenth of the time to the first frame.
    let parsed = if std::env::args_os().len() <= 1 {
        Ok(Cli::default())
    } else {
        Cli::try_parse()
    };
    let result = match parsed {
        Ok(cli) => run(cli),
        Err(complaint) if complaint.use_stderr() => Err(usage(&complaint).into()),
        Err(_) if chinese::is_wanted() => print_chinese_help(),
        Err(help) => help.print().map_err(Into::into),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let lines: Vec<_> = format!("{error:#}").lines().map(printable).collect();
    let message = if chinese::is_wanted() {
        chinese::translate(&lines.join("\n"))
    } else {
        lines.join("\n")
    };
    writeln!(io::stderr(), "snake: {message}").ok();
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(flags) => play::in_terminal(&flags),
        Command::Turns(flags) => turns::run(&flags),
        Command::Watch(flags) => watch::run(&flags),
        Command::Bench(flags) => bench::run(&flags),
        Command::Pilot(flags) => pilot::run(&flags),
        Command::Window(flags) => play::run(&flags, start::Stage::Window),
        Command::Replay(flags) => replay::run(&flags),
        Command::Scores(flags) => scores::run(&flags),
        Command::Levels(flags) => levels::run(&flags),
        Command::Settings => settings::run(),
        Command::Completions(flags) => manual::completions(&flags),
        Command::Man => manual::man_page(),
    }
}

fn print_chinese_help() -> anyhow::Result<()> {
    // Unwrapped, so that no phrase is broken.
    let help = Cli::command()
        .term_width(0)
        .try_get_matches()
        .err()
        .map(|help| help.to_string())
        .unwrap_or_default();
    Ok(io::stdout().write_all(chinese::translate(&help).as_bytes())?)
}

/// Clap's complaint as one line, and its tip as a second.
fn usage(error: &clap::Error) -> Usage {
    let text = error.render().to_string();
    let mut paragraphs = text
        .split("\n\n")
        .map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    let complaint = paragraphs.next().unwrap_or_default();
    let tip = paragraphs
        .find(|line| line.starts_with("tip: a similar"))
        .unwrap_or_else(|| "See 'snake --help'.".into());
    Usage(format!(
        "{}\n{tip}",
        complaint.trim_start_matches("error: ")
    ))
}

/// Parses one of an enum's names, and lists them in the help and the completions.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

//! The command line: flags, and one small file for each command.
//!
//! No flag has a doc comment. Its help is in the catalogues: see `help.rs`.

mod arena;
mod bench;
mod complaint;
mod help;
mod journey;
mod language;
mod levels;
mod look_flags;
mod manual;
mod pilot;
mod play;
mod player_flags;
mod replay;
mod rule_flags;
mod scores;
mod setting_flag;
mod settings;
mod start;
mod tournament;
mod turns;
mod watch;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use language::LangFlag;
use strum::VariantNames;

use crate::text::{Message, printable};

#[derive(Parser, Default)]
#[command(name = "snake", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: start::GameFlags,
}

#[derive(Subcommand)]
enum Command {
    Play(start::GameFlags),
    Window(start::GameFlags),
    Journey(journey::Flags),
    Turns(turns::Flags),
    Watch(watch::Flags),
    Bench(bench::Flags),
    Tournament(tournament::Flags),
    Pilot(pilot::Flags),
    Replay(replay::Flags),
    Scores(scores::Flags),
    Levels(levels::Flags),
    Settings(LangFlag),
    Completions(manual::CompletionFlags),
    Man(LangFlag),
}

/// A wrong call, which exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(Message);

/// Runs the program.
pub fn main() -> ExitCode {
    language::choose_early();
    // Building the parser would be a tenth of the time to the first frame.
    let parsed = if std::env::args_os().len() <= 1 {
        Ok(Cli::default())
    } else {
        Cli::try_parse()
    };
    let result = match parsed {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => Err(Usage(complaint::of(&error)).into()),
        Err(_) => help::print(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => report(&error),
        _ => ExitCode::SUCCESS,
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(flags) => play::in_terminal(&flags),
        Command::Window(flags) => play::run(&flags, start::Frontend::Window),
        Command::Journey(flags) => journey::run(&flags),
        Command::Turns(flags) => turns::run(&flags),
        Command::Watch(flags) => watch::run(&flags),
        Command::Bench(flags) => bench::run(&flags),
        Command::Tournament(flags) => tournament::run(&flags),
        Command::Pilot(flags) => pilot::run(&flags),
        Command::Replay(flags) => replay::run(&flags),
        Command::Scores(flags) => scores::run(&flags),
        Command::Levels(flags) => levels::run(&flags),
        Command::Settings(lang) => settings::run(&lang),
        Command::Completions(flags) => manual::completions(&flags),
        Command::Man(_) => manual::man_page(),
    }
}

/// A reader such as `head` has seen enough, which is no error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn report(error: &anyhow::Error) -> ExitCode {
    let lines: Vec<_> = format!("{error:#}").lines().map(printable).collect();
    writeln!(io::stderr(), "snake: {}", lines.join("\n")).ok();
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// Parses one of an enum's names, and lists them in the help and the completions.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

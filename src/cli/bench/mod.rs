//! `snake bench`.

mod report;
mod table;
mod watch_command;

use std::{
    fmt,
    io::{self, BufWriter, Write},
    num::NonZero,
    thread,
    time::Duration,
};

use clap::Args;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use serde::Serialize;

use self::watch_command::TypedRules;
use super::{Usage, player_flags::PlayerFlags, rule_flags::RuleFlags};
use crate::{
    app::SeedChoice,
    bots::{
        Contestant,
        bench::{Bench, BenchError, Played, Summary},
    },
    frontend::wall_clock,
    game::{Rules, Start},
    text::Message,
};

const MOST_GAMES: usize = 10_000_000;
const MOST_JOBS: usize = 256;

const EXAMPLES: &str = "\
The snake starts as one random cell unless --length or a level says otherwise.
The settings file is not read.

Examples:
  snake bench --size 30 --games 20           The smart pilot on 30x30
  snake bench --bot ./bot --pilot greedy     Your bot and a pilot, same seeds
  snake bench --bot './bot 2>>debug.log'     Keep what it prints to stderr
  snake bench --bot ./bot --rival greedy     Race a rival from both seats
  snake bench --seed 1 --games 1000 --json   For scripts";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// Games for each player, on one seed after another
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to::<MOST_GAMES>)]
    games: usize,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_JOBS>)]
    jobs: Option<usize>,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    lang: super::LangFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

fn up_to<const MOST: usize>(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|count| (1..=MOST).contains(count))
        .ok_or(format!("give a whole number from 1 to {MOST}"))
}

/// One player's results.
#[derive(Serialize)]
struct Entry {
    player: String,
    #[serde(flatten)]
    summary: Summary,
    /// The command that shows a lost game.
    watch: Option<String>,
    #[serde(skip)]
    lost: Vec<Played>,
    #[serde(skip)]
    last_words: Option<String>,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let config = flags.rules.for_each_level()[0].config(Rules {
        start: Start::Random,
        ..Rules::default()
    })?;
    let rivals: Option<Vec<_>> = config
        .rivals
        .iter()
        .map(|rival| rival.contestant().cloned())
        .collect();
    let bench = Bench {
        rivals: rivals
            .ok_or_else(|| Usage(Message::verbatim(BenchError::HumanRival.to_string())))?,
        rules: config.rules,
        first_seed: flags
            .rules
            .seed()
            .unwrap_or_else(|| SeedChoice::Random.seed(wall_clock())),
        games: flags.games,
        jobs: flags
            .jobs
            .unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get)),
    };
    #[cfg(unix)]
    crate::bots::stop_all_on_signal()?;
    // One broken bot does not cost the others their results.
    let (mut entries, mut failures) = (Vec::new(), Vec::new());
    for contestant in flags.players.contestants() {
        match measure(&bench, &contestant, &TypedRules(flags.rules.clone())) {
            Ok(entry) => entries.push(entry),
            Err(error @ (BenchError::Rules(_) | BenchError::HumanRival)) => {
                return Err(Usage(Message::verbatim(error.to_string())).into());
            }
            Err(error) => failures.push(error.to_string()),
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match flags.json {
        false => report::print_text(&mut out, &bench, &entries)?,
        // A script must not take the second player's figures for those of a first that failed.
        true if failures.is_empty() => report::print_json(&mut out, &bench, &entries)?,
        true => {}
    }
    out.flush()?;
    report::print_last_words(&mut io::stderr(), &entries)?;
    anyhow::ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

fn measure(
    bench: &Bench,
    contestant: &Contestant,
    typed_rules: &TypedRules,
) -> Result<Entry, BenchError> {
    let progress = progress_bar(contestant.name(), bench.games);
    let run = bench.run(contestant, || progress.inc(1))?;
    let lost = Vec::from_iter(run.games.iter().copied().filter(Played::is_lost));
    Ok(Entry {
        player: contestant.name(),
        summary: Summary::new(&run, bench.rules.snakes > 1),
        watch: lost
            .first()
            .map(|game| typed_rules.watch_command(contestant, game)),
        lost,
        last_words: run.last_words,
    })
}

/// It is drawn on standard error if that is a terminal, and cleared when dropped.
fn progress_bar(name: String, games: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg:16!} [{wide_bar}] {pos}/{len} games, {elapsed}{left}");
    let time_left = |state: &ProgressState, text: &mut dyn fmt::Write| {
        if state.pos() > 0 {
            write!(text, ", {:#} left", HumanDuration(state.eta())).ok();
        }
    };
    let style = style
        .expect("the template is valid")
        .with_key("left", time_left)
        .progress_chars("=> ");
    let bar = ProgressBar::new(games as u64)
        .with_style(style)
        .with_message(name)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

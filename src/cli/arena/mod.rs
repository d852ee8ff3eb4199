//! What `snake bench` and `snake tournament` share: their flags, their progress and their Ctrl-C.

pub mod commands;
pub mod sheet;
pub mod table;

use std::{
    fmt, fs,
    io::{self, Write},
    path::PathBuf,
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use clap::Args;
use indicatif::{FormattedDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use super::{LangFlag, Usage};
use crate::{
    app::{SeedChoice, rules_in_words},
    bots::{self, FaultKind, FirstFault, Series, SeriesError},
    cli::rule_flags::RuleFlags,
    frontend::{signals, wall_clock},
    game::{Rules, replay::Mode},
    msg,
    store::{FileKind, check_output},
    text::{Lang, Message},
};

pub const MOST_GAMES: usize = 10_000_000;
const MOST_JOBS: usize = 256;
/// The status with which shells report Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub(super) struct ArenaFlags {
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_JOBS>)]
    jobs: Option<usize>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    #[command(flatten)]
    lang: LangFlag,
}

pub fn up_to<const MOST: usize>(text: &str) -> Result<usize, Message> {
    match text.trim().parse() {
        Ok(count) if (1..=MOST).contains(&count) => Ok(count),
        _ => Err(msg!("choose-number", least = 1, most = MOST)),
    }
}

impl ArenaFlags {
    /// Makes sure that the files can be written, and that Ctrl-C stops the series that it returns.
    /// `csv_header` is how a table of this command begins.
    pub fn series(
        &self,
        rule_flags: &RuleFlags,
        rules: Rules,
        games: usize,
        csv_header: &'static str,
    ) -> anyhow::Result<Series> {
        if let Some(path) = &self.csv {
            check_output(path, FileKind::Csv(csv_header)).map_err(Usage)?;
        }
        if let Some(folder) = &self.replays {
            fs::create_dir_all(folder)
                .map_err(|error| Usage(SeriesError::Replay(folder.clone(), error).into()))?;
        }
        let seed = rule_flags.seed();
        let seed = seed.unwrap_or_else(|| SeedChoice::Random.seed(wall_clock()));
        let mut series = Series::new(rules, seed, games);
        series.jobs = self.jobs.unwrap_or(series.jobs);
        series.replays = self.replays.clone();
        if let stage @ Mode::Stage(_) = rule_flags.mode() {
            series.mode = stage;
        }
        stop_on_signal(Arc::clone(&series.stop))?;
        Ok(series)
    }
}

/// The first Ctrl-C ends the games, and a second one the program.
fn stop_on_signal(stop: Arc<AtomicBool>) -> io::Result<()> {
    signals::forward(false, move |_| {
        let was_stopped = stop.swap(true, Ordering::SeqCst);
        bots::stop_all();
        if was_stopped {
            process::exit(INTERRUPTED);
        }
    })
}

pub fn is_interrupted(series: &Series) -> bool {
    series.stop.load(Ordering::SeqCst)
}

/// Ends the program as Ctrl-C would have, so that a shell's loop around it ends too.
pub fn exit_interrupted() -> ! {
    writeln!(io::stderr(), "{}", msg!("series-interrupted")).ok();
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    process::exit(INTERRUPTED)
}

/// Rules that allow no game are a wrong call.
pub fn series_error(error: SeriesError) -> anyhow::Error {
    match error {
        SeriesError::Rules(error) => Usage(error.into()).into(),
        other => other.into(),
    }
}

/// It is drawn on standard error if that is a terminal, and cleared when dropped.
pub fn progress_bar(games: usize) -> ProgressBar {
    let count = |state: &ProgressState, text: &mut dyn fmt::Write| {
        let done = msg!(
            "progress-games",
            done = state.pos(),
            all = state.len().unwrap_or(0)
        );
        write!(text, "{done}").ok();
        if state.pos() > 0 {
            let time = FormattedDuration(state.eta()).to_string();
            write!(text, "{}", msg!("progress-left", time = time)).ok();
        }
    };
    let style = ProgressStyle::with_template("{msg:16!} [{wide_bar}] {count}")
        .expect("the template is valid")
        .with_key("count", count)
        .progress_chars("=> ");
    let bar = ProgressBar::new(games as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

/// The board and whatever else is not as in [`Rules::of_benchmarks`].
pub fn rules_words(rules: &Rules) -> String {
    let mut rules = rules.clone();
    if rules.start == Rules::of_benchmarks().start {
        rules.start = Rules::default().start;
    }
    rules_in_words(&rules, &[], false, Lang::current())
}

/// Such as "seeds 1 to 50".
pub fn seeds_words(series: &Series, snakes: usize) -> Message {
    let (last, _) = series.seed(series.games - 1, snakes);
    if last == series.first_seed {
        msg!("one-seed", seed = last)
    } else {
        msg!("seed-range", first = series.first_seed, last = last)
    }
}

/// What a bot did, and the `command` that shows it again.
pub fn fault_report(first: &FirstFault, command: &str) -> String {
    if first.error.kind() == FaultKind::Missing {
        return first.error.to_string();
    }
    let fault = first.error.at(first.played.seed, first.played.moves);
    format!("{fault}\n  {}", msg!("see-again", command = command))
}

/// The line that says what faults cost a player.
pub fn fault_count(faults: usize, forfeits: usize) -> Message {
    let failed = faults - forfeits;
    if forfeits == 0 {
        msg!("failed-games", failed = failed)
    } else {
        msg!("forfeited-games", failed = failed, forfeits = forfeits)
    }
}

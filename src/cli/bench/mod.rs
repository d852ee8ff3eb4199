//! `snake bench`.

mod entry;
mod report;

use std::io::{self, BufWriter, Write};

use clap::Args;

use self::entry::{Entry, Round};
use super::{
    Usage,
    arena::{self, ArenaFlags, MOST_GAMES, commands, sheet, sheet::Sheet, up_to},
    player_flags::PlayerFlags,
    rule_flags::RuleFlags,
};
use crate::{
    bots::{Contestant, Played, Series},
    game::Rules,
    msg,
};

const CSV_HEADER: &str =
    "player,level,seed,seats_swapped,result,ending,cause,score,moves,slowest_ms,replay";

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to::<MOST_GAMES>)]
    games: usize,
    #[command(flatten)]
    arena: ArenaFlags,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

/// One of the boards that every player is measured on.
struct Course {
    rules: Rules,
    rivals: Vec<Contestant>,
    /// The flags that give these rules and rivals.
    words: Vec<String>,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let players = flags.players.contestants()?;
    let mut courses = Vec::new();
    for rule_flags in flags.rules.for_each_level() {
        courses.push(Course::new(&rule_flags, &flags.players)?);
    }
    let rules = courses[0].rules.clone();
    let series = flags
        .arena
        .series(&flags.rules, rules, flags.games, CSV_HEADER)?;

    let mut entries = measure(flags, &series, &players, &courses)?;
    entry::rank(&mut entries, &series.rules);
    let is_interrupted = arena::is_interrupted(&series);
    // The file comes first, since a reader such as `head` may close the output.
    let saved = match &flags.arena.csv {
        Some(path) if !entries.is_empty() => sheet_of(&entries).and_then(|sheet| sheet.save(path)),
        _ => Ok(()),
    };

    let report = report::Report {
        series: &series,
        courses: &courses,
        entries: &entries,
        is_class: flags.players.has_class(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.arena.json {
        report.print_json(&mut out)?;
    } else {
        report.print_text(&mut out)?;
    }
    out.flush()?;
    report.print_stderr_lines(&mut io::stderr())?;
    saved?;

    let faults = report.faults();
    if is_interrupted {
        for fault in faults {
            writeln!(io::stderr(), "{fault}")?;
        }
        arena::exit_interrupted();
    }
    anyhow::ensure!(faults.is_empty(), faults.join("\n\n"));
    Ok(())
}

/// An entry for each player that has finished a game.
fn measure<'a>(
    flags: &Flags,
    series: &Series,
    players: &[Contestant],
    courses: &'a [Course],
) -> anyhow::Result<Vec<Entry<'a>>> {
    let progress = arena::progress_bar(players.len() * courses.len() * series.games);
    let mut series = series.clone();
    let mut entries = Vec::new();
    for player in players {
        progress.set_message(player.name());
        let mut rounds = Vec::new();
        for course in courses {
            let mut line_up = vec![player.clone()];
            line_up.extend_from_slice(&course.rivals);
            series.rules = course.rules.clone();
            let bench = series.bench(&line_up, || progress.inc(1));
            let bench = bench.map_err(arena::series_error)?;
            series.first_number += series.games;
            if !bench.games.is_empty() {
                rounds.push(Round { course, bench });
            }
        }
        if !rounds.is_empty() {
            let words = flags.players.words(std::slice::from_ref(player));
            entries.push(Entry::new(player.name(), words, rounds));
        }
    }
    Ok(entries)
}

fn sheet_of(entries: &[Entry]) -> anyhow::Result<Sheet> {
    let mut sheet = Sheet::new(CSV_HEADER);
    for entry in entries {
        for round in &entry.rounds {
            for (index, game) in round.bench.games.iter().enumerate() {
                let milliseconds = game.slowest_answer.map(|time| time.as_secs_f64() * 1000.0);
                sheet.add_row(&[
                    sheet::text(&entry.player),
                    sheet::text(round.course.level()),
                    game.seed.to_string(),
                    game.swap_seats.to_string(),
                    game.verdict.to_string(),
                    game.ending.to_string(),
                    sheet::cause(game),
                    game.score.to_string(),
                    game.moves.to_string(),
                    milliseconds.map_or(String::new(), |time| format!("{time:.3}")),
                    sheet::path(round.replay(index)),
                ])?;
            }
        }
    }
    Ok(sheet)
}

impl Course {
    fn new(rule_flags: &RuleFlags, players: &PlayerFlags) -> anyhow::Result<Self> {
        let config = rule_flags.config(Rules::of_benchmarks())?;
        let mut rivals = Vec::new();
        for rival in &config.rivals {
            let contestant = players.rival(rival).contestant().cloned();
            rivals.push(contestant.ok_or(Usage(msg!("bench-human-rival")))?);
        }
        Ok(Self {
            rules: config.rules,
            rivals,
            words: rule_flags.words(),
        })
    }

    /// The name of its level, the same in every language. An open board has none.
    fn level(&self) -> &str {
        self.rules.level.as_ref().map_or("", |level| level.name())
    }

    fn watch_command(&self, game: &Played, player_words: &[String]) -> String {
        commands::watch(game, &[self.words.clone(), player_words.to_vec()])
    }
}

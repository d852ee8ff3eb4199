//! What `snake bench` prints, for people and for scripts.

use std::io::{self, Write};

use serde::Serialize;
use strum::VariantArray;

use super::{Course, Entry};
use crate::{
    bots::{Contestant, Death, Series, Summary},
    cli::arena::{self, commands, table::Table},
    game::{Size, Walls},
    msg,
    text::{Lang, Message},
};

const LISTED_SEEDS: usize = 5;
const SHOWN_STDERR_LINES: usize = 5;

pub(super) struct Report<'a> {
    pub series: &'a Series,
    pub courses: &'a [Course],
    /// In the order typed.
    pub entries: &'a [Entry<'a>],
    /// A folder of bots gets ranks, and less detail on each.
    pub is_class: bool,
}

impl Report<'_> {
    pub fn print_text(&self, out: &mut impl Write) -> io::Result<()> {
        if self.entries.is_empty() {
            return Ok(());
        }
        let mut ranked = Vec::from_iter(self.entries);
        ranked.sort_by_key(|entry| entry.rank);
        for course in self.courses {
            writeln!(out, "{}", self.heading(course))?;
        }
        write!(out, "\n{}", self.results(&ranked))?;
        if self.courses.len() > 1 {
            write!(out, "\n{}", self.scores_by_level(&ranked))?;
        }
        let has_died = |entry: &Entry| entry.summary.deaths.iter().any(|(_, count)| count > 0);
        if self.entries.iter().any(has_died) {
            write!(out, "\n{}", deaths(&ranked))?;
        }
        if !self.is_class {
            for entry in ranked {
                print_losses(out, entry)?;
            }
        }
        Ok(())
    }

    /// The first player's figures stand at the top level, so that a script reads one player and several
    /// alike.
    pub fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            seed: u64,
            size: Size,
            walls: Walls,
            #[serde(flatten)]
            first: Option<&'a Entry<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            players: Option<&'a [Entry<'a>]>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            interrupted: bool,
        }
        let interrupted = arena::is_interrupted(self.series);
        let has_list = self.entries.len() > 1 || self.is_class || interrupted;
        let json = Json {
            seed: self.series.first_seed,
            size: self.series.rules.size,
            walls: self.series.rules.walls,
            first: self.entries.first(),
            players: has_list.then_some(self.entries),
            interrupted,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    /// Shows a bot's author where the debug prints went. A fault's report has them already.
    pub fn print_stderr_lines(&self, out: &mut impl Write) -> io::Result<()> {
        for entry in self.entries {
            let lines = &entry.rounds[entry.rounds.len() - 1].bench.stderr_lines;
            if lines.is_empty() || entry.summary.faults > 0 || self.is_class {
                continue;
            }
            writeln!(out, "\n{}", msg!("bench-stderr", name = &*entry.player))?;
            for line in &lines[lines.len().saturating_sub(SHOWN_STDERR_LINES)..] {
                writeln!(out, "    {line}")?;
            }
            writeln!(out, "  {}", msg!("bench-stderr-tip"))?;
        }
        Ok(())
    }

    /// A paragraph for each player and each rival that has failed.
    pub fn faults(&self) -> Vec<String> {
        let mut paragraphs = Vec::new();
        let mut is_rival_reported = vec![false; self.courses[0].rivals.len()];
        for entry in self.entries {
            let first_fault = |seat: usize| {
                entry.rounds.iter().find_map(|round| {
                    let first = round.bench.first_faults[seat].as_ref()?;
                    let command = round.course.watch_command(&first.played, &entry.words);
                    Some(arena::fault_report(first, &command))
                })
            };
            if let Some(report) = first_fault(0) {
                let count = arena::fault_count(entry.summary.faults, entry.summary.forfeits);
                paragraphs.push(format!("{report}\n  {count}"));
            }
            for (rival, is_reported) in is_rival_reported.iter_mut().enumerate() {
                if !*is_reported && let Some(report) = first_fault(1 + rival) {
                    *is_reported = true;
                    paragraphs.push(format!("{report}\n  {}", msg!("bench-rival-failed")));
                }
            }
        }
        paragraphs
    }

    fn heading(&self, course: &Course) -> Message {
        let mut rules = arena::rules_words(&course.rules);
        if !course.rivals.is_empty() {
            let names = Vec::from_iter(course.rivals.iter().map(Contestant::name));
            rules = msg!("bench-against", rules = rules, rivals = names.join(" + ")).to_string();
        }
        let seeds = arena::seeds_words(self.series, 1 + course.rivals.len());
        msg!(
            "bench-heading",
            games = self.series.games,
            rules = rules,
            seeds = seeds
        )
    }

    fn results(&self, ranked: &[&Entry]) -> Table {
        let summaries = || ranked.iter().map(|entry| &entry.summary);
        let tenths = |value: Option<f64>| value.map(|value| format!("{value:.1}"));
        let mut table = Table::default();
        if self.is_class {
            table.figures(
                msg!("column-rank"),
                ranked.iter().map(|entry| Some(entry.rank)),
            );
        }
        table.names(
            msg!("column-player"),
            ranked.iter().map(|entry| &entry.player),
        );

        let is_alone = self.courses[0].rivals.is_empty();
        if is_alone {
            table.figures(msg!("column-won"), summaries().map(|it| Some(it.won)));
            table.figures(msg!("column-died"), summaries().map(|it| Some(it.died)));
            table.figures(
                msg!("column-stalled"),
                summaries().map(|it| Some(it.stalled)),
            );
        } else {
            table.figures(
                msg!("column-wins"),
                summaries().map(|it| Some(it.verdicts?.wins)),
            );
            table.figures(
                msg!("column-draws"),
                summaries().map(|it| Some(it.verdicts?.draws)),
            );
            table.figures(
                msg!("column-losses"),
                summaries().map(|it| Some(it.verdicts?.losses)),
            );
        }
        table.counts(msg!("column-faults"), summaries().map(|it| it.faults));
        if is_alone {
            table.figures(msg!("moves"), summaries().map(|it| tenths(it.mean_moves)));
            table.figures("+/-", summaries().map(|it| tenths(it.standard_error)));
        }
        if is_alone && !self.is_class {
            for (heading, name) in [("10%", "p10"), ("50%", "p50"), ("90%", "p90")] {
                table.figures(
                    heading,
                    summaries().map(|it| Some(it.quantiles.as_ref()?[name])),
                );
            }
        }
        table.figures(
            msg!("score"),
            summaries().map(|it| tenths(Some(it.mean_score))),
        );
        table.figures("+/-", summaries().map(|it| tenths(it.score_standard_error)));
        let slowest = |it: &Summary| Some(format!("{:.1}ms", it.slowest_seconds? * 1000.0));
        table.figures(msg!("column-slowest"), summaries().map(slowest));
        let time = |it: &Summary| Some(format!("{:.2}s", it.seconds));
        table.figures(msg!("column-time"), summaries().map(time));
        table
    }

    fn scores_by_level(&self, ranked: &[&Entry]) -> Table {
        let mut table = Table::default();
        table.names(
            msg!("column-score-on"),
            ranked.iter().map(|entry| &entry.player),
        );
        for (index, course) in self.courses.iter().enumerate() {
            let title = match &course.rules.level {
                Some(level) => level.title(Lang::current()),
                None => course.rules.size.to_string(),
            };
            let score = |entry: &&Entry| {
                let summary = entry.rounds.get(index)?.bench.summary();
                Some(format!("{:.1}", summary.mean_score))
            };
            table.figures(title, ranked.iter().map(score));
        }
        table
    }
}

fn deaths(ranked: &[&Entry]) -> Table {
    let mut table = Table::default();
    table.names(
        msg!("column-ran-into"),
        ranked.iter().map(|entry| &entry.player),
    );
    for &death in Death::VARIANTS {
        let counts = ranked
            .iter()
            .map(|entry| entry.summary.deaths.of(death) as usize);
        table.counts(msg!(format!("column-{death}")), counts);
    }
    table
}

fn print_losses(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    let (Some((round, index)), Some(watch)) = (entry.first_loss(), &entry.watch) else {
        return Ok(());
    };
    // The report of the fault says more.
    if round.bench.games[index].fault.is_some() {
        return Ok(());
    }
    let seeds = &entry.summary.lost_seeds;
    let listed = Vec::from_iter(seeds.iter().take(LISTED_SEEDS).map(u64::to_string));
    let mut list = listed.join(&msg!("comma").to_string());
    if seeds.len() > LISTED_SEEDS {
        list = msg!("and-more", list = list, more = seeds.len() - LISTED_SEEDS).to_string();
    }
    let lost = msg!(
        "bench-lost",
        name = &*entry.player,
        count = seeds.len(),
        seeds = list
    );
    writeln!(out, "\n{lost}\n  {}", msg!("see-why", command = &**watch))?;
    if let Some(path) = round.replay(index) {
        let command = commands::replay(path, &["--explain"]);
        writeln!(out, "  {}", msg!("see-last-boards", command = command))?;
    }
    Ok(())
}

//! `snake scores`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use super::{
    one_of,
    start::{LookFlags, Stage},
};
use crate::msg;
use crate::text::printable;
use crate::{
    app::{Lang, wording},
    store::Table,
};

const LISTED: usize = 10;

#[derive(Args)]
pub(super) struct Flags {
    /// List every score, not only the ten best by each set of rules
    #[arg(long)]
    all: bool,
    /// Print every score as JSON, with its rules and its replay file
    #[arg(long)]
    json: bool,
    /// The language [default: the system's]
    #[arg(long, value_parser = one_of::<Lang>(), ignore_case = true)]
    lang: Option<Lang>,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let (config, mut archive) = LookFlags {
        theme: None,
        lang: flags.lang,
    }
    .load(Stage::Terminal, |_| Ok(()))?;
    let tables = archive.tables(if flags.all || flags.json {
        usize::MAX
    } else {
        LISTED
    });
    for trouble in archive.take_troubles() {
        writeln!(io::stderr(), "{}", trouble.sentence(config.lang))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.json {
        print_json(&mut out, &tables)
    } else {
        print_tables(&mut out, &tables, config.lang)
    }?;
    Ok(out.flush()?)
}

fn print_json(out: &mut impl Write, tables: &[Table]) -> io::Result<()> {
    let scores = tables
        .iter()
        .flat_map(|table| &table.best)
        .map(|(replay, file)| {
            json!({
                "score": replay.score(),
                "outcome": replay.result.outcome,
                "moves": replay.result.moves,
                "started": Timestamp::from_second((replay.started / 1_000_000_000) as i64).ok(),
                "turn_based": replay.turn_based,
                "rules": replay.category(),
                "seed": replay.seed,
                "replay": file.to_string_lossy(),
            })
        });
    writeln!(out, "{}", serde_json::Value::from_iter(scores))
}

fn print_tables(out: &mut impl Write, tables: &[Table], lang: Lang) -> io::Result<()> {
    if tables.is_empty() {
        return writeln!(out, "{}", lang.say("no-scores"));
    }
    for (place, table) in tables.iter().enumerate() {
        writeln!(
            out,
            "{}{}",
            if place == 0 { "" } else { "\n" },
            printable(&wording::rules(&table.best[0].0, lang))
        )?;
        for (rank, (replay, _)) in (1..).zip(&table.best) {
            let (score, moves) = (lang.say("score"), lang.say("moves"));
            let (points, count, date) =
                (replay.score(), replay.result.moves, wording::date(replay));
            writeln!(
                out,
                "{rank:>4}.  {score} {points:<5} {moves} {count:<7} {date}"
            )?;
        }
        if table.more > 0 {
            writeln!(
                out,
                "       {}",
                lang.say(msg!("more-scores", count = table.more))
            )?;
        }
    }
    Ok(())
}

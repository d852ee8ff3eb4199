//! What `snake bench` prints, for people and for scripts.

use std::io::{self, Write};

use serde::Serialize;

use super::{Entry, table::table};
use crate::text::printable;
use crate::{
    bots::bench::{Bench, Played},
    game::{Size, Walls},
};

const LISTED_LOSSES: usize = 5;

pub(super) fn print_text(out: &mut impl Write, bench: &Bench, entries: &[Entry]) -> io::Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    write!(out, "{}\n\n{}", heading(bench), table(entries))?;
    for entry in entries.iter().filter(|entry| !entry.lost.is_empty()) {
        writeln!(out, "\n{} lost {}", entry.player, losses(&entry.lost))?;
        entry
            .watch
            .iter()
            .try_for_each(|command| writeln!(out, "  To see why: {command}"))?;
    }
    Ok(())
}

fn heading(bench: &Bench) -> String {
    let rules = &bench.rules;
    let (first_seed, last_seed) = (bench.first_seed, bench.seed(bench.games - 1));
    let level = rules
        .level
        .as_ref()
        .map(|level| format!("{} ", printable(level.name())))
        .unwrap_or_default();
    let parts = [
        Some(format!(
            "{} game{} on {level}{}",
            bench.games,
            if bench.games == 1 { "" } else { "s" },
            rules.size
        )),
        Some(format!("walls {}", rules.walls)),
        rules.length.map(|length| format!("length {length}")),
        (rules.food > 1).then(|| format!("food {}", rules.food)),
        (rules.obstacles > 0).then(|| format!("obstacles {}", rules.obstacles)),
        bench
            .rivals
            .first()
            .map(|rival| format!("against {}", rival.name())),
        Some(if first_seed == last_seed {
            format!("seed {first_seed}")
        } else {
            format!("seeds {first_seed} to {last_seed}")
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn losses(lost: &[Played]) -> String {
    let name = |game: &Played| {
        format!(
            "{}{}",
            game.seed,
            if game.swap_seats {
                " (seats swapped)"
            } else {
                ""
            }
        )
    };
    let listed = Vec::from_iter(lost.iter().take(LISTED_LOSSES).map(name)).join(", ");
    match lost.len() {
        1 => format!("seed {listed}"),
        ..=LISTED_LOSSES => format!("seeds {listed}"),
        count => format!("seeds {listed} and {} more", count - LISTED_LOSSES),
    }
}

/// The first player's figures stand at the top level, so that a script reads one player and several alike.
pub(super) fn print_json(out: &mut impl Write, bench: &Bench, entries: &[Entry]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        seed: u64,
        size: Size,
        walls: Walls,
        #[serde(flatten)]
        first: &'a Entry,
        #[serde(skip_serializing_if = "Option::is_none")]
        players: Option<&'a [Entry]>,
    }
    let (size, walls, players) = (
        bench.rules.size,
        bench.rules.walls,
        (entries.len() > 1).then_some(entries),
    );
    serde_json::to_writer(
        &mut *out,
        &Report {
            seed: bench.first_seed,
            size,
            walls,
            first: &entries[0],
            players,
        },
    )?;
    writeln!(out)
}

/// Shows a bot's author where the debug prints went.
pub(super) fn print_last_words(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    for Entry {
        player, last_words, ..
    } in entries
    {
        if let Some(words) = last_words {
            writeln!(
                out,
                "\nThe standard error of '{player}' ended with: {words}"
            )?;
            writeln!(
                out,
                "  To keep all of it, add 2>>debug.log to the bot's command, inside the quotes."
            )?;
        }
    }
    Ok(())
}

//! `snake scores`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use super::{LangFlag, start::print_warnings};
use crate::{
    app::{Lang, StoredGame, rules_in_words, wording},
    game::replay::{Mode, Replay},
    journey::Daily,
    msg,
};

const LISTED: usize = 10;

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long)]
    all: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LangFlag,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let (config, mut archive) = flags.lang.load()?;
    let lang = config.lang;
    let mut tables = archive.tables();
    tables.sort_by_key(|table| std::cmp::Reverse(table.games));
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.json {
        let mut scores = Vec::new();
        for table in &tables {
            scores.extend(archive.scores(&table.id, usize::MAX).iter().map(to_json));
        }
        writeln!(out, "{}", serde_json::Value::from(scores))?;
    } else if tables.is_empty() {
        writeln!(out, "{}", lang.say("no-scores"))?;
    } else {
        let most = if flags.all { usize::MAX } else { LISTED };
        for (place, table) in tables.iter().enumerate() {
            let gap = if place == 0 { "" } else { "\n" };
            writeln!(out, "{gap}{}", heading(&table.best.replay, lang))?;
            for (rank, game) in (1..).zip(archive.scores(&table.id, most)) {
                writeln!(out, "{rank:>4}.  {}", row(&game.replay, lang))?;
            }
            if table.games > most {
                let more = lang.say(msg!("more-scores", count = table.games - most));
                writeln!(out, "       {more}")?;
            }
        }
    }
    out.flush()?;
    Ok(print_warnings(&mut archive)?)
}

fn heading(best: &Replay, lang: Lang) -> String {
    let rules = rules_in_words(&best.rules, &best.category().rivals, best.turn_based, lang);
    match Daily::of_seed(best.seed).filter(|_| best.mode == Mode::Daily) {
        Some(daily) => daily.label(lang) + &lang.say("comma") + &rules,
        None => rules,
    }
}

fn row(replay: &Replay, lang: Lang) -> String {
    let score = format!("{} {:<5}", lang.say("score"), replay.score());
    let moves = format!("{} {:<7}", lang.say("moves"), replay.result.moves);
    let mut row = format!("{score} {moves} {}", wording::date(replay));
    if replay.mode == Mode::Seeded {
        row += "  ";
        row += &lang.say(msg!("seed-chosen", seed = replay.seed));
    }
    row
}

fn to_json(game: &StoredGame) -> serde_json::Value {
    let replay = &game.replay;
    json!({
        "score": replay.score(),
        "outcome": replay.result.outcome,
        "moves": replay.result.moves,
        "started": Timestamp::from_second((replay.started / 1_000_000_000) as i64).ok(),
        "turn_based": replay.turn_based,
        "rules": replay.category(),
        "seed": replay.seed,
        "mode": replay.mode,
        "replay": game.file.to_string_lossy(),
    })
}

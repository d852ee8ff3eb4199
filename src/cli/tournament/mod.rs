//! `snake tournament`.

mod report;

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::{
    Usage,
    arena::{self, ArenaFlags, MOST_GAMES, sheet, sheet::Sheet, up_to},
    player_flags::PlayerFlags,
    rule_flags::RuleFlags,
};
use crate::{
    app::{Config, Rival},
    bots::{Contestant, Tournament},
    game::{Rules, replay::Mode},
    msg,
    text::Lang,
};

const CSV_HEADER: &str = "player,opponent,seed,seats_swapped,result,opponent_result,score,opponent_score,cause,opponent_cause,moves,replay";
/// The ratings take time by the cube of this.
const MOST_PLAYERS: usize = 1000;

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = up_to::<MOST_GAMES>)]
    games: usize,
    #[command(flatten)]
    arena: ArenaFlags,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let players = flags.players.contestants()?;
    if !(2..=MOST_PLAYERS).contains(&players.len()) {
        return Err(Usage(msg!("tournament-players", most = MOST_PLAYERS)).into());
    }
    let pairs = players.len() * (players.len() - 1) / 2;
    if pairs.saturating_mul(flags.games) > MOST_GAMES {
        return Err(Usage(msg!("tournament-too-long", most = MOST_GAMES / pairs)).into());
    }
    let rules = rules_for_two(&flags.rules, &players[1])?;
    let series = flags
        .arena
        .series(&flags.rules, rules, flags.games, CSV_HEADER)?;

    let progress = arena::progress_bar(pairs * flags.games);
    progress.set_message(msg!("tournament").to_string());
    let tournament = series.tournament(&players, || progress.inc(1));
    drop(progress);
    let tournament = tournament.map_err(arena::series_error)?;

    let names = distinct_names(&players);
    // The file comes first, since a reader such as `head` may close the output.
    let saved = match &flags.arena.csv {
        Some(path) if !tournament.games.is_empty() => {
            sheet_of(&tournament, &names).and_then(|sheet| sheet.save(path))
        }
        _ => Ok(()),
    };
    let report = report::Report {
        flags,
        series: &series,
        players: &players,
        names: &names,
        tournament: &tournament,
    };
    report.print_faults(&mut io::stderr())?;
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.arena.json {
        report.print_json(&mut out)?;
    } else {
        report.print_text(&mut out)?;
    }
    out.flush()?;
    saved?;
    if arena::is_interrupted(&series) {
        arena::exit_interrupted();
    }
    Ok(())
}

/// The rules that `snake watch` would make of the same flags and two players.
fn rules_for_two(flags: &RuleFlags, second: &Contestant) -> anyhow::Result<Rules> {
    if flags.for_each_level().len() > 1 {
        return Err(Usage(msg!("tournament-one-level")).into());
    }
    let mut config = Config::new(Rules::of_benchmarks(), Lang::current());
    flags.apply(&mut config)?;
    if !config.rivals.is_empty() && !matches!(flags.mode(), Mode::Stage(_)) {
        return Err(Usage(msg!("tournament-rival")).into());
    }
    config
        .set_rivals(vec![Rival::Program(second.clone())])
        .map_err(Usage)?;
    Ok(flags.first_game(&config)?.rules().clone())
}

/// The players' names, with a number after any that came before.
fn distinct_names(players: &[Contestant]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for player in players {
        let mut name = player.name();
        let mut number = 1;
        while names.contains(&name) {
            number += 1;
            name = format!("{} ({number})", player.name());
        }
        names.push(name);
    }
    names
}

fn sheet_of(tournament: &Tournament, names: &[String]) -> anyhow::Result<Sheet> {
    let mut sheet = Sheet::new(CSV_HEADER);
    for game in &tournament.games {
        let [player, opponent] = &game.seats;
        sheet.add_row(&[
            sheet::text(&names[game.players[0]]),
            sheet::text(&names[game.players[1]]),
            player.seed.to_string(),
            player.swap_seats.to_string(),
            player.verdict.to_string(),
            opponent.verdict.to_string(),
            player.score.to_string(),
            opponent.score.to_string(),
            sheet::cause(player),
            sheet::cause(opponent),
            player.moves.to_string(),
            sheet::path(game.replay.as_deref()),
        ])?;
    }
    Ok(sheet)
}

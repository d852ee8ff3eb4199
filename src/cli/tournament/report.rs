//! What `snake tournament` prints, for people and for scripts.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::Flags;
use crate::{
    bots::{Contestant, Meeting, Played, Series, Standing, Tournament},
    cli::arena::{self, commands, table::Table},
    game::{Size, Walls},
    msg,
};

/// The width that a cross table may take where the output is no terminal.
const USUAL_COLUMNS: u16 = 80;

pub(super) struct Report<'a> {
    pub flags: &'a Flags,
    pub series: &'a Series,
    pub players: &'a [Contestant],
    /// By player.
    pub names: &'a [String],
    pub tournament: &'a Tournament,
}

impl Report<'_> {
    pub fn print_text(&self, out: &mut impl Write) -> io::Result<()> {
        let heading = msg!(
            "tournament-heading",
            players = self.players.len(),
            games = self.series.games,
            rules = arena::rules_words(&self.series.rules),
            seeds = arena::seeds_words(self.series, 2),
        );
        write!(out, "{heading}\n\n{}", self.ranking())?;
        let cross_table = self.cross_table();
        if cross_table.width() <= usize::from(columns()) {
            write!(out, "\n{cross_table}")?;
        }
        if let Some(game) = self.tournament.final_game() {
            let [first, second] = [0, 1].map(|place| self.name(&self.tournament.standings[place]));
            writeln!(
                out,
                "\n{}",
                msg!("tournament-final", first = first, second = second)
            )?;
            writeln!(out, "  {}", self.final_command(game))?;
        }
        Ok(())
    }

    /// It holds no times, so that the same tournament always gives the same text.
    pub fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            seed: u64,
            size: Size,
            walls: Walls,
            games: usize,
            players: Vec<Player<'a>>,
            r#final: Option<String>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            interrupted: bool,
        }
        #[derive(Serialize)]
        struct Player<'a> {
            player: &'a str,
            #[serde(flatten)]
            standing: &'a Standing,
            points_against: Vec<Option<f64>>,
        }
        let standings = &self.tournament.standings;
        let mut players = Vec::new();
        for standing in standings {
            players.push(Player {
                player: self.name(standing),
                standing,
                points_against: Vec::from_iter(
                    standings.iter().map(|other| self.points(standing, other)),
                ),
            });
        }
        let json = Json {
            seed: self.series.first_seed,
            size: self.series.rules.size,
            walls: self.series.rules.walls,
            games: self.series.games,
            players,
            r#final: self
                .tournament
                .final_game()
                .map(|game| self.final_command(game)),
            interrupted: arena::is_interrupted(self.series),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    /// A paragraph for each bot that has failed.
    pub fn print_faults(&self, out: &mut impl Write) -> io::Result<()> {
        for standing in &self.tournament.standings {
            if let Some(first) = &self.tournament.first_faults[standing.player] {
                let command = self.watch_command(&first.played, &first.line_up);
                let count = arena::fault_count(standing.faults, standing.forfeits);
                writeln!(out, "{}\n  {count}\n", arena::fault_report(first, &command))?;
            }
        }
        Ok(())
    }

    fn ranking(&self) -> Table {
        let standings = || self.tournament.standings.iter();
        let whole = |value: f64| Some(format!("{value:.0}"));
        let mut table = Table::default();
        table.figures(msg!("column-rank"), standings().map(|it| Some(it.rank)));
        table.names(msg!("column-player"), standings().map(|it| self.name(it)));
        table.figures(
            msg!("column-rating"),
            standings().map(|it| whole(it.rating)),
        );
        table.figures("+/-", standings().map(|it| whole(it.rating_error)));
        table.figures(
            msg!("column-wins"),
            standings().map(|it| Some(it.verdicts.wins)),
        );
        table.figures(
            msg!("column-draws"),
            standings().map(|it| Some(it.verdicts.draws)),
        );
        table.figures(
            msg!("column-losses"),
            standings().map(|it| Some(it.verdicts.losses)),
        );
        table.figures(msg!("column-faults"), standings().map(|it| Some(it.faults)));
        table
    }

    /// The points that the player of each row took from that of each column.
    fn cross_table(&self) -> Table {
        let standings = &self.tournament.standings;
        let mut table = Table::default();
        table.figures("", (1..=standings.len()).map(Some));
        table.names(
            msg!("column-points-against"),
            standings.iter().map(|it| self.name(it)),
        );
        for (number, other) in (1..).zip(standings) {
            table.figures(number, standings.iter().map(|it| self.points(it, other)));
        }
        table
    }

    fn points(&self, player: &Standing, other: &Standing) -> Option<f64> {
        let verdicts = self.tournament.cross_table[player.player][other.player];
        (verdicts.games() > 0).then(|| verdicts.points())
    }

    fn name(&self, standing: &Standing) -> &str {
        &self.names[standing.player]
    }

    fn final_command(&self, game: &Meeting) -> String {
        match &game.replay {
            Some(path) => commands::replay(path, &[]),
            None => {
                let line_up = game.players.map(|player| self.players[player].clone());
                self.watch_command(&game.seats[0], &line_up)
            }
        }
    }

    fn watch_command(&self, game: &Played, line_up: &[Contestant]) -> String {
        commands::watch(
            game,
            &[self.flags.rules.words(), self.flags.players.words(line_up)],
        )
    }
}

fn columns() -> u16 {
    match crossterm::terminal::size() {
        Ok((columns, _)) if io::stdout().is_terminal() => columns,
        _ => USUAL_COLUMNS,
    }
}

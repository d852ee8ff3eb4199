//! The table that compares the players.

use unicode_width::UnicodeWidthStr;

use super::Entry;
use crate::bots::bench::{Duel, Summary};

/// A heading, and the figure under it if there is one.
type Figure = (&'static str, Option<String>);

/// A row for each entry. A column without any figure is left out.
pub(super) fn table(entries: &[Entry]) -> String {
    let rows = Vec::from_iter(entries.iter().map(|entry| figures(&entry.summary)));
    let Some(first_row) = rows.first() else {
        return String::new();
    };
    let names = Vec::from_iter(
        ["Player"]
            .into_iter()
            .chain(entries.iter().map(|entry| entry.player.as_str())),
    );
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let mut lines = Vec::from_iter(
        names
            .iter()
            .map(|name| format!("{name}{}", " ".repeat(name_width - name.width()))),
    );
    for (column, &(heading, _)) in first_row.iter().enumerate() {
        let figures = rows.iter().map(|row| row[column].1.as_deref());
        let Some(widest) = figures.clone().flatten().map(str::len).max() else {
            continue;
        };
        let width = widest.max(heading.len());
        for (line, figure) in lines
            .iter_mut()
            .zip([Some(heading)].into_iter().chain(figures))
        {
            *line += &format!("  {:>width$}", figure.unwrap_or("-"));
        }
    }
    lines.join("\n") + "\n"
}

fn figures(summary: &Summary) -> Vec<Figure> {
    let count = |count: usize| Some(count.to_string());
    let tenths = |value: Option<f64>| value.map(|value| format!("{value:.1}"));
    let quantile = |name| {
        summary
            .quantiles
            .as_ref()
            .map(|quantiles| quantiles[name].to_string())
    };
    let mut figures = match summary.duel {
        Some(Duel {
            wins,
            draws,
            losses,
        }) => {
            vec![
                ("Wins", count(wins)),
                ("Draws", count(draws)),
                ("Losses", count(losses)),
            ]
        }
        None => vec![
            ("Won", count(summary.won)),
            ("Died", count(summary.died)),
            ("Stalled", count(summary.stalled)),
            ("Moves", tenths(summary.mean_moves)),
            ("+/-", tenths(summary.standard_error)),
            ("10%", quantile("p10")),
            ("50%", quantile("p50")),
            ("90%", quantile("p90")),
        ],
    };
    figures.extend([
        ("Score", tenths(Some(summary.mean_score))),
        ("Time", Some(format!("{:.2}s", summary.seconds))),
    ]);
    figures
}

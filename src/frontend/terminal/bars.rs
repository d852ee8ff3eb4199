//! The line of figures above the board, and the line of keys below it.

use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{
    glyphs,
    style::Style,
    writing::{BOLD, DIM, spread},
};
use crate::app::{Hint, Stat, View};

/// Where the full line is too long, rivals lose their names, and only their colour and pattern stay.
pub(super) fn figures<'a>(view: &'a View, room: u16, style: &Style) -> Line<'a> {
    let line = |is_short: bool, room: u16| {
        let mut groups = Vec::new();
        for stat in &view.stats {
            groups.push(figure(stat, is_short && stat.seat > Some(0), style));
        }
        if let Some(badge) = &view.badge {
            groups.push(vec![Span::styled(badge, style.accent())]);
        }
        spread(groups, room)
    };
    let is_too_long = line(false, u16::MAX).width() > room.into();
    line(is_too_long && view.game.snakes().len() > 2, room)
}

fn figure<'a>(stat: &'a Stat, is_short: bool, style: &Style) -> Vec<Span<'a>> {
    let mut spans = Vec::new();
    if let Some(seat) = stat.seat {
        let sample = glyphs::sample(seat, style);
        spans.push(Span::styled(
            format!("{sample}{sample}"),
            style.of_seat(seat),
        ));
        spans.push(" ".into());
    }
    if !is_short {
        spans.push(Span::styled(&stat.label, DIM));
        spans.push(" ".into());
    }
    let value = match stat.goal {
        _ if is_short => format!("{:<2}", stat.value),
        Some(goal) => format!("{}/{goal}", stat.value),
        None => format!("{:<3}", stat.value),
    };
    spans.push(Span::styled(value, BOLD));
    spans
}

pub(super) fn footer<'a>(view: &'a View, room: u16, style: &Style) -> Line<'a> {
    let mut groups = Vec::new();
    if let Some(message) = &view.message {
        groups.push(vec![Span::styled(shorten(message, room), style.accent())]);
    }
    groups.extend(view.hints.iter().map(hint));
    spread(groups, room)
}

pub(super) fn hint(hint: &Hint) -> Vec<Span<'_>> {
    vec![
        Span::styled(&hint.key, BOLD),
        " ".into(),
        Span::styled(&hint.label, DIM),
    ]
}

/// A long message ends in a path, whose end says most, so it loses a part of its middle.
fn shorten(message: &str, room: u16) -> String {
    let mut characters: Vec<char> = message.chars().collect();
    let excess = message.width().saturating_sub(room.into());
    if excess > 0 && room > 16 {
        let cut = (usize::from(room) * 2 / 3).min(characters.len());
        characters.splice(cut..(cut + excess + 3).min(characters.len()), "...".chars());
    }
    characters.into_iter().collect()
}

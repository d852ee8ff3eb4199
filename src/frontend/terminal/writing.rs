//! Text on the frame, measured in columns.

use ratatui_core::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub(super) const DIM: Style = Style::new().add_modifier(Modifier::DIM);

/// Draws a line on row `y` of `area`, as far as it fits.
pub(super) fn put(frame: &mut Buffer, area: Rect, y: u16, line: Line) {
    let line = if line.width() > area.width.into() {
        line.left_aligned()
    } else {
        line
    };
    line.render(
        Rect {
            y: area.y + y,
            height: 1,
            ..area
        }
        .intersection(area),
        frame,
    );
}

/// The groups side by side, two columns apart. Those that do not fit are left out.
pub(super) fn spread<'a>(groups: impl IntoIterator<Item = Vec<Span<'a>>>, room: u16) -> Line<'a> {
    let mut line = Line::default();
    for group in groups {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let width: usize = group.iter().map(Span::width).sum();
        if gap.is_empty() || line.width() + gap.len() + width <= room.into() {
            line.push_span(gap);
            line.spans.extend(group);
        }
    }
    line
}

/// Breaks text into lines, at spaces where it has any.
pub(super) fn wrap(text: &str, room: u16) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(' ') {
        let needs = word.trim_end().width();
        for (place, character) in word.chars().enumerate() {
            let ahead = if place == 0 && needs <= room.into() {
                needs
            } else {
                character.width().unwrap_or(0)
            };
            let used = lines[lines.len() - 1].width();
            if used > 0 && used + ahead > room.into() && character != ' ' {
                lines.push(String::new());
            }
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push(character));
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

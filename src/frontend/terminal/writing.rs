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
    let room = usize::from(room);
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_inclusive(' ') {
        let word_width = word.trim_end().width();
        for (place, character) in word.chars().enumerate() {
            let needed = match place {
                0 if word_width <= room => word_width,
                _ => character.width().unwrap_or(0),
            };
            if !line.is_empty() && line.width() + needed > room && character != ' ' {
                lines.push(line.trim_end().to_owned());
                line.clear();
            }
            line.push(character);
        }
    }
    lines.push(line.trim_end().to_owned());
    lines
}

//! A page of the menu, with the board beside it as a preview.

use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Modifier,
    text::{Line, Span},
};

use super::{
    board::{Picture, Scale},
    compose::Style,
    writing::{BOLD, DIM, put, wrap},
};
use crate::app::{MenuPage, MenuRow, View};

const LIST_WIDTH: u16 = 32;
const GAP: u16 = 2;
/// The default board at its full size. The list stays in its place while the preview changes.
const PREVIEW_WIDTH: u16 = 44;
const HEIGHT: u16 = 22;
const NOTE_ROWS: u16 = 3;

/// Returns the part of `room` that it took.
pub(super) fn draw(
    frame: &mut Buffer,
    room: Rect,
    page: &MenuPage,
    view: &View,
    style: &Style,
) -> Rect {
    let (width, height) = (
        room.width.min(LIST_WIDTH + GAP + PREVIEW_WIDTH),
        room.height.min(HEIGHT),
    );
    let area = Rect::new(
        (room.width - width) / 2,
        (room.height - height) / 2,
        width,
        height,
    );
    let list = Rect {
        width: width.min(LIST_WIDTH),
        ..area
    };
    draw_list(frame, list, page, style);
    let preview = Rect {
        x: list.right() + GAP,
        width: width.saturating_sub(LIST_WIDTH + GAP),
        ..area
    };
    if preview.width >= 12 && preview.height >= 6 {
        draw_preview(frame, preview, view, style);
    }
    area
}

fn draw_list(frame: &mut Buffer, area: Rect, page: &MenuPage, style: &Style) {
    put(
        frame,
        area,
        0,
        Line::from(vec!["  ".into(), Span::styled(&page.title, style.accent())]),
    );
    let (top, note_rows) = if area.height > 10 {
        (2, NOTE_ROWS)
    } else {
        (1, 0)
    };
    let shown = usize::from(area.height.saturating_sub(top + note_rows)).min(page.rows.len());
    let first = page
        .selected
        .saturating_sub(shown / 2)
        .min(page.rows.len() - shown);
    for (y, (place, row)) in (top..).zip(page.rows.iter().enumerate().skip(first).take(shown)) {
        draw_row(
            frame,
            Rect {
                y: area.y + y,
                height: 1,
                ..area
            },
            row,
            place == page.selected,
            style,
        );
    }
    let mut y = top + shown as u16;
    if first + shown < page.rows.len() {
        put(frame, area, y, Line::styled("  ...", DIM));
    }
    for line in page
        .note
        .iter()
        .flat_map(|note| wrap(note, area.width.saturating_sub(2)))
    {
        y += 1;
        put(frame, area, y, Line::styled(format!("  {line}"), DIM));
    }
}

fn draw_row(frame: &mut Buffer, area: Rect, row: &MenuRow, is_selected: bool, style: &Style) {
    let (pointer, less, more) = if style.is_fancy() {
        ('►', '◄', '►')
    } else {
        ('>', '<', '>')
    };
    let label = format!("{} {}", if is_selected { pointer } else { ' ' }, row.label);
    let value = match row.is_adjustable && is_selected {
        true => format!(" {less} {} {more}", row.value),
        false => format!(" {}  ", row.value),
    };
    put(frame, area, 0, Line::raw(label));
    put(frame, area, 0, Line::raw(value).right_aligned());
    if is_selected {
        frame.set_style(
            area,
            BOLD.fg(style.palette.accent)
                .add_modifier(Modifier::REVERSED),
        );
    }
}

fn draw_preview(frame: &mut Buffer, area: Rect, view: &View, style: &Style) {
    let mut picture = Picture::of(view);
    loop {
        let fits = |scale: &Scale| {
            picture.room(*scale).width <= area.width && picture.room(*scale).height <= area.height
        };
        if let Some(scale) = Scale::choices(style).find(fits) {
            let corner = Position::new(
                area.x + (area.width - picture.room(scale).width) / 2,
                area.y,
            );
            return picture.draw(frame, corner, scale, style);
        }
        picture = picture.halved();
    }
}

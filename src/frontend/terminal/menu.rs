//! A page of the menu, with the board beside it as a preview.

use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Modifier,
    text::Line,
};

use super::{
    bars::footer,
    board::{Board, Scale},
    picture::Picture,
    style::Style,
    writing::{BOLD, DIM, put, wrap},
};
use crate::{
    app::{Action, MenuPage, MenuRow, View},
    game::Direction,
};

const LIST_WIDTH: u16 = 33;
const GAP: u16 = 1;
/// A stage at its full size. The list stays in its place while the preview changes.
const PREVIEW_WIDTH: u16 = 46;
const HEIGHT: u16 = 22;
/// A blank line, and a row's help.
const NOTE_ROWS: u16 = 4;

/// Returns where its rows can be clicked.
pub(super) fn draw(
    frame: &mut Buffer,
    page: &MenuPage,
    view: &View,
    style: &Style,
) -> Vec<(Rect, Vec<Action>)> {
    let screen = frame.area;
    let width = screen.width.min(LIST_WIDTH + GAP + PREVIEW_WIDTH);
    let height = (screen.height - 1).min(HEIGHT);
    let left = (screen.width - width) / 2;
    let top = (screen.height - height) / 2;

    let preview_width = width.saturating_sub(LIST_WIDTH + GAP);
    if preview_width >= 12 && height >= 6 {
        let area = Rect::new(left + LIST_WIDTH + GAP, top, preview_width, height);
        draw_preview(frame, area, view, style);
    }
    put(
        frame,
        screen,
        top + height,
        footer(view, screen.width, style).centered(),
    );
    draw_list(
        frame,
        Rect::new(left, top, width.min(LIST_WIDTH), height),
        page,
        style,
    )
}

fn draw_list(
    frame: &mut Buffer,
    area: Rect,
    page: &MenuPage,
    style: &Style,
) -> Vec<(Rect, Vec<Action>)> {
    let indented = |text: &Option<String>| {
        let lines = text
            .iter()
            .flat_map(|text| wrap(text, area.width.saturating_sub(2)));
        Vec::from_iter(lines.map(|line| Line::styled(format!("  {line}"), DIM)))
    };
    let is_tall = area.height > 10;
    let mut heading = vec![Line::styled(format!("  {}", page.title), style.accent())];
    if is_tall {
        heading.extend(indented(&page.subtitle));
        heading.resize(heading.len().clamp(2, 4), Line::default());
    }
    let mut y = 0;
    for line in heading {
        put(frame, area, y, line);
        y += 1;
    }

    let room = area
        .height
        .saturating_sub(y + if is_tall { NOTE_ROWS } else { 0 });
    let shown = usize::from(room).min(page.rows.len());
    let first = page
        .selected
        .saturating_sub(shown / 2)
        .min(page.rows.len() - shown);
    let mut buttons = Vec::new();
    for place in first..first + shown {
        let row = &page.rows[place];
        let line = Rect::new(area.x, area.y + y, area.width, 1);
        draw_row(frame, line, row, place == page.selected, style);
        let action = match row.is_adjustable {
            true => Action::Steer {
                seat: 0,
                direction: Direction::Right,
            },
            false => Action::Confirm,
        };
        if !row.is_heading {
            buttons.push((line, vec![Action::Select(place), action]));
        }
        y += 1;
    }

    if first + shown < page.rows.len() {
        put(frame, area, y, Line::styled("  ...", DIM));
    }
    for line in indented(&page.note) {
        y += 1;
        put(frame, area, y, line);
    }
    buttons
}

fn draw_row(frame: &mut Buffer, area: Rect, row: &MenuRow, is_selected: bool, style: &Style) {
    if row.is_heading {
        return put(frame, area, 0, Line::styled(&row.label, BOLD));
    }
    let (less, more) = if style.is_fancy() {
        ('◄', '►')
    } else {
        ('<', '>')
    };
    let pointer = if is_selected { more } else { ' ' };
    let value = match row.stars {
        Some(stars) => Line::styled(format!(" {}  ", style.stars(stars)), style.palette.gold),
        None if row.is_adjustable && is_selected => format!(" {less} {} {more}", row.value).into(),
        None if row.value.is_empty() => Line::default(),
        None => format!(" {}  ", row.value).into(),
    };
    put(
        frame,
        area,
        0,
        Line::raw(format!("{pointer} {}", row.label)),
    );
    put(frame, area, 0, value.right_aligned());
    if is_selected {
        frame.set_style(area, style.accent().add_modifier(Modifier::REVERSED));
    } else if row.is_faint {
        frame.set_style(area, DIM);
    }
}

fn draw_preview(frame: &mut Buffer, area: Rect, view: &View, style: &Style) {
    let mut picture = Picture::of(view);
    loop {
        if let Some(scale) = Scale::fitting(&picture, area.as_size(), style) {
            let left = area.x + (area.width - scale.room(&picture).width) / 2;
            return Board::new(picture, scale, Position::new(left, area.y)).draw(frame, style);
        }
        picture = picture.halved();
    }
}

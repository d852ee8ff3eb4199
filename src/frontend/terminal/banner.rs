//! The box that says that the game is paused or over.

use ratatui_core::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Color,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{
    compose::Style,
    writing::{BOLD, put, wrap},
};
use crate::app::{Banner, Mood};

/// Columns and rows around the lines: the frame, a margin and the title.
const TRIM: (u16, u16) = (4, 3);
const NARROWEST: u16 = 20;

/// It goes over the half of the board without the head, or beside a board that is too small for that.
pub(super) fn draw(
    frame: &mut Buffer,
    board: Rect,
    head_is_high: bool,
    banner: &Banner,
    style: &Style,
) {
    let (screen, half) = (frame.area, board.height / 2);
    let room_beside = screen.width.saturating_sub(board.right() + 1);
    let goes_beside = half <= banner.lines.len() as u16 + TRIM.1 && room_beside >= NARROWEST;
    let room = if goes_beside {
        room_beside
    } else {
        screen.width
    };
    let lines: Vec<_> = banner
        .lines
        .iter()
        .flat_map(|line| wrap(line, room.saturating_sub(TRIM.0)))
        .collect();
    let widest = lines
        .iter()
        .chain([&banner.title])
        .map(|line| line.width())
        .max()
        .unwrap_or(0);
    let (width, height) = (
        (widest as u16 + TRIM.0 + 2).next_multiple_of(2).min(room),
        lines.len() as u16 + TRIM.1,
    );

    let (centred, middle) = (
        (board.x + board.width / 2).saturating_sub(width / 2),
        board.y + half,
    );
    let gap = half.saturating_sub(height + 1).min(board.height / 8).max(1);
    let (x, y) = match (goes_beside, head_is_high) {
        (true, _) => (board.right() + 1, middle.saturating_sub(height / 2)),
        (false, true) => (centred, middle + gap),
        (false, false) => (centred, middle.saturating_sub(height + gap).max(board.y)),
    };
    let area = Rect::new(x, y, width, height).clamp(screen);

    let colour = if banner.mood == Mood::Bad {
        style.palette.alarm
    } else {
        style.palette.accent
    };
    draw_box(frame, area, colour, style);
    let inside = area.inner(Margin::new(1, 1));
    put(
        frame,
        inside,
        0,
        Line::from(Span::styled(&banner.title, BOLD.fg(colour))).centered(),
    );
    for (y, line) in (1..).zip(&lines) {
        put(frame, inside, y, Line::raw(line).centered());
    }
}

fn draw_box(frame: &mut Buffer, area: Rect, colour: Color, style: &Style) {
    let [across, upright, corners @ ..] = if style.is_fancy() {
        ['─', '│', '╭', '╮', '╰', '╯']
    } else {
        ['-', '|', '+', '+', '+', '+']
    };
    for position in area.positions() {
        let (is_right, is_bottom) = (
            position.x + 1 == area.right(),
            position.y + 1 == area.bottom(),
        );
        let glyph = match (
            position.x == area.x || is_right,
            position.y == area.y || is_bottom,
        ) {
            (true, true) => corners[2 * usize::from(is_bottom) + usize::from(is_right)],
            (true, false) => upright,
            (false, true) => across,
            (false, false) => ' ',
        };
        frame[position].reset();
        if glyph != ' ' {
            frame[position].set_char(glyph).fg = colour;
        }
    }
}

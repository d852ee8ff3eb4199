//! Laying a view out on the screen: figures above the board, keys below it, and any card near it.

use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect, Size as Room},
    style::Modifier,
    text::Line,
};
use unicode_width::UnicodeWidthStr;

use super::{
    banner,
    bars::{figures, footer},
    board::{Board, Scale},
    menu,
    picture::Picture,
    style::Style,
    writing::{BOLD, DIM, put, wrap},
};
use crate::{
    app::{Action, Log, Overlay, View},
    msg,
};

/// The columns that a bot's standard error needs beside the board.
const LOG_WIDTH: u16 = 24;

/// What the terminal must know of a frame that has been drawn.
#[derive(Default)]
pub(super) struct Composed {
    /// Whether the player cannot see the game.
    pub is_too_small: bool,
    /// What a click does there. The first that is hit counts.
    pub buttons: Vec<(Rect, Vec<Action>)>,
}

impl Composed {
    pub fn actions_at(&self, at: Position) -> &[Action] {
        let hit = self.buttons.iter().find(|(area, _)| area.contains(at));
        hit.map_or(&[], |(_, actions)| actions)
    }
}

pub(super) fn frame(frame: &mut Buffer, view: &View, style: &Style) -> Composed {
    let screen = frame.area;
    let mut composed = Composed::default();
    if let Some(Overlay::Menu(page)) = &view.overlay {
        composed.buttons = menu::draw(frame, page, view, style);
        return composed;
    }
    let picture = Picture::of(view);
    let room = Room::new(screen.width, screen.height - 1);
    let Some(scale) = Scale::fitting(&picture, room, style) else {
        too_small(frame, view, &picture, style);
        composed.is_too_small = true;
        return composed;
    };
    let room = scale.room(&picture);
    let spare_columns = screen.width - room.width;
    let log = view.log.as_ref().filter(|_| spare_columns >= LOG_WIDTH);
    let left = if log.is_some() { 0 } else { spare_columns / 2 };
    let top = (screen.height - room.height).div_ceil(2);
    let board = Board::new(picture, scale, Position::new(left, top));

    board.draw(frame, style);
    draw_bars(frame, board.area, view, style);
    draw_tags(frame, &board, view, style);
    if let Some(log) = log {
        draw_log(frame, board.area, log);
    }
    if let Some(progress) = view.progress {
        draw_progress(frame, board.area, progress, style);
    }
    if let Some(beats) = view.countdown {
        let number = Line::styled(
            format!("   {beats}   "),
            style.accent().add_modifier(Modifier::REVERSED),
        );
        clear_and_put(
            frame,
            board.area.x + board.area.width / 2,
            board.area.y,
            number,
        );
    }
    if let Some(Overlay::Banner(banner)) = &view.overlay {
        composed.buttons = banner::draw(frame, &board, banner, style);
    }
    composed
}

fn draw_bars(frame: &mut Buffer, board: Rect, view: &View, style: &Style) {
    let screen = frame.area;
    let figures = figures(view, screen.width, style);
    let width = figures.width() as u16;
    if board.bottom() == screen.height {
        // The two share the only spare row.
        let rest = screen.width.saturating_sub(width + 2);
        put(frame, screen, 0, footer(view, rest, style).right_aligned());
        put(frame, screen, 0, figures);
        return;
    }
    // They start above the board's left edge where they can, so that a new digit moves nothing else.
    let x = board
        .x
        .min(screen.width.saturating_sub(width.next_multiple_of(8)) / 2);
    put(
        frame,
        Rect::new(x, board.y - 1, screen.width - x, 1),
        0,
        figures,
    );
    put(
        frame,
        screen,
        board.bottom(),
        footer(view, screen.width, style).centered(),
    );
}

/// Each goes above or below its snake's head, wherever it hides less.
fn draw_tags(frame: &mut Buffer, board: &Board, view: &View, style: &Style) {
    for tag in &view.tags {
        let snake = &view.game.snakes()[tag.seat];
        let head = if snake.is_on_board() {
            snake.head()
        } else {
            view.game.opening().snakes[tag.seat].body[0]
        };
        let place = board.place(usize::from(head.x) + 1, usize::from(head.y) + 1);
        let text = format!(" {} ", tag.text);
        let width = text.width() as u16;
        let middle = place.x + place.width / 2;
        let hidden =
            |&y: &u16| board.hidden_by(Rect::new(middle.saturating_sub(width / 2), y, width, 1));
        let rows = [place.y.saturating_sub(1), place.bottom()];
        let y = rows.into_iter().min_by_key(hidden).unwrap_or(place.y);
        let ink = BOLD
            .fg(style.palette.heads[tag.seat])
            .bg(style.palette.floor[0]);
        clear_and_put(frame, middle, y, Line::styled(text, ink));
    }
}

/// Draws a line around the column `middle`, with nothing left of what was there.
fn clear_and_put(frame: &mut Buffer, middle: u16, y: u16, line: Line) {
    let width = line.width() as u16;
    let area = Rect::new(middle.saturating_sub(width / 2), y, width, 1).clamp(frame.area);
    for position in area.positions() {
        frame[position].reset();
    }
    put(frame, area, 0, line);
}

fn draw_log(frame: &mut Buffer, board: Rect, log: &Log) {
    let x = board.right() + 2;
    let height = board.height.max(2);
    let area = Rect::new(x, board.y, frame.area.width - x, height).intersection(frame.area);
    put(frame, area, 0, Line::styled(&log.title, DIM));
    let lines: Vec<String> = log
        .lines
        .iter()
        .flat_map(|line| wrap(line, area.width))
        .collect();
    let first = lines.len().saturating_sub(usize::from(height) - 1);
    for (y, line) in (1..).zip(&lines[first..]) {
        put(frame, area, y, Line::raw(line));
    }
}

fn too_small(frame: &mut Buffer, view: &View, picture: &Picture, style: &Style) {
    let screen = frame.area;
    let rooms = Scale::choices(style)
        .into_iter()
        .map(|scale| scale.room(picture));
    let least = rooms
        .min_by_key(|room| (room.height, room.width))
        .unwrap_or_default();
    let size = format!("{}x{}", least.width, least.height + 1);
    let mut lines = wrap(
        &style.lang.say(msg!("too-small", size = size)),
        screen.width,
    );
    lines.extend(wrap(&style.lang.say("make-room"), screen.width));
    let top = screen.height.saturating_sub(lines.len() as u16 + 2) / 2;
    for (y, line) in (top..).zip(&lines) {
        put(frame, screen, y, Line::raw(line).centered());
    }
    let keys = View {
        hints: view.hints[view.hints.len().saturating_sub(2)..].to_vec(),
        ..View::of(view.game, view.theme)
    };
    put(
        frame,
        screen,
        top + lines.len() as u16 + 1,
        footer(&keys, screen.width, style).centered(),
    );
}

/// The bottom of the border fills up.
fn draw_progress(frame: &mut Buffer, board: Rect, progress: f32, style: &Style) {
    let width = (progress * f32::from(board.width)) as u16;
    let palette = style.palette;
    for position in Rect::new(board.x, board.bottom() - 1, width, 1).positions() {
        let spot = &mut frame[position];
        match spot.symbol() {
            "▄" | "▀" => spot.fg = palette.accent,
            " " if palette.has_colour && spot.bg == palette.wall => spot.bg = palette.accent,
            _ => _ = spot.set_char('=').set_fg(palette.accent),
        }
    }
}

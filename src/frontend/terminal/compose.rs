//! Laying a view out on the screen: figures above the board, keys below it, and any banner on it.

use ratatui_core::{
    buffer::Buffer,
    layout::{Rect, Size as Room},
    style::Style as TextStyle,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{
    Capabilities, banner,
    board::{Picture, Scale},
    locale::Charset,
    menu,
    palette::Palette,
    writing::{BOLD, DIM, put, spread, wrap},
};
use crate::app::{Config, Lang, Look, Overlay, View};
use crate::msg;

/// How everything is drawn on this terminal.
pub(super) struct Style<'a> {
    pub palette: &'a Palette,
    pub look: Look,
    pub charset: Charset,
    lang: Lang,
}

impl<'a> Style<'a> {
    pub fn new(palette: &'a Palette, capabilities: Capabilities, config: &Config) -> Self {
        let charset = match capabilities.charset {
            // Those who read Chinese may have a CJK terminal under any locale.
            Charset::Unicode if config.lang == Lang::Zh => Charset::Unambiguous,
            charset => charset,
        };
        Self {
            palette,
            look: config.theme().look,
            charset,
            lang: config.lang,
        }
    }

    /// Whether frames and arrows may be more than ASCII.
    pub fn is_fancy(&self) -> bool {
        self.charset == Charset::Unicode && matches!(self.look, Look::Smooth | Look::Outline)
    }

    pub fn accent(&self) -> TextStyle {
        BOLD.fg(self.palette.accent)
    }
}

/// Draws the view. Returns whether the player can see the game.
pub(super) fn frame(frame: &mut Buffer, view: &View, style: &Style) -> bool {
    let screen = frame.area;
    if let Some(Overlay::Menu(page)) = &view.overlay {
        let used = menu::draw(
            frame,
            Rect {
                height: screen.height - 1,
                ..screen
            },
            page,
            view,
            style,
        );
        put(
            frame,
            screen,
            (used.bottom() + 1).min(screen.height - 1),
            footer(view, screen.width, style).centered(),
        );
        return true;
    }
    let size = view.game.board().size();
    let fits = |scale: &Scale| {
        scale.room(size).width <= screen.width && scale.room(size).height < screen.height
    };
    let Some(scale) = Scale::choices(style).find(fits) else {
        too_small(frame, view, style);
        return false;
    };
    let room = scale.room(size);
    let spare_rows = screen.height - room.height;
    let board = Rect::new(
        (screen.width - room.width) / 2,
        spare_rows.div_ceil(2),
        room.width,
        room.height,
    );
    Picture::of(view).draw(frame, board.as_position(), scale, style);

    let figures = figures(view, screen.width, style);
    if spare_rows == 1 {
        let rest = screen.width.saturating_sub(figures.width() as u16 + 2);
        put(
            frame,
            Rect {
                x: screen.width - rest,
                width: rest,
                ..screen
            },
            0,
            footer(view, rest, style).right_aligned(),
        );
        put(frame, screen, 0, figures);
    } else {
        // They start above the board's left edge where they can, so that a new digit moves nothing else.
        let x = board.x.min(
            screen
                .width
                .saturating_sub((figures.width() as u16).next_multiple_of(8))
                / 2,
        );
        put(
            frame,
            Rect {
                x,
                width: screen.width - x,
                ..screen
            },
            board.y - 1,
            figures,
        );
        put(
            frame,
            screen,
            board.bottom(),
            footer(view, screen.width, style).centered(),
        );
    }
    if let Some(progress) = view.progress {
        show_progress(frame, board, progress, style);
    }
    if let Some(Overlay::Banner(banner)) = &view.overlay {
        let head_is_high = usize::from(view.game.snake().head().y) < size.height() / 2;
        banner::draw(frame, board, head_is_high, banner, style);
    }
    true
}

fn figures<'a>(view: &'a View, room: u16, style: &Style) -> Line<'a> {
    let stats = view.stats.iter().map(|stat| {
        let label = stat
            .seat
            .map_or(DIM, |seat| BOLD.fg(style.palette.bodies[seat]));
        vec![
            Span::styled(&stat.label, label),
            Span::styled(format!(" {:<3}", stat.value), BOLD),
        ]
    });
    spread(
        stats.chain(
            view.badge
                .iter()
                .map(|badge| vec![Span::styled(badge, style.accent())]),
        ),
        room,
    )
}

fn footer<'a>(view: &'a View, room: u16, style: &Style) -> Line<'a> {
    let message = view
        .message
        .iter()
        .map(|message| vec![Span::styled(shorten(message, room), style.accent())]);
    let hints = view.hints.iter().map(|hint| {
        vec![
            Span::styled(&hint.key, BOLD),
            " ".into(),
            Span::styled(&hint.label, DIM),
        ]
    });
    spread(message.chain(hints), room)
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

fn too_small(frame: &mut Buffer, view: &View, style: &Style) {
    let (screen, size) = (frame.area, view.game.board().size());
    let least = Scale::choices(style)
        .map(|scale| scale.room(size))
        .min_by_key(|room| (room.height, room.width));
    let Room { width, height } = least.unwrap_or_default();
    let needs = style
        .lang
        .say(msg!("too-small", size = format!("{width}x{}", height + 1)));
    let lines = [
        wrap(&needs, screen.width),
        wrap(&style.lang.say("make-room"), screen.width),
    ]
    .concat();
    let top = screen.height.saturating_sub(lines.len() as u16 + 2) / 2;
    for (y, line) in (top..).zip(&lines) {
        put(frame, screen, y, Line::raw(line).centered());
    }
    let last_hints = view.hints[view.hints.len().saturating_sub(2)..].to_vec();
    let keys = View {
        hints: last_hints,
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
fn show_progress(frame: &mut Buffer, board: Rect, progress: f32, style: &Style) {
    let played = Rect::new(
        board.x,
        board.bottom() - 1,
        (progress * f32::from(board.width)) as u16,
        1,
    );
    for position in played.positions() {
        let spot = &mut frame[position];
        match spot.symbol() {
            "▀" => spot.bg = style.palette.accent,
            _ if spot.bg == style.palette.wall && style.palette.has_colour => {
                (spot.fg, spot.bg) = (style.palette.accent, style.palette.accent);
            }
            _ => _ = spot.set_char('=').set_fg(style.palette.accent),
        }
    }
}

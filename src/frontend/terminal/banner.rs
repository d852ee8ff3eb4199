//! The card before or after a game.

use ratatui_core::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Color,
    text::Line,
};

use super::{
    bars,
    board::Board,
    picture::HEAD_WEIGHT,
    style::Style,
    writing::{BOLD, put, wrap},
};
use crate::app::{Action, Banner, Mood};

/// The frame and a margin, on both sides together.
const TRIM: u16 = 4;
/// A card beside the board that would be narrower breaks too many lines.
const NARROWEST: u16 = 24;
const WIDEST: u16 = 52;
const BUTTON_GAP: u16 = 3;

/// A card's lines, broken for one width.
struct Card<'a> {
    lines: Vec<Line<'a>>,
    /// Each with its line, and its columns from the start of that.
    buttons: Vec<(usize, u16, u16, Action)>,
}

/// It goes wherever it hides least, but never on the figures or the keys. Returns its buttons.
pub(super) fn draw(
    frame: &mut Buffer,
    board: &Board,
    banner: &Banner,
    style: &Style,
) -> Vec<(Rect, Vec<Action>)> {
    let colour = match banner.mood {
        Mood::Bad => style.palette.alarm,
        Mood::Calm | Mood::Good => style.palette.accent,
    };
    let screen = frame.area;
    let room_beside = screen.width.saturating_sub(board.area.right() + 1);
    let goes_beside = room_beside >= NARROWEST;
    let room = if goes_beside {
        room_beside
    } else {
        screen.width
    };
    let card = Card::new(banner, room.min(WIDEST).saturating_sub(TRIM), colour, style);

    let widest = card.lines.iter().map(Line::width).max().unwrap_or(0);
    let width = (widest as u16 + TRIM).next_multiple_of(2).min(room);
    let height = card.lines.len() as u16 + 2;
    let area = best_place(screen, board, width, height, goes_beside);

    draw_box(frame, area, colour, style);
    let inside = area.inner(Margin::new(1, 1));
    let mut buttons = Vec::new();
    for (line, start, width, action) in card.buttons {
        let margin = inside.width.saturating_sub(card.lines[line].width() as u16) / 2;
        let place = Rect::new(inside.x + margin + start, inside.y + line as u16, width, 1);
        buttons.push((place, vec![action]));
    }
    for (y, line) in (0..).zip(card.lines) {
        put(frame, inside, y, line.centered());
    }
    buttons
}

impl<'a> Card<'a> {
    fn new(banner: &'a Banner, room: u16, colour: Color, style: &Style) -> Self {
        let gold = BOLD.fg(style.palette.gold);
        let mut texts = vec![(banner.title.clone(), BOLD.fg(colour))];
        texts.extend(banner.stars.map(|stars| (style.stars(stars), gold)));
        texts.extend(
            banner
                .celebration
                .iter()
                .map(|cheer| (format!("*** {cheer} ***"), gold)),
        );
        texts.extend(
            banner
                .lines
                .iter()
                .map(|line| (line.clone(), Default::default())),
        );
        let mut lines = Vec::new();
        for (text, ink) in texts {
            lines.extend(
                wrap(&text, room)
                    .into_iter()
                    .map(|line| Line::styled(line, ink)),
            );
        }

        let mut buttons = Vec::new();
        let mut used = room;
        for button in &banner.buttons {
            let label = Line::from(bars::hint(button));
            let width = label.width() as u16;
            if used + BUTTON_GAP + width > room {
                lines.push(Line::default());
                used = 0;
            }
            let last = lines.len() - 1;
            if used > 0 {
                lines[last].push_span(" ".repeat(BUTTON_GAP.into()));
                used += BUTTON_GAP;
            }
            lines[last].spans.extend(label.spans);
            buttons.extend(button.action.map(|action| (last, used, width, action)));
            used += width;
        }
        Self { lines, buttons }
    }
}

fn best_place(screen: Rect, board: &Board, width: u16, height: u16, goes_beside: bool) -> Rect {
    let area = board.area;
    let centred = (area.x + area.width / 2).saturating_sub(width / 2);
    let middle = (area.y + area.height / 2).saturating_sub(height / 2);
    let mut corners = Vec::new();
    if goes_beside {
        corners.push((area.right() + 1, middle));
    }
    corners.push((centred, area.bottom() + 1));
    corners.push((centred, area.y.saturating_sub(height + 1)));
    corners.push((centred, middle));
    for inset in [2, 0] {
        corners.push((centred, area.y + inset));
        corners.push((centred, area.bottom().saturating_sub(height + inset)));
    }

    let bars = [area.y - 1, area.bottom()].map(|y| Rect::new(0, y, screen.width, 1));
    let cost = |place: &Rect| {
        (
            bars.iter().any(|bar| bar.intersects(*place)),
            board.hidden_by(*place),
        )
    };
    let best_of = |corners: &[(u16, u16)]| {
        let places = corners
            .iter()
            .map(|&(x, y)| Rect::new(x, y, width, height).clamp(screen));
        places.min_by_key(cost).unwrap_or(screen)
    };
    // A card off the centre looks odd, but the player must see where the snake is.
    let best = best_of(&corners);
    if board.hidden_by(best) < HEAD_WEIGHT {
        return best;
    }
    corners.extend([(screen.width, middle), (0, middle)]);
    best_of(&corners)
}

fn draw_box(frame: &mut Buffer, area: Rect, colour: Color, style: &Style) {
    let [across, upright, corners @ ..] = if style.is_fancy() {
        ['─', '│', '╭', '╮', '╰', '╯']
    } else {
        ['-', '|', '+', '+', '+', '+']
    };
    for position in area.positions() {
        let is_right = position.x + 1 == area.right();
        let is_bottom = position.y + 1 == area.bottom();
        let is_side = position.x == area.x || is_right;
        let is_end = position.y == area.y || is_bottom;
        let glyph = match (is_side, is_end) {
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

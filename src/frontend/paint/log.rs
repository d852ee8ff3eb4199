//! What a bot has written, on a card beside the board.

use super::{colour::Shades, context::Context, display_list::DisplayList, widgets};
use crate::game::Direction::{Left, Up};

/// A longer line of the log loses its end.
const MOST_ROWS_A_LINE: usize = 4;

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let (viewport, area) = (cx.viewport, cx.layout.log);
    let Some(log) = cx.view.log.as_ref().filter(|_| !area.is_empty()) else {
        return;
    };
    let shades = Shades::card(cx.view.theme);
    widgets::card(list, area, &shades, viewport);
    let mut room = area.inset(viewport.px(12.0));
    let title = room.cut(Up, viewport.px(24.0));
    list.write(
        &log.title,
        title,
        Some(Left),
        viewport.bold(14.0),
        shades.text,
    );

    let (font, height) = (viewport.plain(13.0), viewport.px(18.0));
    let fitting = (room.height() / height).max(0) as usize;
    let mut rows = Vec::new();
    for line in &log.lines[log.lines.len().saturating_sub(fitting)..] {
        rows.extend(font.wrap(line, room.width(), MOST_ROWS_A_LINE));
    }
    for row in &rows[rows.len().saturating_sub(fitting)..] {
        list.write(
            row,
            room.cut(Up, height),
            Some(Left),
            font,
            shades.faint_text,
        );
    }
}

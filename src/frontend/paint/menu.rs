//! A page of the menu, on a card beside the board.

use super::{
    colour::Shades,
    context::Context,
    display_list::DisplayList,
    geometry::{Area, Point, point},
    targets::{Target, Targets},
    widgets,
};
use crate::{
    app::{Action, MenuPage, MenuRow},
    game::Direction::{Down, Left, Right, Up},
};

// Lengths in units of the viewport.
const PADDING: f32 = 12.0;
const TITLE: f32 = 46.0;
const ROW: f32 = 36.0;
const LINE: f32 = 19.0;
const NOTE_LINES: usize = 3;

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, page: &MenuPage, cx: &Context) {
    let (viewport, layout, shades) = (cx.viewport, &cx.layout, Shades::card(cx.view.theme));
    let (padding, line_height) = (viewport.px(PADDING), viewport.px(LINE));
    let row_height = viewport.target(ROW);
    let small = viewport.plain(14.0);
    let text_width = layout.menu.width() - 4 * padding;
    let mut subtitle = Vec::new();
    if let Some(text) = &page.subtitle {
        subtitle = small.wrap(text, text_width, 3);
    }
    // The note's room is there without a note too, or rows would move under the mouse as it comes and goes.
    let mut note_height = 0;
    if layout.note.is_empty() {
        note_height = NOTE_LINES as i32 * line_height + padding;
    }
    let heading_height = viewport.target(TITLE) + subtitle.len() as i32 * line_height;
    let fixed = heading_height + note_height + 2 * padding + padding / 2;
    let fitting = ((layout.menu.height() - fixed) / row_height).max(1) as usize;
    let shown = fitting.min(page.rows.len());
    let height = fixed + shown as i32 * row_height;
    let card = Area::centred(layout.menu.centre(), layout.menu.width(), height);
    widgets::card(list, card, &shades, viewport);

    let mut room = card.inset(padding);
    title(
        list,
        targets,
        &page.title,
        room.cut(Up, viewport.target(TITLE)),
        cx,
    );
    for line in &subtitle {
        let row = room.cut(Up, line_height).moved(padding, 0);
        list.write(line, row, Some(Left), small, shades.faint_text);
    }
    room.cut(Up, padding / 2);
    let mut note_area = room.cut(Down, note_height);
    if layout.note.is_empty() {
        note_area.cut(Up, padding / 2);
        list.fill(note_area.cut(Up, viewport.px(1.0)), shades.raised);
        note(list, page, note_area.moved(0, padding / 2), &shades, cx);
    } else {
        note(list, page, layout.note, &cx.shades, cx);
    }

    let first = first_row(page, shown, cx.mouse.first_row);
    targets.first_row = first;
    targets.row_height = row_height;
    if shown < page.rows.len() {
        let track = room
            .edge(Right, viewport.px(4.0))
            .moved(viewport.px(8.0), 0);
        let y = |row: usize| track.top + (track.height() as usize * row / page.rows.len()) as i32;
        let thumb = Area {
            top: y(first),
            bottom: y(first + shown).max(y(first) + track.width()),
            ..track
        };
        list.panel(track, track.width(), shades.raised);
        list.panel(thumb, track.width(), shades.faint_text);
    }
    for place in first..first + shown {
        let area = room.cut(Up, row_height);
        if page.rows[place].is_heading {
            heading(list, &page.rows[place], area, &shades, cx);
        } else {
            draw_row(list, targets, page, place, area, cx);
        }
    }
}

/// The list stays where it was scrolled to, as long as the selected row and its heading are in sight.
fn first_row(page: &MenuPage, shown: usize, scrolled_to: usize) -> usize {
    let mut top = page.selected;
    if top > 0 && shown > 1 && page.rows.get(top - 1).is_some_and(|row| row.is_heading) {
        top -= 1;
    }
    let least = (page.selected + 1).saturating_sub(shown);
    scrolled_to.min(top).max(least).min(page.rows.len() - shown)
}

/// On a touch screen, a cross beside the title goes back.
fn title(list: &mut DisplayList, targets: &mut Targets, text: &str, mut area: Area, cx: &Context) {
    let (viewport, shades) = (cx.viewport, Shades::card(cx.view.theme));
    if viewport.is_touch() {
        let button = area.cut(Right, area.height());
        list.disc(button.centre(), viewport.fine(18.0), shades.raised);
        list.cross(
            button.centre(),
            viewport.fine(6.0),
            viewport.fine(1.4),
            shades.text,
        );
        targets.add(button, Target::Button(Action::Menu));
    }
    area.cut(Left, viewport.px(PADDING));
    let font = viewport.bold(26.0).squeezed(text, area.width());
    list.write(text, area, Some(Left), font, shades.text);
}

/// A long note is set smaller.
fn note(list: &mut DisplayList, page: &MenuPage, mut area: Area, shades: &Shades, cx: &Context) {
    let (Some(text), viewport) = (&page.note, cx.viewport) else {
        return;
    };
    area.cut(Left, viewport.px(PADDING));
    area.cut(Right, viewport.px(PADDING / 2.0));
    let (mut font, mut height) = (viewport.plain(14.0), viewport.px(LINE));
    let most = |height: i32| (area.height() / height).max(1) as usize;
    if font.wrap(text, area.width(), most(height) + 1).len() > most(height) {
        (font, height) = (viewport.plain(12.0), viewport.px(15.0));
    }
    for line in font.wrap(text, area.width(), most(height)) {
        list.write(
            &line,
            area.cut(Up, height),
            Some(Left),
            font,
            shades.faint_text,
        );
    }
}

fn heading(list: &mut DisplayList, row: &MenuRow, area: Area, shades: &Shades, cx: &Context) {
    let viewport = cx.viewport;
    let mut area = area.edge(Down, viewport.px(26.0));
    area.cut(Left, viewport.px(PADDING));
    area.cut(Right, viewport.px(PADDING));
    let (font, small) = (viewport.bold(14.0), viewport.plain(14.0));
    let value = area.cut(Right, small.width(&row.value).min(area.width() / 2));
    list.write(&row.value, value, None, small, shades.faint_text);
    list.write(
        &row.label,
        area,
        Some(Left),
        font,
        shades.accent.legible_on(shades.ground),
    );
}

fn draw_row(
    list: &mut DisplayList,
    targets: &mut Targets,
    page: &MenuPage,
    place: usize,
    mut area: Area,
    cx: &Context,
) {
    let (viewport, row, shades) = (cx.viewport, &page.rows[place], Shades::card(cx.view.theme));
    let (font, padding) = (viewport.plain(16.0), viewport.px(PADDING));
    targets.add(area, Target::Row(place, Action::Confirm));
    let mut ground = shades.ground;
    let (mut label_colour, mut value_colour) = (shades.text, shades.faint_text);
    if place == page.selected {
        ground = if row.is_faint {
            shades.raised
        } else {
            shades.accent
        };
        list.panel(area.inset(viewport.px(1.0)), viewport.px(10.0), ground);
        label_colour = ground.lettering();
        value_colour = ground.lettering();
    }
    if row.is_faint {
        label_colour = ground.mix(label_colour, 0.5);
        value_colour = label_colour;
    }
    area.cut(Left, padding);
    let arrows = if row.is_adjustable {
        2 * viewport.target(28.0)
    } else {
        2 * padding
    };
    // The value may take what the label leaves, and always a third.
    let room = (area.width() - arrows - font.width(&row.label)).max(area.width() / 3);
    let value_width = font.width(&row.value).min(room);

    let value = if row.is_adjustable {
        let right = area.cut(Right, arrows / 2);
        let value = area.cut(Right, value_width.max(viewport.px(84.0).min(room)));
        let left = area.cut(Right, arrows / 2);
        for (direction, button) in [(Left, left), (Right, right)] {
            let reach = Point::from(direction) * viewport.fine(2.4);
            list.chevron(button.centre(), reach, viewport.fine(1.0), value_colour);
            targets.add(
                button,
                Target::Row(place, Action::Steer { seat: 0, direction }),
            );
        }
        value
    } else {
        area.cut(Right, padding);
        if let Some(earned) = row.stars {
            let centre = area.cut(Right, viewport.px(66.0)).centre();
            for star in 0..3 {
                let at = centre + point(viewport.fine(22.0) * (f32::from(star) - 1.0), 0.0);
                widgets::rating_star(list, at, viewport.fine(10.0), star < earned, ground);
            }
        }
        let value = area.cut(Right, value_width);
        area.cut(Right, padding / 2);
        value
    };
    let value_font = font.squeezed(&row.value, value.width() + 1);
    list.write(&row.value, value, None, value_font, value_colour);
    let label_font = font.squeezed(&row.label, area.width() + 1);
    list.write(&row.label, area, Some(Left), label_font, label_colour);
}

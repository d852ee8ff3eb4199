//! A page of the menu, on a card beside the board.

use super::{
    Context,
    colour::Shades,
    display_list::DisplayList,
    geometry::{Area, Point},
    targets::{Target, Targets},
};
use crate::{
    app::{Action, MenuPage, MenuRow},
    game::Direction::{Down, Left, Right, Up},
};

const NOTE_LINES: usize = 3;

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, page: &MenuPage, cx: &Context) {
    let (
        Context {
            viewport, layout, ..
        },
        shades,
    ) = (cx, Shades::card(cx.view.theme));
    let (padding, row_height, line_height) =
        (viewport.px(14.0), viewport.px(36.0), viewport.px(19.0));
    // The note's room is there without a note too, or rows would move under the mouse as it comes and goes.
    let (title_height, note_height) = (viewport.px(54.0), NOTE_LINES as i32 * line_height);
    let fixed = title_height + note_height + 2 * padding;
    let shown =
        (((layout.menu.height() - fixed) / row_height).max(1) as usize).min(page.rows.len());
    let mut card = Area::centred(
        layout.menu.centre(),
        layout.menu.width(),
        fixed + shown as i32 * row_height,
    );
    card = card.moved(0, note_height / 2);
    let mut note = card.cut(Down, note_height).moved(0, padding / 2);
    list.panel(card, viewport.px(16.0), shades.raised);
    list.panel(
        card.inset(viewport.px(1.0)),
        viewport.px(15.0),
        shades.ground,
    );

    let mut room = card.inset(padding);
    let title = room
        .cut(Up, title_height)
        .inset(padding)
        .moved(0, -viewport.px(3.0));
    list.write(
        &page.title,
        title,
        Some(Left),
        viewport.bold(26.0),
        shades.text,
    );

    let font = viewport.plain(14.0);
    for line in page
        .note
        .iter()
        .flat_map(|text| font.wrap(text, note.width(), NOTE_LINES))
        .collect::<Vec<_>>()
    {
        list.write(
            &line,
            note.cut(Up, line_height),
            None,
            font,
            cx.shades.faint_text,
        );
    }

    let in_sight = cx
        .mouse
        .first_row
        .min(page.selected)
        .max((page.selected + 1).saturating_sub(shown));
    targets.first_row = in_sight.min(page.rows.len() - shown);
    if shown < page.rows.len() {
        let track = room
            .edge(Right, viewport.px(4.0))
            .moved(viewport.px(9.0), 0);
        let y = |row: usize| track.top + (track.height() as usize * row / page.rows.len()) as i32;
        let thumb = Area {
            top: y(targets.first_row),
            bottom: y(targets.first_row + shown) + track.width(),
            ..track
        };
        list.panel(track, track.width(), shades.raised);
        list.panel(thumb, track.width(), shades.faint_text);
    }
    for (place, row) in page
        .rows
        .iter()
        .enumerate()
        .skip(targets.first_row)
        .take(shown)
    {
        draw_row(
            list,
            targets,
            (place, row),
            place == page.selected,
            room.cut(Up, row_height),
            cx,
        );
    }
}

fn draw_row(
    list: &mut DisplayList,
    targets: &mut Targets,
    (place, row): (usize, &MenuRow),
    is_selected: bool,
    mut area: Area,
    Context { view, viewport, .. }: &Context,
) {
    let shades = Shades::card(view.theme);
    targets.add(area, Target::Row(place, Action::Confirm));
    let (mut label_colour, mut value_colour) = (shades.text, shades.faint_text);
    if is_selected {
        list.panel(
            area.inset(viewport.px(1.0)),
            viewport.px(10.0),
            shades.accent,
        );
        (label_colour, value_colour) = (shades.accent.lettering(), shades.accent.lettering());
    }
    let (font, padding) = (viewport.plain(16.0), viewport.px(14.0));
    area.cut(Left, padding);
    let value_width = font.width(&row.value).min(area.width() / 2);
    let value = if row.is_adjustable {
        let right = area.cut(Right, 2 * padding);
        let value = area.cut(Right, value_width.max(viewport.px(76.0)));
        for (direction, button) in [(Left, area.cut(Right, 2 * padding)), (Right, right)] {
            list.chevron(
                button.centre(),
                Point::from(direction) * viewport.fine(2.4),
                viewport.fine(1.0),
                value_colour,
            );
            targets.add(
                button,
                Target::Row(place, Action::Steer { seat: 0, direction }),
            );
        }
        value
    } else {
        area.cut(Right, padding);
        let value = area.cut(Right, value_width);
        area.cut(Right, padding / 2);
        value
    };
    list.write(&row.value, value, None, font, value_colour);
    list.write(&row.label, area, Some(Left), font, label_colour);
}

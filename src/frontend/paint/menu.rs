//! A page of the menu, on a card beside the board.

use super::{
    Plan,
    colour::Shades,
    geometry::{Area, Point},
    sketch::Sketch,
    targets::{Target, Targets},
};
use crate::{
    app::{Action, MenuPage, MenuRow},
    game::Direction::{Down, Left, Right, Up},
};

const NOTE_LINES: usize = 3;

pub(super) fn draw(sketch: &mut Sketch, targets: &mut Targets, page: &MenuPage, plan: &Plan) {
    let (Plan { sheet, layout, .. }, shades) = (plan, Shades::card(plan.view.theme));
    let (padding, row_height, line_height) = (sheet.px(14.0), sheet.px(36.0), sheet.px(19.0));
    // The note's room is there without a note too, or rows would move under the mouse as it comes and goes.
    let (title_height, note_height) = (sheet.px(54.0), NOTE_LINES as i32 * line_height);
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
    sketch.panel(card, sheet.px(16.0), shades.raised);
    sketch.panel(card.inset(sheet.px(1.0)), sheet.px(15.0), shades.ground);

    let mut room = card.inset(padding);
    let title = room
        .cut(Up, title_height)
        .inset(padding)
        .moved(0, -sheet.px(3.0));
    sketch.write(
        &page.title,
        title,
        Some(Left),
        sheet.bold(26.0),
        shades.text,
    );

    let font = sheet.plain(14.0);
    for line in page
        .note
        .iter()
        .flat_map(|text| font.wrap(text, note.width(), NOTE_LINES))
        .collect::<Vec<_>>()
    {
        sketch.write(
            &line,
            note.cut(Up, line_height),
            None,
            font,
            plan.shades.faint_text,
        );
    }

    let in_sight = plan
        .mouse
        .first_row
        .min(page.selected)
        .max((page.selected + 1).saturating_sub(shown));
    targets.first_row = in_sight.min(page.rows.len() - shown);
    if shown < page.rows.len() {
        let track = room.edge(Right, sheet.px(4.0)).moved(sheet.px(9.0), 0);
        let y = |row: usize| track.top + (track.height() as usize * row / page.rows.len()) as i32;
        let thumb = Area {
            top: y(targets.first_row),
            bottom: y(targets.first_row + shown) + track.width(),
            ..track
        };
        sketch.panel(track, track.width(), shades.raised);
        sketch.panel(thumb, track.width(), shades.faint_text);
    }
    for (place, row) in page
        .rows
        .iter()
        .enumerate()
        .skip(targets.first_row)
        .take(shown)
    {
        draw_row(
            sketch,
            targets,
            (place, row),
            place == page.selected,
            room.cut(Up, row_height),
            plan,
        );
    }
}

fn draw_row(
    sketch: &mut Sketch,
    targets: &mut Targets,
    (place, row): (usize, &MenuRow),
    is_selected: bool,
    mut area: Area,
    Plan { view, sheet, .. }: &Plan,
) {
    let shades = Shades::card(view.theme);
    targets.add(area, Target::Row(place, Action::Confirm));
    let (mut label_colour, mut value_colour) = (shades.text, shades.faint_text);
    if is_selected {
        sketch.panel(area.inset(sheet.px(1.0)), sheet.px(10.0), shades.accent);
        (label_colour, value_colour) = (shades.accent.lettering(), shades.accent.lettering());
    }
    let (font, padding) = (sheet.plain(16.0), sheet.px(14.0));
    area.cut(Left, padding);
    let value_width = font.width(&row.value).min(area.width() / 2);
    let value = if row.is_adjustable {
        let right = area.cut(Right, 2 * padding);
        let value = area.cut(Right, value_width.max(sheet.px(76.0)));
        for (direction, button) in [(Left, area.cut(Right, 2 * padding)), (Right, right)] {
            sketch.chevron(
                button.centre(),
                Point::from(direction) * sheet.fine(2.4),
                sheet.fine(1.0),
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
    sketch.write(&row.value, value, None, font, value_colour);
    sketch.write(&row.label, area, Some(Left), font, label_colour);
}

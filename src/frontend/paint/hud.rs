//! What surrounds the board: figures and a badge above it, and a message, a progress bar and hints below.

use super::{
    Plan,
    colour::Colour,
    geometry::{Area, lerp, point},
    sketch::Sketch,
    targets::{Target, Targets},
};
use crate::{
    app::Hint,
    game::Direction::{Down, Left, Right, Up},
};

pub(super) fn draw(sketch: &mut Sketch, targets: &mut Targets, plan: &Plan) {
    let Plan {
        view,
        layout,
        sheet,
        ..
    } = plan;
    header(sketch, plan);
    if let Some(share) = view.progress {
        progress_bar(sketch, targets, share, plan);
    }
    // A message takes the place of the hints where it finds no other.
    let rows = if view.progress.is_some() {
        vec![layout.hints]
    } else {
        vec![layout.notice, layout.hints]
    };
    let font = sheet.plain(16.0);
    let lines = view.message.as_ref().map_or(Vec::new(), |message| {
        font.wrap(message, layout.hints.width(), rows.len())
    });
    for (line, &row) in lines.iter().zip(&rows) {
        sketch.write(line, row, None, font, plan.shades.text);
    }
    if lines.len() < rows.len() {
        hints(sketch, targets, plan);
    }
}

fn header(sketch: &mut Sketch, plan: &Plan) {
    let Plan {
        view,
        sheet,
        shades,
        ..
    } = plan;
    let (small, large) = (sheet.plain(13.0), sheet.bold(24.0));
    let mut room = plan.layout.header;
    room.cut(Down, sheet.px(7.0));
    room.cut(Left, sheet.px(3.0));
    for stat in &view.stats {
        let value = stat.value.to_string();
        let mut column = room.cut(
            Left,
            small
                .width(&stat.label)
                .max(large.width(&value))
                .max(sheet.px(46.0)),
        );
        room.cut(Left, sheet.px(22.0));
        let skin = stat
            .seat
            .map(|seat| Colour::from(view.theme.skin(seat).body).legible_on(shades.ground));
        sketch.write(
            &stat.label,
            column.cut(Up, sheet.px(20.0)),
            Some(Left),
            small,
            shades.faint_text,
        );
        sketch.write(
            &value,
            column,
            Some(Left),
            large,
            skin.unwrap_or(shades.text),
        );
    }
    if let Some(badge) = &view.badge {
        let (font, padding) = (sheet.plain(14.0), sheet.px(13.0));
        let width = (font.width(badge) + 2 * padding).min(room.width());
        let pill = room
            .edge(Right, width)
            .edge(Down, sheet.px(28.0))
            .moved(0, -sheet.px(3.0));
        if width > 3 * padding {
            sketch.panel(pill, pill.height() / 2, shades.accent);
            sketch.write(
                badge,
                pill.inset(padding),
                None,
                font,
                shades.accent.lettering(),
            );
        }
    }
}

fn progress_bar(sketch: &mut Sketch, targets: &mut Targets, share: f32, plan: &Plan) {
    let Plan {
        sheet,
        shades,
        layout,
        ..
    } = plan;
    let reach = Area::centred(
        layout.notice.centre(),
        layout.header.width() - sheet.px(16.0),
        sheet.px(28.0),
    );
    let track = Area::centred(reach.centre(), reach.width(), sheet.px(6.0));
    let knob = point(
        lerp(track.left as f32, track.right as f32, share).round(),
        track.centre().y,
    );
    let colour = shades.accent.legible_on(shades.ground);
    sketch.panel(track, track.height(), shades.raised);
    sketch.panel(
        Area {
            right: knob.x as i32,
            ..track
        },
        track.height(),
        colour,
    );
    let is_hovered = plan.mouse.at.is_some_and(|at| reach.contains(at));
    sketch.disc(knob, sheet.fine(if is_hovered { 9.0 } else { 7.0 }), colour);
    targets.add(reach, Target::Track);
}

/// As many as fit, each as a key's cap and a word.
fn hints(sketch: &mut Sketch, targets: &mut Targets, plan: &Plan) {
    let Plan {
        view,
        sheet,
        shades,
        layout,
        ..
    } = plan;
    let (font, padding) = (sheet.plain(13.5), sheet.px(6.0));
    let cap_width = |hint: &Hint| (font.width(&hint.key) + 2 * padding).max(sheet.px(22.0));
    let width = |hint: &Hint| cap_width(hint) + font.width(&hint.label) + 4 * padding;
    let total = |hints: &[Hint]| hints.iter().map(width).sum::<i32>();
    let mut shown = &view.hints[..];
    while total(shown) > layout.hints.width()
        && let [rest @ .., _] = shown
    {
        shown = rest;
    }
    let mut row = Area::centred(layout.hints.centre(), total(shown), layout.hints.height());
    for hint in shown {
        let mut area = row.cut(Left, width(hint));
        let is_hovered = hint.action.is_some() && plan.mouse.at.is_some_and(|at| area.contains(at));
        if let Some(action) = hint.action {
            targets.add(area, Target::Button(action));
        }
        let (cap_colour, key_colour, label_colour) = match is_hovered {
            true => (shades.accent, shades.accent.lettering(), shades.text),
            false => (shades.raised, shades.text, shades.faint_text),
        };
        area.cut(Left, padding * 3 / 2);
        let cap = Area::centred(
            area.cut(Left, cap_width(hint)).centre(),
            cap_width(hint),
            sheet.px(22.0),
        );
        sketch.panel(cap, sheet.px(5.0), cap_colour);
        sketch.write(&hint.key, cap, None, font, key_colour);
        sketch.write(
            &hint.label,
            area.moved(padding, 0),
            Some(Left),
            font,
            label_colour,
        );
    }
}

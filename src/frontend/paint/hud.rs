//! What surrounds the board: figures and a badge above it, and a message, a progress bar and hints below.

use super::{
    Context,
    colour::Colour,
    display_list::DisplayList,
    geometry::{Area, lerp, point},
    targets::{Target, Targets},
};
use crate::{
    app::Hint,
    game::Direction::{Down, Left, Right, Up},
};

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let Context {
        view,
        layout,
        viewport,
        ..
    } = cx;
    header(list, cx);
    if let Some(share) = view.progress {
        progress_bar(list, targets, share, cx);
    }
    // A message takes the place of the hints where it finds no other.
    let rows = if view.progress.is_some() {
        vec![layout.hints]
    } else {
        vec![layout.notice, layout.hints]
    };
    let font = viewport.plain(16.0);
    let lines = view.message.as_ref().map_or(Vec::new(), |message| {
        font.wrap(message, layout.hints.width(), rows.len())
    });
    for (line, &row) in lines.iter().zip(&rows) {
        list.write(line, row, None, font, cx.shades.text);
    }
    if lines.len() < rows.len() {
        hints(list, targets, cx);
    }
}

fn header(list: &mut DisplayList, cx: &Context) {
    let Context {
        view,
        viewport,
        shades,
        ..
    } = cx;
    let (small, large) = (viewport.plain(13.0), viewport.bold(24.0));
    let mut room = cx.layout.header;
    room.cut(Down, viewport.px(7.0));
    room.cut(Left, viewport.px(3.0));
    for stat in &view.stats {
        let value = stat.value.to_string();
        let mut column = room.cut(
            Left,
            small
                .width(&stat.label)
                .max(large.width(&value))
                .max(viewport.px(46.0)),
        );
        room.cut(Left, viewport.px(22.0));
        let skin = stat
            .seat
            .map(|seat| Colour::from(view.theme.skin(seat).body).legible_on(shades.ground));
        list.write(
            &stat.label,
            column.cut(Up, viewport.px(20.0)),
            Some(Left),
            small,
            shades.faint_text,
        );
        list.write(
            &value,
            column,
            Some(Left),
            large,
            skin.unwrap_or(shades.text),
        );
    }
    if let Some(badge) = &view.badge {
        let (font, padding) = (viewport.plain(14.0), viewport.px(13.0));
        let width = (font.width(badge) + 2 * padding).min(room.width());
        let pill = room
            .edge(Right, width)
            .edge(Down, viewport.px(28.0))
            .moved(0, -viewport.px(3.0));
        if width > 3 * padding {
            list.panel(pill, pill.height() / 2, shades.accent);
            list.write(
                badge,
                pill.inset(padding),
                None,
                font,
                shades.accent.lettering(),
            );
        }
    }
}

fn progress_bar(list: &mut DisplayList, targets: &mut Targets, share: f32, cx: &Context) {
    let Context {
        viewport,
        shades,
        layout,
        ..
    } = cx;
    let reach = Area::centred(
        layout.notice.centre(),
        layout.header.width() - viewport.px(16.0),
        viewport.px(28.0),
    );
    let track = Area::centred(reach.centre(), reach.width(), viewport.px(6.0));
    let knob = point(
        lerp(track.left as f32, track.right as f32, share).round(),
        track.centre().y,
    );
    let colour = shades.accent.legible_on(shades.ground);
    list.panel(track, track.height(), shades.raised);
    list.panel(
        Area {
            right: knob.x as i32,
            ..track
        },
        track.height(),
        colour,
    );
    let is_hovered = cx.mouse.at.is_some_and(|at| reach.contains(at));
    list.disc(
        knob,
        viewport.fine(if is_hovered { 9.0 } else { 7.0 }),
        colour,
    );
    targets.add(reach, Target::Track);
}

/// As many as fit, each as a key's cap and a word.
fn hints(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let Context {
        view,
        viewport,
        shades,
        layout,
        ..
    } = cx;
    let (font, padding) = (viewport.plain(13.5), viewport.px(6.0));
    let cap_width = |hint: &Hint| (font.width(&hint.key) + 2 * padding).max(viewport.px(22.0));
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
        let is_hovered = hint.action.is_some() && cx.mouse.at.is_some_and(|at| area.contains(at));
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
            viewport.px(22.0),
        );
        list.panel(cap, viewport.px(5.0), cap_colour);
        list.write(&hint.key, cap, None, font, key_colour);
        list.write(
            &hint.label,
            area.moved(padding, 0),
            Some(Left),
            font,
            label_colour,
        );
    }
}

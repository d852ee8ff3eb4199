//! What lies under the board: a message or a progress bar, and the hints.

use super::{
    context::Context,
    display_list::DisplayList,
    geometry::{Area, lerp, point},
    header,
    targets::{Target, Targets},
    widgets::{Buttons, cap_width, key_cap},
};
use crate::{
    app::{Action, Hint, Overlay},
    game::Direction::{Down, Left, Up},
};

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let Context { view, layout, .. } = cx;
    match (&view.message, view.progress) {
        (Some(text), _) => message(list, text, cx),
        (None, Some(share)) => progress_bar(list, targets, share, cx),
        (None, None) if header::is_crowded(cx) => {
            let width = header::badge_width(cx).min(layout.notice.width());
            header::badge(list, Area::centred(layout.notice.centre(), width, 0), cx);
        }
        (None, None) => {}
    }
    if layout.hints.is_empty() {
        return;
    }
    if cx.viewport.is_touch() {
        touch_buttons(list, targets, cx);
    } else if layout.hints.height() > cx.viewport.px(60.0) {
        hint_column(list, targets, cx);
    } else {
        hint_row(list, targets, cx);
    }
}

fn touch_buttons(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    if matches!(&cx.view.overlay, Some(Overlay::Banner(banner)) if !banner.buttons.is_empty()) {
        return;
    }
    // The menu has a button of its own.
    let is_button = |hint: &&Hint| hint.action.is_some_and(|action| action != Action::Menu);
    let room = cx.layout.hints;
    let width = room.width().min(cx.viewport.px(520.0));
    let buttons = Buttons::flow(cx.view.hints.iter().filter(is_button), width, cx.viewport);
    let mut area = Area::centred(room.centre(), width, room.height());
    if !cx.viewport.is_short() {
        area = area.edge(Down, buttons.height().min(room.height()));
    }
    buttons.draw(list, targets, area, None, &cx.shades, cx);
}

/// One line, or two smaller ones.
fn message(list: &mut DisplayList, text: &str, cx: &Context) {
    let (viewport, notice) = (cx.viewport, cx.layout.notice);
    let mut font = viewport.plain(16.0);
    let most_lines = (notice.height() / viewport.px(17.0)).clamp(1, 2);
    if font.width(text) > notice.width() {
        font = viewport.plain(13.5);
    }
    let lines = font.wrap(text, notice.width(), most_lines as usize);
    let height = viewport.px(17.0);
    let mut rows = Area::centred(notice.centre(), notice.width(), height * lines.len() as i32);
    for line in &lines {
        list.write(line, rows.cut(Up, height), None, font, cx.shades.text);
    }
}

fn progress_bar(list: &mut DisplayList, targets: &mut Targets, share: f32, cx: &Context) {
    let (viewport, layout) = (cx.viewport, &cx.layout);
    let width = layout
        .board()
        .width()
        .max(viewport.px(300.0))
        .min(layout.notice.width());
    let centre = point(layout.stage.centre().x, layout.notice.centre().y);
    let reach = Area::centred(centre, width - viewport.px(16.0), viewport.target(24.0));
    let track = Area::centred(centre, reach.width(), viewport.px(6.0));
    let knob = lerp(track.left as f32, track.right as f32, share).round();
    let colour = cx.shades.accent.legible_on(cx.shades.ground);
    list.panel(track, track.height(), cx.shades.raised);
    list.panel(
        track.edge(Left, knob as i32 - track.left),
        track.height(),
        colour,
    );
    let radius = if cx.is_hovered(reach) { 9.0 } else { 7.0 };
    list.disc(point(knob, track.centre().y), viewport.fine(radius), colour);
    targets.add(reach, Target::Track);
}

fn hint_width(hint: &Hint, cx: &Context) -> i32 {
    let viewport = cx.viewport;
    cap_width(&hint.key, viewport) + viewport.plain(13.5).width(&hint.label) + viewport.px(24.0)
}

/// As many as fit.
fn hint_row(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let room = cx.layout.hints;
    let total = |hints: &[Hint]| hints.iter().map(|hint| hint_width(hint, cx)).sum::<i32>();
    let mut shown = &cx.view.hints[..];
    while total(shown) > room.width() {
        shown = &shown[..shown.len() - 1];
    }
    let mut row = Area::centred(room.centre(), total(shown), room.height());
    for hint in shown {
        draw_hint(list, targets, hint, row.cut(Left, hint_width(hint, cx)), cx);
    }
}

fn hint_column(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let (mut room, height) = (cx.layout.hints, cx.viewport.px(30.0));
    for hint in cx.view.hints.iter().take((room.height() / height) as usize) {
        draw_hint(list, targets, hint, room.cut(Up, height), cx);
    }
}

/// A key's cap and a word.
fn draw_hint(
    list: &mut DisplayList,
    targets: &mut Targets,
    hint: &Hint,
    mut area: Area,
    cx: &Context,
) {
    let (viewport, shades) = (cx.viewport, &cx.shades);
    let mut cap = [shades.raised, shades.text];
    let mut ink = shades.faint_text;
    if let Some(action) = hint.action {
        targets.add(area, Target::Button(action));
        if cx.is_hovered(area) {
            cap = [shades.accent, shades.accent.lettering()];
            ink = shades.text;
        }
    }
    area.cut(Left, viewport.px(8.0));
    key_cap(list, &mut area, &hint.key, cap, viewport);
    list.write(&hint.label, area, Some(Left), viewport.plain(13.5), ink);
}

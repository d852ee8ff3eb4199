//! The figures and the badge: in a row above the board, or on a short page in a column beside it.

use super::{
    board,
    colour::Colour,
    context::Context,
    display_list::DisplayList,
    geometry::{Area, point},
    targets::{Target, Targets},
};
use crate::{
    app::{Action, Stat},
    game::Direction::{Down, Left, Right, Up},
};

// Lengths in units of the viewport.
const GAP: f32 = 20.0;
const PORTRAIT: f32 = 34.0;
/// The height of a figure with its label above it.
const TALL_STAT: f32 = 52.0;

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    if !cx.layout.menu_button.is_empty() {
        menu_button(list, targets, cx);
    }
    if cx.layout.header.is_empty() {
        return;
    }
    if cx.viewport.is_short() {
        column(list, cx);
    } else {
        row(list, cx);
    }
}

/// Whether the badge has to go under the board, because the figures take all the room above it.
pub(super) fn is_crowded(cx: &Context) -> bool {
    let (stats, header) = (&cx.view.stats, cx.layout.header);
    let least: i32 = stats.iter().map(|stat| least_width(stat, cx)).sum();
    let badge = badge_width(cx).min(cx.viewport.px(120.0));
    !header.is_empty() && !cx.viewport.is_short() && least + badge > header.width()
}

fn row(list: &mut DisplayList, cx: &Context) {
    let (viewport, stats) = (cx.viewport, &cx.view.stats);
    let mut room = cx.layout.header;
    room.cut(Down, viewport.px(6.0));
    room.cut(Left, viewport.px(3.0));
    let wanted: i32 = stats.iter().map(|stat| full_width(stat, cx)).sum();
    let least: i32 = stats.iter().map(|stat| least_width(stat, cx)).sum();
    if !is_crowded(cx) {
        let area = room.cut(Right, badge_width(cx).min(room.width() - least));
        badge(list, area.edge(Down, viewport.px(34.0)), cx);
    }
    // Where room is short, labels lose their ends first, and then the figures shrink too.
    let label_share = (room.width() - least) as f32 / (wanted - least).max(1) as f32;
    let total_width = room.width();
    for stat in stats {
        let (full, least_own) = (full_width(stat, cx), least_width(stat, cx));
        if label_share < 0.0 {
            let area = room.cut(Left, total_width / stats.len() as i32);
            narrow_stat(list, stat, area, cx);
        } else {
            let extra = (full - least_own) as f32 * label_share.min(1.0);
            let mut area = room.cut(Left, least_own + extra as i32);
            area.cut(Right, viewport.px(GAP / 2.0));
            tall_stat(list, stat, area, cx);
        }
    }
}

fn column(list: &mut DisplayList, cx: &Context) {
    let (viewport, stats) = (cx.viewport, &cx.view.stats);
    let mut room = cx.layout.header;
    room.cut(Left, viewport.px(4.0));
    if cx.view.badge.is_some() {
        let area = room.cut(Down, viewport.px(32.0));
        badge(list, area.edge(Left, badge_width(cx).min(area.width())), cx);
    }
    let height = (room.height() / stats.len().max(1) as i32).min(viewport.px(TALL_STAT + 8.0));
    for stat in stats {
        let mut area = room.cut(Up, height);
        if height >= viewport.px(TALL_STAT) {
            tall_stat(list, stat, area.edge(Up, viewport.px(TALL_STAT)), cx);
            continue;
        }
        let value = area.cut(Right, area.width() / 2);
        list.write(
            &stat.value.to_string(),
            value,
            Some(Left),
            viewport.bold(18.0),
            colour(stat, cx),
        );
        match stat.seat {
            Some(seat) => board::portrait(list, seat, area.centre(), viewport.fine(20.0), cx),
            None => list.write(
                &stat.label,
                area,
                Some(Left),
                viewport.plain(13.0),
                cx.shades.faint_text,
            ),
        }
    }
}

fn goal_text(stat: &Stat) -> String {
    stat.goal.map(|goal| format!("/{goal}")).unwrap_or_default()
}

/// What a figure needs without its label.
fn least_width(stat: &Stat, cx: &Context) -> i32 {
    let viewport = cx.viewport;
    // Room for two digits from the start keeps the figures from moving.
    let value = viewport.bold(24.0).width(&stat.value.max(88).to_string());
    let text = value + viewport.plain(14.0).width(&goal_text(stat));
    match stat.seat {
        Some(_) => viewport.px(PORTRAIT + GAP / 2.0) + text,
        None => viewport.px(GAP / 2.0) + text.max(viewport.px(42.0)),
    }
}

fn full_width(stat: &Stat, cx: &Context) -> i32 {
    let viewport = cx.viewport;
    let portrait = if stat.seat.is_some() { PORTRAIT } else { 0.0 };
    let label = viewport.plain(13.0).width(&stat.label) + viewport.px(portrait + GAP);
    label.max(least_width(stat, cx) + viewport.px(GAP / 2.0))
}

/// A snake that is off the board has a faint score.
fn colour(stat: &Stat, cx: &Context) -> Colour {
    match stat.seat {
        Some(seat) if !cx.view.game.snakes()[seat].is_on_board() => cx.shades.faint_text,
        _ => cx.shades.text,
    }
}

fn tall_stat(list: &mut DisplayList, stat: &Stat, mut area: Area, cx: &Context) {
    let (viewport, faint) = (cx.viewport, cx.shades.faint_text);
    goal_bar(list, stat, area.cut(Down, viewport.px(4.0)), cx);
    if let Some(seat) = stat.seat {
        let centre = area.cut(Left, viewport.px(PORTRAIT)).centre();
        let centre = centre + point(-viewport.fine(3.0), 0.0);
        board::portrait(list, seat, centre, viewport.fine(21.0), cx);
    }
    let label = area.cut(Up, viewport.px(20.0));
    let small = viewport
        .plain(13.0)
        .squeezed(&stat.label, label.width() + 1);
    list.write(&stat.label, label, Some(Left), small, faint);
    let (value, large) = (stat.value.to_string(), viewport.bold(24.0));
    let large = large.squeezed(&value, area.width() + 1);
    list.write(
        &value,
        area.cut(Left, large.width(&value)),
        Some(Left),
        large,
        colour(stat, cx),
    );
    let goal = area.moved(0, viewport.px(3.0));
    list.write(
        &goal_text(stat),
        goal,
        Some(Left),
        viewport.plain(14.0),
        faint,
    );
}

/// A snake's head stands in for its name.
fn narrow_stat(list: &mut DisplayList, stat: &Stat, mut area: Area, cx: &Context) {
    let viewport = cx.viewport;
    area.cut(Right, viewport.px(3.0));
    goal_bar(list, stat, area.cut(Down, viewport.px(4.0)), cx);
    let top = area.cut(Up, viewport.px(27.0));
    let small = viewport.plain(12.0).squeezed(&stat.label, top.width());
    match stat.seat {
        Some(seat) => board::portrait(list, seat, top.centre(), viewport.fine(17.0), cx),
        None => list.write(&stat.label, top, None, small, cx.shades.faint_text),
    }
    let value = stat.value.to_string();
    let font = viewport.bold(18.0).squeezed(&value, area.width());
    list.write(&value, area, None, font, colour(stat, cx));
}

fn goal_bar(list: &mut DisplayList, stat: &Stat, track: Area, cx: &Context) {
    let Some(goal) = stat.goal else {
        return;
    };
    let share = (stat.value as f32 / goal.max(1) as f32).min(1.0);
    let body = Colour::from(cx.view.theme.skin(stat.seat.unwrap_or(0)).body);
    let done = track.edge(Left, (share * track.width() as f32) as i32);
    list.panel(track, track.height(), cx.shades.raised);
    list.panel(done, track.height(), body.legible_on(cx.shades.ground));
}

pub(super) fn badge_width(cx: &Context) -> i32 {
    let width = |text: &String| cx.viewport.plain(14.0).width(text) + cx.viewport.px(26.0);
    cx.view.badge.as_ref().map_or(0, width)
}

/// A pill as wide as `area`.
pub(super) fn badge(list: &mut DisplayList, area: Area, cx: &Context) {
    let (Some(text), viewport, accent) = (&cx.view.badge, cx.viewport, cx.shades.accent) else {
        return;
    };
    let pill = Area::centred(area.centre(), area.width(), viewport.px(28.0));
    let inside = pill.inset(viewport.px(10.0));
    let font = viewport.plain(14.0).squeezed(text, inside.width());
    list.panel(pill, pill.height() / 2, accent);
    list.write(text, inside, None, font, accent.lettering());
}

/// The three bars that open the menu, and so pause the game.
fn menu_button(list: &mut DisplayList, targets: &mut Targets, cx: &Context) {
    let area = cx.layout.menu_button;
    list.panel(area, cx.viewport.px(12.0), cx.shades.raised);
    let mut icon = list.scaled(area.centre(), cx.viewport.fine(1.0));
    for y in [-7.0, 0.0, 7.0] {
        icon.line((-9.0, y), (9.0, y), 1.4, cx.shades.text);
    }
    targets.add(area, Target::Button(Action::Menu));
}

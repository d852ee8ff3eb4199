//! The card that announces a pause or an ending.

use super::{
    Context,
    colour::{BLACK, Shades},
    display_list::DisplayList,
    geometry::{Area, ease_out},
};
use crate::{
    app::{Banner, Mood},
    game::Direction::{Down, Left, Right, Up},
};

pub(super) fn draw(list: &mut DisplayList, banner: &Banner, cx: &Context) {
    let (viewport, shades) = (cx.viewport, Shades::card(cx.view.theme));
    let (large, font) = (viewport.bold(32.0), viewport.plain(16.0));
    let (padding, title_height, line_height) =
        (viewport.px(20.0), viewport.px(50.0), viewport.px(26.0));
    let room = cx.layout.stage.width() - 4 * padding;
    let lines: Vec<_> = banner
        .lines
        .iter()
        .flat_map(|line| font.wrap(line, room, 3))
        .collect();
    let widest = lines
        .iter()
        .map(|line| font.width(line))
        .fold(large.width(&banner.title), i32::max);
    let width = widest.max(viewport.px(200.0)).min(room) + 4 * padding;
    let height = title_height + lines.len() as i32 * line_height + 2 * padding;

    // It comes once the crash has been seen.
    let arrival = ease_out((cx.end - 0.5) * 2.0);
    let card = place(width, height, cx).moved(0, viewport.px(10.0 * (1.0 - arrival)));
    let title_colour = match banner.mood {
        Mood::Calm => shades.text,
        Mood::Good => shades.accent,
        Mood::Bad => shades.alarm,
    };
    list.faded(arrival, |list| {
        let radius = viewport.px(16.0);
        for spread in [2.0, 5.0, 8.0].map(|units| viewport.px(units)) {
            list.faded(0.09, |list| {
                list.panel(
                    card.inset(-spread).moved(0, spread / 2),
                    radius + spread,
                    BLACK,
                )
            });
        }
        list.panel(card, radius, shades.raised);
        list.panel(
            card.inset(viewport.px(1.0)),
            radius - viewport.px(1.0),
            shades.ground,
        );
        let mut rows = card.inset(padding).moved(0, -viewport.px(2.0));
        list.write(
            &banner.title,
            rows.cut(Up, title_height),
            None,
            large,
            title_colour.legible_on(shades.ground),
        );
        for line in &lines {
            list.write(line, rows.cut(Up, line_height), None, font, shades.text);
        }
    });
}

/// The middle of the board, or else the first place that leaves the heads and what lies around them in sight.
fn place(width: i32, height: i32, cx: &Context) -> Area {
    let (layout, margin) = (&cx.layout, cx.viewport.px(20.0));
    let middle = Area::centred(layout.stage.centre(), width, height);
    let places = [layout.floor.inset(margin).joined(middle), layout.stage]
        .into_iter()
        .flat_map(|room| {
            let across = [
                middle.left,
                room.edge(Left, width).left,
                room.edge(Right, width).left,
            ];
            let down = [
                middle.top,
                room.edge(Up, height).top,
                room.edge(Down, height).top,
            ];
            across
                .into_iter()
                .flat_map(move |left| down.map(|top| Area::new(left, top, width, height)))
        });
    let hidden = |place: &Area, reach: i32| -> i32 {
        let heads = cx
            .view
            .game
            .snakes()
            .iter()
            .map(|snake| layout.square(snake.head()));
        let overlaps = heads.map(|head| head.inset(-reach).within(*place));
        overlaps
            .filter(|overlap| !overlap.is_empty())
            .map(|overlap| overlap.width() * overlap.height())
            .sum()
    };
    places
        .min_by_key(|place| {
            (
                hidden(place, 0),
                hidden(place, (layout.cell * 3 / 2).clamp(margin, 2 * margin)),
            )
        })
        .unwrap_or(middle)
}

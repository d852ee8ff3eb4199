//! The card that announces a pause or an ending.

use super::{
    Plan,
    colour::{BLACK, Shades},
    geometry::{Area, ease_out},
    sketch::Sketch,
};
use crate::{
    app::{Banner, Mood},
    game::Direction::{Down, Left, Right, Up},
};

pub(super) fn draw(sketch: &mut Sketch, banner: &Banner, plan: &Plan) {
    let (sheet, shades) = (plan.sheet, Shades::card(plan.view.theme));
    let (large, font) = (sheet.bold(32.0), sheet.plain(16.0));
    let (padding, title_height, line_height) = (sheet.px(20.0), sheet.px(50.0), sheet.px(26.0));
    let room = plan.layout.stage.width() - 4 * padding;
    let lines: Vec<_> = banner
        .lines
        .iter()
        .flat_map(|line| font.wrap(line, room, 3))
        .collect();
    let widest = lines
        .iter()
        .map(|line| font.width(line))
        .fold(large.width(&banner.title), i32::max);
    let width = widest.max(sheet.px(200.0)).min(room) + 4 * padding;
    let height = title_height + lines.len() as i32 * line_height + 2 * padding;

    // It comes once the crash has been seen.
    let arrival = ease_out((plan.end - 0.5) * 2.0);
    let card = place(width, height, plan).moved(0, sheet.px(10.0 * (1.0 - arrival)));
    let title_colour = match banner.mood {
        Mood::Calm => shades.text,
        Mood::Good => shades.accent,
        Mood::Bad => shades.alarm,
    };
    sketch.faded(arrival, |sketch| {
        let radius = sheet.px(16.0);
        for spread in [2.0, 5.0, 8.0].map(|units| sheet.px(units)) {
            sketch.faded(0.09, |sketch| {
                sketch.panel(
                    card.inset(-spread).moved(0, spread / 2),
                    radius + spread,
                    BLACK,
                )
            });
        }
        sketch.panel(card, radius, shades.raised);
        sketch.panel(
            card.inset(sheet.px(1.0)),
            radius - sheet.px(1.0),
            shades.ground,
        );
        let mut rows = card.inset(padding).moved(0, -sheet.px(2.0));
        sketch.write(
            &banner.title,
            rows.cut(Up, title_height),
            None,
            large,
            title_colour.legible_on(shades.ground),
        );
        for line in &lines {
            sketch.write(line, rows.cut(Up, line_height), None, font, shades.text);
        }
    });
}

/// The middle of the board, or else the first place that leaves the heads and what lies around them in sight.
fn place(width: i32, height: i32, plan: &Plan) -> Area {
    let (layout, margin) = (&plan.layout, plan.sheet.px(20.0));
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
        let heads = plan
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

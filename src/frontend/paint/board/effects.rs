//! What shows for a moment after something has happened.

use super::{floor::sightings, portals, sprites::VENOM};
use crate::{
    frontend::paint::{
        colour::{Colour, GOLD, INK, WHITE},
        context::Context,
        display_list::DisplayList,
        font::Font,
        geometry::{Point, ease_out, ease_out_back, lerp, point},
    },
    game::{Event, ItemKind},
};

const CRUMBS: usize = 9;
/// At high speeds more events come than could be told apart.
const MOST_EFFECTS: usize = 16;

/// The crumbs and ripples, which lie under the snakes.
pub(super) fn on_the_floor(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let head = |seat: usize| layout.centre(view.game.snakes()[seat].head());
    let body = |seat: usize| Colour::from(view.theme.skin(seat).body);
    let item_colour = |item| {
        if item == ItemKind::Poison {
            VENOM
        } else {
            GOLD
        }
    };
    for (event, run) in cx.effects().take(MOST_EFFECTS) {
        match event {
            Event::Ate { cell, .. } => {
                crumbs(list, layout.centre(cell), view.theme.food.into(), run, cx)
            }
            Event::PickedUp { item, cell, .. } => {
                crumbs(list, layout.centre(cell), item_colour(item), run, cx);
                for &piece in view.game.food().iter().filter(|_| item == ItemKind::Key) {
                    ripple(list, layout.centre(piece), GOLD, run, cx);
                }
            }
            Event::Cut { seat, cell, .. } => crumbs(list, layout.centre(cell), body(seat), run, cx),
            Event::Bumped { cell, .. } | Event::BrickFell { cell } => {
                ripple(list, layout.centre(cell), view.theme.wall.into(), run, cx);
            }
            Event::ItemFell { item, cell } | Event::ItemExpired { item, cell } => {
                ripple(list, layout.centre(cell), item_colour(item), run, cx);
            }
            Event::Returned { seat } | Event::Swapped { seat } => {
                ripple(list, head(seat), body(seat), run, cx)
            }
            Event::Teleported { to, .. } => {
                for (pair, cells) in view.game.board().portals().iter().enumerate() {
                    for &exit in cells.iter().filter(|exit| exit.distance(to) == 1) {
                        ripple(list, layout.centre(exit), portals::colour(pair), run, cx);
                    }
                }
            }
            Event::Crashed { .. } | Event::Drifted { .. } => {}
        }
    }
}

fn crumbs(list: &mut DisplayList, centre: Point, colour: Colour, run: f32, cx: &Context) {
    // The head must first arrive.
    let flight = (run - 0.12) / 0.88;
    if flight <= 0.0 {
        return;
    }
    for crumb in 0..CRUMBS {
        let way = Point::at_turn(crumb as f32 / CRUMBS as f32);
        let vigour = [1.0, 0.7, 0.85][crumb % 3];
        let at = centre + way * cx.layout.cells(lerp(0.4, 1.6 * vigour, ease_out(flight)));
        let radius = cx.layout.cells(0.14 * vigour * (1.0 - flight * flight));
        list.faded(radius, |list| {
            list.disc(at, radius, colour.mix(WHITE, 1.0 - vigour))
        });
    }
}

fn ripple(list: &mut DisplayList, centre: Point, colour: Colour, run: f32, cx: &Context) {
    let size = cx.layout.cells(1.0).max(cx.viewport.fine(14.0));
    let radius = size * lerp(0.4, 1.4, ease_out(run));
    list.faded(1.0 - run, |list| {
        list.ring(centre, radius, size * 0.07, colour)
    });
}

/// What an item gave or cost floats up from where it lay.
pub(super) fn points(list: &mut DisplayList, cx: &Context) {
    for (event, run) in cx.effects().take(MOST_EFFECTS) {
        let Event::PickedUp { cell, points, .. } = event else {
            continue;
        };
        if points == 0 {
            continue;
        }
        let size = cx
            .layout
            .cells(0.8)
            .clamp(cx.viewport.fine(16.0), cx.viewport.fine(36.0));
        let font = Font {
            size: size.round(),
            is_bold: true,
        };
        let at = cx.layout.centre(cell) + point(0.0, -size * (0.8 + ease_out(run)));
        let colour = if points > 0 {
            GOLD
        } else {
            VENOM.mix(WHITE, 0.45)
        };
        list.faded(3.0 * (1.0 - run), |list| {
            list.shadowed(cx.viewport.px(2.0), INK, |list| {
                list.label(&format!("{points:+}"), at, font, colour);
            });
        });
    }
}

/// A star on what each snake ran into, and at first a shock wave. Where play goes on, it fades.
pub(super) fn crashes(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    for (seat, snake) in view.game.snakes().iter().enumerate() {
        let (mut run, mut size) = (cx.end, layout.cells(1.0).max(cx.viewport.fine(14.0)));
        if !snake.is_on_board() {
            run =
                cx.since(|event| matches!(event, Event::Crashed { seat: own, .. } if own == seat));
            size *= ease_out(3.0 * (1.0 - run));
        }
        size *= ease_out_back(run * 5.0);
        if snake.crash().is_none() || size < 1.0 {
            continue;
        }
        let impact =
            layout.centre(snake.head()) + Point::from(snake.heading()) * layout.cells(0.68);
        let places = sightings(impact, cx).into_iter();
        let Some(at) = places.min_by_key(|&at| !layout.floor.contains(at)) else {
            continue;
        };
        ripple(list, at, cx.shades.alarm, run, cx);
        let mut burst = list.scaled(at, size);
        burst.star((0.0, 0.0), (0.12, -0.46), 8, 0.6, cx.shades.alarm);
        burst.star((0.0, 0.0), (0.08, -0.28), 8, 0.6, GOLD.mix(WHITE, 0.3));
    }
}

//! Apples, and what becomes of them.

use super::standing;
use crate::frontend::paint::{
    Context,
    colour::{Colour, WHITE},
    display_list::{Brush, DisplayList},
    geometry::{Point, ease_out, lerp, point},
};

const STALK: Colour = Colour(0x8a5a32);
const LEAF: Colour = Colour(0x4caf3f);
const CRUMBS: usize = 9;

/// While the effect of this snake's meal runs: how many cells behind the head it was, and how far the effect has run.
pub(super) fn meal(seat: usize, Context { view, meal, .. }: &Context) -> Option<(usize, f32)> {
    let (place, run) = match view.game.snakes() {
        [_] => ((view.game.moves() - view.game.last_meal()) as usize, *meal),
        // A move later there is no telling which of two snakes ate.
        both if both[seat].grew() => (0, view.motion.glide),
        _ => return None,
    };
    (run < 1.0).then_some((place, run))
}

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let game = view.game;
    // The newest piece is the last, unless there was no room for one.
    let newest = game
        .food()
        .last()
        .filter(|_| game.food().len() == game.rules().food);
    let growth = ease_out(cx.meal * 2.0) + 0.2 * (cx.meal * std::f32::consts::PI).sin().max(0.0);
    for piece in game.food() {
        apple(
            list,
            layout.centre(*piece),
            if Some(piece) == newest { growth } else { 1.0 },
            cx,
        );
    }
    // The rules have taken it already, but the head has yet to get there.
    for snake in game
        .snakes()
        .iter()
        .filter(|snake| snake.grew() && view.motion.glide < 1.0)
    {
        apple(
            list,
            layout.centre(snake.head()),
            1.0 - view.motion.glide.powi(2),
            cx,
        );
    }
}

fn apple(list: &mut DisplayList, centre: Point, scale: f32, cx: &Context) {
    let (size, colour) = (cx.layout.cells(scale), Colour::from(cx.view.theme.food));
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let brush = |girth: f32, colour| Brush {
        girth: girth * size,
        colour,
    };
    if size < 1.0 {
        return;
    }
    standing(list, cx, |list| {
        for side in [-1.0, 1.0] {
            let brushes = [brush(0.27, colour), brush(0.22, colour.deepen(0.2))];
            list.taper([at(0.125 * side, 0.0), at(0.085 * side, 0.18)], brushes);
        }
    });
    list.line([at(0.0, -0.2), at(-0.04, -0.4)], 0.035 * size, STALK);
    for tip in [at(0.03, -0.3), at(0.29, -0.44)] {
        list.taper(
            [at(0.16, -0.375), tip],
            [brush(0.08, LEAF), brush(0.02, LEAF)],
        );
    }
    list.line(
        [at(-0.23, 0.0), at(-0.18, -0.1)],
        0.05 * size,
        colour.mix(WHITE, 0.6),
    );
}

/// Bits of apple fly from where one was eaten.
pub(super) fn crumbs(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    for (seat, snake) in view.game.snakes().iter().enumerate() {
        let Some((place, run)) = meal(seat, cx) else {
            continue;
        };
        let cell = snake.body().get(place).copied().unwrap_or(snake.tail());
        // The head must first arrive.
        let flight = (run - 0.15) / 0.85;
        for crumb in (0..CRUMBS).filter(|_| flight > 0.0) {
            let (way, vigour) = (
                Point::at_turn(crumb as f32 / CRUMBS as f32),
                [1.0, 0.7, 0.85][crumb % 3],
            );
            let at =
                layout.centre(cell) + way * layout.cells(lerp(0.4, 1.6 * vigour, ease_out(flight)));
            let colour = Colour::from(view.theme.food).mix(WHITE, 1.0 - vigour);
            let radius = layout.cells(0.14 * vigour * (1.0 - flight * flight));
            list.faded(radius, |list| list.disc(at, radius, colour));
        }
    }
}

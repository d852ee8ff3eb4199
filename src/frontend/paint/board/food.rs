//! Apples, and what becomes of them.

use super::standing;
use crate::frontend::paint::{
    Plan,
    colour::{Colour, WHITE},
    geometry::{Point, ease_out, lerp, point},
    sketch::{Nib, Sketch},
};

const STALK: Colour = Colour(0x8a5a32);
const LEAF: Colour = Colour(0x4caf3f);
const CRUMBS: usize = 9;

/// While the effect of this snake's meal runs: how many cells behind the head it was, and how far the effect has run.
pub(super) fn meal(seat: usize, Plan { view, meal, .. }: &Plan) -> Option<(usize, f32)> {
    let (place, run) = match view.game.snakes() {
        [_] => ((view.game.moves() - view.game.last_meal()) as usize, *meal),
        // A move later there is no telling which of two snakes ate.
        both if both[seat].grew() => (0, view.motion.glide),
        _ => return None,
    };
    (run < 1.0).then_some((place, run))
}

pub(super) fn draw(sketch: &mut Sketch, plan: &Plan) {
    let Plan { view, layout, .. } = plan;
    let game = view.game;
    // The newest piece is the last, unless there was no room for one.
    let newest = game
        .food()
        .last()
        .filter(|_| game.food().len() == game.rules().food);
    let growth =
        ease_out(plan.meal * 2.0) + 0.2 * (plan.meal * std::f32::consts::PI).sin().max(0.0);
    for piece in game.food() {
        apple(
            sketch,
            layout.centre(*piece),
            if Some(piece) == newest { growth } else { 1.0 },
            plan,
        );
    }
    // The rules have taken it already, but the head has yet to get there.
    for snake in game
        .snakes()
        .iter()
        .filter(|snake| snake.grew() && view.motion.glide < 1.0)
    {
        apple(
            sketch,
            layout.centre(snake.head()),
            1.0 - view.motion.glide.powi(2),
            plan,
        );
    }
}

fn apple(sketch: &mut Sketch, centre: Point, scale: f32, plan: &Plan) {
    let (size, colour) = (plan.layout.cells(scale), Colour::from(plan.view.theme.food));
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let nib = |girth: f32, colour| Nib {
        girth: girth * size,
        colour,
    };
    if size < 1.0 {
        return;
    }
    standing(sketch, plan, |sketch| {
        for side in [-1.0, 1.0] {
            let nibs = [nib(0.27, colour), nib(0.22, colour.deepen(0.2))];
            sketch.taper([at(0.125 * side, 0.0), at(0.085 * side, 0.18)], nibs);
        }
    });
    sketch.line([at(0.0, -0.2), at(-0.04, -0.4)], 0.035 * size, STALK);
    for tip in [at(0.03, -0.3), at(0.29, -0.44)] {
        sketch.taper([at(0.16, -0.375), tip], [nib(0.08, LEAF), nib(0.02, LEAF)]);
    }
    sketch.line(
        [at(-0.23, 0.0), at(-0.18, -0.1)],
        0.05 * size,
        colour.mix(WHITE, 0.6),
    );
}

/// Bits of apple fly from where one was eaten.
pub(super) fn crumbs(sketch: &mut Sketch, plan: &Plan) {
    let Plan { view, layout, .. } = plan;
    for (seat, snake) in view.game.snakes().iter().enumerate() {
        let Some((place, run)) = meal(seat, plan) else {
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
            sketch.faded(radius, |sketch| sketch.disc(at, radius, colour));
        }
    }
}

//! The board and all that is on it.

mod body;
mod food;
mod head;
mod letters;
mod squares;
mod terrain;

use body::Body;
use head::Head;

use super::{
    Plan,
    colour::{Colour, WHITE},
    geometry::{Point, ease_out, point},
    sketch::{Nib, Sketch},
};
use crate::{app::Look, game::Walls};

/// In smaller cells no shape or character could be made out, and every look is plain squares.
const SMALLEST_DETAILED_CELL: i32 = 7;

pub(super) fn draw(sketch: &mut Sketch, plan: &Plan) {
    let Plan { view, layout, .. } = plan;
    if layout.stage.is_empty() {
        return;
    }
    let is_detailed = layout.cell >= SMALLEST_DETAILED_CELL;
    sketch.clipped(layout.stage, |sketch| {
        if is_detailed && matches!(view.theme.look, Look::Console | Look::Ascii) {
            return letters::draw(sketch, plan);
        }
        terrain::draw(sketch, is_detailed && view.theme.look == Look::Smooth, plan);
        sketch.clipped(layout.floor, |sketch| {
            route(sketch, plan);
            match view.theme.look {
                _ if !is_detailed => squares::solid(sketch, plan),
                Look::Outline => squares::outlined(sketch, plan),
                _ => smooth(sketch, plan),
            }
        });
    });
    if !is_detailed || matches!(view.theme.look, Look::Smooth | Look::Outline) {
        crashes(sketch, plan);
    }
}

fn smooth(sketch: &mut Sketch, plan: &Plan) {
    food::draw(sketch, plan);
    food::crumbs(sketch, plan);
    let bodies: Vec<_> = (0..plan.view.game.snakes().len())
        .map(|seat| Body::of(seat, plan))
        .collect();
    let heads: Vec<_> = bodies
        .iter()
        .flat_map(|body| Head::sightings(body, plan))
        .collect();
    standing(sketch, plan, |sketch| {
        bodies.iter().for_each(|body| body.draw(sketch));
        heads.iter().for_each(|head| head.skull(sketch));
    });
    bodies.iter().for_each(|body| body.spots(sketch));
    heads.iter().for_each(|head| head.face(sketch));
}

/// Draws things that stand on the floor, with their shadows.
fn standing(sketch: &mut Sketch, plan: &Plan, draw: impl FnOnce(&mut Sketch)) {
    sketch.shadowed(
        plan.layout.cells(0.1).round() as i32,
        plan.shades.shadow,
        draw,
    );
}

/// Where something at this point is seen: there, and across each edge that wraps and is near.
fn sightings(at: Point, plan: &Plan) -> impl Iterator<Item = Point> {
    let floor = plan.layout.floor;
    let laps: &[f32] = if plan.view.game.board().walls() == Walls::Wrap {
        &[0.0, -1.0, 1.0]
    } else {
        &[0.0]
    };
    let shifts = laps.iter().flat_map(move |x| {
        laps.iter()
            .map(move |y| point(x * floor.width() as f32, y * floor.height() as f32))
    });
    shifts
        .map(move |shift| at + shift)
        .filter(move |&seen| floor.inset(-plan.layout.cell).contains(seen))
}

/// A dotted line along the way that the pilot means to go.
fn route(sketch: &mut Sketch, Plan { view, layout, .. }: &Plan) {
    let colour = Colour::from(view.theme.floor[0]).mix(view.theme.snakes[0].head, 0.6);
    let radius = layout.cells(0.075).max(0.7);
    let mut last = view.game.snake().head();
    for &cell in &view.route {
        sketch.disc(layout.centre(cell), radius, colour);
        if let Some(back) = view
            .game
            .board()
            .direction(cell, last)
            .filter(|_| layout.cell >= SMALLEST_DETAILED_CELL)
        {
            sketch.disc(
                layout.centre(cell) + Point::from(back) * layout.cells(0.5),
                radius,
                colour,
            );
        }
        last = cell;
    }
}

/// A star on what each snake ran into, and at first a shock wave.
fn crashes(sketch: &mut Sketch, plan: &Plan) {
    let Plan {
        view,
        layout,
        shades,
        ..
    } = plan;
    let size = layout.cells(1.0).max(plan.sheet.fine(14.0));
    for snake in view
        .game
        .snakes()
        .iter()
        .filter(|snake| snake.crash().is_some())
    {
        let impact =
            layout.centre(snake.head()) + Point::from(snake.heading()) * layout.cells(0.68);
        let (wave, star) = (ease_out(plan.end * 1.4), size * ease_out(plan.end * 6.0));
        if let Some(at) = sightings(impact, plan).min_by_key(|&at| !layout.floor.contains(at)) {
            sketch.faded(1.0 - wave, |sketch| {
                sketch.ring(at, size * (0.3 + 1.3 * wave), size * 0.07, shades.alarm)
            });
            for (reach, colour) in [
                (0.44, shades.alarm),
                (0.26, Colour(0xffd84a).mix(WHITE, 0.3)),
            ] {
                let nibs = [0.42, 0.04].map(|share| Nib {
                    girth: star * reach * share,
                    colour,
                });
                for ray in 0..8 {
                    let reach = star * reach * if ray % 2 == 0 { 1.0 } else { 0.8 };
                    sketch.taper(
                        [at, at + Point::at_turn(ray as f32 / 8.0 + 0.04) * reach],
                        nibs,
                    );
                }
            }
        }
    }
}

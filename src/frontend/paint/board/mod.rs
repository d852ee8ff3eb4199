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
    Context,
    colour::{Colour, WHITE},
    display_list::{Brush, DisplayList},
    geometry::{Point, ease_out, point},
};
use crate::{app::Look, game::Walls};

/// In smaller cells no shape or character could be made out, and every look is plain squares.
const SMALLEST_DETAILED_CELL: i32 = 7;

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    if layout.stage.is_empty() {
        return;
    }
    let is_detailed = layout.cell >= SMALLEST_DETAILED_CELL;
    list.clipped(layout.stage, |list| {
        if is_detailed && matches!(view.theme.look, Look::Console | Look::Ascii) {
            return letters::draw(list, cx);
        }
        terrain::draw(list, is_detailed && view.theme.look == Look::Smooth, cx);
        list.clipped(layout.floor, |list| {
            route(list, cx);
            match view.theme.look {
                _ if !is_detailed => squares::solid(list, cx),
                Look::Outline => squares::outlined(list, cx),
                _ => smooth(list, cx),
            }
        });
    });
    if !is_detailed || matches!(view.theme.look, Look::Smooth | Look::Outline) {
        crashes(list, cx);
    }
}

fn smooth(list: &mut DisplayList, cx: &Context) {
    food::draw(list, cx);
    food::crumbs(list, cx);
    let bodies: Vec<_> = (0..cx.view.game.snakes().len())
        .map(|seat| Body::of(seat, cx))
        .collect();
    let heads: Vec<_> = bodies
        .iter()
        .flat_map(|body| Head::sightings(body, cx))
        .collect();
    standing(list, cx, |list| {
        bodies.iter().for_each(|body| body.draw(list));
        heads.iter().for_each(|head| head.skull(list));
    });
    bodies.iter().for_each(|body| body.spots(list));
    heads.iter().for_each(|head| head.face(list));
}

/// Draws things that stand on the floor, with their shadows.
fn standing(list: &mut DisplayList, cx: &Context, draw: impl FnOnce(&mut DisplayList)) {
    list.shadowed(cx.layout.cells(0.1).round() as i32, cx.shades.shadow, draw);
}

/// Where something at this point is seen: there, and across each edge that wraps and is near.
fn sightings(at: Point, cx: &Context) -> impl Iterator<Item = Point> {
    let floor = cx.layout.floor;
    let laps: &[f32] = if cx.view.game.board().walls() == Walls::Wrap {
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
        .filter(move |&seen| floor.inset(-cx.layout.cell).contains(seen))
}

/// A dotted line along the way that the pilot means to go.
fn route(list: &mut DisplayList, Context { view, layout, .. }: &Context) {
    let colour = Colour::from(view.theme.floor[0]).mix(view.theme.snakes[0].head, 0.6);
    let radius = layout.cells(0.075).max(0.7);
    let mut last = view.game.snake().head();
    for &cell in &view.route {
        list.disc(layout.centre(cell), radius, colour);
        if let Some(back) = view
            .game
            .board()
            .direction(cell, last)
            .filter(|_| layout.cell >= SMALLEST_DETAILED_CELL)
        {
            list.disc(
                layout.centre(cell) + Point::from(back) * layout.cells(0.5),
                radius,
                colour,
            );
        }
        last = cell;
    }
}

/// A star on what each snake ran into, and at first a shock wave.
fn crashes(list: &mut DisplayList, cx: &Context) {
    let Context {
        view,
        layout,
        shades,
        ..
    } = cx;
    let size = layout.cells(1.0).max(cx.viewport.fine(14.0));
    for snake in view
        .game
        .snakes()
        .iter()
        .filter(|snake| snake.crash().is_some())
    {
        let impact =
            layout.centre(snake.head()) + Point::from(snake.heading()) * layout.cells(0.68);
        let (wave, star) = (ease_out(cx.end * 1.4), size * ease_out(cx.end * 6.0));
        if let Some(at) = sightings(impact, cx).min_by_key(|&at| !layout.floor.contains(at)) {
            list.faded(1.0 - wave, |list| {
                list.ring(at, size * (0.3 + 1.3 * wave), size * 0.07, shades.alarm)
            });
            for (reach, colour) in [
                (0.44, shades.alarm),
                (0.26, Colour(0xffd84a).mix(WHITE, 0.3)),
            ] {
                let brushes = [0.42, 0.04].map(|share| Brush {
                    girth: star * reach * share,
                    colour,
                });
                for ray in 0..8 {
                    let reach = star * reach * if ray % 2 == 0 { 1.0 } else { 0.8 };
                    list.taper(
                        [at, at + Point::at_turn(ray as f32 / 8.0 + 0.04) * reach],
                        brushes,
                    );
                }
            }
        }
    }
}

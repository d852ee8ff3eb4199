//! A snake's head: where it points, where it looks, and how it takes a crash.

use std::f32::consts::PI;

use super::{body::Body, sightings, standing};
use crate::frontend::paint::{
    Plan,
    colour::{BLACK, Colour, WHITE},
    geometry::{Point, ease_out},
    sketch::{Nib, Sketch},
};

const PUPIL: Colour = Colour(0x141a22);
const TONGUE: Colour = Colour(0xf0506e);
/// The tongue is out for two moves in this many.
const TONGUE_PERIOD: u64 = 14;

pub(super) fn draw(sketch: &mut Sketch, body: &Body, plan: &Plan) {
    let (cell, has_crashed) = (plan.layout.cells(1.0), body.snake.crash().is_some());
    let (ahead, colour) = (bearing(body, plan), body.nib(body.front).colour);
    let jolt = if has_crashed { 0.22 * (ease_out(plan.end * 2.5) * PI).sin() } else { 0.0 };
    for centre in sightings(body.point(body.front) + ahead * (jolt * cell), plan) {
        let at = |forward: f32, sideways: f32| centre + (ahead * forward + ahead.across() * sideways) * cell;
        let nib = |girth: f32| Nib { girth: girth * cell, colour };
        if body.seat == 0 && !has_crashed {
            tongue(sketch, at, plan);
        }
        standing(sketch, plan, |sketch| {
            if body.seat == 0 {
                sketch.taper([at(-0.08, 0.0), at(0.15, 0.0)], [nib(0.45), nib(0.35)]);
                return;
            }
            sketch.disc(centre, 0.47 * cell, colour);
            for side in [-1.0, 1.0] {
                sketch.taper([at(-0.05, 0.26 * side), at(-0.5, 0.56 * side)], [nib(0.17), nib(0.03)]);
            }
        });
        for side in [-1.0, 1.0] {
            let eye = at(0.0, 0.235 * side);
            sketch.disc(eye, 0.235 * cell, colour.mix(BLACK, 0.22));
            sketch.disc(eye, 0.195 * cell, WHITE);
            if has_crashed {
                sketch.cross(eye, 0.085 * cell, 0.036 * cell, PUPIL);
            } else {
                let pupil = eye + gaze(body, centre, plan) * (0.07 * cell);
                sketch.disc(pupil, 0.115 * cell, PUPIL);
                sketch.disc(pupil + Point::at_turn(0.625) * (0.05 * cell), 0.035 * cell, WHITE);
            }
            sketch.disc(at(0.36, 0.1 * side), 0.032 * cell, colour.mix(BLACK, 0.45));
        }
    }
}

/// The way that the head points. It swings halfway into a turn as soon as that is asked for, and the rest as it turns.
fn bearing(body: &Body, plan: &Plan) -> Point {
    let (facing, heading) = (Point::from(plan.view.facing[body.seat]), Point::from(body.snake.heading()));
    let before = body.rearward(1).map_or(heading, |back| back.opposite().into());
    let swing = 1.0 - ease_out((1.0 - body.front) * 1.6);
    let asked = if facing == heading { Point::default() } else { facing };
    (heading + before * swing + asked).unit().unwrap_or(facing)
}

/// The eyes look where the snake is about to turn, or else at the nearest food.
fn gaze(body: &Body, from: Point, Plan { view, layout, .. }: &Plan) -> Point {
    let (facing, head) = (view.facing[body.seat], body.snake.head());
    let nearest = view.game.food().iter().min_by_key(|piece| piece.distance(head));
    let to_food = nearest.and_then(|&piece| (layout.centre(piece) - from).unit());
    let to_food = to_food.filter(|_| facing == body.snake.heading()).unwrap_or_default();
    (Point::from(facing) * 1.1 + to_food).unit().unwrap_or_default()
}

fn tongue(sketch: &mut Sketch, at: impl Fn(f32, f32) -> Point, Plan { view, layout, .. }: &Plan) {
    let time = (view.game.moves() % TONGUE_PERIOD) as f32 + view.motion.glide;
    if time < 2.0 && view.game.outcome().is_none() {
        let (fork, girth) = (0.3 + 0.38 * (time * PI / 2.0).sin(), layout.cells(0.036));
        sketch.line([at(0.3, 0.0), at(fork, 0.0)], girth * 1.2, TONGUE);
        for side in [-1.0, 1.0] {
            sketch.line([at(fork, 0.0), at(fork + 0.12, 0.09 * side)], girth, TONGUE);
        }
    }
}

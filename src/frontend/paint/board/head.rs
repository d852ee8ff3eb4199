//! A snake's head: where it points, where it looks, and how it takes a crash.

use std::f32::consts::PI;

use super::{body::Body, sightings};
use crate::frontend::paint::{
    Context,
    colour::{Colour, WHITE},
    display_list::{Brush, DisplayList},
    geometry::{Point, ease_out},
};

const PUPIL: Colour = Colour(0x141a22);
const TONGUE: Colour = Colour(0xf0506e);
/// The tongue is out for two moves in this many.
const TONGUE_PERIOD: u64 = 14;

/// A head at one of the places where it is seen.
pub(super) struct Head<'a> {
    body: &'a Body<'a>,
    cx: &'a Context<'a>,
    centre: Point,
    ahead: Point,
    colour: Colour,
}

impl<'a> Head<'a> {
    /// Two or more while it passes an edge that wraps.
    pub fn sightings(body: &'a Body<'a>, cx: &'a Context<'a>) -> impl Iterator<Item = Self> {
        let (ahead, colour) = (bearing(body, cx), body.brush(body.front).colour);
        let jolt = if body.snake.crash().is_some() {
            0.22 * (ease_out(cx.end * 2.5) * PI).sin()
        } else {
            0.0
        };
        let centre = body.point(body.front) + ahead * cx.layout.cells(jolt);
        sightings(centre, cx).map(move |centre| Self {
            body,
            cx,
            centre,
            ahead,
            colour,
        })
    }

    /// The point this many cells ahead of its centre and to its right.
    fn at(&self, forward: f32, sideways: f32) -> Point {
        self.centre
            + (self.ahead * forward + self.ahead.across() * sideways) * self.cx.layout.cells(1.0)
    }

    /// The first snake has a snout and a tongue, and the second horns.
    pub fn skull(&self, list: &mut DisplayList) {
        let brush = |girth: f32| Brush {
            girth: self.cx.layout.cells(girth),
            colour: self.colour,
        };
        if self.body.seat == 0 {
            self.tongue(list);
            return list.taper(
                [self.at(-0.1, 0.0), self.at(0.16, 0.0)],
                [brush(0.47), brush(0.35)],
            );
        }
        list.taper([self.centre; 2], [brush(0.48); 2]);
        for side in [-1.0, 1.0] {
            list.taper(
                [self.at(-0.05, 0.26 * side), self.at(-0.5, 0.56 * side)],
                [brush(0.17), brush(0.03)],
            );
        }
    }

    fn tongue(&self, list: &mut DisplayList) {
        let Context { view, layout, .. } = self.cx;
        let time = (view.game.moves() % TONGUE_PERIOD) as f32 + view.motion.glide;
        if time < 2.0 && view.game.outcome().is_none() {
            let (fork, girth) = (0.3 + 0.38 * (time * PI / 2.0).sin(), layout.cells(0.036));
            list.line([self.at(0.3, 0.0), self.at(fork, 0.0)], girth * 1.2, TONGUE);
            for side in [-1.0, 1.0] {
                list.line(
                    [self.at(fork, 0.0), self.at(fork + 0.12, 0.09 * side)],
                    girth,
                    TONGUE,
                );
            }
        }
    }

    pub fn face(&self, list: &mut DisplayList) {
        let (cell, gaze) = (self.cx.layout.cells(1.0), self.gaze());
        for side in [-1.0, 1.0] {
            let eye = self.at(-0.04, 0.25 * side);
            list.disc(eye, 0.225 * cell, self.colour.deepen(0.45));
            list.disc(eye, 0.19 * cell, WHITE);
            if self.body.snake.crash().is_some() {
                list.cross(eye, 0.08 * cell, 0.034 * cell, PUPIL);
            } else {
                let pupil = eye + gaze * (0.07 * cell);
                list.disc(pupil, 0.112 * cell, PUPIL);
                list.disc(
                    pupil + Point::at_turn(0.625) * (0.05 * cell),
                    0.035 * cell,
                    WHITE,
                );
            }
            list.disc(
                self.at(0.36, 0.1 * side),
                0.032 * cell,
                self.colour.deepen(0.9),
            );
        }
    }

    /// The eyes look where the snake is about to turn, or else towards the nearest food.
    fn gaze(&self) -> Point {
        let (Context { view, layout, .. }, snake) = (self.cx, self.body.snake);
        let facing = view.facing[self.body.seat];
        let nearest = view
            .game
            .food()
            .iter()
            .min_by_key(|piece| piece.distance(snake.head()));
        let to_food = nearest.and_then(|&piece| (layout.centre(piece) - self.centre).unit());
        let to_food = to_food
            .filter(|_| facing == snake.heading())
            .unwrap_or_default();
        (Point::from(facing) * 1.1 + to_food)
            .unit()
            .unwrap_or_default()
    }
}

/// The way that the head points. It swings halfway into a turn as soon as that is asked for, and the rest as it turns.
fn bearing(body: &Body, cx: &Context) -> Point {
    let (facing, heading) = (
        Point::from(cx.view.facing[body.seat]),
        Point::from(body.snake.heading()),
    );
    let before = body
        .rearward(1)
        .map_or(heading, |back| back.opposite().into());
    let swing = 1.0 - ease_out((1.0 - body.front) * 1.6);
    let asked = if facing == heading {
        Point::default()
    } else {
        facing
    };
    (heading + before * swing + asked).unit().unwrap_or(facing)
}

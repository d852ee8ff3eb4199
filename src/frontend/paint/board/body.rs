//! A snake's body in motion.
//!
//! A place on a snake is counted in cells: 0 is the centre of the cell that the head is entering, 1 that of the cell
//! behind it, and so on. Both ends travel straight from centre to centre, and a corner is only as round as its distance
//! from them allows, so nothing jumps when the snake turns.

use std::f32::consts::{PI, TAU};

use super::{food, sightings};
use crate::{
    frontend::paint::{
        Context,
        colour::{Colour, WHITE},
        display_list::{Brush, DisplayList},
        geometry::{Point, ease_out, lerp},
    },
    game::{Cell, Direction, Outcome, Snake},
};

// Lengths in cells.
const GIRTH: f32 = 0.37;
const TAPER: f32 = 6.0;
/// How far the head's colour reaches.
const COLLAR: f32 = 7.0;
/// The length of the light and dark waves that let the eye follow a long coil.
const WAVE: u64 = 48;
const SPOTS: usize = 14;

pub(super) struct Body<'a> {
    pub seat: usize,
    pub snake: &'a Snake,
    /// The places of its two ends.
    pub front: f32,
    back: f32,
    /// The place of a meal that it is swallowing, and how much that shows.
    swallowed: Option<(f32, f32)>,
    cx: &'a Context<'a>,
}

impl<'a> Body<'a> {
    pub fn of(seat: usize, cx: &'a Context<'a>) -> Self {
        let snake = &cx.view.game.snakes()[seat];
        let lag_if = |has_moved: bool| {
            if has_moved {
                1.0 - cx.view.motion.glide
            } else {
                0.0
            }
        };
        let front = lag_if(snake.grew() || snake.vacated().is_some());
        let back = (snake.length() - 1) as f32 + lag_if(snake.vacated().is_some());
        let swallowed = food::meal(seat, cx).map(|(place, run)| (place as f32, (run * PI).sin()));
        Self {
            seat,
            snake,
            front,
            back,
            swallowed,
            cx,
        }
    }

    /// The cell at a whole place. After the tail comes the one that it is leaving.
    fn cell(&self, index: usize) -> Option<Cell> {
        self.snake.body().get(index).copied().or(self
            .snake
            .vacated()
            .filter(|_| index == self.snake.length()))
    }

    /// The way from the cell at this place to the next one back.
    pub fn rearward(&self, index: usize) -> Option<Direction> {
        if index == 0 && self.front > 0.0 {
            // Where a side of two cells wraps, the cells alone do not tell.
            return Some(self.snake.heading().opposite());
        }
        self.cx
            .view
            .game
            .board()
            .direction(self.cell(index)?, self.cell(index + 1)?)
    }

    /// A place on the straight lines between centres. It may lie past an edge that wraps.
    pub fn point(&self, place: f32) -> Point {
        let (index, layout) = (place as usize, &self.cx.layout);
        let onward = self.rearward(index).map(Point::from).unwrap_or_default();
        layout.centre(self.cell(index).unwrap_or(self.snake.tail()))
            + onward * layout.cells(place.fract())
    }

    pub fn brush(&self, place: f32) -> Brush {
        let taper = (self.back - self.front + 0.5).min(TAPER);
        let mut girth = GIRTH * lerp(0.42, 1.0, ease_out((self.back - place + 0.1) / taper));
        if let Some((meal, bulge)) = self.swallowed {
            girth += 0.11 * bulge * (1.0 - ((place - meal) / 1.5).powi(2)).max(0.0);
        }
        Brush {
            girth: self.cx.layout.cells(girth),
            colour: self.colour(place),
        }
    }

    fn colour(&self, place: f32) -> Colour {
        let Context { view, end, .. } = self.cx;
        let (skin, from_head) = (view.theme.skin(self.seat), place - self.front);
        // The waves stand still on the floor, so the middle of a long snake need not be painted again.
        let phase =
            ((view.game.moves() % WAVE) as f32 - place).rem_euclid(WAVE as f32) / WAVE as f32;
        let wave = (phase * TAU).sin() * (from_head / COLLAR - 0.5).clamp(0.0, 1.0);
        let body = Colour::from(skin.body);
        let body = if wave > 0.0 {
            body.mix(skin.head, 0.45 * wave)
        } else {
            body.deepen(-0.34 * wave)
        };
        let colour = Colour::from(skin.head).mix(body, ease_out(from_head / COLLAR));
        if self.snake.crash().is_some() {
            colour
                .mix(view.theme.wall, 0.3 * end)
                .mix(WHITE, 0.7 * (1.0 - ease_out(end * 2.0)))
        } else if view.game.outcome() == Some(Outcome::Won) {
            let gleam = from_head / (self.back + 1.0) - lerp(-0.2, 1.2, *end);
            colour.mix(WHITE, 0.7 - 3.5 * gleam.abs())
        } else {
            colour
        }
    }

    pub fn draw(&self, list: &mut DisplayList) {
        (0..=self.back.ceil() as usize)
            .rev()
            .for_each(|index| self.piece(list, index));
        if self.seat == 0 {
            self.blob(list, self.back, self.brush(self.back));
        } else {
            self.beads(list);
        }
    }

    fn blob(&self, list: &mut DisplayList, place: f32, brush: Brush) {
        let centre = self.point(place) + self.corner_cut(place);
        sightings(centre, self.cx).for_each(|at| list.disc(at, brush.girth, brush.colour));
    }

    /// The places that lie whole cells behind the head, and so travel with it.
    fn joints(&self) -> impl DoubleEndedIterator<Item = f32> + ExactSizeIterator {
        (1..self.snake.length()).map(|index| (self.front + index as f32).min(self.back))
    }

    /// The second snake is a string of beads, to differ from the first in more than colour.
    fn beads(&self, list: &mut DisplayList) {
        for place in self.joints().rev() {
            let brush = self.brush(place);
            self.blob(
                list,
                place,
                Brush {
                    girth: lerp(brush.girth, self.cx.layout.cells(0.48), 0.45),
                    ..brush
                },
            );
        }
    }

    /// Markings behind the head, which show that the body moves.
    pub fn spots(&self, list: &mut DisplayList) {
        for (count, place) in self
            .joints()
            .take(SPOTS)
            .enumerate()
            .filter(|_| self.seat == 0)
        {
            let (brush, strength) = (self.brush(place), 1.0 - count as f32 / SPOTS as f32);
            let spot = Brush {
                girth: brush.girth * lerp(0.16, 0.36, strength),
                colour: brush.colour.deepen(0.36 * strength.sqrt()),
            };
            self.blob(list, place, spot);
        }
    }

    /// The ways out of the cell at this place, forward and back, and the radius of the corner between them if any.
    fn passage(&self, index: usize) -> ([Option<Direction>; 2], Option<f32>) {
        let ways = [
            index
                .checked_sub(1)
                .and_then(|ahead| self.rearward(ahead))
                .map(Direction::opposite),
            self.rearward(index),
        ];
        let is_corner = matches!(ways, [Some(forward), Some(back)] if Point::from(forward).dot(back.into()) == 0.0);
        let to_an_end = (index as f32 - self.front).min(self.back - index as f32);
        (ways, is_corner.then_some(to_an_end.clamp(0.0, 0.5)))
    }

    /// From [`Body::point`] to the same place on the rounded spine.
    fn corner_cut(&self, place: f32) -> Point {
        let ([Some(forward), Some(back)], Some(radius)) = self.passage(place.round() as usize)
        else {
            return Point::default();
        };
        let nearness = (1.0 - (place - place.round()).abs() / radius.max(1e-3)).max(0.0);
        (Point::from(forward) + back.into())
            * self.cx.layout.cells(0.29 * radius * nearness * nearness)
    }

    /// The part of the body inside one cell.
    fn piece(&self, list: &mut DisplayList, index: usize) {
        let (Some(cell), layout, middle) = (self.cell(index), &self.cx.layout, index as f32) else {
            return;
        };
        let (from, to) = (self.front.max(middle - 0.5), self.back.min(middle + 0.5));
        let (ways, corner) = self.passage(index);
        let [forward, back] = ways.map(|way| way.map(Point::from).unwrap_or_default());
        let centre = layout.centre(cell);
        let at = |place: f32| {
            centre
                + if place < middle { forward } else { back } * layout.cells((place - middle).abs())
        };
        let brush = |place| match self.brush(place) {
            brush if self.seat == 0 => brush,
            brush => Brush {
                girth: brush.girth * 0.62,
                colour: brush.colour.deepen(0.45),
            },
        };
        let straight = |list: &mut DisplayList, from: f32, to: f32| {
            if from < to {
                list.taper([at(from), at(to)], [brush(from), brush(to)]);
            }
        };
        list.clipped(layout.square(cell), |list| match (ways, corner) {
            ([Some(first), Some(second)], Some(radius)) => {
                straight(list, from, to.min(middle - radius));
                straight(list, from.max(middle + radius), to);
                if radius > 0.0 {
                    let (pivot, sides) = (
                        centre + (forward + back) * layout.cells(radius),
                        [second, first],
                    );
                    let brushes = [brush(middle - radius), brush(middle + radius)];
                    list.bend(
                        pivot,
                        layout.cells(radius),
                        sides.map(Direction::opposite),
                        brushes,
                    );
                }
            }
            _ => straight(list, from, to),
        });
    }
}

//! Antialiased shapes, from signed distances. Each is rasterised once, as a [`Mask`], and then printed
//! wherever it recurs: a snake of any length is the same few straights and bends.

use super::{
    font,
    geometry::{Point, lerp, point},
};
use crate::game::Direction;

/// A sprite's colour goes from its start to its end in this many steps.
pub(super) const TONES: usize = 16;

/// A length in sixteenths of a pixel, so that equal figures compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fine(i32);

impl From<f32> for Fine {
    fn from(pixels: f32) -> Self {
        Self((pixels * 16.0 + 0.5f32.copysign(pixels)) as i32)
    }
}

impl Fine {
    fn pixels(self) -> f32 {
        self.0 as f32 / 16.0
    }
}

/// A shape around its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// A line with round ends, from the anchor to `reach` beyond it. `girth` is half its width at each end.
    Stroke {
        reach: [Fine; 2],
        girth: [Fine; 2],
    },
    /// A quarter circle, which starts on one side of the anchor and ends on another.
    Bend {
        radius: Fine,
        sides: [Direction; 2],
        girth: [Fine; 2],
    },
    Ring {
        radius: Fine,
        girth: Fine,
    },
    /// A part of a ring, with round ends. Its angles are in degrees, clockwise from the right.
    Arc {
        radius: Fine,
        girth: Fine,
        start: i16,
        sweep: i16,
    },
    /// A star with round tips, the first of them at `tip`. `waist` is the radius between the tips.
    Star {
        points: u8,
        tip: [Fine; 2],
        waist: Fine,
    },
    /// A disc that fades out towards its rim.
    Glow {
        radius: Fine,
    },
    /// Everything outside a circle.
    Hollow {
        radius: Fine,
    },
    /// A character, with the anchor at the start of its baseline.
    Letter {
        character: char,
        size: Fine,
        is_bold: bool,
    },
}

/// A shape, as seen through a rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sprite {
    pub shape: Shape,
    /// From the rectangle's top left corner.
    pub anchor: [Fine; 2],
    pub width: usize,
    pub height: usize,
}

/// One pixel of a sprite.
#[derive(Clone, Copy, Default)]
pub(super) struct Dot {
    pub cover: u8,
    /// Below [`TONES`].
    pub tone: u8,
}

/// A sprite's dots, row by row.
pub(super) type Mask = Vec<Dot>;

fn to_point([x, y]: [Fine; 2]) -> Point {
    point(x.pixels(), y.pixels())
}

impl Sprite {
    pub fn mask(&self) -> Mask {
        let girth_at = |[start, end]: [Fine; 2], along| lerp(start.pixels(), end.pixels(), along);
        match self.shape {
            Shape::Stroke { reach, girth } => {
                let reach = to_point(reach);
                let gauge = reach * reach.dot(reach).max(1e-6).recip();
                self.sample(|at| {
                    let along = at.dot(gauge).clamp(0.0, 1.0);
                    (
                        girth_at(girth, along) - (at - reach * along).length(),
                        along,
                    )
                })
            }
            Shape::Bend {
                radius,
                sides,
                girth,
            } => {
                let [start, end] = sides.map(Point::from);
                self.sample(|at| {
                    let (to_start, to_end) = (at.dot(start), at.dot(end));
                    let along = to_end / (to_start + to_end).max(1e-6);
                    let depth = girth_at(girth, along) - (at.length() - radius.pixels()).abs();
                    if to_start.min(to_end) < 0.0 {
                        (-1.0, 0.0)
                    } else {
                        (depth, along)
                    }
                })
            }
            Shape::Ring { radius, girth } => {
                self.sample(|at| (girth.pixels() - (at.length() - radius.pixels()).abs(), 0.0))
            }
            Shape::Arc {
                radius,
                girth,
                start,
                sweep,
            } => self.arc(radius.pixels(), girth.pixels(), start.into(), sweep.into()),
            Shape::Star { points, tip, waist } => self.star(points, to_point(tip), waist.pixels()),
            Shape::Glow { radius } => self.sample(|at| {
                let nearness = (1.0 - at.length() / radius.pixels()).max(0.0);
                (nearness * nearness - 0.5, 0.0)
            }),
            Shape::Hollow { radius } => self.sample(|at| (at.length() - radius.pixels(), 0.0)),
            Shape::Letter {
                character,
                size,
                is_bold,
            } => self.letter(character, size.pixels(), is_bold),
        }
    }

    fn arc(&self, radius: f32, girth: f32, start: f32, sweep: f32) -> Mask {
        let middle = Point::at_turn((start + sweep / 2.0) / 360.0);
        // Seen from its middle the arc is symmetrical, so one end stands for both.
        let end = Point::at_turn(sweep / 720.0);
        self.sample(|at| {
            let folded = point(at.dot(middle), at.dot(middle.across()).abs());
            let distance = if folded.dot(end.across()) > 0.0 {
                (folded - end * radius).length()
            } else {
                (folded.length() - radius).abs()
            };
            (girth - distance, 0.0)
        })
    }

    fn star(&self, points: u8, tip: Point, waist: f32) -> Mask {
        let first = tip.unit().unwrap_or(point(1.0, 0.0));
        let mut rays = Vec::new();
        for ray in 0..points {
            let turn = Point::at_turn(f32::from(ray) / f32::from(points));
            rays.push(first * turn.x + first.across() * turn.y);
        }
        // A smaller star with sharp tips, grown by this much, has round ones.
        let rounding = 0.25 * waist;
        let corner = point(tip.length() - rounding, 0.0);
        let side = Point::at_turn(0.5 / f32::from(points)) * (waist - rounding) - corner;
        self.sample(|at| {
            let mut nearest = first;
            for &ray in &rays {
                if at.dot(ray) > at.dot(nearest) {
                    nearest = ray;
                }
            }
            let folded = point(at.dot(nearest), at.dot(nearest.across()).abs()) - corner;
            let along = (folded.dot(side) / side.dot(side).max(1e-6)).clamp(0.0, 1.0);
            let distance = (folded - side * along).length();
            (rounding + distance.copysign(folded.dot(side.across())), 0.0)
        })
    }

    fn letter(&self, character: char, size: f32, is_bold: bool) -> Mask {
        let mut mask = vec![Dot::default(); self.width * self.height];
        let plot = |x: i32, y: i32, cover: f32| {
            if (x as usize) < self.width && (y as usize) < self.height {
                let dot = &mut mask[y as usize * self.width + x as usize];
                dot.cover += (f32::from(u8::MAX - dot.cover) * cover.min(1.0)).round() as u8;
            }
        };
        font::trace(character, size, is_bold, to_point(self.anchor), plot);
        mask
    }

    /// `probe` tells how deep inside the shape a point lies, in pixels, and how far along it, from 0 to 1.
    fn sample(&self, probe: impl Fn(Point) -> (f32, f32)) -> Mask {
        let first = point(0.5, 0.5) - to_point(self.anchor);
        let mut mask = vec![Dot::default(); self.width * self.height];
        let mut at = first;
        for row in mask.chunks_mut(self.width.max(1)) {
            for dot in row {
                let (depth, along) = probe(at);
                if depth > -0.5 {
                    dot.cover = ((depth + 0.5) * 255.0) as u8;
                    dot.tone = (along * (TONES as f32 - 0.01)) as u8;
                }
                at.x += 1.0;
            }
            at = point(first.x, at.y + 1.0);
        }
        mask
    }
}

//! A picture as a list of drawing operations, from back to front.

use std::ops::Range;

use super::{
    colour::Colour,
    font::Font,
    geometry::{Area, Point, point},
    shape::{Shape, Sprite},
};
use crate::game::Direction::{self, Down, Left, Right, Up};

/// The two sides that meet at each corner of a rectangle.
pub(super) const CORNERS: [[Direction; 2]; 4] =
    [[Left, Up], [Right, Up], [Left, Down], [Right, Down]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawOp {
    /// It touches nothing outside this, which is not empty.
    pub area: Area,
    pub pattern: Pattern,
    pub colours: [Colour; 2],
    /// From 0 to 256.
    pub opacity: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pattern {
    Solid,
    /// Opaque squares of this side in each colour by turns, from this corner.
    Chequer {
        left: i32,
        top: i32,
        side: i32,
    },
    /// The first colour, with these opacities from 0 to 256 at the [`CORNERS`].
    Gradient([u16; 4]),
    Sprite(Sprite),
}

/// One end of a stroke or a bend.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    /// Half the width.
    pub girth: f32,
    pub colour: Colour,
}

pub(super) struct DisplayList {
    pub ops: Vec<DrawOp>,
    clip: Area,
    opacity: f32,
}

impl DisplayList {
    pub fn new(page: Area) -> Self {
        Self {
            ops: Vec::new(),
            clip: page,
            opacity: 1.0,
        }
    }

    /// Keeps what `draw` draws inside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.within(area);
        draw(self);
        self.clip = outer;
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer;
    }

    /// Puts a copy in one colour under what `draw` draws, `drop` pixels lower.
    pub fn shadowed(&mut self, drop: i32, colour: Colour, draw: impl FnOnce(&mut Self)) {
        let first = self.ops.len();
        draw(self);
        let cast = |op: &DrawOp| DrawOp {
            area: op.area.moved(0, drop).within(self.clip),
            colours: [colour; 2],
            ..*op
        };
        let shadows: Vec<_> = self.ops[first..]
            .iter()
            .map(cast)
            .filter(|op| !op.area.is_empty())
            .collect();
        self.ops.splice(first..first, shadows);
    }

    fn push(&mut self, bounds: Area, colours: [Colour; 2], pattern: impl FnOnce(Area) -> Pattern) {
        let (area, opacity) = (bounds.within(self.clip), (self.opacity * 256.0) as u32);
        if !area.is_empty() && opacity > 0 {
            self.ops.push(DrawOp {
                area,
                pattern: pattern(area),
                colours,
                opacity,
            });
        }
    }

    fn sprite(&mut self, shape: Shape, anchor: Point, bounds: Area, colours: [Colour; 2]) {
        self.push(bounds, colours, |area| {
            let Point { x, y } = anchor - area.corner();
            let (width, height) = (area.width() as usize, area.height() as usize);
            Pattern::Sprite(Sprite {
                shape,
                anchor: [x.into(), y.into()],
                width,
                height,
            })
        });
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.push(area, [colour; 2], |_| Pattern::Solid);
    }

    pub fn chequer(&mut self, area: Area, side: i32, colours: [Colour; 2]) {
        self.push(area, colours, |_| Pattern::Chequer {
            left: area.left,
            top: area.top,
            side,
        });
    }

    /// A rectangle whose opacity runs smoothly between those of its [`CORNERS`].
    pub fn gradient(&mut self, area: Area, colour: Colour, opacities: [u16; 4]) {
        self.push(area, [colour; 2], |_| Pattern::Gradient(opacities));
    }

    /// The rim of a rectangle.
    pub fn frame(&mut self, area: Area, thickness: i32, colour: Colour) {
        for side in Direction::ALL {
            self.fill(area.edge(side, thickness), colour);
        }
    }

    /// A line whose width and colour change from end to end.
    pub fn taper(&mut self, [from, to]: [Point; 2], brushes: [Brush; 2]) {
        let reach = to - from;
        let shape = Shape::Stroke {
            reach: [reach.x.into(), reach.y.into()],
            girth: brushes.map(|brush| brush.girth.into()),
        };
        let bounds =
            Area::around(from, brushes[0].girth).joined(Area::around(to, brushes[1].girth));
        self.sprite(shape, from, bounds, brushes.map(|brush| brush.colour));
    }

    pub fn line(&mut self, ends: [Point; 2], girth: f32, colour: Colour) {
        self.taper(ends, [Brush { girth, colour }; 2]);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.line([centre; 2], radius, colour);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, girth: f32, colour: Colour) {
        let shape = Shape::Ring {
            radius: radius.into(),
            girth: girth.into(),
        };
        self.sprite(
            shape,
            centre,
            Area::around(centre, radius + girth),
            [colour; 2],
        );
    }

    /// A part of a ring. `turns` are shares of a full turn, clockwise from the right.
    pub fn arc(&mut self, centre: Point, radius: f32, turns: Range<f32>, brush: Brush) {
        let shape = Shape::Arc {
            radius: radius.into(),
            girth: brush.girth.into(),
            start: (turns.start.rem_euclid(1.0) * 360.0) as i16,
            sweep: ((turns.end - turns.start) * 360.0) as i16,
        };
        let bounds = Area::around(centre, radius + brush.girth);
        self.sprite(shape, centre, bounds, [brush.colour; 2]);
    }

    /// A star with a tip at `centre` plus `tip`. Between the tips it reaches `waist` times as far.
    pub fn star(&mut self, centre: Point, tip: Point, points: u8, waist: f32, colour: Colour) {
        let shape = Shape::Star {
            points,
            tip: [tip.x.into(), tip.y.into()],
            waist: (waist * tip.length()).into(),
        };
        self.sprite(
            shape,
            centre,
            Area::around(centre, tip.length()),
            [colour; 2],
        );
    }

    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        let shape = Shape::Glow {
            radius: radius.into(),
        };
        self.sprite(shape, centre, Area::around(centre, radius), [colour; 2]);
    }

    /// A quarter circle from one side of `centre` to another.
    pub fn bend(&mut self, centre: Point, radius: f32, sides: [Direction; 2], brushes: [Brush; 2]) {
        let shape = Shape::Bend {
            radius: radius.into(),
            sides,
            girth: brushes.map(|brush| brush.girth.into()),
        };
        let bounds = Area::around(centre, radius + brushes[0].girth.max(brushes[1].girth));
        self.sprite(shape, centre, bounds, brushes.map(|brush| brush.colour));
    }

    /// Two strokes that meet at `centre` plus `reach`, like an arrow's head.
    pub fn chevron(&mut self, centre: Point, reach: Point, girth: f32, colour: Colour) {
        for side in [-2.0, 2.0] {
            self.line(
                [centre + reach, centre - reach + reach.across() * side],
                girth,
                colour,
            );
        }
    }

    pub fn cross(&mut self, centre: Point, arm: f32, girth: f32, colour: Colour) {
        for reach in [point(arm, arm), point(arm, -arm)] {
            self.line([centre - reach, centre + reach], girth, colour);
        }
    }

    /// A rectangle with round corners.
    pub fn panel(&mut self, area: Area, radius: i32, colour: Colour) {
        self.block(area, radius, colour, |_| true);
    }

    /// A rectangle with some of its [`CORNERS`] round. No pixel is painted twice, so it fades evenly.
    pub fn block(
        &mut self,
        area: Area,
        radius: i32,
        colour: Colour,
        is_round: impl Fn([Direction; 2]) -> bool,
    ) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2);
        if !CORNERS.into_iter().any(&is_round) {
            return self.fill(area, colour);
        }
        let mut middle = area;
        for side in [Up, Down] {
            let mut strip = middle.cut(side, radius);
            for corner in [[Left, side], [Right, side]]
                .into_iter()
                .filter(|&corner| is_round(corner))
            {
                let square = strip.cut(corner[0], radius);
                self.clipped(square, |list| {
                    list.disc(pivot(square, corner), radius as f32, colour)
                });
            }
            self.fill(strip, colour);
        }
        self.fill(middle, colour);
    }

    /// Fills what rounding this corner of `area` would take away.
    pub fn fillet(&mut self, area: Area, corner: [Direction; 2], radius: i32, colour: Colour) {
        let square = area.edge(corner[0], radius).edge(corner[1], radius);
        self.sprite(
            Shape::Hollow {
                radius: (radius as f32).into(),
            },
            pivot(square, corner),
            square,
            [colour; 2],
        );
    }

    /// One character, from the start of its baseline.
    pub fn letter(&mut self, character: char, at: Point, font: Font, colour: Colour) {
        let shape = Shape::Letter {
            character,
            size: font.size.into(),
            is_bold: font.is_bold,
        };
        let (above, below) = (
            point(0.0, -0.85 * font.size),
            point(font.advance(character), 0.15 * font.size),
        );
        let bounds = Area::around(at + above, 0.15 * font.size)
            .joined(Area::around(at + below, 0.15 * font.size));
        self.sprite(shape, at, bounds, [colour; 2]);
    }

    /// A few characters with their middle at `centre`.
    pub fn label(&mut self, text: &str, centre: Point, font: Font, colour: Colour) {
        let area = Area::centred(centre, font.width(text) + 2, 0);
        self.write(text, area, None, font, colour);
    }

    /// One line in the middle of `area`, or at its left or right side. It is shortened to fit.
    pub fn write(
        &mut self,
        text: &str,
        area: Area,
        side: Option<Direction>,
        font: Font,
        colour: Colour,
    ) {
        let text = font.shorten(text, area.width());
        let width = font.width(&text);
        let line = match side {
            Some(side) => area.edge(side, width),
            None => Area::centred(area.centre(), width, 0),
        };
        let mut x = line.left as f32;
        let baseline = (area.centre().y + 0.36 * font.size).round();
        for character in text.chars() {
            // Quarter pixels keep the spacing even and the masks few.
            self.letter(
                character,
                point((x * 4.0).round() / 4.0, baseline),
                font,
                colour,
            );
            x += font.advance(character);
        }
    }
}

/// The centre of the circle that rounds this corner of a square.
fn pivot(square: Area, [first, second]: [Direction; 2]) -> Point {
    square.centre() - (Point::from(first) + second.into()) * (square.width() as f32 / 2.0)
}

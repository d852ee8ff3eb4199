//! Drawing a thing in coordinates of its own, so that it can have any place, size and bearing.

use super::{
    colour::Colour,
    display_list::{Brush, DisplayList},
    geometry::{Point, point},
};

/// A place in the thing's own coordinates.
type Local = (f32, f32);

/// A display list, seen from a thing's centre. Lengths are shares of the thing's size.
pub(super) struct Transformed<'a> {
    list: &'a mut DisplayList,
    origin: Point,
    x_axis: Point,
    scale: f32,
}

impl DisplayList {
    /// For a thing that points along `x_axis` and is as large as that is long.
    pub fn transformed(&mut self, origin: Point, x_axis: Point) -> Transformed<'_> {
        Transformed {
            list: self,
            origin,
            x_axis,
            scale: x_axis.length(),
        }
    }

    /// For a thing that stands upright.
    pub fn scaled(&mut self, origin: Point, size: f32) -> Transformed<'_> {
        self.transformed(origin, point(size, 0.0))
    }
}

impl Transformed<'_> {
    fn at(&self, (x, y): Local) -> Point {
        self.origin + self.x_axis * x + self.x_axis.across() * y
    }

    pub fn disc(&mut self, centre: Local, radius: f32, colour: Colour) {
        self.list.disc(self.at(centre), radius * self.scale, colour);
    }

    pub fn ring(&mut self, centre: Local, radius: f32, girth: f32, colour: Colour) {
        self.list.ring(
            self.at(centre),
            radius * self.scale,
            girth * self.scale,
            colour,
        );
    }

    pub fn line(&mut self, from: Local, to: Local, girth: f32, colour: Colour) {
        self.taper(from, to, [girth; 2], colour);
    }

    /// A line with a girth for each end.
    pub fn taper(&mut self, from: Local, to: Local, girths: [f32; 2], colour: Colour) {
        self.shaded(from, to, girths, [colour; 2]);
    }

    /// A line with a girth and a colour for each end.
    pub fn shaded(&mut self, from: Local, to: Local, girths: [f32; 2], colours: [Colour; 2]) {
        let brushes = [0, 1].map(|end| Brush {
            girth: girths[end] * self.scale,
            colour: colours[end],
        });
        self.list.taper([self.at(from), self.at(to)], brushes);
    }

    /// See [`DisplayList::star`].
    pub fn star(&mut self, centre: Local, tip: Local, points: u8, waist: f32, colour: Colour) {
        let tip = self.at(tip) - self.origin;
        self.list.star(self.at(centre), tip, points, waist, colour);
    }
}

//! Points and rectangles, in pixels from the top left.

use std::ops::{Add, Mul, Sub};

use crate::game::Direction;

/// A place or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The value that lies `share` of the way from one to the other.
pub(super) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Rises from 0 to 1 as `share` does, quickly at first.
pub(super) fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(2)
}

/// Rises from 0 to 1 as `share` does, and overshoots a little on the way.
pub(super) fn ease_out_back(share: f32) -> f32 {
    let rest = share.clamp(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (3.2 * rest + 2.2)
}

impl Point {
    /// One pixel away, at this share of a full turn.
    pub(super) fn at_turn(share: f32) -> Self {
        let (y, x) = (share * std::f32::consts::TAU).sin_cos();
        Self { x, y }
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same way at a length of one, unless it is too short to have a way.
    pub(super) fn unit(self) -> Option<Self> {
        (self.length() > 1e-3).then(|| self * self.length().recip())
    }

    /// A quarter turn clockwise.
    pub(super) fn across(self) -> Self {
        point(-self.y, self.x)
    }
}

impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        point(x as f32, y as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A rectangle of whole pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub(super) fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub(super) fn centred(centre: Point, width: i32, height: i32) -> Self {
        let start = |middle: f32, length: i32| (middle - length as f32 / 2.0).round() as i32;
        Self::new(
            start(centre.x, width),
            start(centre.y, height),
            width,
            height,
        )
    }

    /// Every pixel that a circle touches.
    pub(super) fn around(centre: Point, radius: f32) -> Self {
        let (low, high) = (
            |at: f32| (at - radius).floor() as i32,
            |at: f32| (at + radius).ceil() as i32,
        );
        Self {
            left: low(centre.x),
            top: low(centre.y),
            right: high(centre.x),
            bottom: high(centre.y),
        }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn pixel_count(self) -> i32 {
        self.width().max(0) * self.height().max(0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(super) fn corner(self) -> Point {
        point(self.left as f32, self.top as f32)
    }

    pub(super) fn centre(self) -> Point {
        self.corner() + point(self.width() as f32, self.height() as f32) * 0.5
    }

    pub(super) fn contains(self, at: Point) -> bool {
        (self.left as f32..self.right as f32).contains(&at.x)
            && (self.top as f32..self.bottom as f32).contains(&at.y)
    }

    /// Smaller by `margin` on each side.
    pub(super) fn inset(self, margin: i32) -> Self {
        Self::new(
            self.left + margin,
            self.top + margin,
            self.width() - 2 * margin,
            self.height() - 2 * margin,
        )
    }

    pub(super) fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.left + x, self.top + y, self.width(), self.height())
    }

    /// Moved as little as it takes to lie in `room`. If it is too large, its top left part does.
    pub(super) fn kept_in(self, room: Self) -> Self {
        let left = self.left.min(room.right - self.width()).max(room.left);
        let top = self.top.min(room.bottom - self.height()).max(room.top);
        Self::new(left, top, self.width(), self.height())
    }

    /// The part that is also in `other`.
    pub(super) fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The strip of this thickness along the inside of one edge.
    pub(super) fn edge(self, side: Direction, thickness: i32) -> Self {
        match side {
            Direction::Left => Self {
                right: self.left + thickness,
                ..self
            },
            Direction::Right => Self {
                left: self.right - thickness,
                ..self
            },
            Direction::Up => Self {
                bottom: self.top + thickness,
                ..self
            },
            Direction::Down => Self {
                top: self.bottom - thickness,
                ..self
            },
        }
    }

    /// Takes the strip along one edge away, and returns it.
    pub(super) fn cut(&mut self, side: Direction, thickness: i32) -> Self {
        let strip = self.edge(side, thickness);
        let length = if matches!(side, Direction::Left | Direction::Right) {
            self.width()
        } else {
            self.height()
        };
        *self = self.edge(side.opposite(), length - thickness);
        strip
    }

    /// Where each of its rows lies in a picture of this width, which must hold it.
    pub fn rows(self, picture_width: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts =
            (self.top..self.bottom).map(move |y| y as usize * picture_width + self.left as usize);
        starts.map(move |start| start..start + self.width() as usize)
    }
}

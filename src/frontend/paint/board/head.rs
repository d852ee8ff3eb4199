//! A snake's head and its face.

use super::{breed::Breed, sprites};
use crate::frontend::paint::{
    colour::{Colour, INK, WHITE},
    display_list::DisplayList,
    geometry::{Point, point},
};

const TONGUE: Colour = Colour(0xf0506e);
const MOUTH: Colour = Colour(0x6e1428);

#[derive(Clone, Copy)]
pub(super) enum Eyes {
    /// Looking this way, or with no way straight out of the picture.
    Open(Point),
    Shut,
    Crossed,
}

#[derive(Clone, Copy)]
pub(super) struct Head {
    pub breed: Breed,
    pub centre: Point,
    /// The way it points, at a length of 1.
    pub ahead: Point,
    /// Its width in pixels.
    pub size: f32,
    pub colour: Colour,
    pub eyes: Eyes,
    /// How far the tongue is out, and how wide the mouth is open, from 0 to 1.
    pub tongue: f32,
    pub gape: f32,
    pub has_flower: bool,
}

impl Head {
    /// A head at rest.
    pub fn new(seat: usize, centre: Point, ahead: Point, size: f32, colour: Colour) -> Self {
        Self {
            breed: Breed::BY_SEAT[seat],
            centre,
            ahead,
            size,
            colour,
            eyes: Eyes::Open(Point::default()),
            tongue: 0.0,
            gape: 0.0,
            has_flower: false,
        }
    }

    pub fn draw(&self, list: &mut DisplayList) {
        let mut head = list.transformed(self.centre, self.ahead * self.size);
        if self.tongue > 0.0 {
            let fork = 0.3 + 0.4 * self.tongue;
            head.line((0.3, 0.0), (fork, 0.0), 0.043, TONGUE);
            for side in [-1.0, 1.0] {
                head.line((fork, 0.0), (fork + 0.12, 0.09 * side), 0.036, TONGUE);
            }
        }
        self.breed.skull(&mut head, self.colour);
        if self.gape > 0.0 {
            let (jaw, width) = (0.26 + 0.1 * self.gape, 0.11 * self.gape);
            head.line((jaw, -width), (jaw, width), 0.25 * self.gape, self.colour);
            head.line((jaw, -width), (jaw, width), 0.17 * self.gape, MOUTH);
        }
        for side in [-1.0, 1.0] {
            if self.gape < 0.4 {
                head.disc((0.35, 0.09 * side), 0.03, self.colour.deepen(0.9));
            }
        }
        let (forward, sideways) = self.breed.eye();
        for side in [-1.0, 1.0] {
            let offset = self.ahead * forward + self.ahead.across() * (sideways * side);
            self.eye(list, self.centre + offset * self.size);
        }
        if self.has_flower {
            let behind_an_ear = self.ahead * -0.42 + self.ahead.across() * 0.3;
            sprites::daisy(
                &mut list.scaled(self.centre + behind_an_ear * self.size, 0.6 * self.size),
            );
        }
    }

    fn eye(&self, list: &mut DisplayList, centre: Point) {
        let (size, lid) = (self.size, self.colour.deepen(0.45));
        list.disc(centre, 0.225 * size, lid);
        match self.eyes {
            Eyes::Open(gaze) => {
                let pupil = centre + gaze * (0.07 * size);
                list.disc(centre, 0.19 * size, WHITE);
                list.disc(pupil, 0.112 * size, INK);
                list.disc(pupil + point(-0.035, -0.035) * size, 0.035 * size, WHITE);
            }
            Eyes::Shut => {
                let half = self.ahead.across() * (0.12 * size);
                list.disc(centre, 0.19 * size, self.colour.mix(WHITE, 0.45));
                list.line([centre - half, centre + half], 0.04 * size, INK);
            }
            Eyes::Crossed => {
                list.disc(centre, 0.19 * size, WHITE);
                list.cross(centre, 0.08 * size, 0.034 * size, INK);
            }
        }
    }
}

//! The window's icon.

use super::{
    canvas::Canvas,
    colour::{BLACK, Colour, WHITE},
    display_list::{Brush, DisplayList},
    geometry::point,
    viewport::Viewport,
};
use crate::{
    app::Theme,
    game::Direction::{Down, Left, Right, Up},
};

/// A snake in the shape of an S, as a square of red, green, blue and alpha bytes.
pub fn icon(theme: &Theme, side: u16) -> Vec<u8> {
    let page = Viewport::new(side, side).page();
    let (size, skin) = (f32::from(side), theme.skin(0));
    let at = |x: f32, y: f32| point(x, y) * size;
    let brush = Brush {
        girth: 0.09 * size,
        colour: skin.body.into(),
    };
    let mut list = DisplayList::new(page);
    list.fill(page, theme.floor[0].into());
    list.taper(
        [at(0.22, 0.78), at(0.62, 0.78)],
        [
            Brush {
                girth: 0.04 * size,
                ..brush
            },
            brush,
        ],
    );
    list.taper([at(0.62, 0.52), at(0.38, 0.52)], [brush; 2]);
    for (centre, side) in [(at(0.62, 0.65), Right), (at(0.38, 0.39), Left)] {
        for end in [Up, Down] {
            list.bend(centre, 0.13 * size, [side, end], [brush; 2]);
        }
    }
    list.taper(
        [at(0.38, 0.26), at(0.7, 0.26)],
        [
            brush,
            Brush {
                girth: 0.13 * size,
                colour: Colour::from(skin.head),
            },
        ],
    );
    for y in [0.195, 0.325] {
        list.disc(at(0.69, y), 0.055 * size, WHITE);
        list.disc(at(0.705, y), 0.032 * size, BLACK);
    }
    let mut canvas = Canvas::default();
    canvas.paint_ops(page, &list.ops);
    canvas.rgba(page, &mut Vec::new()).to_vec()
}

//! The window's icon.

use super::{
    Canvas, Scene, Sheet,
    colour::{BLACK, Colour, WHITE},
    geometry::point,
    sketch::{Nib, Sketch},
};
use crate::{
    app::Theme,
    game::Direction::{Down, Left, Right, Up},
};

/// A snake in the shape of an S, as a square of red, green, blue and alpha bytes.
pub fn icon(theme: &Theme, side: u16) -> Vec<u8> {
    let (page, size, skin) = (
        Sheet::new(side, side).page(),
        f32::from(side),
        theme.snakes[0],
    );
    let at = |x: f32, y: f32| point(x, y) * size;
    let nib = Nib {
        girth: 0.09 * size,
        colour: skin.body.into(),
    };
    let mut sketch = Sketch::new(page);
    sketch.fill(page, theme.floor[0].into());
    sketch.taper(
        [at(0.22, 0.78), at(0.62, 0.78)],
        [
            Nib {
                girth: 0.04 * size,
                ..nib
            },
            nib,
        ],
    );
    sketch.taper([at(0.62, 0.52), at(0.38, 0.52)], [nib; 2]);
    for (centre, side) in [(at(0.62, 0.65), Right), (at(0.38, 0.39), Left)] {
        [Up, Down]
            .into_iter()
            .for_each(|end| sketch.bend(centre, 0.13 * size, [side, end], [nib; 2]));
    }
    sketch.taper(
        [at(0.38, 0.26), at(0.7, 0.26)],
        [
            nib,
            Nib {
                girth: 0.13 * size,
                colour: Colour::from(skin.head),
            },
        ],
    );
    for y in [0.195, 0.325] {
        sketch.disc(at(0.69, y), 0.055 * size, WHITE);
        sketch.disc(at(0.705, y), 0.032 * size, BLACK);
    }
    let mut canvas = Canvas::default();
    canvas.paint(&Scene {
        page,
        marks: sketch.marks,
        targets: Default::default(),
        is_moving: false,
    });
    canvas
        .pixels()
        .iter()
        .flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes())
        .collect()
}

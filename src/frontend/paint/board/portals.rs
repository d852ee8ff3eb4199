//! Portals: whirls in the floor. The two of a pair have the same colour and the same number.

use crate::frontend::paint::{
    colour::{Colour, INK, WHITE},
    context::Context,
    display_list::{Brush, DisplayList},
    font::Font,
};

const COLOURS: [Colour; 5] = [
    Colour(0x38b6ff),
    Colour(0xff8a2a),
    Colour(0xe866ff),
    Colour(0x46e6a0),
    Colour(0xffe14f),
];
/// A whirl looks the same again after this many moves.
const PERIOD: u64 = 6;

pub(super) fn colour(pair: usize) -> Colour {
    COLOURS[pair % COLOURS.len()]
}

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let pairs = cx.view.game.board().portals();
    let size = cx.layout.cells(1.0).max(cx.viewport.fine(9.0));
    // Whole steps keep the masks few.
    let turn = (cx.clock(PERIOD) * 4.0).floor() / (4 * 3 * PERIOD) as f32;
    for (pair, cells) in pairs.iter().enumerate() {
        let colour = colour(pair);
        for &cell in cells {
            let centre = cx.layout.centre(cell);
            list.glow(centre, 1.1 * size, colour);
            list.disc(centre, 0.5 * size, colour);
            list.disc(centre, 0.41 * size, INK.mix(colour, 0.2));
            for arm in 0..3 {
                // Each arm is a spiral of arcs that grow thinner towards the middle.
                for step in 0..3 {
                    let inward = step as f32;
                    let start = turn + arm as f32 / 3.0 + 0.07 * inward;
                    let brush = Brush {
                        girth: (0.05 - 0.012 * inward) * size,
                        colour,
                    };
                    list.arc(
                        centre,
                        (0.39 - 0.05 * inward) * size,
                        start..start + 0.09,
                        brush,
                    );
                }
            }
            list.ring(centre, 0.47 * size, 0.025 * size, colour.mix(WHITE, 0.6));
            if pairs.len() > 1 {
                let font = Font {
                    size: (0.46 * size).round(),
                    is_bold: true,
                };
                list.label(
                    &(pair + 1).to_string(),
                    centre,
                    font,
                    colour.mix(WHITE, 0.6),
                );
            }
        }
    }
}

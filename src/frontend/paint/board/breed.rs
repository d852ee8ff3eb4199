//! What tells the eight snakes apart besides their colours: the shape of the head, and the markings.

use crate::{
    frontend::paint::{
        colour::{Colour, WHITE},
        transform::Transformed,
    },
    game::MAX_SNAKES,
};

const IVORY: Colour = Colour(0xfff3d6);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breed {
    /// A snout, and spots.
    Python,
    /// Feelers, and a string of beads.
    Caterpillar,
    /// A hood, and bands.
    Cobra,
    /// Gills, and a stripe down the back.
    Axolotl,
    /// A pointed head, and diamonds.
    Viper,
    /// Horns, and spikes along the sides.
    Dragon,
    /// Round ears, and rings.
    Leopard,
    /// A head like a hammer, and chevrons.
    Hammerhead,
}

impl Breed {
    pub const BY_SEAT: [Self; MAX_SNAKES] = [
        Self::Python,
        Self::Caterpillar,
        Self::Cobra,
        Self::Axolotl,
        Self::Viper,
        Self::Dragon,
        Self::Leopard,
        Self::Hammerhead,
    ];

    /// The head without its face. It points along x, and is about 1 wide.
    pub fn skull(self, head: &mut Transformed, colour: Colour) {
        let dark = colour.deepen(0.45);
        for side in [-1.0, 1.0] {
            match self {
                Self::Python | Self::Viper => {}
                Self::Caterpillar => {
                    head.line((-0.1, 0.25 * side), (-0.5, 0.52 * side), 0.04, dark);
                    head.disc((-0.52, 0.54 * side), 0.12, colour);
                }
                Self::Cobra => {
                    head.taper((-0.3, 0.26 * side), (-0.72, 0.0), [0.42, 0.3], dark);
                }
                Self::Axolotl => {
                    for tip in [(0.02, 0.7), (-0.34, 0.7), (-0.62, 0.5)] {
                        head.taper(
                            (-0.1, 0.2 * side),
                            (tip.0, tip.1 * side),
                            [0.05, 0.095],
                            dark,
                        );
                    }
                }
                Self::Dragon => {
                    head.taper(
                        (-0.15, 0.26 * side),
                        (-0.72, 0.56 * side),
                        [0.17, 0.03],
                        IVORY,
                    );
                }
                Self::Leopard => {
                    head.disc((-0.36, 0.42 * side), 0.24, colour);
                    head.disc((-0.38, 0.44 * side), 0.13, dark);
                }
                Self::Hammerhead => head.line((0.14, 0.0), (0.1, 0.4 * side), 0.29, colour),
            }
        }
        match self {
            Self::Python | Self::Cobra => {
                head.taper((-0.1, 0.0), (0.16, 0.0), [0.47, 0.35], colour)
            }
            Self::Caterpillar | Self::Axolotl | Self::Leopard => {
                head.disc((0.0, 0.0), 0.48, colour)
            }
            Self::Viper => head.star((-0.04, 0.0), (0.72, 0.0), 3, 0.62, colour),
            Self::Dragon => head.taper((-0.1, 0.0), (0.28, 0.0), [0.45, 0.28], colour),
            Self::Hammerhead => head.disc((-0.1, 0.0), 0.4, colour),
        }
    }

    /// Where an eye is: ahead of the head's centre, and to its side.
    pub fn eye(self) -> (f32, f32) {
        match self {
            Self::Hammerhead => (0.1, 0.42),
            Self::Viper => (-0.08, 0.23),
            _ => (-0.04, 0.25),
        }
    }

    /// Whether it adds to the outline of the body, at each joint.
    pub fn has_bumps(self) -> bool {
        matches!(self, Self::Caterpillar | Self::Dragon)
    }

    /// What stands out from the body at a joint. The head lies along x, and the body reaches 1 to each side.
    pub fn bump(self, joint: &mut Transformed, colour: Colour) {
        if self == Self::Caterpillar {
            return joint.disc((0.0, 0.0), 1.2, colour);
        }
        for side in [-1.0, 1.0] {
            joint.taper((0.2, 0.55 * side), (-0.6, 1.4 * side), [0.45, 0.06], colour);
        }
    }

    /// The marking at a joint, in the same coordinates.
    pub fn marking(self, joint: &mut Transformed, colour: Colour) {
        let light = colour.mix(WHITE, 0.6);
        let bold = if colour.is_light() {
            colour.deepen(0.7)
        } else {
            colour.mix(WHITE, 0.45)
        };
        match self {
            Self::Python => joint.disc((0.0, 0.0), 0.36, colour.deepen(0.4)),
            Self::Caterpillar => joint.disc((0.0, 0.0), 0.22, light),
            Self::Cobra => joint.line((0.0, -0.62), (0.0, 0.62), 0.34, bold),
            Self::Viper => joint.star((0.0, 0.0), (0.85, 0.0), 4, 0.66, bold),
            Self::Leopard => joint.ring((0.0, 0.0), 0.46, 0.17, bold),
            Self::Hammerhead => {
                for side in [-1.0, 1.0] {
                    joint.line((0.35, 0.0), (-0.3, 0.6 * side), 0.19, bold);
                }
            }
            Self::Axolotl | Self::Dragon => {}
        }
    }
}

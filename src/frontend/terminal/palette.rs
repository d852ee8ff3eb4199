//! A theme in the 256 colours that every terminal has.

use ratatui_core::style::Color;

use crate::app::{Look, Rgb, Theme};

/// Mid tones for text on the terminal's own background, light or dark.
const ACCENT: u8 = 35;
const ALARM: u8 = 203;
const ROUTE: u8 = 74;

pub(super) struct Palette {
    theme: Theme,
    pub has_colour: bool,
    pub floor: [Color; 2],
    pub wall: Color,
    pub food: Color,
    /// By seat.
    pub heads: [Color; 8],
    pub bodies: [Color; 8],
    pub shaded_bodies: [Color; 8],
    pub route: Color,
    pub accent: Color,
    pub alarm: Color,
}

impl Palette {
    pub fn new(theme: &Theme, has_colour: bool) -> Self {
        let indexed = |index| {
            if has_colour {
                Color::Indexed(index)
            } else {
                Color::Reset
            }
        };
        let nearest =
            |Rgb(r, g, b)| indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).0);
        let paints_floor = matches!(theme.look, Look::Smooth | Look::Outline);
        Self {
            theme: theme.clone(),
            has_colour,
            floor: if paints_floor {
                theme.floor.map(nearest)
            } else {
                [Color::Reset; 2]
            },
            wall: nearest(theme.wall),
            food: nearest(theme.food),
            heads: theme.snakes.map(|skin| nearest(skin.head)),
            bodies: theme.snakes.map(|skin| nearest(skin.body)),
            shaded_bodies: theme
                .snakes
                .map(|skin| nearest(shade(skin.body, theme.floor[0]))),
            route: indexed(ROUTE),
            accent: indexed(ACCENT),
            alarm: indexed(ALARM),
        }
    }

    pub fn is_for(&self, theme: &Theme) -> bool {
        self.theme == *theme
    }
}

/// A third of the way from the colour to the floor's.
fn shade(Rgb(r, g, b): Rgb, floor: Rgb) -> Rgb {
    let mix = |own: u8, other: u8| own - own / 3 + other / 3;
    Rgb(mix(r, floor.0), mix(g, floor.1), mix(b, floor.2))
}

//! A theme in the 256 colours that every terminal has.

use ratatui_core::style::Color;

use crate::{
    app::{Rgb, Theme},
    game::MAX_SNAKES,
};

// Mid tones, which show on any background, light or dark.
const ACCENT: u8 = 35;
const ALARM: u8 = 203;
const ROUTE: u8 = 74;
const GOLD: u8 = 214;
const POISON: u8 = 129;
const LOCK: u8 = 245;
const PORTALS: [u8; 4] = [39, 208, 171, 43];
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub(super) struct Palette {
    theme: Theme,
    pub has_colour: bool,
    pub floor: [Color; 2],
    pub unlit: Color,
    pub wall: Color,
    pub food: Color,
    pub lock: Color,
    pub gold: Color,
    pub poison: Color,
    pub portals: [Color; 4],
    /// By seat.
    pub heads: [Color; MAX_SNAKES],
    pub bodies: [Color; MAX_SNAKES],
    pub shaded_bodies: [Color; MAX_SNAKES],
    /// Black or white, whichever shows better on the body.
    pub lettering: [Color; MAX_SNAKES],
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
        let lettering = |body| indexed(if is_light(body) { BLACK } else { WHITE });
        let is_letters = theme.look.is_letters();
        Self {
            theme: theme.clone(),
            has_colour,
            floor: if is_letters {
                [Color::Reset; 2]
            } else {
                theme.floor.map(nearest)
            },
            unlit: if is_letters {
                Color::Reset
            } else {
                indexed(BLACK)
            },
            wall: nearest(theme.wall),
            food: nearest(theme.food),
            lock: indexed(LOCK),
            gold: indexed(GOLD),
            poison: indexed(POISON),
            portals: PORTALS.map(indexed),
            heads: theme.snakes.map(|skin| nearest(skin.head)),
            bodies: theme.snakes.map(|skin| nearest(skin.body)),
            shaded_bodies: theme
                .snakes
                .map(|skin| nearest(shade(skin.body, theme.floor[0]))),
            lettering: theme.snakes.map(|skin| lettering(skin.body)),
            route: indexed(ROUTE),
            accent: indexed(ACCENT),
            alarm: indexed(ALARM),
        }
    }

    pub fn is_for(&self, theme: &Theme) -> bool {
        self.theme == *theme
    }
}

fn is_light(Rgb(r, g, b): Rgb) -> bool {
    3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1200
}

/// A third of the way from the colour to the floor's.
fn shade(Rgb(r, g, b): Rgb, floor: Rgb) -> Rgb {
    let mix = |own: u8, other: u8| own - own / 3 + other / 3;
    Rgb(mix(r, floor.0), mix(g, floor.1), mix(b, floor.2))
}

//! Colours and shapes, shared by the terminal and the window.

use std::{borrow::Cow, str::FromStr};

use super::Lang;
use crate::game::MAX_SNAKES;

/// A colour: red, green, blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl FromStr for Rgb {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let hex = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 6);
        hex.map(rgb)
            .ok_or("write a colour as six hex digits, such as \"#5fd75f\"")
    }
}

/// The shapes of a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A continuous body on a chequered floor.
    Smooth,
    /// Outlined squares.
    Outline,
    /// Characters, with `#` for walls.
    Console,
    /// The characters of turn mode.
    Ascii,
}

impl Look {
    /// Whether the board is drawn in the letters of turn mode.
    pub fn is_letters(self) -> bool {
        matches!(self, Self::Console | Self::Ascii)
    }
}

/// A snake's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub head: Rgb,
    pub body: Rgb,
}

/// A terminal shows the nearest of its 256 colours, and keeps its own in place of `backdrop` and `text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: Cow<'static, str>,
    pub look: Look,
    pub backdrop: Rgb,
    pub text: Rgb,
    /// The two colours of the chequer.
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    pub food: Rgb,
    /// By seat.
    pub snakes: [Skin; MAX_SNAKES],
}

const fn skin(head: u32, body: u32) -> Skin {
    Skin {
        head: rgb(head),
        body: rgb(body),
    }
}

// The snakes of each theme are arranged from these, by how light its floor is.
const GREEN: Skin = skin(0xa8f77e, 0x4fc268);
const ORANGE: Skin = skin(0xffd787, 0xf0963c);
const BLUE: Skin = skin(0x9fd4ff, 0x4a9bf5);
const PINK: Skin = skin(0xffb8ec, 0xf562b8);
const YELLOW: Skin = skin(0xfff7a0, 0xe6d438);
const CYAN: Skin = skin(0xb8ffff, 0x1fd0d8);
const VIOLET: Skin = skin(0xd4bcff, 0x9d7bf7);
const SILVER: Skin = skin(0xffffff, 0xc4ccd6);

const DARK_BLUE: Skin = skin(0x1f3fae, 0x3f6fe8);
const DARK_PURPLE: Skin = skin(0x7a1f8a, 0xa848c4);
const DARK_ORANGE: Skin = skin(0xb84a00, 0xe8741c);
const DARK_TEAL: Skin = skin(0x00585e, 0x0a8f96);
const DARK_PINK: Skin = skin(0xa8104e, 0xe0407e);
const DARK_GREY: Skin = skin(0x22262e, 0x525a68);
const DARK_BROWN: Skin = skin(0x5a3210, 0x94602c);
const DARK_GREEN: Skin = skin(0x14561c, 0x2a8a34);

/// Mid tones, since the character themes draw on the terminal's own background, light or dark.
const CONSOLE: Theme = Theme {
    name: Cow::Borrowed("console"),
    look: Look::Console,
    backdrop: rgb(0x0c0c0c),
    text: rgb(0xd0d0d0),
    floor: [rgb(0x0c0c0c), rgb(0x0c0c0c)],
    wall: rgb(0x808080),
    food: rgb(0xff5f5f),
    snakes: MID_TONES,
};

const MID_TONES: [Skin; MAX_SNAKES] = [
    skin(0xd78700, 0x00af5f),
    skin(0xd75fd7, 0x0087ff),
    skin(0xff8700, 0xd75f00),
    skin(0xff5faf, 0xd75f87),
    skin(0xafaf00, 0x878700),
    skin(0x00afaf, 0x008787),
    skin(0xaf87ff, 0x875fd7),
    skin(0xaf8787, 0x875f5f),
];

#[rustfmt::skip]
static BUILT_IN: [Theme; 8] = [
    Theme {
        name: Cow::Borrowed("garden"),
        look: Look::Smooth,
        backdrop: rgb(0x0b121a),
        text: rgb(0xe8f0f2),
        floor: [rgb(0x172532), rgb(0x1c2d3c)],
        wall: rgb(0x46607a),
        food: rgb(0xff5a5f),
        snakes: [GREEN, ORANGE, BLUE, PINK, YELLOW, CYAN, VIOLET, SILVER],
    },
    Theme {
        name: Cow::Borrowed("meadow"),
        look: Look::Smooth,
        backdrop: rgb(0x2f5a22),
        text: rgb(0xffffff),
        floor: [rgb(0xb4dc6e), rgb(0xa8d45f)],
        wall: rgb(0x4f8a34),
        food: rgb(0xe02b20),
        snakes: [DARK_BLUE, DARK_PURPLE, DARK_ORANGE, DARK_TEAL, DARK_PINK, DARK_GREY, DARK_BROWN, DARK_GREEN],
    },
    Theme {
        name: Cow::Borrowed("neon"),
        look: Look::Smooth,
        backdrop: rgb(0x07050f),
        text: rgb(0xf0e8ff),
        floor: [rgb(0x0e0a1c), rgb(0x171229)],
        wall: rgb(0x5230a8),
        food: rgb(0xffe14f),
        snakes: [CYAN, PINK, GREEN, ORANGE, VIOLET, SILVER, BLUE, YELLOW],
    },
    Theme {
        name: Cow::Borrowed("paper"),
        look: Look::Smooth,
        backdrop: rgb(0xe9e4d8),
        text: rgb(0x2c2a26),
        floor: [rgb(0xfdfcf8), rgb(0xf1eee6)],
        wall: rgb(0x9a9488),
        food: rgb(0xd5500a),
        snakes: [
            skin(0x0b3c6e, 0x2b80b9), DARK_PURPLE, DARK_GREEN, DARK_PINK, DARK_BROWN, DARK_GREY, DARK_TEAL, DARK_ORANGE,
        ],
    },
    Theme {
        name: Cow::Borrowed("retro"),
        look: Look::Smooth,
        backdrop: rgb(0x8fa875),
        text: rgb(0x1c2a14),
        floor: [rgb(0xb4cc92), rgb(0xadc58b)],
        wall: rgb(0x5f7a4a),
        food: rgb(0x8a2a14),
        snakes: [
            skin(0x101a0c, 0x34502a), skin(0x14284a, 0x4a6a8a),
            DARK_BROWN, DARK_PURPLE, DARK_TEAL, DARK_GREY, DARK_PINK, DARK_ORANGE,
        ],
    },
    Theme {
        name: Cow::Borrowed("outline"),
        look: Look::Outline,
        backdrop: rgb(0x000000),
        text: rgb(0xffffff),
        floor: [rgb(0x000000), rgb(0x000000)],
        wall: rgb(0x8a8a8a),
        food: rgb(0xff4040),
        snakes: [skin(0xffe030, 0x30e060), skin(0xff70ff, 0x40a8ff), ORANGE, PINK, YELLOW, CYAN, VIOLET, SILVER],
    },
    CONSOLE,
    Theme {
        name: Cow::Borrowed("ascii"),
        look: Look::Ascii,
        backdrop: CONSOLE.backdrop,
        text: CONSOLE.text,
        floor: CONSOLE.floor,
        wall: CONSOLE.wall,
        food: CONSOLE.food,
        snakes: MID_TONES,
    },
];

impl Theme {
    /// The default comes first.
    pub fn built_in() -> impl Iterator<Item = &'static Theme> {
        BUILT_IN.iter()
    }

    /// The colours of the snake in a seat.
    pub fn skin(&self, seat: usize) -> Skin {
        self.snakes[seat]
    }

    /// Its name as a menu shows it.
    pub fn title(&self, lang: Lang) -> String {
        let title = crate::msg!(format!("theme-{}", self.name));
        lang.try_say(&title)
            .unwrap_or_else(|| self.name.to_string())
    }
}

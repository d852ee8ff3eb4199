//! Colours and shapes, shared by the terminal and the window.

use std::{borrow::Cow, str::FromStr};

use super::Lang;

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
    pub snakes: [Skin; 2],
}

/// The colours are backdrop, text, floor, floor, wall, food, head, body, rival's head, rival's body.
const fn built_in(name: &'static str, look: Look, hex: [u32; 10]) -> Theme {
    Theme {
        name: Cow::Borrowed(name),
        look,
        backdrop: rgb(hex[0]),
        text: rgb(hex[1]),
        floor: [rgb(hex[2]), rgb(hex[3])],
        wall: rgb(hex[4]),
        food: rgb(hex[5]),
        snakes: [
            Skin {
                head: rgb(hex[6]),
                body: rgb(hex[7]),
            },
            Skin {
                head: rgb(hex[8]),
                body: rgb(hex[9]),
            },
        ],
    }
}

/// Mid tones, since the character themes draw on the terminal's own background, light or dark.
const CHARACTER_COLOURS: [u32; 10] = [
    0x0c0c0c, 0xd0d0d0, 0x0c0c0c, 0x0c0c0c, 0x808080, 0xff5f5f, 0xd78700, 0x00af5f, 0xd75fd7,
    0x0087ff,
];

#[rustfmt::skip]
static BUILT_IN: [Theme; 8] = [
    built_in("garden", Look::Smooth,
        [0x0b121a, 0xe8f0f2, 0x14202b, 0x192835, 0x46607a, 0xff5a5f, 0xa8f77e, 0x4fc268, 0xffd787, 0xf0963c]),
    built_in("meadow", Look::Smooth,
        [0x2f5a22, 0xffffff, 0xb4dc6e, 0xa8d45f, 0x4f8a34, 0xe02b20, 0x1f3fae, 0x3f6fe8, 0x7a1f8a, 0xb04fc8]),
    built_in("neon", Look::Smooth,
        [0x07050f, 0xf0e8ff, 0x0e0a1c, 0x171229, 0x5230a8, 0xffe14f, 0xb8ffff, 0x14c8e8, 0xffb8ec, 0xff3fae]),
    built_in("paper", Look::Smooth,
        [0xe9e4d8, 0x2c2a26, 0xfdfcf8, 0xf1eee6, 0x9a9488, 0xd5500a, 0x0b3c6e, 0x2b80b9, 0x55206e, 0x9b59b6]),
    built_in("retro", Look::Smooth,
        [0x8fa875, 0x1c2a14, 0xb4cc92, 0xadc58b, 0x5f7a4a, 0x8a2a14, 0x101a0c, 0x34502a, 0x14284a, 0x4a6a8a]),
    built_in("outline", Look::Outline,
        [0x000000, 0xffffff, 0x000000, 0x000000, 0x8a8a8a, 0xff4040, 0xffe030, 0x30e060, 0xff70ff, 0x40a8ff]),
    built_in("console", Look::Console, CHARACTER_COLOURS),
    built_in("ascii", Look::Ascii, CHARACTER_COLOURS),
];

impl Theme {
    /// The default comes first.
    pub fn built_in() -> impl Iterator<Item = &'static Theme> {
        BUILT_IN.iter()
    }

    /// The colours of the snake in a seat.
    pub fn skin(&self, seat: usize) -> Skin {
        self.snakes[seat % self.snakes.len()]
    }

    /// Its name as a menu shows it.
    pub fn title(&self, lang: Lang) -> String {
        let title = crate::msg!(format!("theme-{}", self.name));
        lang.try_say(&title)
            .unwrap_or_else(|| self.name.to_string())
    }
}

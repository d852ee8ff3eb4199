//! Colours as pixels hold them, and the shades that follow from a theme.

use crate::app::{Rgb, Theme};

/// `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Colour(pub u32);

pub(super) const BLACK: Colour = Colour(0);
pub(super) const WHITE: Colour = Colour(0xffffff);

pub(super) const GOLD: Colour = Colour(0xffc933);
/// For pupils, keyholes and the like.
pub(super) const INK: Colour = Colour(0x141a22);

/// The least contrast of text.
const LEGIBLE: f32 = 4.0;

impl From<Rgb> for Colour {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

/// `over` laid on `under`, with a weight from 0 to 256.
#[inline(always)]
pub(super) fn blend(under: u32, over: u32, weight: u32) -> u32 {
    let red_and_blue = (under & 0xff00ff) * (256 - weight) + (over & 0xff00ff) * weight;
    let green = (under & 0x00ff00) * (256 - weight) + (over & 0x00ff00) * weight;
    (red_and_blue >> 8) & 0xff00ff | (green >> 8) & 0x00ff00
}

impl Colour {
    pub fn mix(self, other: impl Into<Self>, share: f32) -> Self {
        Self(blend(
            self.0,
            other.into().0,
            (share.clamp(0.0, 1.0) * 256.0) as u32,
        ))
    }

    /// Darker and richer, as in shade. A mix with black would look grey.
    pub fn deepen(self, share: f32) -> Self {
        let channels = self.0.to_be_bytes().map(u32::from);
        let brightest = channels.into_iter().fold(1, u32::max);
        self.mix(
            Self(u32::from_be_bytes(
                channels.map(|channel| (channel * channel / brightest / 2) as u8),
            )),
            share,
        )
    }

    /// From 0 to 1, taking the screen's gamma as 2.
    fn luminance(self) -> f32 {
        let [_, red, green, blue] = self
            .0
            .to_be_bytes()
            .map(|channel| (f32::from(channel) / 255.0).powi(2));
        0.21 * red + 0.72 * green + 0.07 * blue
    }

    /// From 1 for the same brightness to 21 for black and white.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    pub fn is_light(self) -> bool {
        self.luminance() > 0.28
    }

    /// A colour in which to write on this one.
    pub fn lettering(self) -> Self {
        if self.is_light() {
            self.mix(BLACK, 0.88)
        } else {
            WHITE
        }
    }

    /// This colour, made lighter or darker if it would be hard to read on `ground`.
    pub fn legible_on(self, ground: Self) -> Self {
        let mut shades = (0..10).map(|tenths| self.mix(ground.lettering(), tenths as f32 / 10.0));
        shades
            .find(|shade| shade.contrast(ground) >= LEGIBLE)
            .unwrap_or(ground.lettering())
    }
}

/// The colours of all that is not a snake, a wall or food.
pub(super) struct Shades {
    pub ground: Colour,
    pub text: Colour,
    pub faint_text: Colour,
    /// A key's cap, an empty track or a card's rim.
    pub raised: Colour,
    pub accent: Colour,
    pub alarm: Colour,
    /// What things cast on the floor.
    pub shadow: Colour,
}

impl Shades {
    /// For the page around the board.
    pub fn page(theme: &Theme) -> Self {
        Self::on(theme.backdrop.into(), theme)
    }

    /// For a menu or a banner, which is light where the floor is.
    pub fn card(theme: &Theme) -> Self {
        let floor = Colour::from(theme.floor[0]);
        let dark = Colour::from(theme.backdrop).mix(theme.text, 0.05);
        Self::on(
            if floor.is_light() {
                floor.mix(WHITE, 0.8)
            } else {
                dark
            },
            theme,
        )
    }

    fn on(ground: Colour, theme: &Theme) -> Self {
        let text = Some(Colour::from(theme.text)).filter(|text| text.contrast(ground) >= LEGIBLE);
        let (text, floor) = (
            text.unwrap_or(ground.lettering()),
            Colour::from(theme.floor[0]),
        );
        Self {
            ground,
            text,
            faint_text: ground.mix(text, 0.66).legible_on(ground),
            raised: ground.mix(text, 0.15),
            accent: theme.skin(0).body.into(),
            alarm: Colour(0xf0403c),
            shadow: floor
                .mix(theme.floor[1], 0.5)
                .mix(BLACK, if floor.is_light() { 0.15 } else { 0.42 }),
        }
    }
}

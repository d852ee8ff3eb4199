//! The size of a picture, and of the text and the buttons in it.

use super::{font::Font, geometry::Area};

/// The side of the smallest target that a finger hits safely, in points.
pub(super) const FINGER: f32 = 44.0;

/// What a scene is laid out for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u16,
    pub height: u16,
    /// The pixels to each unit in which text and margins are measured.
    pub(super) unit: f32,
    pub(super) input: Input,
}

/// How the picture is worked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    /// It is only looked at.
    None,
    Keys,
    Touch,
}

impl Viewport {
    /// For keys and a mouse. Text grows with the viewport, so it needs no scale factor.
    pub fn new(width: u16, height: u16) -> Self {
        Self::of_screen(width, height, 1.0, false)
    }

    /// For a screen with `density` pixels to a point. On a touch screen, hints are buttons of at
    /// least 44 points, and there is always one for the menu.
    pub fn of_screen(width: u16, height: u16, density: f32, is_touch: bool) -> Self {
        let fitting = (f32::from(width) / 720.0).min(f32::from(height) / 760.0) / density;
        let least = if is_touch { 1.0 } else { 0.78 };
        Self {
            width,
            height,
            unit: density * fitting.powf(0.8).max(least),
            input: if is_touch { Input::Touch } else { Input::Keys },
        }
    }

    pub(super) fn is_touch(self) -> bool {
        self.input == Input::Touch
    }

    /// Whether it is like a phone held sideways, with no height to spare for rows of text.
    pub(super) fn is_short(self) -> bool {
        let is_wide = 2 * u32::from(self.width) > 3 * u32::from(self.height);
        is_wide && self.input != Input::None && i32::from(self.height) < self.px(500.0)
    }

    pub(super) fn page(self) -> Area {
        Area::new(0, 0, self.width.into(), self.height.into())
    }

    /// This many units, in whole pixels.
    pub(super) fn px(self, units: f32) -> i32 {
        self.fine(units).round() as i32
    }

    pub(super) fn fine(self, units: f32) -> f32 {
        units * self.unit
    }

    /// The height of something to click on: `units`, or what a finger needs.
    pub(super) fn target(self, units: f32) -> i32 {
        if self.is_touch() {
            self.fine(FINGER.max(units)).ceil() as i32
        } else {
            self.px(units)
        }
    }

    pub(super) fn plain(self, units: f32) -> Font {
        Font {
            size: self.fine(units).round(),
            is_bold: false,
        }
    }

    pub(super) fn bold(self, units: f32) -> Font {
        Font {
            is_bold: true,
            ..self.plain(units)
        }
    }
}

//! How everything is drawn on this terminal.

use ratatui_core::style::{Color, Modifier, Style as TextStyle};

use super::{Capabilities, locale::Charset, palette::Palette, writing::BOLD};
use crate::{
    app::{Config, Lang, Look},
    journey::MOST_STARS,
};

pub(super) struct Style<'a> {
    pub palette: &'a Palette,
    pub look: Look,
    pub charset: Charset,
    pub lang: Lang,
}

impl<'a> Style<'a> {
    pub fn new(palette: &'a Palette, capabilities: Capabilities, config: &Config) -> Self {
        let look = match config.theme().look {
            Look::Smooth if capabilities.charset == Charset::Ascii => Look::Ascii,
            look => look,
        };
        Self {
            palette,
            look,
            charset: capabilities.charset,
            lang: config.lang,
        }
    }

    /// Whether frames and arrows may be more than ASCII.
    pub fn is_fancy(&self) -> bool {
        self.charset == Charset::Unicode && !self.look.is_letters()
    }

    pub fn accent(&self) -> TextStyle {
        BOLD.fg(self.palette.accent)
    }

    /// Text on a snake's colour, which can be read on any terminal's background.
    pub fn of_seat(&self, seat: usize) -> TextStyle {
        match self.palette.bodies[seat] {
            Color::Reset => TextStyle::new().add_modifier(Modifier::REVERSED),
            body => TextStyle::new().fg(self.palette.lettering[seat]).bg(body),
        }
    }

    pub fn stars(&self, earned: u8) -> String {
        let (full, empty) = if self.is_fancy() {
            ("★", "☆")
        } else {
            ("*", ".")
        };
        let mut stars = vec![full; earned.into()];
        stars.resize(MOST_STARS.into(), empty);
        stars.join(" ")
    }
}

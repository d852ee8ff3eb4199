//! Measuring, shortening and breaking text.

use super::{
    geometry::{Point, point},
    typeface::TYPEFACE,
};

/// The font has one weight. Bold prints it again, up to this share of its size further right.
const BOLD_SPREAD: f32 = 0.04;

/// A size and a weight of text.
#[derive(Clone, Copy)]
pub(super) struct Font {
    /// The side of a hanzi, in pixels.
    pub size: f32,
    pub is_bold: bool,
}

/// Tells `plot` how much of each pixel a character covers. A pixel may come up more than once.
pub(super) fn trace(
    character: char,
    size: f32,
    is_bold: bool,
    at: Point,
    mut plot: impl FnMut(i32, i32, f32),
) {
    TYPEFACE.trace(character, size, at, &mut plot);
    if is_bold {
        TYPEFACE.trace(
            character,
            size,
            at + point(BOLD_SPREAD * size, 0.0),
            &mut plot,
        );
    }
}

impl Font {
    pub fn advance(self, character: char) -> f32 {
        let spread = if self.is_bold { BOLD_SPREAD } else { 0.0 };
        (TYPEFACE.advance(character) + spread) * self.size
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars()
            .map(|character| self.advance(character))
            .sum::<f32>()
            .ceil() as i32
    }

    /// The same type, made smaller if the text would be wider than `room`, by at most a third.
    pub fn squeezed(self, text: &str, room: i32) -> Self {
        let share = (room as f32 / (self.width(text) + 1) as f32).clamp(0.67, 1.0);
        Self {
            size: (self.size * share).floor(),
            ..self
        }
    }

    /// The middle of a character's ink, from the start of its baseline.
    pub fn middle(self, character: char) -> Point {
        let bounds = TYPEFACE.bounds(character, self.size, Point::default());
        bounds.unwrap_or_default().centre()
    }

    /// The longest start of the text that fits.
    fn fitting(self, text: &str, room: i32) -> &str {
        let mut width = 0.0;
        let overflow = text.char_indices().find(|&(_, character)| {
            width += self.advance(character);
            width > room as f32
        });
        overflow.map_or(text, |(end, _)| &text[..end])
    }

    /// The text, with an ellipsis in place of what does not fit.
    pub fn shorten(self, text: &str, room: i32) -> String {
        if self.fitting(text, room) == text {
            return text.into();
        }
        if room < self.width("…") {
            return String::new();
        }
        format!("{}…", self.fitting(text, room - self.width("…")).trim_end())
    }

    /// At most `most` lines, broken at a space or before a hanzi where there is one.
    pub fn wrap(self, text: &str, room: i32, most: usize) -> Vec<String> {
        let is_hanzi = |character| ('\u{4e00}'..='\u{9fff}').contains(&character);
        let (mut lines, mut rest) = (Vec::new(), text);
        while lines.len() + 1 < most && self.fitting(rest, room) != rest {
            let full = self.fitting(rest, room).len();
            let places = rest
                .char_indices()
                .skip(1)
                .take_while(|&(place, _)| place <= full);
            let gap = places
                .filter(|&(_, character)| character == ' ' || is_hanzi(character))
                .last();
            let (line, after) = rest.split_at(gap.map_or(full, |(place, _)| place));
            lines.push(line.trim_end().into());
            rest = after.trim_start();
        }
        lines.push(self.shorten(rest, room));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        frontend::paint::typeface::{SMALL_FONT, Typeface},
        text::Lang,
    };
    use strum::VariantArray;

    const PLAIN: Font = Font {
        size: 10.0,
        is_bold: false,
    };

    #[test]
    fn the_small_font_has_every_character_that_the_game_writes() {
        let small = Typeface::parse(SMALL_FONT).unwrap();
        let texts = Lang::VARIANTS
            .iter()
            .flat_map(|lang| lang.source()[0].lines());
        let written = texts
            .flat_map(str::chars)
            .chain(' '..='~')
            .chain('¡'..='ÿ')
            .chain(['…']);
        let missing: String = written
            .filter(|&character| small.glyph(character).0 == 0)
            .collect();
        assert_eq!(missing, "", "cut the font again: see assets/font/README.md");
    }

    #[test]
    fn names_in_rare_hanzi_and_other_scripts_are_not_boxes() {
        for character in "蟒蛇ЗмейкаΦίδιへび뱀ế".chars() {
            assert_ne!(TYPEFACE.glyph(character).0, 0, "{character}");
        }
    }

    #[test]
    fn lines_break_between_words_and_never_before_chinese_punctuation() {
        assert_eq!(
            PLAIN.wrap("one two three", PLAIN.width("one two th"), 3),
            ["one two", "three"]
        );
        assert_eq!(PLAIN.wrap("你撞到了。再玩", 41, 3), ["你撞到", "了。再玩"]);
    }

    #[test]
    fn what_does_not_fit_ends_in_an_ellipsis() {
        let lines = PLAIN.wrap(&"x".repeat(500), 60, 2);
        assert!(lines.len() == 2 && lines[1].ends_with('…'), "{lines:?}");
        assert!(lines.iter().all(|line| PLAIN.width(line) <= 60));
    }
}

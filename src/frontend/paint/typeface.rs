//! The built-in font's file. Only its TrueType outlines are read, which keeps the readers of every other
//! kind of font out of the browser's page.

use std::sync::LazyLock;

use ab_glyph_rasterizer::Rasterizer;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

use super::geometry::{Area, Point, point};

/// A page must load quickly, so a browser gets only the characters of the game's own texts.
#[cfg(any(target_family = "wasm", test))]
pub(super) const SMALL_FONT: &[u8] = include_bytes!("../../../assets/font/micro-hei-subset.ttf");

/// It is read in place, so only the characters that are drawn are ever loaded.
pub(super) static TYPEFACE: LazyLock<Typeface> = LazyLock::new(|| {
    #[cfg(target_family = "wasm")]
    let bytes = SMALL_FONT;
    #[cfg(not(target_family = "wasm"))]
    let bytes = include_bytes!("../../../assets/font/micro-hei.ttf");
    Typeface::parse(bytes).expect("a test reads the font")
});

pub(super) struct Typeface {
    characters: cmap::Subtable<'static>,
    advances: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
    units_per_em: f32,
}

impl Typeface {
    pub fn parse(bytes: &'static [u8]) -> Option<Self> {
        let face = RawFace::parse(bytes, 0).ok()?;
        let table = |name| face.table(Tag::from_bytes(name));
        let head = head::Table::parse(table(b"head")?)?;
        let glyphs = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let metrics = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let places = loca::Table::parse(glyphs, head.index_to_location_format, table(b"loca")?)?;
        Some(Self {
            characters: cmap::Table::parse(table(b"cmap")?)?.subtables.get(0)?,
            advances: hmtx::Table::parse(metrics, glyphs, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(places, table(b"glyf")?)?,
            units_per_em: head.units_per_em.into(),
        })
    }

    /// A character that the font lacks gets glyph 0, an empty box.
    pub fn glyph(&self, character: char) -> GlyphId {
        self.characters
            .glyph_index(character.into())
            .unwrap_or_default()
    }

    /// A character's width, where a hanzi's is 1.
    pub fn advance(&self, character: char) -> f32 {
        f32::from(self.advances.advance(self.glyph(character)).unwrap_or(0)) / self.units_per_em
    }

    /// The pixels that a character touches if its baseline starts `at`. A blank touches none.
    pub fn bounds(&self, character: char, size: f32, at: Point) -> Option<Area> {
        let units = self.outlines.bbox(self.glyph(character))?;
        let pixels = |units: i16| f32::from(units) * size / self.units_per_em;
        Some(Area {
            left: (at.x + pixels(units.x_min)).floor() as i32,
            top: (at.y - pixels(units.y_max)).floor() as i32,
            right: (at.x + pixels(units.x_max)).ceil() as i32,
            bottom: (at.y - pixels(units.y_min)).ceil() as i32,
        })
    }

    /// Tells `plot` how much of each of those pixels the character covers.
    pub fn trace(
        &self,
        character: char,
        size: f32,
        at: Point,
        mut plot: impl FnMut(i32, i32, f32),
    ) {
        // The stated bounds may be a little too tight.
        let Some(bounds) = self
            .bounds(character, size, at)
            .map(|bounds| bounds.inset(-1))
        else {
            return;
        };
        let mut pen = Pen {
            rasterizer: Rasterizer::new(bounds.width() as usize, bounds.height() as usize),
            origin: at - bounds.corner(),
            scale: size / self.units_per_em,
            last: Default::default(),
        };
        self.outlines.outline(self.glyph(character), &mut pen);
        pen.rasterizer.for_each_pixel_2d(|x, y, cover| {
            plot(bounds.left + x as i32, bounds.top + y as i32, cover)
        });
    }
}

/// Takes an outline from the font's units to the rasteriser's pixels.
struct Pen {
    rasterizer: Rasterizer,
    origin: Point,
    scale: f32,
    last: ab_glyph_rasterizer::Point,
}

impl Pen {
    fn pixel(&self, x: f32, y: f32) -> ab_glyph_rasterizer::Point {
        let Point { x, y } = self.origin + point(x, -y) * self.scale;
        ab_glyph_rasterizer::point(x, y)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.last = self.pixel(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let from = self.last;
        self.move_to(x, y);
        self.rasterizer.draw_line(from, self.last);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let from = self.last;
        self.move_to(x, y);
        self.rasterizer
            .draw_quad(from, self.pixel(control_x, control_y), self.last);
    }

    // TrueType has no cubic curves, and each of its contours ends where it began.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}

    fn close(&mut self) {}
}

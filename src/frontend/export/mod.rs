//! A replay as the bytes of a GIF or a PNG. Nothing here needs a file, a thread or a clock.

mod gif;
mod palette;
mod schedule;

pub use self::gif::gif;
use super::paint::{Canvas, Mouse, Scene, Viewport};
use crate::{
    app::{Config, View, name_tags, replay_view},
    game::replay::Playback,
};

/// The longer side of the board in a PNG, in pixels.
const PNG_BOARD_SIDE: i32 = 840;

/// The board after `moves` moves, or at its end, in the theme and the language of `config`.
/// Each of several snakes has its player's name beside it.
pub fn png(
    playback: &mut Playback,
    moves: u64,
    config: &Config,
) -> Result<Vec<u8>, png::EncodingError> {
    playback.seek(moves);
    let mut view = replay_view(playback, config.theme(), config.lang);
    view.tags = name_tags(&view.stats);
    let Picture { width, height, rgb } = picture(&view, PNG_BOARD_SIDE);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}

/// Three bytes for each pixel, row by row.
pub struct Picture {
    pub width: u16,
    pub height: u16,
    pub rgb: Vec<u8>,
}

/// A view whose board has about `board_side` pixels on its longer side.
pub fn picture(view: &View, board_side: i32) -> Picture {
    let viewport = Viewport::around(view, board_side);
    let mut canvas = Canvas::default();
    canvas.paint(&Scene::of(view, viewport, Mouse::default()));
    let mut rgb = Vec::with_capacity(3 * canvas.pixels().len());
    for pixel in canvas.pixels() {
        rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    Picture {
        width: viewport.width,
        height: viewport.height,
        rgb,
    }
}

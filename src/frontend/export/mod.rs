//! A replay as the bytes of a GIF or a PNG. Nothing here needs a file, a thread or a clock.

mod gif;
mod palette;
mod schedule;

pub use self::gif::gif;
use super::paint::{Canvas, Mouse, Scene, Viewport};
use crate::{
    app::{Config, Overlay, Stat, Tag, View, scoreboard, wording},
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
    let mut view = view_of(playback, config);
    view.tags = name_tags(&view);
    let viewport = Viewport::around(&view, PNG_BOARD_SIDE);
    let mut canvas = Canvas::default();
    canvas.paint(&Scene::of(&view, viewport, Mouse::default()));

    let mut rgb = Vec::with_capacity(3 * canvas.pixels().len());
    for pixel in canvas.pixels() {
        rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, viewport.width.into(), viewport.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}

/// The replay at its present move, with no keys to press.
fn view_of<'a>(playback: &'a Playback, config: &'a Config) -> View<'a> {
    let (game, replay, lang) = (playback.game(), playback.replay(), config.lang);
    let mut view = View::of(game, config.theme());
    view.stats = scoreboard(game, &replay.players, false, lang);
    view.stats.push(Stat {
        label: lang.say("moves"),
        value: game.moves(),
        ..Stat::default()
    });
    view.badge = match replay.players[0].name() {
        Some(name) if replay.players.len() == 1 => Some(name.into()),
        _ => (replay.assisted && replay.players.len() == 1).then(|| lang.say("autopilot")),
    };
    view.progress = Some(game.moves() as f32 / playback.moves().max(1) as f32);
    if game.outcome().is_some() {
        let ending = wording::ending(game, &replay.players, false, lang);
        view.overlay = Some(Overlay::Banner(ending));
    }
    view
}

fn name_tags(view: &View) -> Vec<Tag> {
    let mut tags = Vec::new();
    for stat in &view.stats {
        if let Some(seat) = stat.seat {
            let text = stat.label.clone();
            tags.push(Tag { seat, text });
        }
    }
    tags
}

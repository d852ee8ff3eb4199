//! A replay as an animated GIF.

mod palette;
mod schedule;

use std::{borrow::Cow, time::Duration};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use palette::Palette;
use schedule::Shot;

use super::paint::{Area, Canvas, Mouse, Scene, Sheet};
use crate::{
    app::{Config, Motion, Overlay, Stat, View, scoreboard, wording},
    game::replay::Playback,
};

/// The longer side of the board, in pixels.
const BOARD_SIDE: i32 = 480;
/// The palette is chosen from about this many frames.
const SAMPLES: usize = 24;

/// The bytes of a GIF that shows the whole replay, in the theme and the language of `config`.
pub fn export(playback: &mut Playback, config: &Config) -> Result<Vec<u8>, EncodingError> {
    let shots = schedule::shots(
        playback.moves(),
        playback.game().rules().speed,
        !config.reduced_motion,
    );
    let sheet = Sheet::around(&View::of(playback.game(), config.theme()), BOARD_SIDE);
    let mut camera = Camera {
        playback,
        config,
        sheet,
        canvas: Canvas::default(),
        meal: None,
    };

    let mut census = palette::Census::default();
    for shot in shots
        .iter()
        .step_by(shots.len().div_ceil(SAMPLES))
        .chain(shots.last())
    {
        camera.shoot(shot);
        census.count(camera.canvas.pixels());
    }
    let mut palette = census.palette();

    let mut encoder = Encoder::new(Vec::new(), sheet.width, sheet.height, &palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    (camera.canvas, camera.meal) = Default::default();
    let mut shown = vec![Palette::CLEAR; usize::from(sheet.width) * usize::from(sheet.height)];
    for shot in &shots {
        let changes = camera.shoot(shot);
        let mut frame = difference(
            camera.canvas.pixels(),
            &changes,
            sheet.width.into(),
            &mut shown,
            &mut palette,
        );
        frame.delay = (shot.length.as_millis() / 10) as u16;
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner()
}

struct Camera<'a> {
    playback: &'a mut Playback,
    config: &'a Config,
    sheet: Sheet,
    canvas: Canvas,
    /// The move of the latest meal that was seen being eaten, and when.
    meal: Option<(u64, Duration)>,
}

impl Camera<'_> {
    /// Paints one frame, and returns the areas that may differ from the last.
    fn shoot(&mut self, shot: &Shot) -> Vec<Area> {
        self.playback.seek(shot.moves);
        let (game, lang) = (self.playback.game(), self.config.lang);
        self.meal = self
            .meal
            .filter(|&(moves, _)| moves == game.last_meal() && shot.glide.is_some());
        if game.snakes().iter().any(|snake| snake.grew()) && shot.glide.is_some() {
            self.meal.get_or_insert((game.moves(), shot.time));
        }

        let mut view = View::of(game, self.config.theme());
        let since_meal = self.meal.map(|(_, time)| shot.time.saturating_sub(time));
        view.motion = Motion {
            glide: shot.glide.unwrap_or(1.0),
            since_meal,
            since_end: shot.since_end,
        };
        view.stats = scoreboard(game, &self.playback.replay().players, false, lang);
        view.stats.push(Stat {
            label: lang.say("moves"),
            value: game.moves(),
            ..Stat::default()
        });
        view.badge = self
            .playback
            .replay()
            .assisted
            .then(|| lang.say("autopilot"));
        view.progress = Some(game.moves() as f32 / self.playback.moves().max(1) as f32);
        view.overlay = game.outcome().filter(|_| shot.has_banner).map(|_| {
            Overlay::Banner(wording::ending(
                game,
                &self.playback.replay().players,
                false,
                lang,
            ))
        });
        self.canvas
            .paint(&Scene::of(&view, self.sheet, Mouse::default()))
    }
}

/// The frame that turns `shown` into `pixels`: as small as can be, and clear where nothing changes.
fn difference(
    pixels: &[u32],
    changes: &[Area],
    width: usize,
    shown: &mut [u8],
    palette: &mut Palette,
) -> Frame<'static> {
    let mut layer = vec![Palette::CLEAR; shown.len()];
    for place in changes.iter().flat_map(|area| area.rows(width)).flatten() {
        let index = palette.index(pixels[place]);
        if std::mem::replace(&mut shown[place], index) != index {
            layer[place] = index;
        }
    }
    let bounds = changes
        .iter()
        .copied()
        .reduce(Area::joined)
        .unwrap_or(Area {
            left: 0,
            top: 0,
            right: 1,
            bottom: 1,
        });
    Frame {
        left: bounds.left as u16,
        top: bounds.top as u16,
        width: bounds.width() as u16,
        height: bounds.height() as u16,
        buffer: Cow::Owned(
            bounds
                .rows(width)
                .map(|row| &layer[row])
                .collect::<Vec<_>>()
                .concat(),
        ),
        transparent: Some(Palette::CLEAR),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

//! A replay as an animated GIF.

use std::{borrow::Cow, time::Duration};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{
    name_tags,
    palette::{Histogram, Palette},
    schedule::{self, Shot},
};
use crate::{
    app::{Config, Effect, replay_view},
    frontend::paint::{Area, Canvas, Mouse, Scene, Viewport},
    game::{Event, replay::Playback},
};

/// The longer side of the board, in pixels.
const BOARD_SIDE: i32 = 480;
/// The palette is chosen from about this many frames.
const SAMPLES: usize = 24;
/// No effect lasts longer.
const EFFECT_SPAN: Duration = Duration::from_secs(1);

/// The whole replay in at most half a minute, in the theme and the language of `config`.
pub fn gif(playback: &mut Playback, config: &Config) -> Result<Vec<u8>, EncodingError> {
    let speed = playback.game().rules().speed;
    let shots = schedule::shots(playback.moves(), speed, !config.reduced_motion);
    let viewport = Viewport::around(
        &replay_view(playback, config.theme(), config.lang),
        BOARD_SIDE,
    );

    let mut histogram = Histogram::default();
    let mut camera = Camera::new(playback, config, viewport);
    let samples = shots.iter().step_by(shots.len().div_ceil(SAMPLES));
    for shot in samples.chain(shots.last()) {
        camera.shoot(shot);
        histogram.count(camera.canvas.pixels());
    }
    let mut palette = histogram.palette();

    let (width, height) = (viewport.width, viewport.height);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut camera = Camera::new(playback, config, viewport);
    let mut shown = vec![Palette::CLEAR; usize::from(width) * usize::from(height)];
    for shot in &shots {
        let changes = camera.shoot(shot);
        let pixels = camera.canvas.pixels();
        let mut frame = difference(pixels, &changes, width.into(), &mut shown, &mut palette);
        frame.delay = (shot.length.as_millis() / 10) as u16;
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner()
}

/// Paints the frames of a replay, from first to last.
struct Camera<'a> {
    playback: &'a mut Playback,
    config: &'a Config,
    viewport: Viewport,
    canvas: Canvas,
    /// The move of the last frame.
    moves: u64,
    /// The events that were seen lately, each with its time.
    events: Vec<(Event, Duration)>,
}

impl<'a> Camera<'a> {
    fn new(playback: &'a mut Playback, config: &'a Config, viewport: Viewport) -> Self {
        Self {
            playback,
            config,
            viewport,
            canvas: Canvas::default(),
            moves: 0,
            events: Vec::new(),
        }
    }

    /// Paints one frame, and returns the areas that may differ from the last.
    fn shoot(&mut self, shot: &Shot) -> Vec<Area> {
        self.playback.seek(shot.moves);
        if shot.moves != self.moves {
            self.moves = shot.moves;
            for &event in self.playback.game().events() {
                self.events.push((event, shot.time));
            }
        }
        let is_animated = shot.glide.is_some() || shot.since_end.is_some();
        self.events
            .retain(|&(_, time)| is_animated && shot.time < time + EFFECT_SPAN);

        let mut view = replay_view(self.playback, self.config.theme(), self.config.lang);
        view.motion.glide = shot.glide.unwrap_or(1.0);
        view.motion.since_end = shot.since_end;
        for &(event, time) in &self.events {
            let age = shot.time.saturating_sub(time);
            view.effects.push(Effect { event, age });
        }
        if shot.moves == 0 {
            view.tags = name_tags(&view.stats);
        }
        if !shot.has_banner {
            view.overlay = None;
        }
        self.canvas
            .paint(&Scene::of(&view, self.viewport, Mouse::default()))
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

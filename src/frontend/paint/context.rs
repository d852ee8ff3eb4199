//! What every part of a scene is drawn from.

use std::time::Duration;

use super::{
    colour::Shades, geometry::Area, layout::PageLayout, targets::Mouse, viewport::Viewport,
};
use crate::{
    app::{Look, View},
    game::Event,
};

/// How long the effect of an event lasts.
const EFFECT: Duration = Duration::from_millis(600);
/// How long it takes from the end of a game until its card is there.
pub(in crate::frontend) const END_EFFECT: Duration = Duration::from_millis(700);

pub(super) struct Context<'a> {
    pub view: &'a View<'a>,
    pub viewport: Viewport,
    pub layout: PageLayout,
    pub shades: Shades,
    pub mouse: Mouse,
    /// How far the effect of the game's end has run, from 0 to 1. With none running it is 1.
    pub end: f32,
}

/// How much of `length` has passed, from 0 to 1. What never began counts as over.
pub(super) fn progress(since: Option<Duration>, length: Duration) -> f32 {
    since.map_or(1.0, |since| since.div_duration_f32(length).min(1.0))
}

impl<'a> Context<'a> {
    pub fn new(view: &'a View<'a>, viewport: Viewport, mouse: Mouse) -> Self {
        Self {
            view,
            viewport,
            layout: PageLayout::of(view, viewport),
            shades: Shades::page(view.theme),
            mouse,
            end: progress(view.motion.since_end, END_EFFECT),
        }
    }

    /// The events whose effects still show, newest first, each with how far it has run.
    pub fn effects(&self) -> impl Iterator<Item = (Event, f32)> {
        let is_smooth = self.view.theme.look == Look::Smooth;
        let effects = self.view.effects.iter().rev();
        effects
            .filter(move |effect| is_smooth && effect.age < EFFECT)
            .filter(|effect| !matches!(effect.event, Event::Drifted { .. }))
            .map(|effect| (effect.event, progress(Some(effect.age), EFFECT)))
    }

    /// How far the effect of the latest such event has run. With none running it is 1.
    pub fn since(&self, is_wanted: impl Fn(Event) -> bool) -> f32 {
        let mut wanted = self.effects().filter(|&(event, _)| is_wanted(event));
        wanted.next().map_or(1.0, |(_, run)| run)
    }

    /// Moves played, with the share of the last one. What keeps time by this rests while the game does.
    pub fn clock(&self, period: u64) -> f32 {
        (self.view.game.moves() % period) as f32 + self.view.motion.glide
    }

    pub fn is_hovered(&self, area: Area) -> bool {
        self.mouse.at.is_some_and(|at| area.contains(at))
    }
}

//! What a mouse or a finger can do in a scene.

use super::geometry::{Area, Point};
use crate::app::Action;

/// What a scene must know of the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mouse {
    pub at: Option<Point>,
    /// The row that a menu is scrolled to. The scene moves it only to keep the selected row in sight.
    pub first_row: usize,
}

/// Something to click on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Button(Action),
    /// A part of this row of the menu, which acts once the row is selected.
    Row(usize, Action),
    /// A replay's progress bar.
    Track,
}

/// Where the targets of a scene are.
#[derive(Debug, Default)]
pub struct Targets {
    /// From back to front.
    pub(super) regions: Vec<(Area, Target)>,
    /// The row that the menu is really scrolled to.
    pub(super) first_row: usize,
    /// The height of the menu's rows, in pixels.
    pub(super) row_height: i32,
}

impl Targets {
    pub(super) fn add(&mut self, area: Area, target: Target) {
        self.regions.push((area, target));
    }

    pub fn at(&self, at: Point) -> Option<Target> {
        self.regions
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, target)| target)
    }

    /// The jump to the part of the progress bar that is nearest to `at`, if there is a bar.
    pub fn seek(&self, at: Point) -> Option<Action> {
        let (track, _) = self
            .regions
            .iter()
            .find(|(_, target)| *target == Target::Track)?;
        let share = (at.x - track.left as f32) / (track.width() - 1).max(1) as f32;
        Some(Action::Seek(share.clamp(0.0, 1.0).into()))
    }
}

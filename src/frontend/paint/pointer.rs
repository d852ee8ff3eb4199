//! From what a mouse or a finger does to actions.

use super::{
    geometry::Point,
    targets::{Mouse, Target, Targets},
};
use crate::app::{Action, MenuPage};

/// A mouse or a finger over the scene that is on screen.
#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    targets: Targets,
    is_seeking: bool,
    /// Whether the wheel has chosen a row since the mouse last did.
    has_scrolled: bool,
    /// Scrolling that has not yet added up to a row.
    spare_rows: f32,
}

impl Pointer {
    /// What the next scene must know.
    pub fn mouse(&self) -> Mouse {
        Mouse {
            at: self.at,
            first_row: self.targets.first_row,
        }
    }

    /// Takes the targets of the scene that is now on screen.
    pub fn set_targets(&mut self, targets: Targets) {
        self.targets = targets;
    }

    /// What lies at a point of that scene.
    pub fn target_at(&self, at: Point) -> Option<Target> {
        self.targets.at(at)
    }

    /// The jump to the part of a replay's progress bar that is nearest to a point.
    pub fn seek(&self, at: Point) -> Option<Action> {
        self.targets.seek(at)
    }

    fn target(&self) -> Option<Target> {
        self.targets.at(self.at?)
    }

    pub fn is_on_target(&self) -> bool {
        self.is_seeking || self.target().is_some()
    }

    /// `None` if the picture stays as it is.
    pub fn moved(&mut self, at: Point) -> Option<Vec<Action>> {
        let before = self.target();
        if self.at.replace(at) == Some(at) {
            return None;
        }
        self.has_scrolled = false;
        match self.target() {
            _ if self.is_seeking => Some(Vec::from_iter(self.targets.seek(at))),
            Some(Target::Row(row, _)) => Some(vec![Action::Select(row)]),
            target => (target != before).then(Vec::new),
        }
    }

    pub fn left(&mut self) {
        self.at = None;
    }

    pub fn pressed(&mut self) -> Vec<Action> {
        self.is_seeking = self.target() == Some(Target::Track);
        match self.target() {
            Some(Target::Button(action)) => vec![action],
            // The wheel may have lit another row than the one under the mouse.
            Some(Target::Row(_, action)) if self.has_scrolled => vec![action],
            Some(Target::Row(row, action)) => vec![Action::Select(row), action],
            Some(Target::Track) => Vec::from_iter(self.at.and_then(|at| self.targets.seek(at))),
            None => Vec::new(),
        }
    }

    pub fn released(&mut self) {
        self.is_seeking = false;
    }

    /// A finger has touched this point and left it again.
    pub fn tapped(&mut self, at: Point) -> Vec<Action> {
        self.at = Some(at);
        self.has_scrolled = false;
        let actions = self.pressed();
        self.released();
        self.left();
        actions
    }

    /// Scrolls a menu down by this many rows. The selection moves with them.
    pub fn scrolled(&mut self, rows: f32, page: &MenuPage) -> Action {
        self.spare_rows += rows;
        let rows = self.spare_rows as isize;
        self.spare_rows = self.spare_rows.fract();
        self.has_scrolled = true;
        self.targets.first_row = self.targets.first_row.saturating_add_signed(rows);
        Action::Select(row_after(page, rows))
    }

    /// Scrolls a menu down by this many pixels, as a touchpad or a finger does.
    pub fn scrolled_pixels(&mut self, pixels: f32, page: &MenuPage) -> Action {
        self.scrolled(pixels / self.targets.row_height.max(1) as f32, page)
    }
}

/// The row that many further on than the selected one, or the nearest that can be selected.
pub(in crate::frontend) fn row_after(page: &MenuPage, rows: isize) -> usize {
    let (mut place, mut selected) = (page.selected, page.selected);
    let mut left = rows.abs();
    while left > 0 {
        place = place.wrapping_add_signed(rows.signum());
        match page.rows.get(place) {
            Some(row) if row.is_heading => {}
            Some(_) => {
                selected = place;
                left -= 1;
            }
            None => break,
        }
    }
    selected
}

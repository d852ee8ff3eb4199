//! From what the mouse does to actions.

use winit::{dpi::PhysicalPosition, event::MouseScrollDelta};

use crate::{
    app::{Action, MenuPage},
    frontend::paint::{Mouse, Point, Target, Targets},
};

/// How far a touchpad scrolls for each row of a menu.
const PIXELS_A_ROW: f32 = 40.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Option<Point>,
    /// Those of the scene on screen.
    targets: Targets,
    is_dragging: bool,
    /// Scrolling that has not yet added up to a row.
    spare_rows: f32,
}

impl Pointer {
    pub fn mouse(&self) -> Mouse {
        Mouse {
            at: self.at,
            first_row: self.targets.first_row,
        }
    }

    pub fn set_targets(&mut self, targets: Targets) {
        self.targets = targets;
    }

    fn target(&self) -> Option<Target> {
        self.targets.at(self.at?)
    }

    pub fn is_on_target(&self) -> bool {
        self.is_dragging || self.target().is_some()
    }

    /// `None` if the picture stays as it is.
    pub fn moved(&mut self, position: PhysicalPosition<f64>) -> Option<Vec<Action>> {
        let (before, at) = (
            self.target(),
            Point {
                x: position.x as f32,
                y: position.y as f32,
            },
        );
        if self.at.replace(at) == Some(at) {
            return None;
        }
        match self.target() {
            _ if self.is_dragging => Some(Vec::from_iter(self.targets.seek(at))),
            Some(Target::Row(row, _)) => Some(vec![Action::Select(row)]),
            target => (target != before).then(Vec::new),
        }
    }

    pub fn left(&mut self) {
        self.at = None;
    }

    pub fn pressed(&mut self) -> Vec<Action> {
        self.is_dragging = self.target() == Some(Target::Track);
        match self.target() {
            Some(Target::Button(action)) => vec![action],
            Some(Target::Row(row, action)) => vec![Action::Select(row), action],
            Some(Target::Track) => Vec::from_iter(self.at.and_then(|at| self.targets.seek(at))),
            None => Vec::new(),
        }
    }

    pub fn released(&mut self) {
        self.is_dragging = false;
    }

    /// The rows and the selection move together, so the selection stays under the mouse.
    pub fn scrolled(&mut self, delta: MouseScrollDelta, page: &MenuPage) -> Action {
        self.spare_rows -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_ROW,
        };
        let rows = self.spare_rows as isize;
        self.spare_rows = self.spare_rows.fract();
        self.targets.first_row = self.targets.first_row.saturating_add_signed(rows);
        Action::Select(
            page.selected
                .saturating_add_signed(rows)
                .min(page.rows.len() - 1),
        )
    }
}

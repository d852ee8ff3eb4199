//! Pictures of the app, for the window and for GIFs. Nothing here needs a display or reads a clock.
//!
//! ```
//! use smart_snake::app::{Theme, View};
//! use smart_snake::frontend::paint::{Canvas, Mouse, Scene, Sheet};
//! use smart_snake::game::{Game, Rules};
//!
//! let (game, theme) = (Game::new(Rules::default(), 7)?, Theme::built_in().next().unwrap());
//! let scene = Scene::of(&View::of(&game, theme), Sheet::new(640, 480), Mouse::default());
//! let mut canvas = Canvas::default();
//! canvas.paint(&scene);
//! assert_eq!(canvas.pixels().len(), 640 * 480);
//! # Ok::<(), smart_snake::game::RuleError>(())
//! ```

mod banner;
mod board;
mod canvas;
mod colour;
mod figure;
mod font;
mod geometry;
mod hud;
mod icon;
mod layout;
mod menu;
mod sketch;
mod targets;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use canvas::Canvas;
use colour::Shades;
pub use geometry::{Area, Point};
pub use icon::icon;
use layout::Layout;
pub use layout::Sheet;
use sketch::{Mark, Sketch};
pub use targets::{Mouse, Target, Targets};

use crate::app::{Look, Motion, Overlay, View};

/// How long the effects of a meal and of a game's end last.
const MEAL_EFFECT: Duration = Duration::from_millis(450);
pub(super) const END_EFFECT: Duration = Duration::from_millis(700);

/// A view laid out on a sheet, ready for a [`Canvas`].
pub struct Scene {
    page: Area,
    marks: Vec<Mark>,
    pub targets: Targets,
    /// Whether the same state will look different a moment later.
    pub is_moving: bool,
}

/// What the parts of a scene are drawn from.
struct Plan<'a> {
    view: &'a View<'a>,
    sheet: Sheet,
    layout: Layout,
    shades: Shades,
    mouse: Mouse,
    /// How far each effect has run, from 0 to 1. With none running it is 1.
    meal: f32,
    end: f32,
}

impl Scene {
    pub fn of(view: &View, sheet: Sheet, mouse: Mouse) -> Self {
        let Motion {
            glide,
            since_meal,
            since_end,
        } = view.motion;
        let run = |since: Option<Duration>, length| {
            since.map_or(1.0, |since| since.div_duration_f32(length).min(1.0))
        };
        let (meal, end) = (run(since_meal, MEAL_EFFECT), run(since_end, END_EFFECT));
        let plan = Plan {
            view,
            sheet,
            layout: Layout::of(view, sheet),
            shades: Shades::page(view.theme),
            mouse,
            meal,
            end,
        };

        let (mut sketch, mut targets) = (Sketch::new(sheet.page()), Targets::default());
        sketch.fill(sheet.page(), plan.shades.ground);
        board::draw(&mut sketch, &plan);
        hud::draw(&mut sketch, &mut targets, &plan);
        match &view.overlay {
            Some(Overlay::Banner(banner)) => banner::draw(&mut sketch, banner, &plan),
            Some(Overlay::Menu(page)) => menu::draw(&mut sketch, &mut targets, page, &plan),
            None => {}
        }
        let is_moving = end < 1.0 || view.theme.look == Look::Smooth && glide.min(meal) < 1.0;
        Self {
            page: sheet.page(),
            marks: sketch.marks,
            targets,
            is_moving,
        }
    }
}

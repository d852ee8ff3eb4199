//! Pictures of the app, for the window and for GIFs. Nothing here needs a display or reads a clock.
//!
//! ```
//! use smart_snake::app::{Theme, View};
//! use smart_snake::frontend::paint::{Canvas, Mouse, Scene, Viewport};
//! use smart_snake::game::{Game, Rules};
//!
//! let (game, theme) = (Game::new(Rules::default(), 7)?, Theme::built_in().next().unwrap());
//! let scene = Scene::of(&View::of(&game, theme), Viewport::new(640, 480), Mouse::default());
//! let mut canvas = Canvas::default();
//! canvas.paint(&scene);
//! assert_eq!(canvas.pixels().len(), 640 * 480);
//! # Ok::<(), smart_snake::game::RuleError>(())
//! ```

mod banner;
mod board;
mod canvas;
mod colour;
mod display_list;
mod font;
mod geometry;
mod hud;
mod icon;
mod layout;
mod menu;
mod shape;
mod targets;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use canvas::Canvas;
use colour::Shades;
use display_list::{DisplayList, DrawOp};
pub use geometry::{Area, Point};
pub use icon::icon;
use layout::PageLayout;
pub use layout::Viewport;
pub use targets::{Mouse, Target, Targets};

use crate::app::{Look, Motion, Overlay, View};

/// How long the effects of a meal and of a game's end last.
const MEAL_EFFECT: Duration = Duration::from_millis(450);
pub(super) const END_EFFECT: Duration = Duration::from_millis(700);

/// A view laid out on a viewport, ready for a [`Canvas`].
pub struct Scene {
    page: Area,
    ops: Vec<DrawOp>,
    pub targets: Targets,
    /// Whether the same state will look different a moment later.
    pub is_moving: bool,
}

/// What the parts of a scene are drawn from.
struct Context<'a> {
    view: &'a View<'a>,
    viewport: Viewport,
    layout: PageLayout,
    shades: Shades,
    mouse: Mouse,
    /// How far each effect has run, from 0 to 1. With none running it is 1.
    meal: f32,
    end: f32,
}

impl Scene {
    pub fn of(view: &View, viewport: Viewport, mouse: Mouse) -> Self {
        let Motion {
            glide,
            since_meal,
            since_end,
        } = view.motion;
        let run = |since: Option<Duration>, length| {
            since.map_or(1.0, |since| since.div_duration_f32(length).min(1.0))
        };
        let (meal, end) = (run(since_meal, MEAL_EFFECT), run(since_end, END_EFFECT));
        let cx = Context {
            view,
            viewport,
            layout: PageLayout::of(view, viewport),
            shades: Shades::page(view.theme),
            mouse,
            meal,
            end,
        };

        let (mut list, mut targets) = (DisplayList::new(viewport.page()), Targets::default());
        list.fill(viewport.page(), cx.shades.ground);
        board::draw(&mut list, &cx);
        hud::draw(&mut list, &mut targets, &cx);
        match &view.overlay {
            Some(Overlay::Banner(banner)) => banner::draw(&mut list, banner, &cx),
            Some(Overlay::Menu(page)) => menu::draw(&mut list, &mut targets, page, &cx),
            None => {}
        }
        let is_moving = end < 1.0 || view.theme.look == Look::Smooth && glide.min(meal) < 1.0;
        Self {
            page: viewport.page(),
            ops: list.ops,
            targets,
            is_moving,
        }
    }
}

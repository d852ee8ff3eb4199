//! Pictures of the app, for the window, the browser and GIFs. Nothing here needs a display or reads a clock.
//!
//! A [`Scene`] lays a view out as a display list, and a [`Canvas`] paints what differs from the last one.
//!
//! ```
//! use smart_snake::app::{Theme, View};
//! use smart_snake::frontend::paint::{Canvas, Mouse, Scene, Viewport};
//! use smart_snake::game::{Game, Rules};
//!
//! let game = Game::new(Rules::default(), 7)?;
//! let view = View::of(&game, Theme::built_in().next().unwrap());
//! let mut canvas = Canvas::default();
//! canvas.paint(&Scene::of(&view, Viewport::new(640, 480), Mouse::default()));
//! assert_eq!(canvas.pixels().len(), 640 * 480);
//! # Ok::<(), smart_snake::game::RuleError>(())
//! ```

mod banner;
mod board;
mod canvas;
mod colour;
mod context;
mod display_list;
mod font;
mod footer;
mod geometry;
mod header;
mod icon;
mod layout;
mod log;
mod menu;
mod pixels;
mod pointer;
mod scene;
mod shape;
mod targets;
#[cfg(test)]
mod tests;
mod transform;
mod typeface;
mod viewport;
mod widgets;

pub use canvas::Canvas;
pub(super) use context::END_EFFECT;
pub use geometry::{Area, Point};
pub use icon::icon;
pub use pointer::Pointer;
#[cfg(not(target_family = "wasm"))]
pub(super) use pointer::row_after;
pub use scene::Scene;
pub use targets::{Mouse, Target, Targets};
pub use viewport::Viewport;

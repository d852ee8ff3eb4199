//! A whole picture, put together from its parts.

use super::{
    banner, board,
    context::Context,
    display_list::{DisplayList, DrawOp},
    footer,
    geometry::Area,
    header, log, menu,
    targets::{Mouse, Targets},
    viewport::Viewport,
};
use crate::app::{Look, Overlay, View};

/// A view laid out in a viewport, ready for a [`Canvas`](super::Canvas).
pub struct Scene {
    pub(super) page: Area,
    pub(super) ops: Vec<DrawOp>,
    pub targets: Targets,
    /// Whether the same state will look different a moment later.
    pub is_moving: bool,
}

impl Scene {
    pub fn of(view: &View, viewport: Viewport, mouse: Mouse) -> Self {
        let cx = Context::new(view, viewport, mouse);
        let mut list = DisplayList::new(viewport.page());
        let mut targets = Targets::default();
        let has_motion = view.motion.glide < 1.0 || cx.effects().next().is_some();
        let mut is_moving = cx.end < 1.0 || (view.theme.look == Look::Smooth && has_motion);

        list.fill(viewport.page(), cx.shades.ground);
        board::draw(&mut list, &cx);
        header::draw(&mut list, &mut targets, &cx);
        footer::draw(&mut list, &mut targets, &cx);
        log::draw(&mut list, &cx);
        match &view.overlay {
            Some(Overlay::Banner(banner)) => {
                banner::draw(&mut list, &mut targets, banner, &cx);
                is_moving |= banner::party(banner, &cx) < 1.0;
            }
            Some(Overlay::Menu(page)) => menu::draw(&mut list, &mut targets, page, &cx),
            None => {}
        }
        Self {
            page: viewport.page(),
            ops: list.ops,
            targets,
            is_moving,
        }
    }
}

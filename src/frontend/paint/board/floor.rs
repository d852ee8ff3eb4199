//! What holds for everything on the floor: it casts a shadow, and it is seen across an edge that wraps.

use crate::{
    frontend::paint::{
        context::Context,
        display_list::DisplayList,
        geometry::{Point, point},
    },
    game::Walls,
};

/// Draws things with their shadows.
pub(super) fn standing(list: &mut DisplayList, cx: &Context, draw: impl FnOnce(&mut DisplayList)) {
    list.shadowed(cx.layout.cells(0.1).round() as i32, cx.shades.shadow, draw);
}

/// Where something at this point is seen: there, and across each edge that wraps and is near.
pub(super) fn sightings(at: Point, cx: &Context) -> Vec<Point> {
    let floor = cx.layout.floor;
    if cx.view.game.board().walls() != Walls::Wrap {
        return vec![at];
    }
    let mut places = Vec::new();
    for x in [0, -floor.width(), floor.width()] {
        for y in [0, -floor.height(), floor.height()] {
            let place = at + point(x as f32, y as f32);
            if floor.inset(-cx.layout.cell).contains(place) {
                places.push(place);
            }
        }
    }
    places
}

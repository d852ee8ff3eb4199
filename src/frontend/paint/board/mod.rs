//! The board and all that is on it.

mod body;
mod breed;
mod dark;
mod effects;
mod floor;
mod head;
mod items;
mod labels;
mod letters;
mod portals;
mod sprites;
mod squares;

mod terrain;

use body::Body;
use head::Head;
pub(super) use labels::hidden_by;

use super::{
    colour::Colour,
    context::Context,
    display_list::DisplayList,
    geometry::{Point, point},
};
use crate::{app::Look, game::level};

/// In smaller cells no shape or character could be made out, and every look is plain squares.
const SMALLEST_DETAILED_CELL: i32 = 7;

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    if layout.stage.is_empty() {
        return;
    }
    let look = (layout.cell >= SMALLEST_DETAILED_CELL).then_some(view.theme.look);
    if look.is_some_and(Look::is_letters) {
        list.clipped(layout.stage, |list| {
            labels::countdown(list, cx);
            letters::draw(list, cx);
        });
    } else {
        list.clipped(layout.stage, |list| {
            terrain::draw(list, look == Some(Look::Smooth), cx);
            list.clipped(layout.floor, |list| on_the_floor(list, look, cx));
        });
        terrain::flowers(list, cx);
        effects::crashes(list, cx);
        effects::points(list, cx);
    }
    labels::tags(list, cx);
}

/// From back to front. Without a look, the cells are too small for one.
fn on_the_floor(list: &mut DisplayList, look: Option<Look>, cx: &Context) {
    let is_dark = cx.view.game.is_dark();
    if !is_dark {
        labels::countdown(list, cx);
    }
    route(list, look.is_some(), cx);
    portals::draw(list, cx);
    if !is_dark {
        items::draw(list, look, cx);
    }
    let mut lights = Vec::new();
    if look == Some(Look::Smooth) {
        effects::on_the_floor(list, cx);
        lights = snakes(list, cx);
    } else {
        squares::draw(list, look.is_some(), cx);
        for snake in cx.view.game.snakes() {
            lights.extend(snake.is_on_board().then(|| cx.layout.centre(snake.head())));
        }
    }
    if is_dark {
        dark::draw(list, &lights, cx);
        labels::countdown(list, cx);
        items::draw(list, look, cx);
    }
    labels::respawns(list, cx);
}

/// Returns where the heads of the snakes in play are.
fn snakes(list: &mut DisplayList, cx: &Context) -> Vec<Point> {
    let seats = 0..cx.view.game.snakes().len();
    let bodies: Vec<_> = seats.filter_map(|seat| Body::of(seat, cx)).collect();
    let heads: Vec<_> = bodies.iter().flat_map(Body::heads).collect();
    floor::standing(list, cx, |list| {
        for body in &bodies {
            body.silhouette(list);
        }
    });
    for body in &bodies {
        body.markings(list);
    }
    for head in &heads {
        head.draw(list);
    }
    let in_play = bodies.iter().filter(|body| body.snake.is_on_board());
    in_play.map(|body| body.point(body.front)).collect()
}

/// A snake's head as its emblem, in the look that the board has.
pub(super) fn portrait(
    list: &mut DisplayList,
    seat: usize,
    centre: Point,
    size: f32,
    cx: &Context,
) {
    let skin = cx.view.theme.skin(seat);
    match cx.view.theme.look {
        Look::Smooth => {
            let floor = Colour::from(cx.view.theme.floor[0]);
            if floor.is_light() != cx.shades.ground.is_light() {
                list.disc(centre, 0.74 * size, floor);
            }
            let colour = Colour::from(skin.head).mix(skin.body, 0.5);
            Head::new(seat, centre, point(0.0, 1.0), size, colour).draw(list);
        }
        Look::Outline => squares::outline(list, seat, centre, size, skin.body.into()),
        Look::Console | Look::Ascii => {
            let letter = level::snake_letter(seat, true).to_string();
            let font = cx.viewport.bold(size / cx.viewport.unit);
            list.label(&letter, centre, font, skin.head.into());
        }
    }
}

/// A dotted line along the way that the pilot means to go.
fn route(list: &mut DisplayList, is_detailed: bool, Context { view, layout, .. }: &Context) {
    let colour = Colour::from(view.theme.floor[0]).mix(view.theme.skin(0).head, 0.6);
    let radius = layout.cells(0.075).max(0.7);
    let mut last = view.game.snake().head();
    for &cell in &view.route {
        let centre = layout.centre(cell);
        list.disc(centre, radius, colour);
        if is_detailed && let Some(back) = view.game.board().direction(cell, last) {
            list.disc(
                centre + Point::from(back) * layout.cells(0.5),
                radius,
                colour,
            );
        }
        last = cell;
    }
}

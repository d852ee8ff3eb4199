//! Words and numbers on the board, which keep out of the way of the play.

use super::head::{Eyes, Head};
use crate::{
    frontend::paint::{
        colour::{Colour, WHITE},
        context::Context,
        display_list::{Brush, DisplayList},
        font::Font,
        geometry::{Area, Point},
    },
    game::{
        Cell,
        Direction::{Down, Left, Right, Up},
        RESPAWN_MOVES, Tile,
    },
};

/// Of a longer snake, only some cells are asked whether they are hidden.
const MOST_SAMPLES: usize = 40;

/// How much it would matter if this area were covered. A head, a whole body or all the food counts about 1.
pub(in crate::frontend::paint) fn hidden_by(area: Area, cx: &Context) -> f32 {
    let (game, layout) = (cx.view.game, &cx.layout);
    let covered = |cell: Cell, margin: i32| {
        let square = layout.square(cell).inset(-margin);
        square.within(area).pixel_count() as f32 / square.pixel_count() as f32
    };
    let mut hidden = 0.0;
    for snake in game.snakes().iter().filter(|snake| snake.is_on_board()) {
        hidden +=
            3.0 * covered(snake.head(), 0).ceil() + covered(snake.head(), layout.cell * 3 / 2);
        let stride = snake.length().div_ceil(MOST_SAMPLES);
        for &cell in snake.body().iter().step_by(stride) {
            hidden += covered(cell, 0) * stride as f32 / snake.length() as f32;
        }
    }
    // Once the game is over, nobody looks for food.
    if game.outcome().is_none() {
        let food = &game.food()[..game.food().len().min(MOST_SAMPLES)];
        for &piece in food {
            hidden += 2.0 * covered(piece, 0).ceil() / food.len() as f32;
        }
        for item in game.items() {
            hidden += covered(item.cell, 0).ceil();
        }
    }
    hidden
}

/// A large, faint number. It is drawn before the snakes and the food, so it hides none.
pub(super) fn countdown(list: &mut DisplayList, cx: &Context) {
    let Some(count) = cx.view.countdown else {
        return;
    };
    let floor = cx.layout.floor;
    let radius = 0.24 * floor.width().min(floor.height()) as f32;
    let radius = radius.min(cx.viewport.fine(110.0));
    let font = Font {
        size: (1.4 * radius).round(),
        is_bold: true,
    };
    let ground = Colour::from(cx.view.theme.floor[0]);
    let ink = if cx.view.game.is_dark() {
        WHITE
    } else {
        ground.lettering()
    };
    let brush = Brush {
        girth: 0.05 * radius,
        colour: ink,
    };
    list.faded(0.5, |list| {
        list.arc(
            floor.centre(),
            radius,
            0.75 - f32::from(count) / 3.0..0.75,
            brush,
        );
        list.label(&count.to_string(), floor.centre(), font, ink);
    });
}

/// A snake that waits to come back into a race sleeps where it started, in a ring that fills.
pub(super) fn respawns(list: &mut DisplayList, cx: &Context) {
    let (game, size) = (
        cx.view.game,
        cx.layout.cells(1.0).max(cx.viewport.fine(12.0)),
    );
    for (seat, home) in game.opening().snakes.iter().enumerate() {
        let Some(moves) = game.respawns_in(seat).filter(|_| game.outcome().is_none()) else {
            continue;
        };
        let centre = cx.layout.centre(home.body[0]);
        let body = Colour::from(cx.view.theme.skin(seat).body);
        let pale = body.mix(cx.view.theme.floor[0], 0.5);
        let brush = Brush {
            girth: 0.05 * size,
            colour: body,
        };
        let share = 1.0 - moves as f32 / RESPAWN_MOVES as f32;
        list.arc(centre, 0.62 * size, 0.75..0.75 + share, brush);
        if game.tile(home.body[0]) == Tile::Floor {
            let mut ghost = Head::new(seat, centre, home.heading.into(), 0.62 * size, pale);
            ghost.eyes = Eyes::Shut;
            ghost.draw(list);
        }
    }
}

/// Each tag is a pill in its snake's colour, on the side of the head where it hides least.
pub(super) fn tags(list: &mut DisplayList, cx: &Context) {
    let Context {
        view,
        layout,
        viewport,
        ..
    } = cx;
    let font = viewport.bold(13.0);
    let mut taken: Vec<Area> = Vec::new();
    for tag in &view.tags {
        let snake = &view.game.snakes()[tag.seat];
        let head = match view.game.respawns_in(tag.seat) {
            Some(_) => view.game.opening().snakes[tag.seat].body[0],
            None if snake.is_on_board() => snake.head(),
            None => continue,
        };
        let width = font.width(&tag.text).min(viewport.px(150.0)) + viewport.px(18.0);
        let height = viewport.px(22.0);
        let gap = layout.cells(0.62) + viewport.fine(6.0);
        let mut best = (f32::MAX, Area::default(), Point::default());
        for side in [Up, Down, Left, Right] {
            let way = Point::from(side);
            let half = (way.x.abs() * width as f32 + way.y.abs() * height as f32) / 2.0;
            let wanted = Area::centred(layout.centre(head) + way * (gap + half), width, height);
            let pill = wanted.kept_in(layout.stage);
            let clashes = taken
                .iter()
                .filter(|other| !other.within(pill).is_empty())
                .count();
            let is_ahead = side == view.facing[tag.seat];
            let cost = hidden_by(pill, cx) + 5.0 * clashes as f32 + f32::from(u8::from(is_ahead));
            // The first side wins unless another is clearly better.
            if cost + 0.2 < best.0 {
                best = (cost, pill, way);
            }
        }
        let (_, pill, way) = best;
        let colour = Colour::from(view.theme.skin(tag.seat).body);
        let mut pointer =
            list.transformed(layout.centre(head) + way * gap, way * viewport.fine(-6.0));
        pointer.star((0.0, 0.0), (1.0, 0.0), 4, 0.7, colour);
        list.panel(pill, height / 2, colour);
        list.write(
            &tag.text,
            pill.inset(viewport.px(8.0)),
            None,
            font,
            colour.lettering(),
        );
        taken.push(pill);
    }
}

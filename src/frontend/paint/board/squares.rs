//! Snakes as squares that jump from cell to cell.

use super::head::Head;
use crate::{
    frontend::paint::{
        colour::Colour,
        context::Context,
        display_list::DisplayList,
        geometry::{Area, Point},
    },
    game::{Snake, Twist},
};

/// They are outlined, unless the cells are too small for that.
pub(super) fn draw(list: &mut DisplayList, is_detailed: bool, cx: &Context) {
    for (seat, snake) in cx.view.game.snakes().iter().enumerate() {
        if snake.is_on_board() && is_detailed {
            outlined(list, seat, snake, cx);
        } else if snake.is_on_board() {
            solid(list, seat, snake, cx);
        }
    }
}

/// The look of the first SDL games.
fn outlined(
    list: &mut DisplayList,
    seat: usize,
    snake: &Snake,
    Context { view, layout, .. }: &Context,
) {
    let (skin, size, twists) = (
        view.theme.skin(seat),
        layout.cells(1.0),
        view.game.rules().twists,
    );
    for &cell in snake.body().iter().skip(1) {
        outline(list, seat, layout.centre(cell), size, skin.body.into());
    }
    let head = layout.centre(snake.head());
    let girth = (size / 24.0).max(0.5);
    outline(list, seat, head, size, skin.head.into());
    list.disc(head, 0.3 * size, skin.head.into());
    let reach = Point::from(view.facing[seat]) * (0.08 * size);
    list.chevron(head, reach, 1.3 * girth, view.theme.floor[0].into());
    if twists.has(Twist::Twin) && snake.length() > 1 {
        list.disc(layout.centre(snake.tail()), 0.14 * size, skin.head.into());
    }
}

/// One cell of a snake. Each seat has a shape of its own.
pub(super) fn outline(
    list: &mut DisplayList,
    seat: usize,
    centre: Point,
    size: f32,
    colour: Colour,
) {
    let line = (size as i32 / 12).max(1);
    let (radius, girth) = (0.43 * size, line as f32 / 2.0);
    // How many corners it has, where the first lies as a share of a turn, and how many corners on each side ends.
    let (corners, first, stride) = match seat {
        0 => return list.frame(Area::around(centre, radius), line, colour),
        1 => return list.ring(centre, radius - girth, girth, colour),
        2 => (4, 0.0, 1),
        3 => (3, 0.75, 1),
        4 => (6, 0.0, 1),
        5 => (5, 0.75, 2),
        6 => (4, 0.125, 2),
        _ => (3, 0.25, 1),
    };
    let corner =
        |index: i32| centre + Point::at_turn(first + index as f32 / corners as f32) * radius;
    for index in 0..corners {
        list.line([corner(index), corner(index + stride)], girth, colour);
    }
}

/// For cells of a few pixels. The head is drawn larger than its cell, or it could not be found.
fn solid(list: &mut DisplayList, seat: usize, snake: &Snake, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let skin = view.theme.skin(seat);
    // Each cell leaves a gap to its right and below, and a straight run is one rectangle across those gaps.
    let gap = i32::from(layout.cell >= 3);
    let square = |cell| {
        let mut square = layout.square(cell);
        square.right -= gap;
        square.bottom -= gap;
        square
    };
    let (mut run, mut way) = (square(snake.head()), None);
    for (&ahead, &cell) in snake.body().iter().zip(snake.body().iter().skip(1)) {
        let step = view.game.board().direction(ahead, cell);
        let jumps = ahead.distance(cell) > 1;
        if step != way || jumps {
            list.fill(run, skin.body.into());
            run = square(if jumps { cell } else { ahead });
        }
        run = run.joined(square(cell));
        way = step;
    }
    list.fill(run, skin.body.into());
    let size = layout.cells(1.5).max(cx.viewport.fine(10.0));
    let centre = layout.centre(snake.head());
    Head::new(
        seat,
        centre,
        view.facing[seat].into(),
        size,
        skin.head.into(),
    )
    .draw(list);
}

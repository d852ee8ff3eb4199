//! Snakes and food as squares that jump from cell to cell.

use crate::{
    frontend::paint::{
        Context,
        colour::Colour,
        display_list::DisplayList,
        geometry::{Area, Point},
    },
    game::Direction,
};

/// The look of the first SDL games. The second snake is made of rings.
pub(super) fn outlined(list: &mut DisplayList, Context { view, layout, .. }: &Context) {
    let (gap, line) = ((layout.cell / 14).max(1), (layout.cell / 12).max(1));
    let girth = line as f32 / 2.0;
    for &piece in view.game.food() {
        list.frame(
            layout.square(piece).inset(gap),
            line,
            view.theme.food.into(),
        );
        list.fill(
            layout.square(piece).inset(layout.cell * 3 / 8),
            view.theme.food.into(),
        );
    }
    for (seat, (snake, skin)) in view.game.snakes().iter().zip(view.theme.snakes).enumerate() {
        for &cell in snake.body() {
            let square = layout.square(cell).inset(gap);
            let colour = Colour::from(if cell == snake.head() {
                skin.head
            } else {
                skin.body
            });
            match seat {
                0 => list.frame(square, line, colour),
                _ => list.ring(
                    square.centre(),
                    square.width() as f32 / 2.0 - girth,
                    girth,
                    colour,
                ),
            }
        }
        let reach = Point::from(view.facing[seat]) * layout.cells(0.09);
        list.chevron(layout.centre(snake.head()), reach, girth, skin.head.into());
    }
}

/// For cells of a few pixels. Heads and food are drawn larger than their cells, or they could not be found.
pub(super) fn solid(
    list: &mut DisplayList,
    Context {
        view,
        layout,
        viewport,
        ..
    }: &Context,
) {
    let board = view.game.board();
    let gap = i32::from(layout.cell >= 3);
    for (snake, skin) in view.game.snakes().iter().zip(view.theme.snakes) {
        // Each cell leaves a gap to its right and below, and a straight run is one rectangle across those gaps.
        let square = |cell| {
            let square = layout.square(cell);
            Area {
                right: square.right - gap,
                bottom: square.bottom - gap,
                ..square
            }
        };
        let (mut run, mut way): (_, Option<Direction>) = (square(snake.head()), None);
        for (&ahead, &cell) in snake.body().iter().zip(snake.body().iter().skip(1)) {
            let (step, wraps) = (board.direction(ahead, cell), ahead.distance(cell) > 1);
            if step != way || wraps {
                list.fill(run, skin.body.into());
                run = square(if wraps { cell } else { ahead });
            }
            (run, way) = (run.joined(square(cell)), step);
        }
        list.fill(run, skin.body.into());
    }
    let radius = layout.cells(0.6).max(viewport.fine(3.0));
    let is_crowded = view.game.food().len() * 50 > board.size().area();
    for &piece in view.game.food() {
        match is_crowded {
            true => list.fill(layout.square(piece), view.theme.food.into()),
            false => list.disc(layout.centre(piece), radius, view.theme.food.into()),
        }
    }
    for (seat, (snake, skin)) in view.game.snakes().iter().zip(view.theme.snakes).enumerate() {
        let centre = layout.centre(snake.head());
        list.panel(
            Area::around(centre, radius),
            if seat == 0 { 0 } else { layout.cell },
            skin.head.into(),
        );
        let pointer = Point::from(view.facing[seat]) * (radius * 0.6);
        list.chevron(
            centre + pointer * 3.0,
            pointer,
            radius * 0.25,
            skin.head.into(),
        );
    }
}

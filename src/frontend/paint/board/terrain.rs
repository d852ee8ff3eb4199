//! The floor, the border and the obstacles.

use crate::{
    frontend::paint::{
        Context,
        colour::{Colour, WHITE},
        display_list::{CORNERS, DisplayList},
        geometry::Point,
    },
    game::{Cell, Direction, Walls},
};

/// Smaller squares would make the chequer shimmer.
const SMALLEST_SQUARE: i32 = 5;

pub(super) fn draw(list: &mut DisplayList, is_rounded: bool, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let (board, wall) = (view.game.board(), Colour::from(view.theme.wall));
    let outside = layout.floor.inset(-layout.border);
    if board.walls() == Walls::Wrap {
        dashes(list, cx);
    } else {
        list.panel(
            outside,
            if is_rounded { 2 * layout.border } else { 0 },
            wall,
        );
    }
    let cells_to_a_square = (SMALLEST_SQUARE + layout.cell - 1) / layout.cell;
    list.chequer(
        layout.floor,
        layout.cell * cells_to_a_square,
        view.theme.floor.map(Colour::from),
    );
    if is_rounded {
        // Walls are seen a little from the front.
        let (height, front) = (
            layout.cells(0.12).min(layout.border as f32) as i32,
            wall.deepen(0.5),
        );
        if board.walls() != Walls::Wrap {
            list.fill(layout.floor.edge(Direction::Up, height), front);
        }
        list.clipped(layout.floor, |list| {
            list.shadowed(height, front, |list| rounded_walls(list, cx))
        });
        for cell in board.obstacles() {
            let stud = layout.square(cell).inset(layout.cells(0.2) as i32);
            list.panel(stud, layout.cells(0.16) as i32, wall.mix(WHITE, 0.07));
        }
    } else {
        board
            .obstacles()
            .for_each(|cell| list.fill(layout.square(cell), wall));
    }
}

/// A border that lets snakes through.
fn dashes(list: &mut DisplayList, Context { view, layout, .. }: &Context) {
    let (floor, girth) = (layout.floor, layout.border as f32 / 4.0);
    for side in Direction::ALL {
        let strip = floor
            .inset(-layout.border)
            .edge(side, layout.border * 2 / 3);
        let along = Point::from(side).across();
        let length = if along.x == 0.0 {
            floor.height()
        } else {
            floor.width()
        };
        let count = (length / layout.cell.max(3 * layout.border)).max(1);
        let pitch = length as f32 / count as f32;
        for dash in 0..count {
            let end = |share: f32| {
                strip.centre() + along * ((dash as f32 + share) * pitch - length as f32 / 2.0)
            };
            list.line([end(0.3), end(0.7)], girth, view.theme.wall.into());
        }
    }
}

/// Obstacles flow into each other and into the border, with every corner round, inner and outer.
fn rounded_walls(list: &mut DisplayList, Context { view, layout, .. }: &Context) {
    let (board, wall) = (view.game.board(), Colour::from(view.theme.wall));
    let is_wall = |cell: Cell, ways: &[Direction]| {
        let start = (i32::from(cell.x), i32::from(cell.y));
        let (x, y) = ways
            .iter()
            .map(|way| way.offset())
            .fold(start, |(x, y), (dx, dy)| (x + dx, y + dy));
        board
            .size()
            .at(x, y)
            .map_or(board.walls() != Walls::Wrap, |cell| board.is_obstacle(cell))
    };
    let (outer, inner) = (
        layout.cells(0.32) as i32,
        layout.border.min(layout.cells(0.25) as i32),
    );
    for cell in board.size().cells() {
        let walls_at =
            |[first, second]: [Direction; 2]| [is_wall(cell, &[first]), is_wall(cell, &[second])];
        if board.is_obstacle(cell) {
            let is_free =
                |corner: [Direction; 2]| walls_at(corner) == [false; 2] && !is_wall(cell, &corner);
            list.block(layout.square(cell), outer, wall, is_free);
            continue;
        }
        for corner in CORNERS
            .into_iter()
            .filter(|&corner| walls_at(corner) == [true; 2])
        {
            list.fillet(layout.square(cell), corner, inner, wall);
        }
    }
}

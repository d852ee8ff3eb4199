//! The floor, the border and the walls.

use foldhash::HashSet;

use super::{floor::standing, sprites};
use crate::{
    frontend::paint::{
        colour::{Colour, WHITE},
        context::Context,
        display_list::{CORNERS, DisplayList},
        geometry::{Area, Point, ease_out_back},
    },
    game::{Cell, Direction, Event, Tile, Twist, Walls},
};

/// Smaller squares would make the chequer shimmer.
const SMALLEST_SQUARE: i32 = 5;
const BRICK: Colour = Colour(0xc8643c);
const MORTAR: Colour = Colour(0xe9cfb4);

pub(super) fn draw(list: &mut DisplayList, is_rounded: bool, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let (game, wall) = (view.game, Colour::from(view.theme.wall));
    let wraps = game.board().walls() == Walls::Wrap;
    if wraps {
        along_the_border(layout.cell.max(3 * layout.border), cx, |centre, pitch| {
            let ends = [centre - pitch * 0.2, centre + pitch * 0.2];
            list.line(ends, layout.border as f32 / 4.0, wall);
        });
    } else {
        list.panel(
            layout.board(),
            if is_rounded { 2 * layout.border } else { 0 },
            wall,
        );
    }
    let mut floor = view.theme.floor.map(Colour::from);
    if game.is_dark() && !floor[0].is_light() {
        // All of the floor that can be seen is in a head's light.
        floor = floor.map(|colour| colour.mix(wall, 0.5));
    }
    let cells_to_a_square = (SMALLEST_SQUARE + layout.cell - 1) / layout.cell;
    list.chequer(layout.floor, layout.cell * cells_to_a_square, floor);

    let bricks: HashSet<Cell> = game.bricks().iter().copied().collect();
    let is_wall = |cell: Cell| game.tile(cell) == Tile::Wall && !bricks.contains(&cell);
    let walls = game.board().obstacles().filter(|&cell| is_wall(cell));
    if is_rounded {
        // Walls are seen a little from the front.
        let height = layout.cells(0.12).min(layout.border as f32) as i32;
        if !wraps {
            list.fill(layout.floor.edge(Direction::Up, height), wall.deepen(0.5));
        }
        list.clipped(layout.floor, |list| {
            list.shadowed(height, wall.deepen(0.5), |list| {
                rounded_walls(list, is_wall, cx)
            });
        });
        for cell in walls {
            let stud = layout.square(cell).inset(layout.cells(0.2) as i32);
            list.panel(stud, layout.cells(0.16) as i32, wall.mix(WHITE, 0.07));
        }
    } else {
        for cell in walls {
            list.fill(layout.square(cell), wall);
        }
    }
    for &cell in game.bricks() {
        list.clipped(layout.floor, |list| brick(list, cell, cx));
    }
}

/// Flowers grow on walls that do no harm.
pub(super) fn flowers(list: &mut DisplayList, cx: &Context) {
    if cx.view.game.rules().twists.has(Twist::Peaceful) {
        let size = 2.0 * cx.layout.border as f32;
        along_the_border(10 * cx.layout.border, cx, |centre, _| {
            sprites::daisy(&mut list.scaled(centre, size));
        });
    }
}

/// Calls `draw` for places about `spacing` apart, with each one's centre and the step to the next.
fn along_the_border(
    spacing: i32,
    Context { layout, .. }: &Context,
    mut draw: impl FnMut(Point, Point),
) {
    for side in Direction::ALL {
        let middle = layout.board().edge(side, layout.border).centre();
        let along = Point::from(side).across();
        let length = if along.x == 0.0 {
            layout.floor.height()
        } else {
            layout.floor.width()
        };
        let count = (length / spacing.max(1)).max(1);
        let pitch = along * (length as f32 / count as f32);
        for place in 0..count {
            draw(
                middle + pitch * (place as f32 + 0.5 - count as f32 / 2.0),
                pitch,
            );
        }
    }
}

/// Walls flow into each other and into the border, with every corner round, inner and outer.
fn rounded_walls(list: &mut DisplayList, is_wall: impl Fn(Cell) -> bool, cx: &Context) {
    let (board, layout) = (cx.view.game.board(), &cx.layout);
    let wall = Colour::from(cx.view.theme.wall);
    let outer_radius = layout.cells(0.32) as i32;
    let inner_radius = layout.border.min(layout.cells(0.25) as i32);
    for cell in board.size().cells() {
        let is_wall_at = |ways: &[Direction]| {
            let (mut x, mut y) = (i32::from(cell.x), i32::from(cell.y));
            for way in ways {
                x += way.offset().0;
                y += way.offset().1;
            }
            board
                .size()
                .at(x, y)
                .map_or(board.walls() != Walls::Wrap, &is_wall)
        };
        if is_wall(cell) {
            let is_free = |[one, other]: [Direction; 2]| {
                !is_wall_at(&[one]) && !is_wall_at(&[other]) && !is_wall_at(&[one, other])
            };
            list.block(layout.square(cell), outer_radius, wall, is_free);
            continue;
        }
        for [one, other] in CORNERS {
            if is_wall_at(&[one]) && is_wall_at(&[other]) {
                list.fillet(layout.square(cell), [one, other], inner_radius, wall);
            }
        }
    }
}

/// Three courses of masonry, which spring up when they are new.
fn brick(list: &mut DisplayList, cell: Cell, cx: &Context) {
    let growth = ease_out_back(2.0 * cx.since(|event| event == Event::BrickFell { cell }));
    let side = cx.layout.cells(0.92 * growth).ceil() as i32;
    let block = Area::centred(cx.layout.centre(cell), side, side);
    standing(list, cx, |list| list.panel(block, side / 8, BRICK));
    if side < 7 {
        return;
    }
    let joint = (side / 18).max(1);
    for (course, sixths) in [2, 4, 2].into_iter().enumerate() {
        let top = block.top + side * course as i32 / 3;
        if course > 0 {
            list.fill(Area::new(block.left, top, side, joint), MORTAR);
        }
        let bottom = block.top + side * (course as i32 + 1) / 3;
        list.fill(
            Area::new(block.left + side * sixths / 6, top, joint, bottom - top),
            MORTAR,
        );
    }
}

//! Pairs of portals on a board that has none. [`Board::step`] takes a head through them.

use crate::game::{Board, Cell, Random};

/// A board of this many cells gets a second pair.
const AREA_FOR_TWO_PAIRS: usize = 200;

/// Each portal stands on an open cell with floor all round it, so that it can be left any way and
/// walked round. A board without room gets fewer pairs, or none.
pub(in crate::game) fn place_portals(
    board: &Board,
    is_open: &[bool],
    random: &mut Random,
) -> Vec<[Cell; 2]> {
    let size = board.size();
    let has_floor_around = |cell: Cell| {
        let is_floor = |dx, dy| {
            let near = size.at(i32::from(cell.x) + dx, i32::from(cell.y) + dy);
            near.is_some_and(|near| !board.is_obstacle(near))
        };
        (-1..=1).all(|dy| (-1..=1).all(|dx| is_floor(dx, dy)))
    };
    let mut places: Vec<Cell> = size
        .cells()
        .filter(|&cell| is_open[size.index(cell)] && has_floor_around(cell))
        .collect();
    let is_apart = |a: Cell, b: Cell| a.x.abs_diff(b.x) > 2 || a.y.abs_diff(b.y) > 2;

    let wanted = if size.area() >= AREA_FOR_TWO_PAIRS {
        2
    } else {
        1
    };
    let mut pairs = Vec::new();
    while pairs.len() < wanted && !places.is_empty() {
        let first = places[random.below(places.len())];
        places.retain(|&cell| is_apart(cell, first));
        // A jump is worth taking only if it is long, so its other end is in the further half.
        places.sort_by_key(|&cell| (cell.distance(first), cell));
        let far = &places[places.len() / 2..];
        let Some(&second) = far.get(random.below(far.len())) else {
            break;
        };
        places.retain(|&cell| is_apart(cell, second));
        pairs.push([first, second]);
    }
    pairs
}

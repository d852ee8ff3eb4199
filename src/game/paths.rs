//! Ways across a board, around cells that are taken. Tables are by [`Size::index`].

use std::collections::VecDeque;

use super::{Board, Cell, Direction, Size};

/// A table that marks these cells.
pub fn marks(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<bool> {
    let mut marked = vec![false; board.size().area()];
    for cell in cells {
        marked[board.size().index(cell)] = true;
    }
    marked
}

/// The floor cells in a straight line after `from`, up to the first that is taken. It may wrap without end.
pub fn ray(
    board: &Board,
    taken: &[bool],
    from: Cell,
    direction: Direction,
) -> impl Iterator<Item = Cell> {
    std::iter::successors(board.step(from, direction), move |&cell| {
        board.step(cell, direction)
    })
    .take_while(|&cell| !taken[board.size().index(cell)])
}

/// For each cell, the fewest moves from `from` over cells that are clear: a breadth-first search.
pub fn distances(board: &Board, from: Cell, is_clear: impl Fn(Cell) -> bool) -> Vec<Option<u32>> {
    let size = board.size();
    let mut distances = vec![None; size.area()];
    distances[size.index(from)] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for (_, next) in board.neighbours(cell) {
            if distances[size.index(next)].is_none() && is_clear(next) {
                distances[size.index(next)] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Whether a move from this cell leads across an edge or through a portal.
pub fn has_jump(board: &Board, cell: Cell) -> bool {
    board
        .neighbours(cell)
        .any(|(_, next)| cell.distance(next) > 1)
}

/// Whether the neighbours of a cell stay connected without it, even when any one more cell is blocked.
/// Then walling it makes no new place that a snake could enter but not leave.
///
/// It looks only at the 5x5 cells around, as one bit each, and so knows nothing of [jumps](has_jump).
pub fn can_be_spared(size: Size, cell: Cell, is_floor: impl Fn(Cell) -> bool) -> bool {
    // Rows are one bit wider than the window, so that a shift sideways never reaches the next row.
    const ROW: i32 = 6;
    let bit = |(dx, dy): (i32, i32)| 1u32 << ((dy + 2) * ROW + dx + 2);
    let window = || (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
    let mut floor = 0;
    for (dx, dy) in window() {
        let near = size.at(i32::from(cell.x) + dx, i32::from(cell.y) + dy);
        if near.is_some_and(|near| near != cell && is_floor(near)) {
            floor |= bit((dx, dy));
        }
    }
    let neighbours: u32 = Direction::ALL
        .into_iter()
        .map(|way| bit(way.offset()))
        .sum();

    window().all(|blocked| {
        let open = floor & !bit(blocked);
        let ends = neighbours & open;
        // A flood fill from the lowest of the neighbours' bits.
        let mut reached = ends & ends.wrapping_neg();
        while reached & ends != ends {
            let grown =
                (reached | reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & open;
            if grown == reached {
                return false;
            }
            reached = grown;
        }
        true
    })
}

/// The fewest cells, but at least one, that lead from one taken cell to another.
pub fn between(board: &Board, taken: &[bool], from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let size = board.size();
    let mut came_from = vec![None; size.area()];
    let mut queue = VecDeque::from([to]);
    while let Some(cell) = queue.pop_front() {
        for (_, next) in board.neighbours(cell) {
            if next == from && cell != to {
                let onward = |&cell: &Cell| came_from[size.index(cell)].filter(|&next| next != to);
                return Some(std::iter::successors(Some(cell), onward).collect());
            }
            if !taken[size.index(next)] && came_from[size.index(next)].is_none() {
                came_from[size.index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    None
}

/// Lengthens a way, keeping its ends, by bending steps out over pairs of free cells until none is left beside it.
/// The way's own cells must be taken, and those that it gains become so.
pub fn widen(board: &Board, taken: &mut [bool], way: &[Cell]) -> Vec<Cell> {
    let size = board.size();
    let mut ahead: Vec<Cell> = way.iter().rev().copied().collect();
    let mut widened = Vec::from_iter(ahead.pop());
    while let (Some(&from), Some(&to)) = (widened.last(), ahead.last()) {
        let free = |cell, side| {
            board
                .step(cell, side)
                .filter(|&cell| !taken[size.index(cell)])
        };
        match Direction::ALL
            .into_iter()
            .find_map(|side| free(to, side).zip(free(from, side)))
        {
            Some(pair) => {
                for cell in <[Cell; 2]>::from(pair) {
                    taken[size.index(cell)] = true;
                    ahead.push(cell);
                }
            }
            None => widened.extend(ahead.pop()),
        }
    }
    widened
}

/// A dense and winding path over an open board: a lap whose end was joined to a neighbour again and again.
#[cfg(test)]
pub(crate) fn shuffled_lap(board: &Board, random: &mut super::Random) -> Vec<Cell> {
    let mut path = board.size().lap();
    for _ in 0..path.len() * 20 {
        let beside: Vec<_> = board.neighbours(path[0]).map(|(_, cell)| cell).collect();
        let chosen = beside[random.below(beside.len())];
        if let Some(place) = path.iter().position(|&cell| cell == chosen) {
            path[..place].reverse();
        }
    }
    path
}

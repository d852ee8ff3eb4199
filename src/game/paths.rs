//! Ways across a board, around cells that are taken. Tables are by [`Size::index`](super::Size::index).

use std::collections::VecDeque;

use super::{Board, Cell, Direction};

/// A table that marks these cells.
pub fn marks(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<bool> {
    let mut marked = vec![false; board.size().area()];
    cells
        .into_iter()
        .for_each(|cell| marked[board.size().index(cell)] = true);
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

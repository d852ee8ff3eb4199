//! A snake that tries out moves and takes them back.

use super::glance;
use crate::game::{Board, Cell, Direction, ItemKind, Position, paths};

/// The moves along `cells`, from the cell before the first.
pub(super) fn directions(board: &Board, mut from: Cell, cells: &[Cell]) -> Vec<Direction> {
    cells
        .iter()
        .map_while(|&to| board.direction(std::mem::replace(&mut from, to), to))
        .collect()
}

/// The body, and the moves tried so far. A move and its undoing take constant time.
pub(super) struct Trail<'a> {
    pub board: &'a Board,
    /// The first body, tail first, and then each move's cell.
    cells: Vec<Cell>,
    /// For each cell, its last place in `cells`, counted from 1.
    stamps: Vec<u32>,
    /// For each move, the stamp that it replaced and whether it ate.
    undo: Vec<(u32, bool)>,
    length: usize,
    is_food: Vec<bool>,
    poison: Option<Cell>,
}

impl<'a> Trail<'a> {
    /// Rivals are left out, and so is locked food, which is no meal.
    pub fn new(position: &'a Position) -> Self {
        let Position { board, you, .. } = position;
        let food: &[Cell] = if glance::is_locked(position) {
            &[]
        } else {
            &position.food
        };
        let cells: Vec<Cell> = you.iter().rev().copied().collect();
        let mut stamps = vec![0; board.size().area()];
        (1..)
            .zip(&cells)
            .for_each(|(stamp, &cell)| stamps[board.size().index(cell)] = stamp);
        let is_food = paths::marks(board, food.iter().copied());
        Self {
            board,
            cells,
            stamps,
            undo: Vec::new(),
            length: you.len(),
            is_food,
            poison: glance::item(position, ItemKind::Poison).map(|item| item.cell),
        }
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.board.size().index(cell)
    }

    /// The body as it is now, tail first.
    pub fn body(&self) -> &[Cell] {
        &self.cells[self.cells.len() - self.length..]
    }

    pub fn head(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn tail(&self) -> Cell {
        self.body()[0]
    }

    /// The cells of the moves tried so far.
    pub fn moves(&self) -> &[Cell] {
        &self.cells[self.cells.len() - self.undo.len()..]
    }

    /// How many moves came up to and including the first meal, if there was one.
    pub fn first_meal(&self) -> Option<usize> {
        self.undo
            .iter()
            .position(|&(_, ate)| ate)
            .map(|before| before + 1)
    }

    #[inline]
    pub fn is_food(&self, cell: Cell) -> bool {
        self.is_food[self.index(cell)]
    }

    /// The bad fruit. It only shortens a snake, so it is never a danger, but routes go round it.
    pub fn poison(&self) -> Option<Cell> {
        self.poison
    }

    /// On which move from now the tail leaves the cell, if nothing is eaten. It is 0 for a free cell.
    #[inline]
    pub fn opens(&self, cell: Cell) -> usize {
        (self.stamps[self.index(cell)] as usize + self.length).saturating_sub(self.cells.len())
    }

    /// Whether the head may be in the cell on that move from now. A tail that is also the neck does not make way.
    #[inline]
    pub fn is_open(&self, cell: Cell, on_move: usize) -> bool {
        let opens = self.opens(cell);
        opens <= on_move && !(on_move == 1 && opens == 1 && self.length == 2)
    }

    /// Whether the snake lies on the cell or has lain there.
    pub fn has_passed(&self, cell: Cell) -> bool {
        self.stamps[self.index(cell)] > 0
    }

    /// Where the next move may go.
    pub fn options(&self) -> impl Iterator<Item = Cell> {
        self.board
            .neighbours(self.head())
            .map(|(_, cell)| cell)
            .filter(|&cell| self.is_open(cell, 1))
    }

    /// How many free cells lie beside this one.
    pub fn elbow_room(&self, cell: Cell) -> usize {
        self.board
            .neighbours(cell)
            .filter(|&(_, next)| self.opens(next) == 0)
            .count()
    }

    /// The body as a table.
    pub fn taken(&self) -> Vec<bool> {
        paths::marks(self.board, self.body().iter().copied())
    }

    /// Makes a move, which must be one of the [`options`](Self::options).
    pub fn push(&mut self, cell: Cell) {
        let index = self.index(cell);
        let eats = std::mem::take(&mut self.is_food[index]);
        self.cells.push(cell);
        self.length += usize::from(eats);
        self.undo.push((
            std::mem::replace(&mut self.stamps[index], self.cells.len() as u32),
            eats,
        ));
    }

    /// Makes these moves for as long as they are not fatal. Returns whether all were made.
    pub fn follow(&mut self, cells: &[Cell]) -> bool {
        cells
            .iter()
            .all(|&cell| self.is_open(cell, 1).then(|| self.push(cell)).is_some())
    }

    /// Takes back all but the first `kept` moves.
    pub fn rewind(&mut self, kept: usize) {
        while self.undo.len() > kept {
            let (Some((stamp, ate)), Some(cell)) = (self.undo.pop(), self.cells.pop()) else {
                return;
            };
            let index = self.index(cell);
            (self.stamps[index], self.is_food[index]) = (stamp, ate);
            self.length -= usize::from(ate);
        }
    }

    /// The moves tried so far. The trail is back at its start afterwards.
    pub fn take_moves(&mut self) -> Vec<Cell> {
        let moves = self.moves().to_vec();
        self.rewind(0);
        moves
    }
}

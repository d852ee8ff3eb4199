//! What there is to pick up, and on which moves it lies where.

use crate::{
    game::{ItemKind, Position},
    pilot::glance,
};

/// A piece of food or an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prize {
    Food,
    /// With the points that it is worth now.
    Item(ItemKind, i32),
}

/// The moves, counted from 1, on which a head finds a prize in a cell.
#[derive(Clone, Copy)]
struct Stay {
    prize: u32,
    first: u32,
    last: u32,
    /// The last move on which it is sure that no bystander has been there.
    deadline: u32,
}

#[derive(Default)]
pub(super) struct Prizes {
    /// Each is `None` once it has been taken.
    prizes: Vec<Option<Prize>>,
    /// For each cell, the earliest stay of any prize.
    stays: Vec<Option<Stay>>,
}

impl Prizes {
    pub fn set(&mut self, position: &Position) {
        let size = position.board.size();
        self.prizes.clear();
        self.stays.clear();
        self.stays.resize(size.area(), None);
        for piece in 0..position.food.len() {
            for (cell, moves) in glance::flight(position, piece) {
                self.add_stay(size.index(cell), *moves.start(), *moves.end());
            }
            self.prizes.push(Some(Prize::Food));
        }
        for item in &position.items {
            let last = item.timer.map_or(u32::MAX, |timer| timer.left);
            self.add_stay(size.index(item.cell), 1, last);
            self.prizes
                .push(Some(Prize::Item(item.kind, item.points())));
        }
    }

    /// Gives up on each prize from the move on which a bystander, this far from each cell, could have it.
    pub fn concede(&mut self, distances: &[Option<u32>]) {
        for pair in self.stays.iter_mut().zip(distances) {
            if let (Some(stay), Some(moves)) = pair {
                stay.deadline = stay.deadline.min(moves.saturating_sub(1));
            }
        }
    }

    /// Adds a stay of the prize that is pushed next.
    fn add_stay(&mut self, cell: usize, first: u32, last: u32) {
        if self.stays[cell].is_none_or(|stay| first < stay.first) {
            let prize = self.prizes.len() as u32;
            self.stays[cell] = Some(Stay {
                prize,
                first,
                last,
                deadline: last,
            });
        }
    }

    /// What a head finds in the cell on that move, and its number.
    #[inline]
    pub fn at(&self, cell: usize, on_move: u32) -> Option<(usize, Prize)> {
        let stay = self.stays[cell].filter(|stay| (stay.first..=stay.last).contains(&on_move))?;
        let number = stay.prize as usize;
        Some((number, self.prizes[number]?))
    }

    /// What a head that can be in the cell by that move can get there, and on which move.
    #[inline]
    pub fn awaited(&self, cell: usize, by_move: u32) -> Option<(Prize, u32)> {
        let stay = self.stays[cell].filter(|stay| by_move <= stay.deadline)?;
        Some((self.prizes[stay.prize as usize]?, by_move.max(stay.first)))
    }

    pub fn take(&mut self, number: usize) {
        self.prizes[number] = None;
    }

    pub fn put_back(&mut self, number: usize, prize: Prize) {
        self.prizes[number] = Some(prize);
    }
}

//! Moves along a random loop, which leave the free cells in a new order.

use super::Survival;
use crate::{
    game::{Cell, paths},
    pilot::trail::Trail,
};

/// How far the body keeps from food that it cannot get, lap by lap. No one distance suits every map.
const CLEARINGS: [usize; 4] = [5, 3, 7, 0];
/// The spread of a step's random cost.
const NOISE: usize = 8;

impl Survival {
    /// The first part of a random way to the tail. `toll` tells which steps to avoid, where a step costs about 4.
    pub fn roam(&mut self, trail: &Trail, toll: impl Fn(Cell, Cell) -> usize) -> Option<Vec<Cell>> {
        self.random_way(trail, toll).map(|way| self.first_part(way))
    }

    /// Roams so that it takes up the free cells beside its way, but for the `spared` ones.
    pub fn roam_widely(
        &mut self,
        trail: &Trail,
        toll: impl Fn(Cell, Cell) -> usize,
        spared: &[Cell],
    ) -> Option<Vec<Cell>> {
        let way = self.random_way(trail, toll)?;
        Some(self.first_part(widened(trail, &way, spared.iter().copied())))
    }

    /// Roams so that the body draws back from a piece of food and takes up the free cells elsewhere.
    pub(super) fn make_room(&mut self, trail: &Trail, piece: Cell) -> Option<Vec<Cell>> {
        let radius = CLEARINGS[self.hunger(trail) / self.floor % CLEARINGS.len()];
        let nearness = |cell: Cell| {
            if cell == piece {
                0
            } else {
                radius.saturating_sub(cell.distance(piece))
            }
        };
        let mut way = self.random_way(trail, |_, to| NOISE * nearness(to))?;
        if self.random.below(4) > 0 {
            way = widened(
                trail,
                &way,
                trail
                    .board
                    .size()
                    .cells()
                    .filter(|&cell| nearness(cell) > 0),
            );
        }
        Some(self.first_part(way))
    }

    pub(super) fn random_way(
        &mut self,
        trail: &Trail,
        toll: impl Fn(Cell, Cell) -> usize,
    ) -> Option<Vec<Cell>> {
        self.search.way_to_tail(trail, |from, to| {
            1 + self.random.below(NOISE) + toll(from, to)
        })
    }

    /// The tail moves on meanwhile, so the rest of a way is better chosen anew.
    fn first_part(&mut self, mut way: Vec<Cell>) -> Vec<Cell> {
        way.truncate(1 + self.random.below(way.len()));
        way
    }
}

/// A way from the head, bent out over the free cells beside it but for the `spared` ones.
pub(super) fn widened(
    trail: &Trail,
    way: &[Cell],
    spared: impl IntoIterator<Item = Cell>,
) -> Vec<Cell> {
    let mut taken = paths::marks(
        trail.board,
        trail
            .body()
            .iter()
            .chain(way)
            .copied()
            .chain(spared)
            .chain(trail.poison()),
    );
    paths::widen(trail.board, &mut taken, &[&[trail.head()], way].concat()).split_off(1)
}

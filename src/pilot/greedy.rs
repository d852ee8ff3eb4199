//! The classroom rule: of the moves that are not fatal, take the one nearest to the food.

use super::Pilot;
use crate::game::{Cell, Direction, Position};

pub(super) struct Greedy;

impl Pilot for Greedy {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let Position {
            board,
            you,
            rivals,
            food,
            ..
        } = position;
        // The own tail makes way, unless it is also the neck. The rival's may stay to grow.
        let solid = &you[..(you.len() - 1).max(2).min(you.len())];
        let distance_to_food = |cell: Cell| food.iter().map(|&piece| piece.distance(cell)).min();
        let nearest = board
            .neighbours(you[0])
            .filter(|(_, cell)| {
                !solid.contains(cell) && !rivals.iter().any(|rival| rival.contains(cell))
            })
            .min_by_key(|&(_, cell)| distance_to_food(cell));
        vec![nearest.map_or(Direction::Left, |(direction, _)| direction)]
    }
}

//! The classroom rule: of the moves that are not fatal, take the one nearest to the food.

use super::{Pilot, glance};
use crate::game::{Cell, Direction, Position, Twist};

pub(super) struct Greedy;

impl Pilot for Greedy {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let targets = glance::targets(position);
        let distance = |cell: Cell| targets.iter().map(|target| target.distance(cell)).min();
        let nearest = glance::free_steps(position)
            .min_by_key(|&(_, cell)| (glance::is_poison(position, cell), distance(cell)));
        let direction = match nearest {
            Some((direction, _)) => direction,
            None if position.twists.has(Twist::Peaceful) => glance::last_resort(position),
            None => Direction::Left,
        };
        vec![direction]
    }
}

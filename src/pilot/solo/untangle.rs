//! The way to a tour, for a snake among so much food that it cannot walk to the lanes.
//!
//! This is hill climbing. It tries random loops, and takes the one that leaves the body nearest to a tour.

use super::rejoin::Rejoin;
use crate::{
    game::{Cell, paths},
    pilot::trail::Trail,
};

/// The walks that are tried for one answer, and the stretches of roaming in each.
const WALKS: usize = 24;
const STRETCHES: usize = 8;
/// What a meal costs a snake that roams, where a step costs about 4.
const FOOD_TOLL: usize = 4;
/// One stretch in this many may bend out over food, which is the only way into some pockets.
const STRETCHES_PER_FEAST: usize = 10;
/// Costs in the rating of a position. Each meal fills an empty cell with new food, so meals are limited.
const DEFECT_COST: usize = 16;
const MEAL_COST: usize = 2;
/// A defect costs one more after each so many moves without a meal, so that a fast ends.
const PATIENCE: usize = 50;
/// With fewer empty cells than this to move in, each one that is missing costs 1.
const AMPLE_ROOM: usize = 40;

impl Rejoin<'_> {
    /// Safe moves toward the best position that it finds. They stop at a meal, since new food may spoil the rest.
    pub fn untangle(&mut self, trail: &mut Trail) -> Option<Vec<Cell>> {
        let defect_cost = DEFECT_COST + self.survival.hunger(trail) / PATIENCE;
        let mut rated = Vec::new();
        for _ in 0..WALKS {
            for _ in 0..STRETCHES {
                if !self.add_stretch(trail) {
                    break;
                }
                let defects = self.lanes.tour_defects(trail.body());
                let cost =
                    defect_cost * defects + MEAL_COST * trail.body().len() + lack_of_room(trail);
                let played = trail.first_meal().unwrap_or(trail.moves().len());
                rated.push((cost, trail.moves()[..played].to_vec()));
                if defects == 0 {
                    break;
                }
            }
            trail.rewind(0);
        }
        // Of equal routes the later one goes further, which the stable sort keeps in front.
        rated.reverse();
        rated.sort_by_key(|&(cost, _)| cost);
        rated.into_iter().map(|(_, route)| route).find(|route| {
            let is_safe = trail.follow(route) && self.survival.is_safe(trail);
            trail.rewind(0);
            is_safe
        })
    }

    /// Adds one stretch to the trail. Returns whether it could.
    fn add_stretch(&mut self, trail: &mut Trail) -> bool {
        let is_feast = self.random.below(STRETCHES_PER_FEAST) == 0;
        let spared = if is_feast { &[] } else { self.food };
        let toll = |_, to| FOOD_TOLL * usize::from(trail.is_food(to));
        let stretch = self.survival.roam_widely(trail, toll, spared);
        stretch.is_some_and(|stretch| trail.follow(&stretch))
    }
}

/// The snake can only reshape its body where the head has empty cells to choose from.
fn lack_of_room(trail: &Trail) -> usize {
    let is_empty = |cell: Cell| trail.opens(cell) == 0 && !trail.is_food(cell);
    let distances = paths::distances(trail.board, trail.head(), is_empty);
    AMPLE_ROOM.saturating_sub(distances.iter().flatten().count())
}

//! Ways to food that leave the snake on a loop.

use super::{Survival, escape, roam::widened};
use crate::{
    game::{Cell, paths},
    pilot::trail::Trail,
};

/// Cells that may be visited in search of a meal: from one position, and from all those of a lap.
const MEAL_WORK: usize = 1_000_000;
const LAP_WORK: usize = 8_000_000;
/// A lap is searched from about twice this many positions at most.
const LAP_STOPS: usize = 32;
/// Moves that may be tried in search of a loop near the food.
const VISIT_WORK: usize = 2_000;

impl Survival {
    /// The quickest way on to a piece of food after which the snake is safe.
    pub fn meal(&mut self, trail: &mut Trail, food: &[Cell]) -> Option<Vec<Cell>> {
        let (start, enough) = (trail.moves().len(), self.search.work + MEAL_WORK);
        let mut arrivals = self.search.arrivals(trail, food);
        while let Some(route) = self
            .search
            .next_arrival(&mut arrivals, trail)
            .filter(|_| self.search.work < enough)
        {
            let is_safe = trail.follow(&route) && self.is_safe(trail);
            trail.rewind(start);
            if is_safe {
                return Some(route);
            }
        }
        // The quickest way in may block the only way out, so try choosing that first.
        let piece = *food
            .get(self.random.below(food.len()))
            .filter(|_| trail.body().len() > 1)?;
        let mut taken = trail.taken();
        if taken[trail.index(piece)] {
            return None;
        }
        for cell in trail.poison().into_iter().chain([piece]) {
            taken[trail.index(cell)] = true;
        }
        let way_out = paths::between(trail.board, &taken, piece, trail.tail())?;
        way_out
            .iter()
            .for_each(|&cell| taken[trail.index(cell)] = true);
        let mut route = paths::between(trail.board, &taken, trail.head(), piece)?;
        route.push(piece);
        Some(route)
    }

    /// Looks a lap and a half ahead for a meal. The loop takes in every pair of free cells that it passes, so that the
    /// gap between head and tail is wide when it comes by the food.
    pub(super) fn meal_on_lap(&mut self, trail: &mut Trail, food: &[Cell]) -> Option<Vec<Cell>> {
        let mut way = self.random_way(trail, |_, _| 0)?;
        let (length, enough) = (trail.body().len(), self.search.work + LAP_WORK);
        let mut meal = None;
        while meal.is_none() && trail.moves().len() < length * 3 / 2 && self.search.work < enough {
            let onward = [&widened(trail, &way, []), &trail.body()[1..]].concat();
            let gap = onward.len() + 1 - length;
            let stride = 1 + self
                .random
                .below(1 + (gap / 2).max(length / LAP_STOPS))
                .min(length - 2);
            trail.follow(&onward[..stride]);
            way = onward[stride..stride + gap].to_vec();
            meal = if trail.first_meal().is_some() {
                Some(Vec::new())
            } else {
                self.meal(trail, food)
            };
        }
        let lead_in = trail.take_moves();
        meal.map(|meal| [lead_in, meal].concat())
    }

    /// A route to a loop near some food, without eating. That takes the snake into a room with a narrow door.
    pub(super) fn visit(&mut self, trail: &mut Trail, food: &[Cell]) -> Option<Vec<Cell>> {
        let piece = food[self.random.below(food.len())];
        let mut arrivals = self.search.arrivals(trail, &[piece]);
        let route = self.search.next_arrival(&mut arrivals, trail)?;
        trail.follow(&route[..route.len().saturating_sub(1 + self.random.below(3))]);
        let curl = escape::to_loop(trail, VISIT_WORK, false);
        let is_safe = curl.is_ok_and(|curl| trail.follow(&curl)) && self.is_safe(trail);
        Some(trail.take_moves()).filter(|_| is_safe)
    }
}

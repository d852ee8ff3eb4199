//! How many moves the last meals will take, given where the spare cell can travel.
//!
//! It is dynamic programming, backward in time from the end of each staircase. On each move, food on the
//! tour is reached with a fixed chance. Food in the spare cell waits for a bend.

use super::draft::Draft;

/// The endgame starts with at most this many free cells. An earlier start takes long and gains little.
pub(super) const MOST_FREE_CELLS: usize = 40;
/// How many bends in a row are followed.
const MOST_BENDS: usize = 24;

/// The moves still to come, by the number of free cells.
#[derive(Clone, Copy)]
struct Forecast {
    food_on_tour: [f32; MOST_FREE_CELLS],
    food_in_spare: [f32; MOST_FREE_CELLS],
}

/// With so many free cells, the chance that a move reaches food on the tour.
#[inline]
fn meal_chance(free: usize) -> f32 {
    (2.0 / free as f32 + 0.02).min(1.0)
}

impl Forecast {
    /// Just after a meal, before the next food has fallen.
    #[inline]
    fn expected(&self, free: usize) -> f32 {
        let in_spare = 1.0 / free.max(1) as f32;
        self.food_on_tour[free] + in_spare * (self.food_in_spare[free] - self.food_on_tour[free])
    }

    /// The forecast so many plain moves earlier.
    fn step_back(&mut self, moves: usize) {
        for _ in 0..moves {
            let later = *self;
            // A loop of fixed length lets the compiler take several entries at once.
            for free in 1..MOST_FREE_CELLS {
                let saved = later.food_on_tour[free] - later.expected(free - 1);
                self.food_on_tour[free] += 1.0 - meal_chance(free) * saved;
                self.food_in_spare[free] += 1.0;
            }
        }
    }

    /// The forecast before a swap. That eats food in the spare cell, or may put the food there.
    fn swap_back(&mut self, most: usize) {
        for free in 2..=most {
            self.food_on_tour[free] +=
                1.0 + meal_chance(free) * (self.food_in_spare[free] - self.food_on_tour[free]);
        }
        for free in (1..=most).rev() {
            self.food_in_spare[free] = 1.0 + self.expected(free - 1);
        }
        // With two free cells left, the head takes one after the other.
        self.food_in_spare[2] = 3.0;
        self.food_in_spare[1] = 1.0;
    }
}

/// Forecasts for the drafts of one position.
pub(super) struct Forecaster {
    /// The free cells after the next meal.
    free: usize,
    /// When the staircase ends among the free cells, and when it ends beyond them. Then later meals
    /// may still build it on.
    at_end: [Forecast; 2],
    /// Most changes leave the staircase alone.
    known: foldhash::HashMap<Vec<u32>, f32>,
}

impl Forecaster {
    pub fn new(free: usize, round: usize) -> Self {
        // With no staircase in sight, up to 1.4 rounds are lost. The curve is a rough fit.
        let mut usual = Forecast {
            food_on_tour: [0.0; MOST_FREE_CELLS],
            food_in_spare: [0.0; MOST_FREE_CELLS],
        };
        let mut walked = 0.0;
        for free in 1..MOST_FREE_CELLS {
            walked += 1.0 / meal_chance(free);
            usual.food_on_tour[free] =
                walked + 1.4 * round as f32 * (free as f32 - 0.7) / (free as f32 + 0.4);
        }
        usual.food_in_spare = usual.food_on_tour;

        let mut left_behind = usual;
        left_behind.swap_back(free);
        left_behind.step_back(round);
        let mut unbuilt = left_behind;
        for free in 1..=free {
            let hope = free as f32 / (free as f32 + 3.0);
            unbuilt.food_on_tour[free] +=
                hope * (usual.food_on_tour[free] - unbuilt.food_on_tour[free]);
            unbuilt.food_in_spare[free] +=
                hope * (usual.food_in_spare[free] - unbuilt.food_in_spare[free]);
        }
        Self {
            free,
            at_end: [left_behind, unbuilt],
            known: Default::default(),
        }
    }

    /// The expected moves after the meal at this place of a draft. `None` if the spare cell has no bend.
    pub fn moves_after(&mut self, draft: &mut Draft, meal_place: usize) -> Option<f32> {
        draft.bends().next()?;
        let mut tree = Vec::new();
        let walk = Walk {
            place: meal_place,
            bends: 0,
            free_until: meal_place + self.free + 2,
        };
        walk.describe(draft, &mut tree);
        if let Some(&moves) = self.known.get(&tree) {
            return Some(moves);
        }
        let moves = self
            .evaluate(&mut tree.iter().copied(), true)
            .expected(self.free);
        self.known.insert(tree, moves);
        Some(moves)
    }

    /// The forecast at a node of the tree that [`Walk::describe`] wrote.
    fn evaluate(&self, tree: &mut dyn Iterator<Item = u32>, is_root: bool) -> Forecast {
        let next = |tree: &mut dyn Iterator<Item = u32>| tree.next().unwrap_or(0) as usize;
        let mut best = self.at_end[next(tree)];
        if is_root {
            best.food_on_tour.fill(f32::MAX);
            best.food_in_spare.fill(f32::MAX);
        }
        let last_meal = next(tree);
        while let moves @ 1.. = next(tree) {
            let mut branch = self.evaluate(tree, false);
            branch.swap_back(self.free);
            branch.step_back(moves - 1);
            for free in 0..=self.free {
                best.food_on_tour[free] = best.food_on_tour[free].min(branch.food_on_tour[free]);
                best.food_in_spare[free] = best.food_in_spare[free].min(branch.food_in_spare[free]);
            }
        }
        // The last meal needs no bend, since it ends the game.
        best.food_in_spare[1] = last_meal as f32;
        best
    }
}

/// Where the head is after some swaps.
#[derive(Clone, Copy)]
struct Walk {
    place: usize,
    bends: usize,
    /// The place at which the free cells end.
    free_until: usize,
}

impl Walk {
    /// Writes down the swaps that can follow, as a tree: whether the head is past the free cells, the moves
    /// to step into the spare cell, then for each bend the moves to it and its own tree, and last a 0.
    fn describe(self, draft: &mut Draft, tree: &mut Vec<u32>) {
        tree.push(u32::from(self.place >= self.free_until));
        tree.push(draft.moves_to_spare(self.place) as u32);
        let mut bends = [None; 4];
        for (slot, bend) in bends.iter_mut().zip(draft.bends()) {
            *slot = Some(bend)
                .filter(|&bend| self.bends == 0 || bend != self.place && self.bends < MOST_BENDS);
        }
        for place in bends.into_iter().flatten() {
            let is_next_round = place <= self.place;
            tree.push((place + usize::from(is_next_round) * draft.cells.len() - self.place) as u32);
            let onward = Self {
                place,
                bends: self.bends + 1,
                free_until: if is_next_round { 0 } else { self.free_until },
            };
            draft.swap(place);
            onward.describe(draft, tree);
            draft.swap(place);
        }
        tree.push(0);
    }
}

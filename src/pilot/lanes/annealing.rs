//! Reshapes a tour for the next meal, by simulated annealing. It wants the food soon and the free cells
//! together. Every draft that it accepts is a tour, so the win stays certain.
//!
//! On a board with two odd sides a tour leaves one cell spare, and food there may have to wait a whole
//! round. But where the tour bends around a corner of the spare cell, the head can swap the two. Along a
//! staircase one such bend follows another, so the spare cell travels with the head. There the annealing
//! wants a staircase ahead too.

use super::{draft::Draft, forecast::Forecaster, proof::Situation, tour::Tour};
use crate::{game::Random, pilot::Effort};

/// The steps for each move to the food, on a tour without a spare cell.
const STEPS_PER_MOVE: usize = 10;
/// A longer route gets no more steps, which keeps large boards quick.
const LONGEST_ROUTE: usize = 100;
/// About how many moves worse a draft may be, at first, and still be accepted.
const FIRST_HEAT: f32 = 1.2;
/// The forecast overrates what this meal decides, since later meals reshape the tour again.
const FORECAST_WEIGHT: f32 = 0.4;
/// What a stair anywhere on the tour saves, if its two bends are at most so many moves apart.
const STAIR_WORTH: f32 = 0.3;
const LONGEST_STAIR: usize = 16;
/// With so few free cells the game is likely to end before new stairs come into use.
const FEW_FREE_CELLS: usize = 12;

/// A route to the next meal, and a tour that holds the body after it.
pub(super) fn plan(
    situation: Situation,
    tour: &Tour,
    effort: Effort,
) -> Option<(Vec<usize>, Tour)> {
    let Situation {
        terrain,
        body,
        food,
    } = situation;
    let mut judge = Judge::new(situation, tour);
    let mut draft = Draft::new(&terrain.moves, tour, judge.head);
    if food.iter().all(|&piece| Some(piece) == draft.spare) {
        let bend = draft.bends().min()?;
        draft.swap(bend);
    }
    let mut rating = judge.rate(&mut draft)?;
    let mut best = (rating, draft.clone());
    let mut trial = draft.clone();

    // These numbers come from the position, and have nothing to do with the game's.
    let mut random = Random::new(food[0] as u64);
    let all_cells = draft.cells.iter().copied().chain(draft.spare);
    let mut changeable = Vec::from_iter(all_cells.filter(|&cell| judge.opens[cell] == 0));
    changeable.extend(body);
    let steps = match draft.spare {
        Some(_) => {
            steps_per_cell(terrain.floor, effort) * (judge.free + rating.meal.min(LONGEST_ROUTE))
        }
        None => STEPS_PER_MOVE * rating.meal.min(LONGEST_ROUTE),
    };
    for step in 0..steps {
        let cell = if draft.spare.is_none() && random.below(10) < 7 {
            draft.cells[random.below(rating.meal)]
        } else {
            // The tail's cells are free too, if they open before the meal.
            changeable[random.below(judge.free + rating.meal.min(body.len()))]
        };
        if !trial.change(cell, judge.free + 2, &mut random) {
            continue;
        }
        let heat = FIRST_HEAT * (1.0 - step as f32 / steps as f32);
        // This has a long tail like the usual logarithm, and is exact on every platform.
        let tolerance = heat * ((64.0 / (1 + random.below(64)) as f32).sqrt() - 1.0);
        match judge.rate(&mut trial) {
            Some(new) if new.cost <= rating.cost + tolerance => {
                rating = new;
                draft.copy_from(&trial);
                if rating.cost < best.0.cost {
                    best = (rating, draft.clone());
                }
            }
            _ => trial.copy_from(&draft),
        }
    }
    let (rating, draft) = best;
    Some((draft.cells[..rating.meal].to_vec(), draft.into_tour()))
}

/// The steps for each cell that may change, on a tour with a spare cell. Each takes time by the board's size.
fn steps_per_cell(floor: usize, effort: Effort) -> usize {
    let usual = (20_000 / floor).clamp(10, 400);
    match effort {
        Effort::Fast => usual / 4,
        Effort::Normal => usual,
        Effort::Best => usual * 4,
    }
}

#[derive(Clone, Copy)]
struct Rating {
    /// The moves to the meal.
    meal: usize,
    /// Those, and an estimate of the moves that will be lost later.
    cost: f32,
}

struct Judge<'a> {
    situation: Situation<'a>,
    head: usize,
    free: usize,
    /// By cell, the move on which the tail leaves it. It is 0 for a free cell.
    opens: Vec<usize>,
    is_food: Vec<bool>,
    /// Only for a tour with a spare cell.
    forecaster: Option<Forecaster>,
}

impl<'a> Judge<'a> {
    fn new(situation: Situation<'a>, tour: &Tour) -> Self {
        let Situation {
            terrain,
            body,
            food,
        } = situation;
        let mut opens = vec![0; terrain.moves.exits.len()];
        for (place, &cell) in body.iter().enumerate() {
            opens[cell] = place + 1;
        }
        Self {
            situation,
            head: body[body.len() - 1],
            free: terrain.floor - body.len(),
            opens,
            is_food: terrain.moves.mark(food),
            forecaster: tour
                .spare
                .map(|_| Forecaster::new(terrain.floor - body.len() - 1, tour.cells.len())),
        }
    }

    /// `None` unless the snake can follow the draft to a meal, and then lies on it in order.
    fn rate(&mut self, draft: &mut Draft) -> Option<Rating> {
        if !self
            .situation
            .terrain
            .moves
            .leads(self.head, draft.cells[0])
        {
            return None;
        }
        let mut meal = 0;
        loop {
            let cell = *draft.cells.get(meal)?;
            meal += 1;
            if self.opens[cell] > meal {
                return None;
            } else if self.is_food[cell] {
                break;
            }
        }
        if draft.spare.is_some_and(|spare| self.opens[spare] >= meal) {
            return None;
        }
        let mut cost = meal as f32 + self.pockets(draft, meal)?;
        if let Some(forecaster) = &mut self.forecaster {
            cost += FORECAST_WEIGHT * forecaster.moves_after(draft, meal - 1)?;
        }
        if self.free > FEW_FREE_CELLS {
            cost -= STAIR_WORTH * draft.stairs(LONGEST_STAIR) as f32;
        }
        Some(Rating { meal, cost })
    }

    /// What free cells between the body's will cost. `None` if the body is out of order.
    fn pockets(&self, draft: &Draft, meal: usize) -> Option<f32> {
        let free = (self.free - 1) as f32;
        // The head has about this far to go anyway, so it loses little on a pocket that is nearer.
        let journey = free * (free + 3.0) / 4.0;
        // On an odd board a wait for a pocket is often a wait for the spare cell too.
        let weight = if draft.spare.is_some() { 0.7 } else { 1.5 };
        let mut cost = 0.0;
        let mut next_to_open = meal;
        for &cell in &draft.cells[meal..] {
            if self.opens[cell] == next_to_open {
                next_to_open += 1;
            } else if self.opens[cell] >= meal {
                return None;
            } else if next_to_open > meal {
                let depth = (next_to_open - meal) as f32;
                cost += weight * depth / free + depth * depth / (depth + 2.2 * journey);
            }
        }
        Some(cost)
    }
}

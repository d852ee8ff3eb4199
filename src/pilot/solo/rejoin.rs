//! The way back to the lanes, for a snake that was steered by someone else.
//!
//! A snake is on the lanes once it has kept to them for as many moves without a meal as it is long. Its old body is
//! in the way meanwhile, so such a walk is sought by trial and error.

use super::survival::Survival;
use crate::{
    game::{Cell, Random},
    pilot::{lanes::LanePilot, trail::Trail},
};

/// How many walks are tried at first and after each meal, and how many after each stretch of combing.
const FIRST_TRIES: usize = 16;
const LATER_TRIES: usize = 2;
/// How many moves a walk may try for each one that it needs.
const WORK_PER_CELL: usize = 12;
/// A very long snake gets fewer tries, so that they come to about this many moves.
const MOST_WORK: usize = 1_000_000;
/// What a step against the lanes costs a snake that roams, where one along them costs about 4.
const WRONG_WAY_TOLL: usize = 40;

pub(super) struct Rejoin<'a> {
    pub lanes: &'a LanePilot,
    pub survival: &'a mut Survival,
    pub random: &'a mut Random,
    pub food: &'a [Cell],
}

impl Rejoin<'_> {
    /// Moves that end on the lanes, or in a safe meal on the way there.
    pub fn walk(&mut self, trail: &mut Trail) -> Option<Vec<Cell>> {
        let mut layouts = Vec::from_iter(0..self.lanes.layouts());
        layouts.sort_by_cached_key(|&layout| self.cells_astray(trail, layout));
        let tries = if self.survival.hunger(trail) == 0 {
            FIRST_TRIES
        } else {
            LATER_TRIES
        };
        (0..tries.min(MOST_WORK.div_ceil(WORK_PER_CELL * trail.body().len()))).find_map(|attempt| {
            let layout = if attempt == 0 {
                layouts[0]
            } else {
                layouts[self.random.below(layouts.len())]
            };
            let succeeds = self.try_walk(trail, layout, attempt % 2 == 1);
            Some(trail.take_moves()).filter(|_| succeeds)
        })
    }

    fn try_walk(&mut self, trail: &mut Trail, layout: usize, roams_first: bool) -> bool {
        if let Some(lead_in) = roams_first
            .then(|| self.roam_along(trail, layout))
            .flatten()
        {
            trail.follow(&lead_in);
        }
        if !self.keep_to_lanes(trail, layout) {
            return false;
        }
        // New food falls after a meal, and may spoil the rest of the walk.
        let first_meal = trail.first_meal();
        trail.rewind(first_meal.unwrap_or(usize::MAX));
        match first_meal {
            Some(_) => self.survival.is_safe(trail),
            None => self.holds(trail),
        }
    }

    /// Safe moves that go against the lanes as little as they can, and so comb the body for a later walk.
    pub fn comb(&mut self, trail: &mut Trail) -> Option<Vec<Cell>> {
        let steps_along = |&layout: &usize| {
            trail
                .body()
                .windows(2)
                .filter(|step| self.leads(layout, step[0], step[1]))
                .count()
        };
        let layout = (0..self.lanes.layouts()).max_by_key(steps_along)?;
        self.roam_along(trail, layout)
    }

    fn roam_along(&mut self, trail: &Trail, layout: usize) -> Option<Vec<Cell>> {
        let lanes = self.lanes;
        let is_wrong = |from, to| !lanes.exits(layout, from).any(|exit| exit == to);
        self.survival.roam(trail, |from, to| {
            WRONG_WAY_TOLL * usize::from(is_wrong(from, to) || trail.is_food(to))
        })
    }

    fn holds(&self, trail: &Trail) -> bool {
        let body: Vec<Cell> = trail.body().iter().rev().copied().collect();
        let uneaten: Vec<Cell> = self
            .food
            .iter()
            .copied()
            .filter(|&cell| trail.is_food(cell))
            .collect();
        self.lanes.holds(&body, &uneaten)
    }

    fn leads(&self, layout: usize, from: Cell, to: Cell) -> bool {
        self.lanes.exits(layout, from).any(|exit| exit == to)
    }

    /// How many cells at the tail end of the body must be left behind before it keeps to a layout.
    fn cells_astray(&self, trail: &Trail, layout: usize) -> usize {
        trail
            .body()
            .windows(2)
            .rposition(|step| !self.leads(layout, step[0], step[1]))
            .map_or(0, |step| step + 1)
    }

    /// Walks the lanes at random until the whole body is on them. From a dead end it backs off, now and then a long way.
    fn keep_to_lanes(&mut self, trail: &mut Trail, layout: usize) -> bool {
        let progress = |trail: &Trail| trail.moves().len() as isize - trail.body().len() as isize;
        let start = trail.moves().len();
        // A body over both twins of an odd board has no cell astray, and yet must move on.
        let astray = Some(self.cells_astray(trail, layout))
            .filter(|&cells| cells > 0)
            .unwrap_or(trail.body().len());
        let goal = progress(trail) + astray as isize;
        let (mut furthest, mut dead_ends) = (start, 0usize);
        for _ in 0..WORK_PER_CELL * (astray + 8) {
            let mut exits = self
                .lanes
                .exits(layout, trail.head())
                .filter(|&cell| trail.is_open(cell, 1));
            let next = match (exits.next(), exits.next()) {
                (Some(a), Some(b)) if trail.is_food(a) != trail.is_food(b) => {
                    Some(if trail.is_food(a) { b } else { a })
                }
                (Some(a), Some(b)) => Some([a, b][self.random.below(2)]),
                (only, _) => only,
            };
            drop(exits);
            let made = trail.moves().len();
            if let Some(cell) = next {
                trail.push(cell);
                if progress(trail) >= goal {
                    return true;
                }
            } else if made == start {
                break;
            } else {
                dead_ends = if made > furthest { 1 } else { dead_ends + 1 };
                furthest = furthest.max(made);
                trail.rewind(
                    made.saturating_sub(1 + self.random.below(4 << dead_ends.trailing_zeros()))
                        .max(start),
                );
            }
        }
        false
    }
}

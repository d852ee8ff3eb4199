//! The pilot for a floor that has a lap, whether or not it has lanes. Once the body lies on a lap, the
//! win is certain.

use super::{
    annealing, hamilton,
    proof::Situation,
    terrain::Terrain,
    tour::{SHORTEST_BODY, Tour},
};
use crate::{
    game::{Board, Cell, Position, Random},
    pilot::Effort,
};

/// The work that may go into finding any lap of a floor, and into each later try for one with the body.
const FIRST_WORK: usize = 3_000_000;
const LATER_WORK: usize = 100_000;
/// The snake takes plain short cuts until it covers this much of the floor.
const SHORT_CUT_PERCENT: usize = 35;
/// Each meal off the lap costs a search of the whole floor, so large boards get only so many.
const LONGEST_OFF_LAP: usize = 150;

pub struct LapPilot {
    terrain: Terrain,
    tour: Option<Tour>,
    /// Whether the floor has a lap, once that has been looked for.
    has_lap: Option<bool>,
    /// Its own numbers, which have nothing to do with the game's.
    random: Random,
}

impl LapPilot {
    /// For the part of the board that `head` is in.
    pub fn new(board: &Board, head: Cell) -> Self {
        let size = board.size();
        let is_reachable = board.reachable(head);
        let outside = size.cells().filter(|&cell| !is_reachable[size.index(cell)]);
        let room =
            Board::new(size, board.walls(), outside).with_portals(board.portals().iter().copied());
        Self {
            terrain: Terrain::new(&room),
            tour: None,
            has_lap: None,
            random: Random::new(2),
        }
    }

    /// Whether a snake is so short that its quickest meal is likely to leave it on some new lap.
    pub fn may_leave_lap(&self, length: usize) -> bool {
        self.has_lap != Some(false) && length <= (self.terrain.floor / 5).min(LONGEST_OFF_LAP)
    }

    /// Whether the body, tail first, lies on the lap that it knows, or on one that it finds now.
    pub fn holds(&mut self, board: &Board, body: &[Cell]) -> bool {
        let body = Vec::from_iter(body.iter().map(|&cell| board.size().index(cell)));
        if self.tour.as_ref().is_some_and(|tour| tour.holds(&body)) {
            return true;
        }
        let moves = &self.terrain.moves;
        let random = &mut self.random;
        let is_first_try = self.has_lap.is_none();
        if !*self
            .has_lap
            .get_or_insert_with(|| hamilton::find(moves, &body[..1], FIRST_WORK, random).is_some())
        {
            return false;
        }
        let work = if is_first_try || body.len() < SHORTEST_BODY {
            FIRST_WORK
        } else {
            LATER_WORK
        };
        let Some(cells) = hamilton::find(moves, &body, work, random) else {
            return false;
        };
        self.tour = Some(Tour { cells, spare: None });
        true
    }

    /// The cells up to the next meal, if the body lies on a lap.
    pub fn route(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let size = position.board.size();
        let from_tail = Vec::from_iter(position.you.iter().rev().copied());
        let mut food = Vec::from_iter(position.food.iter().map(|&cell| size.index(cell)));
        food.retain(|&cell| !self.terrain.moves.leads(cell, cell));
        food.sort_unstable();
        if food.is_empty() || !self.holds(&position.board, &from_tail) {
            return None;
        }
        let body = Vec::from_iter(from_tail.iter().map(|&cell| size.index(cell)));
        let tour = self.tour.as_mut()?;
        let route = if body.len() < SHORTEST_BODY {
            // A new lap starts with the body. Short cuts could lead so short a snake into its neck.
            let ahead = &tour.cells[body.len()..];
            let meal = ahead.iter().position(|cell| food.contains(cell))?;
            ahead[..=meal].to_vec()
        } else {
            let situation = Situation {
                terrain: &self.terrain,
                body: &body,
                food: &food,
            };
            reshaped_route(situation, tour)
                .unwrap_or_else(|| tour.follow(&self.terrain.moves, &body, &food))
        };
        Some(route.into_iter().map(|cell| size.cell(cell)).collect())
    }
}

/// A short snake does better with plain short cuts, since its tail soon clears what it has skipped.
fn reshaped_route(situation: Situation, tour: &mut Tour) -> Option<Vec<usize>> {
    if 100 * situation.body.len() < SHORT_CUT_PERCENT * situation.terrain.floor {
        return None;
    }
    let (route, reshaped) = annealing::plan(situation, tour, Effort::Normal)?;
    *tour = reshaped;
    Some(route)
}

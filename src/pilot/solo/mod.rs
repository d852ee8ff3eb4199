//! The smart pilot when it is alone on the board. `docs/survival.md` explains the method.

mod forage;
mod rejoin;
mod survival;
mod untangle;

use self::{rejoin::Rejoin, survival::Survival};
use super::{
    Effort,
    cycle::Cycle,
    lanes::{LanePilot, LapPilot},
    trail::{Trail, directions},
};
use crate::game::{Board, Cell, Direction, Position, Random};

/// For how many moves per cell without a meal it works its way toward the lanes, before it eats so as not to stall.
const FASTING: usize = 6;

/// Steers a lone snake on one board.
pub(super) struct Solo {
    lanes: Option<LanePilot>,
    laps: Option<LapPilot>,
    cycle: Cycle,
    survival: Option<Survival>,
    /// Its own numbers, which have nothing to do with the game's.
    random: Random,
    is_stuck: bool,
}

impl Solo {
    pub fn new(board: &Board, effort: Effort) -> Self {
        Self {
            lanes: LanePilot::new(board, effort),
            laps: None,
            cycle: Cycle::default(),
            survival: None,
            random: Random::new(1),
            is_stuck: false,
        }
    }

    /// The next moves. There are none if every move is fatal.
    pub fn route(&mut self, position: &Position) -> Vec<Direction> {
        self.is_stuck = false;
        if forage::is_called_for(position) {
            let trail = &mut Trail::new(position);
            self.survival.take_if(|survival| !survival.serves(trail));
            let survival = self
                .survival
                .get_or_insert_with(|| Survival::new(&position.board, position.you[0]));
            let route = forage::route(position, trail, survival);
            self.is_stuck = survival.is_stuck();
            return directions(&position.board, position.you[0], &route);
        }
        let on_lanes = self.lanes.as_mut().and_then(|lanes| lanes.route(position));
        on_lanes.unwrap_or_else(|| {
            directions(&position.board, position.you[0], &self.off_lanes(position))
        })
    }

    /// Whether the latest route only keeps the snake alive, and no meal is in sight.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    fn off_lanes(&mut self, position: &Position) -> Vec<Cell> {
        let Position {
            board, you, food, ..
        } = position;
        let trail = &mut Trail::new(position);
        if self
            .survival
            .take_if(|survival| !survival.serves(trail))
            .is_some()
        {
            self.laps = None;
        }
        let survival = self
            .survival
            .get_or_insert_with(|| Survival::new(board, you[0]));
        let laps = self
            .laps
            .get_or_insert_with(|| LapPilot::new(board, you[0]));
        if self.lanes.is_none() && laps.may_leave_lap(you.len()) {
            let meal = survival.meal(trail, food);
            let keeps_a_lap = meal
                .as_ref()
                .is_some_and(|meal| trail.follow(meal) && laps.holds(board, trail.body()));
            trail.rewind(0);
            if let Some(meal) = meal.filter(|_| keeps_a_lap) {
                return meal;
            }
        }
        let mut along_lap = || {
            let route = self.cycle.certain_route(position);
            route.or_else(|| laps.route(position))
        };
        let may_fast = survival.hunger(trail) < FASTING * board.size().area() && !food.is_empty();
        let random = &mut self.random;
        let route = match self.lanes.as_ref().filter(|_| may_fast) {
            None => along_lap(),
            Some(lanes) => {
                let mut rejoin = Rejoin {
                    lanes,
                    survival,
                    random,
                    food,
                };
                if lanes.needs_tour(food.len()) {
                    along_lap().or_else(|| rejoin.untangle(trail))
                } else {
                    match rejoin.walk(trail) {
                        // A body along a lap is sure to win, so it gives that up only for a whole walk to the lanes.
                        Some(walk) if !walk.iter().any(|&cell| trail.is_food(cell)) => Some(walk),
                        walk => along_lap().or(walk).or_else(|| rejoin.comb(trail)),
                    }
                }
            }
        };
        if let Some(route) = route {
            return survival.note(trail, route);
        }
        let route = survival.route(trail, food);
        self.is_stuck = survival.is_stuck();
        route
    }
}

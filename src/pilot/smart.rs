//! The smart pilot, which picks the right method for each position.

use std::sync::Arc;

use super::{
    Effort, Pilot,
    cycle::Cycle,
    duel::Duel,
    lanes::LanePilot,
    rejoin::Rejoin,
    survival::Survival,
    trail::{Trail, directions},
};
use crate::game::{Board, Cell, Direction, Position, Random};

/// For how many moves per cell without a meal it works its way toward the lanes, before it eats so as not to stall.
const FASTING: usize = 6;

pub(super) struct Smart {
    effort: Effort,
    /// The board of the latest position, for which the parts below are made when first needed.
    board: Option<Arc<Board>>,
    lanes: Option<Option<LanePilot>>,
    cycle: Cycle,
    survival: Option<Survival>,
    duel: Option<Duel>,
    /// Its own numbers, which have nothing to do with the game's.
    random: Random,
    is_stuck: bool,
}

impl Smart {
    pub fn new(effort: Effort) -> Self {
        let (cycle, random) = (Cycle::default(), Random::new(1));
        Self {
            effort,
            board: None,
            lanes: None,
            cycle,
            survival: None,
            duel: None,
            random,
            is_stuck: false,
        }
    }

    fn alone(&mut self, position: &Position) -> Vec<Direction> {
        let lanes = self
            .lanes
            .get_or_insert_with(|| LanePilot::new(&position.board, self.effort));
        let on_lanes = lanes.as_mut().and_then(|lanes| lanes.route(position));
        on_lanes.unwrap_or_else(|| {
            directions(&position.board, position.you[0], &self.off_lanes(position))
        })
    }

    fn off_lanes(&mut self, position: &Position) -> Vec<Cell> {
        let Position {
            board, you, food, ..
        } = position;
        let trail = &mut Trail::new(position);
        self.survival.take_if(|survival| !survival.serves(trail));
        let survival = self
            .survival
            .get_or_insert_with(|| Survival::new(board, you[0]));
        if let Some(Some(lanes)) = &self.lanes {
            let may_fast =
                survival.hunger(trail) < FASTING * board.size().area() && !food.is_empty();
            let mut rejoin = Rejoin {
                lanes,
                survival,
                random: &mut self.random,
                food,
            };
            // A body along a lap is sure to win, so it gives that up only for a whole walk to the lanes.
            let route = match (
                may_fast.then(|| rejoin.walk(trail)).flatten(),
                self.cycle.certain_route(position),
            ) {
                (Some(walk), None) => Some(walk),
                (Some(walk), Some(_)) if !walk.iter().any(|&cell| trail.is_food(cell)) => {
                    Some(walk)
                }
                (_, Some(lap)) => Some(lap),
                (None, None) => may_fast.then(|| rejoin.comb(trail)).flatten(),
            };
            if let Some(route) = route {
                return survival.note(trail, route);
            }
        }
        let route = survival.route(trail, food);
        self.is_stuck = survival.is_stuck();
        route
    }
}

impl Pilot for Smart {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let board = &position.board;
        if self.board.as_ref() != Some(board) {
            *self = Self {
                board: Some(Arc::clone(board)),
                ..Self::new(self.effort)
            };
        }
        self.is_stuck = false;
        let mut route = if position.rivals.is_empty() {
            self.alone(position)
        } else {
            Vec::from_iter(
                self.duel
                    .get_or_insert_with(|| Duel::new(board, self.effort))
                    .choose(position),
            )
        };
        if route.is_empty() {
            // No step is left. Where walls only block, running into one is not yet the end.
            self.is_stuck = true;
            let is_wall = |&way: &Direction| board.step(position.you[0], way).is_none();
            route.push(
                Direction::ALL
                    .into_iter()
                    .find(is_wall)
                    .unwrap_or(Direction::Left),
            );
        }
        route
    }

    fn is_stuck(&self) -> bool {
        self.is_stuck
    }
}

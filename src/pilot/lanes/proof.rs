//! Why a position is a certain win, and the check that a planned route leads to another.

use super::{escape::Escapes, lap, layout::LaneLayout, terrain::Terrain, tour::Tour};

/// A position by cell indices.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub terrain: &'a Terrain,
    /// Tail first.
    pub body: &'a [usize],
    pub food: &'a [usize],
}

/// Why a position is a certain win.
pub(super) enum WinProof<'a> {
    /// The body keeps to this layout.
    OnLanes(&'a LaneLayout),
    /// These moves bring it onto one.
    Escape(Vec<usize>),
    /// This tour passes its cells in order.
    Tour(Tour),
}

impl WinProof<'_> {
    /// A route that keeps the win certain, however long it is.
    pub fn sure_route(self, situation: Situation, last_tour: &mut Option<Tour>) -> Vec<usize> {
        let Situation {
            terrain,
            body,
            food,
        } = situation;
        match self {
            Self::OnLanes(layout) => lap::route(layout, body, &terrain.moves.mark(food)),
            Self::Tour(tour) => last_tour.insert(tour).follow(&terrain.moves, body, food),
            Self::Escape(route) => route,
        }
    }
}

impl Situation<'_> {
    pub fn proof<'a>(
        self,
        layouts: &'a [LaneLayout],
        last_tour: &Option<Tour>,
    ) -> Option<WinProof<'a>> {
        let Self {
            terrain,
            body,
            food,
        } = self;
        food.first()?;
        let new_tour = || Tour::find(terrain, body, food.len()).map(WinProof::Tour);
        let old_tour = || {
            last_tour
                .clone()
                .filter(|tour| tour.holds(body))
                .map(WinProof::Tour)
        };
        let layout = layouts.iter().find(|layout| layout.carries(body));
        let lane_tour = || Tour::along_lanes(terrain, layout?, body).map(WinProof::Tour);
        if terrain.is_endgame(body.len())
            && let Some(tour) = old_tour().or_else(lane_tour).or_else(new_tour)
        {
            return Some(tour);
        }
        if let Some(layout) = layout {
            return Some(WinProof::OnLanes(layout));
        }
        let escape = || {
            Escapes::new(&terrain.moves, layouts, body)
                .around(food)
                .map(WinProof::Escape)
        };
        match food {
            [_] => new_tour().or_else(escape).or_else(old_tour),
            // Among several foods the planner keeps to the lanes, so the way back to them comes first.
            _ => escape().or_else(old_tour).or_else(new_tour),
        }
    }

    /// Whether a route is legal, ends at its first meal, and leaves a certain win wherever the next food falls.
    pub fn allows(self, layouts: &[LaneLayout], route: &[usize]) -> bool {
        if !self.is_legal(route) {
            return false;
        }
        let after = self.body_after(route);
        if self.is_last_meal() || layouts.iter().any(|layout| layout.carries(&after)) {
            return true;
        }
        if self.food.len() > 1 {
            return false;
        }
        if Tour::find(self.terrain, &after, 1).is_some() {
            return true;
        }
        // A longer snake can seldom escape, and to find that out takes long.
        let is_short = 3 * after.len() < self.terrain.floor;
        is_short && Escapes::new(&self.terrain.moves, layouts, &after).cannot_be_blocked()
    }

    pub fn is_last_meal(self) -> bool {
        self.body.len() + 1 == self.terrain.floor
    }

    /// The body after a route that ends in a meal.
    pub fn body_after(self, route: &[usize]) -> Vec<usize> {
        [self.body, route].concat().split_off(route.len() - 1)
    }

    fn is_legal(self, route: &[usize]) -> bool {
        if route.len() > self.terrain.floor {
            return false;
        }
        let moves = &self.terrain.moves;
        let walk = [self.body, route].concat();
        let length = self.body.len();
        let is_food = moves.mark(self.food);
        let mut is_taken = moves.mark(self.body);
        for at in length..walk.len() {
            let cell = walk[at];
            let is_last = at + 1 == walk.len();
            // The tail moves on unless the snake eats.
            is_taken[walk[at - length]] = is_last;
            let turns_back = length > 1 && cell == walk[at - 2];
            if is_taken[cell]
                || turns_back
                || !moves.leads(walk[at - 1], cell)
                || is_food[cell] != is_last
            {
                return false;
            }
            is_taken[cell] = true;
        }
        true
    }
}

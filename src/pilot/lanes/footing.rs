//! Why a position is a certain win, and the check that a planned route leads to another.

use super::{
    endgame, escape::Escapes, graph::Graph, lap, layout::Layout, terrain::Terrain, tour::Tour,
};

/// A position by cell indices.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub terrain: &'a Terrain,
    /// Tail first.
    pub body: &'a [usize],
    pub food: &'a [usize],
}

/// Why a position is a certain win.
pub(super) enum Footing<'a> {
    /// The body keeps to this layout.
    On(&'a Layout),
    /// These moves bring it onto one.
    Near(Vec<usize>),
    /// This passes its cells in order.
    Touring(Tour),
    /// It lies on a lap, which these moves follow to the food.
    Finishing(Vec<usize>),
}

impl Footing<'_> {
    /// A route that keeps the win certain, however long it is.
    pub fn sure_route(self, situation: Situation, last_tour: &mut Option<Tour>) -> Vec<usize> {
        let Situation {
            terrain,
            body,
            food,
        } = situation;
        match self {
            Self::On(layout) => lap::route(layout, body, &terrain.moves.mark(food)),
            Self::Touring(tour) => last_tour.insert(tour).follow(&terrain.moves, body, food),
            Self::Near(route) | Self::Finishing(route) => route,
        }
    }
}

impl Situation<'_> {
    pub fn footing<'a>(
        self,
        layouts: &'a [Layout],
        last_tour: &Option<Tour>,
    ) -> Option<Footing<'a>> {
        let Self {
            terrain,
            body,
            food,
        } = self;
        food.first()?;
        let carrier = layouts.iter().find(|layout| layout.carries(body));
        let finish = layouts[0]
            .twins
            .and_then(|_| endgame::finish(&terrain.moves, body, food));
        match (
            finish.filter(|finish| finish.is_due || carrier.is_none()),
            carrier,
        ) {
            (Some(finish), _) => Some(Footing::Finishing(finish.route)),
            (None, Some(layout)) => Some(Footing::On(layout)),
            (None, None) => {
                let found = || Tour::find(terrain, body, food.len()).map(Footing::Touring);
                let escape = || {
                    Escapes::new(&terrain.moves, layouts, body)
                        .around(food)
                        .map(Footing::Near)
                };
                let remembered = || {
                    last_tour
                        .clone()
                        .filter(|tour| tour.holds(body))
                        .map(Footing::Touring)
                };
                match food {
                    [_] => found().or_else(escape).or_else(remembered),
                    // Among several foods the planner keeps to the lanes, so the way back to them comes first.
                    _ => escape().or_else(remembered).or_else(found),
                }
            }
        }
    }

    /// Whether a route is legal, ends at its first meal, and leaves a certain win wherever the next food falls.
    pub fn allows(self, layouts: &[Layout], route: &[usize]) -> bool {
        let after = self.body_after(route);
        // A longer snake seldom can, and to find that out takes long.
        let is_short = 3 * after.len() < self.terrain.floor;
        let can_escape =
            || is_short && Escapes::new(&self.terrain.moves, layouts, &after).cannot_be_blocked();
        self.is_legal(&self.terrain.moves, route)
            && (self.is_last_meal()
                || layouts.iter().any(|layout| layout.carries(&after))
                || self.food.len() == 1
                    && (Tour::find(self.terrain, &after, 1).is_some() || can_escape()))
    }

    pub fn is_last_meal(self) -> bool {
        self.body.len() + 1 == self.terrain.floor
    }

    /// The body after a route that ends in a meal.
    pub fn body_after(self, route: &[usize]) -> Vec<usize> {
        [self.body, route].concat().split_off(route.len() - 1)
    }

    fn is_legal(self, moves: &Graph<4>, route: &[usize]) -> bool {
        let (walk, length, is_food) = (
            [self.body, route].concat(),
            self.body.len(),
            moves.mark(self.food),
        );
        let mut is_taken = moves.mark(self.body);
        let is_legal_move = |at: usize| {
            let (cell, is_last) = (walk[at], at + 1 == walk.len());
            is_taken[walk[at - length]] = is_last;
            let turns_back = length > 1 && cell == walk[at - 2];
            let is_free = !std::mem::replace(&mut is_taken[cell], true);
            is_free && !turns_back && moves.leads(walk[at - 1], cell) && is_food[cell] == is_last
        };
        route.len() <= self.terrain.floor && (length..walk.len()).all(is_legal_move)
    }
}

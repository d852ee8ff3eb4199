//! Eating on any map without dying. `docs/survival.md` explains the method.
//!
//! A snake whose head has a way to its tail over free cells lies on a *loop*, and can follow it for ever: a meal only
//! shortens the gap, and a head may enter the cell that its tail leaves. Every route here ends on a loop.

mod escape;
mod meal;
mod roam;
mod search;

use self::search::Search;
use crate::{
    game::{Board, Cell, Random},
    pilot::trail::Trail,
};

/// After this many moves per floor cell without a meal, the pilot admits that it sees no way to one.
const PATIENCE: usize = 5;
/// The costlier searches are made for one answer in this many.
const RARELY: usize = 8;
/// Moves that may be tried in search of a loop, when the snake's life depends on one.
const ESCAPE_WORK: usize = 300_000;

/// What the survival pilot keeps for one board.
pub(super) struct Survival {
    search: Search,
    /// Cells in a passage that leads nowhere. A snake that eats there cannot turn round.
    is_dead_end: Vec<bool>,
    /// The part of the board that the snake is in, and how many cells that has.
    region: Vec<bool>,
    floor: usize,
    /// Its own numbers, which have nothing to do with the game's.
    random: Random,
    /// The length at the latest question, and the moves answered since it changed.
    hunger: (usize, usize),
    is_hopeless: bool,
}

impl Survival {
    pub fn new(board: &Board, head: Cell) -> Self {
        let region = board.reachable(head);
        let floor = region.iter().filter(|&&inside| inside).count();
        let (search, is_dead_end) = (Search::new(board), dead_ends(board));
        Self {
            search,
            is_dead_end,
            region,
            floor,
            random: Random::new(0),
            hunger: (0, 0),
            is_hopeless: false,
        }
    }

    /// Whether the snake is in the part of the board that this was made for.
    pub fn serves(&self, trail: &Trail) -> bool {
        self.region[trail.index(trail.head())]
    }

    /// Whether the latest route only keeps the snake alive, and no meal is in sight.
    pub fn is_stuck(&self) -> bool {
        self.is_hopeless
    }

    /// The moves that were answered since the snake last grew.
    pub fn hunger(&self, trail: &Trail) -> usize {
        if self.hunger.0 == trail.body().len() {
            self.hunger.1
        } else {
            0
        }
    }

    /// Whether the snake lies on a loop, or has filled the board. A lone head can always turn back.
    pub fn is_safe(&mut self, trail: &Trail) -> bool {
        [1, self.floor].contains(&trail.body().len()) || self.search.reaches_tail(trail)
    }

    /// A safe meal, or else moves that may open the way to one. It is empty only if every move is fatal.
    pub fn route(&mut self, trail: &mut Trail, food: &[Cell]) -> Vec<Cell> {
        let is_last = trail.body().len() + 1 == self.floor;
        let is_edible = |&&cell: &&Cell| {
            self.region[trail.index(cell)] && (is_last || !self.is_dead_end[trail.index(cell)])
        };
        let edible: Vec<Cell> = food.iter().filter(is_edible).copied().collect();
        let meal = self
            .meal(trail, &edible)
            .or_else(|| self.rarely(&edible, |pilot| pilot.meal_on_lap(trail, &edible)));
        self.is_hopeless =
            meal.is_none() && (edible.is_empty() || self.hunger(trail) >= PATIENCE * self.floor);
        if let Some(meal) = meal {
            return meal;
        }
        let route = match edible.first() {
            Some(&piece) => self
                .rarely(&edible, |pilot| pilot.visit(trail, &edible))
                .or_else(|| self.make_room(trail, piece)),
            None => self
                .search
                .way_to_tail(trail, |_, _| 1)
                .map(|way| [&way, &trail.body()[1..]].concat()),
        };
        // A lone head needs no loop.
        let step_aside = || {
            trail
                .options()
                .find(|&cell| trail.body().len() == 1 && !trail.is_food(cell))
        };
        let route = route.or_else(|| step_aside().map(|cell| vec![cell]));
        let route = route.unwrap_or_else(|| {
            escape::to_loop(trail, ESCAPE_WORK, true).unwrap_or_else(|longest| longest)
        });
        self.note(trail, route)
    }

    /// Counts a route's moves as made without a meal.
    pub fn note(&mut self, trail: &Trail, route: Vec<Cell>) -> Vec<Cell> {
        self.hunger = (trail.body().len(), self.hunger(trail) + route.len());
        route
    }

    fn rarely(
        &mut self,
        food: &[Cell],
        search: impl FnOnce(&mut Self) -> Option<Vec<Cell>>,
    ) -> Option<Vec<Cell>> {
        (!food.is_empty() && self.random.below(RARELY) == 0).then(|| search(self))?
    }
}

/// The cells that go when those with one neighbour are taken away, again and again.
fn dead_ends(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut is_dead_end = vec![false; size.area()];
    let mut unchecked: Vec<Cell> = board.floor().collect();
    while let Some(cell) = unchecked.pop() {
        let mut ways_on = board
            .neighbours(cell)
            .map(|(_, next)| next)
            .filter(|&next| !is_dead_end[size.index(next)]);
        if let (only, None, false) = (
            ways_on.next(),
            ways_on.next(),
            is_dead_end[size.index(cell)],
        ) {
            drop(ways_on);
            is_dead_end[size.index(cell)] = true;
            unchecked.extend(only);
        }
    }
    is_dead_end
}

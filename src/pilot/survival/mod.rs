//! Eating on any map without dying. `docs/survival.md` explains the method.
//!
//! A snake whose head has a way to its tail over free cells lies on a *loop*, and can follow it for ever: a meal only
//! shortens the gap, and a head may enter the cell that its tail leaves. Every route here ends on a loop.

mod escape;
mod search;

use self::search::Search;
use super::trail::Trail;
use crate::game::{Board, Cell, Random, paths};

/// After this many moves per floor cell without a meal, the pilot admits that it sees no way to one.
const PATIENCE: usize = 5;
/// Cells that the checks of one search for a meal may visit.
const MEAL_WORK: usize = 2_000_000;
/// Moves that the search for a loop may try: in order to visit the food, and in order to live.
const VISIT_WORK: usize = 2_000;
const ESCAPE_WORK: usize = 300_000;

/// What the survival pilot keeps for one board.
pub(super) struct Survival {
    search: Search,
    /// Cells in a passage that leads nowhere. A snake that eats there cannot turn round.
    is_dead_end: Vec<bool>,
    floor: usize,
    /// Its own numbers, which have nothing to do with the game's.
    random: Random,
    /// The length at the latest question, and the moves answered since it changed.
    hunger: (usize, usize),
    is_hopeless: bool,
}

impl Survival {
    pub fn new(board: &Board, head: Cell) -> Self {
        let floor = board.reachable(head).into_iter().filter(|&reached| reached).count();
        let (search, is_dead_end) = (Search::new(board), dead_ends(board));
        Self { search, is_dead_end, floor, random: Random::new(0), hunger: (0, 0), is_hopeless: false }
    }

    /// Whether the latest route only keeps the snake alive, and no meal is in sight.
    pub fn is_stuck(&self) -> bool {
        self.is_hopeless
    }

    /// The moves that were answered since the snake last grew.
    pub fn hunger(&self, trail: &Trail) -> usize {
        if self.hunger.0 == trail.body().len() { self.hunger.1 } else { 0 }
    }

    /// Whether the snake lies on a loop, or has filled the board.
    pub fn is_safe(&mut self, trail: &Trail) -> bool {
        trail.body().len() == self.floor || self.search.reaches_tail(trail)
    }

    /// A safe meal, or else moves that may open the way to one. It is empty only if every move is fatal.
    pub fn route(&mut self, trail: &mut Trail, food: &[Cell]) -> Vec<Cell> {
        let is_last = trail.body().len() + 1 == self.floor;
        let is_edible = |cell: &&Cell| is_last || !self.is_dead_end[trail.index(**cell)];
        let edible: Vec<Cell> = food.iter().filter(is_edible).copied().collect();
        self.is_hopeless = false;
        if let Some(meal) = self.meal(trail, &edible) {
            return meal;
        }
        self.is_hopeless = edible.is_empty() || self.hunger(trail) >= PATIENCE * self.floor;
        let visit = (!edible.is_empty() && self.random.below(8) == 0).then(|| self.visit(trail, &edible));
        let route = visit.flatten().or_else(|| self.roam(trail, |_, _| 0, edible.is_empty()));
        let route = route.unwrap_or_else(|| escape::to_loop(trail, ESCAPE_WORK).unwrap_or_else(|longest| longest));
        self.note(trail, route)
    }

    /// Counts a route's moves as made without a meal.
    pub fn note(&mut self, trail: &Trail, route: Vec<Cell>) -> Vec<Cell> {
        self.hunger = (trail.body().len(), self.hunger(trail) + route.len());
        route
    }

    /// The quickest route to a piece of food after which the snake is safe.
    fn meal(&mut self, trail: &mut Trail, food: &[Cell]) -> Option<Vec<Cell>> {
        let enough = self.search.work + MEAL_WORK;
        let mut arrivals = self.search.arrivals(trail, food);
        while let Some(route) = self.search.next_arrival(&mut arrivals, trail).filter(|_| self.search.work < enough) {
            let is_safe = trail.follow(&route) && self.is_safe(trail);
            trail.rewind(0);
            if is_safe {
                return Some(route);
            }
        }
        // The quickest way in may block the only way out, so try choosing that first.
        let piece = *food.get(self.random.below(food.len()))?;
        let mut taken = trail.taken();
        taken[trail.index(piece)] = true;
        let way_out = paths::between(trail.board, &taken, piece, trail.tail())?;
        way_out.iter().for_each(|&cell| taken[trail.index(cell)] = true);
        let mut route = paths::between(trail.board, &taken, trail.head(), piece)?;
        route.push(piece);
        Some(route).filter(|_| trail.body().len() > 1)
    }

    /// A route to a loop near some food, without eating. That takes the snake into a room with a narrow door.
    fn visit(&mut self, trail: &mut Trail, food: &[Cell]) -> Option<Vec<Cell>> {
        let piece = food[self.random.below(food.len())];
        let mut arrivals = self.search.arrivals(trail, &[piece]);
        let route = self.search.next_arrival(&mut arrivals, trail)?;
        trail.follow(&route[..route.len().saturating_sub(1 + self.random.below(3))]);
        let is_safe = escape::to_loop(trail, VISIT_WORK).is_ok_and(|onward| trail.follow(&onward))
            && trail.first_meal().is_none()
            && self.is_safe(trail);
        Some(trail.take_moves()).filter(|_| is_safe)
    }

    /// The first part of a random way to the tail, which leaves the free cells in a new order. `toll` tells which
    /// steps to avoid. An `idle` snake goes round the whole loop.
    pub fn roam(&mut self, trail: &mut Trail, toll: impl Fn(Cell, Cell) -> usize, idle: bool) -> Option<Vec<Cell>> {
        if trail.body().len() == 1 {
            return trail.options().find(|&cell| !trail.is_food(cell)).map(|cell| vec![cell]);
        }
        let random = &mut self.random;
        let mut way = self.search.way_to_tail(trail, |from, to| 1 + random.below(8) + toll(from, to))?;
        if idle {
            return Some([&way, &trail.body()[1..]].concat());
        }
        if random.below(4) > 0 {
            let mut taken = trail.taken();
            way.iter().for_each(|&cell| taken[trail.index(cell)] = true);
            way = paths::widen(trail.board, &mut taken, &[&[trail.head()], &way[..]].concat()).split_off(1);
        }
        way.truncate(1 + random.below(way.len().div_ceil(2)));
        Some(way)
    }
}

/// The cells that go when those with one neighbour are taken away, again and again.
fn dead_ends(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut is_dead_end = vec![false; size.area()];
    let mut unchecked: Vec<Cell> = board.floor().collect();
    while let Some(cell) = unchecked.pop() {
        let mut ways_on = board.neighbours(cell).map(|(_, next)| next).filter(|&next| !is_dead_end[size.index(next)]);
        if let (only, None, false) = (ways_on.next(), ways_on.next(), is_dead_end[size.index(cell)]) {
            drop(ways_on);
            is_dead_end[size.index(cell)] = true;
            unchecked.extend(only);
        }
    }
    is_dead_end
}

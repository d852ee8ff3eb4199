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
/// How far the body keeps from food that it cannot get, lap by lap. No one distance suits every map.
const CLEARINGS: [usize; 4] = [5, 3, 7, 0];
/// The spread of a step's random cost.
const NOISE: usize = 8;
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
        Self { search, is_dead_end, region, floor, random: Random::new(0), hunger: (0, 0), is_hopeless: false }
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
        if self.hunger.0 == trail.body().len() { self.hunger.1 } else { 0 }
    }

    /// Whether the snake lies on a loop, or has filled the board.
    pub fn is_safe(&mut self, trail: &Trail) -> bool {
        trail.body().len() == self.floor || self.search.reaches_tail(trail)
    }

    /// A safe meal, or else moves that may open the way to one. It is empty only if every move is fatal.
    pub fn route(&mut self, trail: &mut Trail, food: &[Cell]) -> Vec<Cell> {
        let is_last = trail.body().len() + 1 == self.floor;
        let is_edible =
            |&&cell: &&Cell| self.region[trail.index(cell)] && (is_last || !self.is_dead_end[trail.index(cell)]);
        let edible: Vec<Cell> = food.iter().filter(is_edible).copied().collect();
        self.is_hopeless = false;
        if let Some(meal) = self.meal(trail, &edible) {
            return meal;
        }
        self.is_hopeless = edible.is_empty() || self.hunger(trail) >= PATIENCE * self.floor;
        let route = match edible.first() {
            Some(&piece) => {
                let visit = (self.random.below(8) == 0).then(|| self.visit(trail, &edible)).flatten();
                visit.or_else(|| self.make_room(trail, piece))
            }
            None => self.search.way_to_tail(trail, |_, _| 1).map(|way| [&way, &trail.body()[1..]].concat()),
        };
        // A lone head needs no loop.
        let step_aside = || trail.options().find(|&cell| trail.body().len() == 1 && !trail.is_food(cell));
        let route = route.or_else(|| step_aside().map(|cell| vec![cell]));
        let route =
            route.unwrap_or_else(|| escape::to_loop(trail, ESCAPE_WORK, true).unwrap_or_else(|longest| longest));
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
        let is_safe =
            escape::to_loop(trail, VISIT_WORK, false).is_ok_and(|onward| trail.follow(&onward)) && self.is_safe(trail);
        Some(trail.take_moves()).filter(|_| is_safe)
    }

    /// Roams so that the body draws back from a piece of food and takes up the free cells elsewhere.
    fn make_room(&mut self, trail: &Trail, piece: Cell) -> Option<Vec<Cell>> {
        let radius = CLEARINGS[self.hunger(trail) / self.floor % CLEARINGS.len()];
        let nearness = |cell: Cell| if cell == piece { 0 } else { radius.saturating_sub(cell.distance(piece)) };
        let mut way = self.random_way(trail, |_, to| NOISE * nearness(to))?;
        if self.random.below(4) > 0 {
            let clearing = trail.board.size().cells().filter(|&cell| nearness(cell) > 0);
            let mut taken = paths::marks(trail.board, clearing.chain([trail.body(), &way].concat()));
            way = paths::widen(trail.board, &mut taken, &[&[trail.head()], &way[..]].concat()).split_off(1);
        }
        Some(self.first_part(way))
    }

    /// The first part of a random way to the tail. `toll` tells which steps to avoid, where a step costs about 4.
    pub fn roam(&mut self, trail: &Trail, toll: impl Fn(Cell, Cell) -> usize) -> Option<Vec<Cell>> {
        self.random_way(trail, toll).map(|way| self.first_part(way))
    }

    fn random_way(&mut self, trail: &Trail, toll: impl Fn(Cell, Cell) -> usize) -> Option<Vec<Cell>> {
        self.search.way_to_tail(trail, |from, to| 1 + self.random.below(NOISE) + toll(from, to))
    }

    /// The tail moves on meanwhile, so the rest of a way is better chosen anew.
    fn first_part(&mut self, mut way: Vec<Cell>) -> Vec<Cell> {
        way.truncate(1 + self.random.below(way.len()));
        way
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

//! The pilot that always fills the board, by keeping to one-way lanes. `docs/autopilot.md` explains the method.
//!
//! The guarantee is in `layout`, `lap` and `escape`. Everything else only looks for a shorter route, which is checked
//! before it is played.

mod beam;
mod escape;
mod flood;
mod graph;
mod lap;
mod layout;
mod outlook;
mod planner;
mod terrain;
#[cfg(test)]
mod tests;
mod toll;
mod trail;
mod value;
mod weights;

use self::{
    escape::Escapes,
    layout::Layout,
    planner::{Finalist, Planner, Task},
    terrain::Terrain,
};
pub use self::{
    toll::Tolls,
    value::Features,
    weights::{Between, STAGES, Stage, TUNED_SIDES, Weights},
};
use super::Effort;
use crate::game::{Board, Cell, Direction, Position, Size};

/// Plays to a certain win on a board where lanes can be laid.
pub struct LanePilot {
    size: Size,
    terrain: Terrain,
    layouts: Vec<Layout>,
    effort: Effort,
    weights: Weights,
    planner: Planner,
}

/// What the tuner learns from one plan.
pub struct Lesson {
    pub stages: Between,
    /// How much later the food could be reached than the average free cell.
    pub luck: [f32; 2],
    /// The features of the position that the chosen route leaves.
    pub chosen: Features,
    /// The tolls of each route that was rated, and its moves plus the value after them.
    pub finalists: Vec<(Tolls, f32)>,
}

impl LanePilot {
    /// `None` unless the board is open, or has even sides and a connected floor of whole 2x2 blocks.
    pub fn new(board: &Board, effort: Effort) -> Option<Self> {
        let layouts = Layout::all(board);
        (!layouts.is_empty()).then(|| Self {
            size: board.size(),
            terrain: Terrain::new(board),
            layouts,
            effort,
            weights: weights::TUNED.clone(),
            planner: Planner::default(),
        })
    }

    /// The same pilot with other weights. They change how fast it wins, never whether.
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// How many ways there are to lay the lanes.
    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// The one or two cells to which the lanes of a layout lead from a floor cell.
    ///
    /// A body that keeps to one layout [`holds`](Self::holds), with one exception. Where both sides are odd, a corner
    /// and its diagonal neighbour are twins with the same way in and out, and the body must not cover both. It only
    /// comes to that by eating in one while its tail is in the other.
    pub fn exits(&self, layout: usize, cell: Cell) -> impl Iterator<Item = Cell> {
        graph::distinct(&self.layouts[layout].lanes.exits[self.size.index(cell)]).map(|exit| self.size.cell(exit))
    }

    /// Whether [`route`](Self::route) would answer: the body (head first) is on lanes, or has a way onto them that
    /// passes no food.
    pub fn holds(&self, body: &[Cell], food: &[Cell]) -> bool {
        !food.is_empty() && self.footing(&self.indices(body), &self.indices(food)).is_some()
    }

    /// A route after which the win is still certain, if it is certain now. It passes no food but at its end, and
    /// depends on the position alone. With a rival nothing is certain.
    pub fn route(&mut self, position: &Position) -> Option<Vec<Direction>> {
        self.answer(position, None)
    }

    /// The route, and what its planning can teach.
    pub fn study(&mut self, position: &Position) -> (Option<Vec<Direction>>, Option<Lesson>) {
        let mut lesson = None;
        (self.answer(position, Some(&mut lesson)), lesson)
    }

    fn answer(&mut self, position: &Position, lesson: Option<&mut Option<Lesson>>) -> Option<Vec<Direction>> {
        if !position.rival.is_empty() || position.food.is_empty() {
            return None;
        }
        let (body, mut food) = (self.indices(&position.you), self.indices(&position.food));
        food.sort_unstable();
        let footing = self.footing(&body, &food)?;
        let mut is_food = vec![false; self.size.area()];
        food.iter().for_each(|&cell| is_food[cell] = true);

        let Self { terrain, layouts, planner, .. } = self;
        let layout = match footing {
            Footing::On(layout) => &layouts[layout],
            Footing::Near(_) => layouts
                .iter()
                .min_by_key(|layout| body.windows(2).filter(|pair| !layout.lanes.leads(pair[0], pair[1])).count())?,
        };
        let filled = body.len() as f32 / terrain.floor as f32;
        let is_loose = food.len() == 1 && filled < 0.15;
        let stages = Between::stages(filled, 0.15, is_loose);
        let weights = self.weights.at(terrain.side, stages);
        let task = Task { terrain, layout, body: &body, food: &food, is_food: &is_food, weights, effort: self.effort };
        let is_safe = |finalist: &Finalist| {
            let walk = [&body[..], &finalist.route].concat();
            let after = &walk[finalist.route.len() - 1..];
            after.len() == terrain.floor
                || layouts.iter().any(|layout| layout.carries(after))
                || food.len() == 1 && Escapes::new(&terrain.moves, layouts, after).cannot_be_blocked()
        };
        let mut finalists = if is_loose { planner.plan(&terrain.moves, &task) } else { Vec::new() };
        let mut chosen = finalists.iter().position(is_safe);
        if chosen.is_none() {
            finalists = planner.plan(&layout.lanes, &task);
            chosen = finalists.iter().position(is_safe);
        }
        if let (Some(lesson), Some(chosen)) = (lesson, chosen) {
            let arrivals = &planner.flood.arrivals;
            let mut is_free = vec![true; arrivals.len()];
            body.iter().for_each(|&cell| is_free[cell] = false);
            let luck = [terrain.floor as f32, terrain.pace].map(|cap| {
                let capped = |cell: usize| (arrivals[cell] as f32).min(cap);
                let sum: f32 = (0..arrivals.len()).filter(|&cell| is_free[cell]).map(capped).sum();
                capped(food[0]) - sum / (terrain.floor - body.len()) as f32
            });
            *lesson = Some(Lesson {
                stages,
                luck,
                chosen: finalists[chosen].features,
                finalists: finalists.iter().map(|finalist| (planner.itemise(&task, finalist), finalist.cost)).collect(),
            });
        }
        let route = match (chosen, footing) {
            (Some(chosen), _) => finalists.swap_remove(chosen).route,
            (None, Footing::On(_)) => lap::route(layout, &body, &is_food),
            (None, Footing::Near(escape)) => escape,
        };
        let mut from = position.you[0];
        let cells = route.into_iter().map(|cell| self.size.cell(cell));
        cells.map(|to| position.board.direction(std::mem::replace(&mut from, to), to)).collect()
    }

    /// Cells by index, in reverse, which puts a body's tail first.
    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().rev().map(|&cell| self.size.index(cell)).collect()
    }

    fn footing(&self, body: &[usize], food: &[usize]) -> Option<Footing> {
        let carrier = self.layouts.iter().position(|layout| layout.carries(body));
        let escape = || Escapes::new(&self.terrain.moves, &self.layouts, body).around(food);
        carrier.map(Footing::On).or_else(|| escape().map(Footing::Near))
    }
}

/// Why a position is a certain win.
enum Footing {
    /// The body keeps to this layout.
    On(usize),
    /// These moves bring it onto one.
    Near(Vec<usize>),
}

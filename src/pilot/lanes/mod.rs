//! The pilot that always fills the board, by keeping to one-way lanes. `docs/autopilot.md` explains the method.
//!
//! The guarantee is in `layout`, `lap`, `escape`, `tour` and `endgame`. Everything else only looks for a shorter route, which
//! `footing` checks before it is played.

mod beam;
mod cover;
mod endgame;
mod escape;
#[cfg(test)]
mod figures;
mod flood;
mod footing;
mod graph;
mod lap;
mod layout;
mod lesson;
mod lookahead;
mod outlook;
mod planner;
mod shortlist;
mod terrain;
#[cfg(test)]
mod tests;
mod toll;
mod tour;
mod trail;
mod value;
mod weights;

use self::{
    footing::{Footing, Situation},
    graph::Graph,
    layout::Layout,
    lesson::Study,
    planner::{Finalist, Planner, Scope, Task},
    terrain::Terrain,
    tour::Tour,
};
pub use self::{
    lesson::Lesson,
    toll::Tolls,
    value::Features,
    weights::{Between, STAGES, Stage, Stages, TUNED_BOARDS, Weights},
};
use super::Effort;
use crate::game::{Board, Cell, Direction, Position, Size};

/// Plays to a certain win on a board where lanes can be laid.
pub struct LanePilot {
    size: Size,
    terrain: Terrain,
    layouts: Vec<Layout>,
    effort: Effort,
    weights: Box<Stages>,
    planner: Planner,
    /// Plans the meal after next.
    scout: Planner,
    /// The last tour that a route followed, in case the search does not find it again.
    last_tour: Option<Tour>,
}

impl LanePilot {
    /// `None` unless the board is open, or has even sides and a connected floor of whole 2x2 blocks.
    pub fn new(board: &Board, effort: Effort) -> Option<Self> {
        let (layouts, terrain) = (Layout::all(board), Terrain::new(board));
        (!layouts.is_empty()).then(|| Self {
            size: board.size(),
            weights: weights::TUNED.for_board(&terrain),
            terrain,
            layouts,
            effort,
            planner: Planner::default(),
            scout: Planner::default(),
            last_tour: None,
        })
    }

    /// The same pilot with other weights. They change how fast it wins, never whether.
    pub fn with_weights(self, weights: &Weights) -> Self {
        Self {
            weights: weights.for_board(&self.terrain),
            ..self
        }
    }

    /// How many ways there are to lay the lanes.
    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// The one or two cells to which the lanes of a layout lead from a floor cell.
    ///
    /// A body that keeps to one layout [`holds`](Self::holds), with two exceptions. Where both sides are odd, a corner
    /// and its diagonal neighbour are twins with the same way in and out, and the body must not cover both. It only
    /// comes to that by eating in one while its tail is in the other. And in an odd row or column, pairs of cells
    /// lead to each other, so a snake of two cells may have no exit but its neck.
    pub fn exits(&self, layout: usize, cell: Cell) -> impl Iterator<Item = Cell> {
        graph::distinct(&self.layouts[layout].lanes.exits[self.size.index(cell)])
            .map(|exit| self.size.cell(exit))
    }

    /// Whether [`route`](Self::route) would answer. The body, head first, must be on lanes, or have a way onto them
    /// that passes no food, or lie along a lap of a board that is small or full of food, or on one in the last meals of
    /// a board with two odd sides.
    pub fn holds(&self, body: &[Cell], food: &[Cell]) -> bool {
        let (body, food) = self.indices(body, food);
        Situation {
            terrain: &self.terrain,
            body: &body,
            food: &food,
        }
        .footing(&self.layouts, &self.last_tour)
        .is_some()
    }

    /// A route after which the win is still certain, if it is certain now. It passes no food but at its end. With a
    /// rival nothing is certain.
    ///
    /// The answer depends on the position alone, but for one thing: after a route along a lap off the lanes, the
    /// pilot remembers that lap, and uses it if it cannot find one.
    pub fn route(&mut self, position: &Position) -> Option<Vec<Direction>> {
        self.answer(position, None)
    }

    /// A route, and what its planning can teach. It passes over some of the best routes, if `passed_over` says so.
    pub fn study(
        &mut self,
        position: &Position,
        passed_over: usize,
    ) -> (Option<Vec<Direction>>, Option<Lesson>) {
        let mut study = Study {
            passed_over,
            lesson: None,
        };
        (self.answer(position, Some(&mut study)), study.lesson)
    }

    fn answer(&mut self, position: &Position, study: Option<&mut Study>) -> Option<Vec<Direction>> {
        if !position.rivals.is_empty() {
            return None;
        }
        let (body, food) = self.indices(&position.you, &position.food);
        let mut from = position.you[0];
        let cells = self
            .choose(&body, &food, study)?
            .into_iter()
            .map(|cell| self.size.cell(cell));
        cells
            .map(|to| {
                position
                    .board
                    .direction(std::mem::replace(&mut from, to), to)
            })
            .collect()
    }

    fn choose(
        &mut self,
        body: &[usize],
        food: &[usize],
        study: Option<&mut Study>,
    ) -> Option<Vec<usize>> {
        let Self {
            terrain,
            layouts,
            planner,
            scout,
            last_tour,
            ..
        } = self;
        let situation = Situation {
            terrain,
            body,
            food,
        };
        let footing = situation.footing(layouts, last_tour)?;
        let strays = |layout: &&Layout| {
            body.windows(2)
                .filter(|pair| !layout.lanes.leads(pair[0], pair[1]))
                .count()
        };
        let layout = match footing {
            Footing::On(layout) => layout,
            Footing::Finishing(route) if !situation.is_last_meal() => return Some(route),
            _ => layouts.iter().min_by_key(strays)?,
        };
        let is_loose = food.len() == 1 && body.len() < terrain.loose_length;
        let stages = Between::stages(terrain, body.len(), is_loose);
        let weights = &stages.blend(&self.weights);

        let mut scout = (self.effort == Effort::Best && study.is_none()).then_some(scout);
        for (keeps_to_lanes, scope) in [
            (false, Scope::Usual),
            (false, Scope::Wide),
            (true, Scope::Usual),
        ] {
            let task = Task {
                situation,
                layout,
                stages,
                weights,
                effort: self.effort,
                scope,
            };
            let finalists = match keeps_to_lanes {
                true => plan(&layout.lanes, &task, planner, &mut scout),
                false if scope == Scope::Wide && !Tour::suits(terrain, food.len()) => continue,
                false if is_loose || situation.is_last_meal() => {
                    plan(&terrain.moves, &task, planner, &mut scout)
                }
                false => continue,
            };
            let mut allowed = finalists
                .iter()
                .filter(|finalist| situation.allows(layouts, &finalist.route));
            let Some(best) = allowed.next() else { continue };
            let Some(study) = study else {
                return Some(best.route.clone());
            };
            let chosen = allowed.take(study.passed_over).last().unwrap_or(best);
            study.lesson = Some(Lesson::new(planner, &task, &finalists, [best, chosen]));
            return Some(chosen.route.clone());
        }
        Some(footing.sure_route(situation, last_tour))
    }

    /// The body from the tail on, and the food in an order that does not depend on the caller's.
    fn indices(&self, body: &[Cell], food: &[Cell]) -> (Vec<usize>, Vec<usize>) {
        let [body, mut food] = [body, food]
            .map(|cells| Vec::from_iter(cells.iter().rev().map(|&cell| self.size.index(cell))));
        food.sort_unstable();
        (body, food)
    }
}

/// Routes over `graph`, best first. A scout looks one meal further.
fn plan<const WAYS: usize>(
    graph: &Graph<WAYS>,
    task: &Task,
    planner: &mut Planner,
    scout: &mut Option<&mut Planner>,
) -> Vec<Finalist> {
    let mut finalists = planner.plan(graph, task);
    if let Some(scout) = scout {
        lookahead::reorder(graph, task, &mut finalists, scout);
    }
    finalists
}

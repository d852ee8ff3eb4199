//! Plans one meal: searches for routes by their tolls, and ranks the best of them by the position that they leave.

use super::{
    beam::{Arrival, Beam, Width},
    flood::{Flood, UNREACHED},
    footing::Situation,
    graph::Graph,
    layout::Layout,
    outlook::Outlook,
    shortlist::Shortlist,
    toll::{Tariff, Tolls},
    trail::Trail,
    value::{Aftermath, Features},
    weights::{Between, Stage},
};
use crate::pilot::Effort;

/// How much work one plan may take.
struct Budget {
    width: Width,
    /// How much later than possible a meal may come. A long detour can tidy the body up.
    slack: i32,
    finalists: usize,
}

impl Budget {
    fn new(task: &Task) -> Self {
        let situation = task.situation;
        // The margin and the slack are in paces.
        let (in_all, margin, slack, finalists) = match task.effort {
            _ if task.scope == Scope::Sample => (64, 0.25, 6.0, 10),
            Effort::Fast => (8, 0.0, 3.0, 1),
            Effort::Normal => (160, 0.4, 6.0, 18),
            Effort::Best => (512, 1.5, 6.0, 64),
        };
        // Rating a route takes less work on a small board, so more are rated there.
        let scale = if task.scope == Scope::Sample {
            1
        } else {
            (900 / situation.terrain.floor).clamp(1, 10)
        };
        let (in_all, finalists) = (in_all * scale, finalists * scale);
        // Where food is plentiful, a detour is weighed against shorter meals.
        let pace = situation.terrain.pace / (situation.food.len() as f32).sqrt();
        let widening = if task.scope == Scope::Wide { 4.0 } else { 1.0 };
        let margin = widening * (margin * (scale as f32).sqrt() * pace + 4.0);
        let width = Width {
            in_all,
            per_cell: (1 + finalists / 32).min(8),
            margin,
        };
        Self {
            width,
            slack: (slack * pace) as i32,
            finalists,
        }
    }
}

/// One position, ready for planning.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub situation: Situation<'a>,
    pub layout: &'a Layout,
    pub stages: Between,
    pub weights: &'a Stage,
    pub effort: Effort,
    pub scope: Scope,
}

/// How far a plan looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// The food is only a guess at the next.
    Sample,
    Usual,
    /// None of the cheap routes was safe.
    Wide,
}

/// A route that was rated in full.
pub(super) struct Finalist {
    pub route: Vec<usize>,
    /// Its moves and the value of the position after them.
    pub cost: f32,
    pub features: Features,
    arrival: Arrival,
}

/// The memory that planning reuses. Nothing in it carries over from one plan to the next.
#[derive(Default)]
pub(super) struct Planner {
    trail: Trail,
    flood: Flood,
    earliest: i32,
    outlook: Outlook,
    beam: Beam,
    trail_after: Trail,
    flood_after: Flood,
}

impl Planner {
    /// Routes over `graph`, best first. There may be none.
    pub fn plan<const WAYS: usize>(&mut self, graph: &Graph<WAYS>, task: &Task) -> Vec<Finalist> {
        let budget = Budget::new(task);
        self.search(graph, task, &budget);
        let mut shortlist = Shortlist::new(&self.beam.arrivals, task.situation.terrain.pace);
        let mut finalists = Vec::new();
        while finalists.len() < budget.finalists
            && let Some(arrival) = shortlist.take()
        {
            let finalist = self.rate(graph, task, arrival);
            shortlist.learn(arrival, finalist.cost);
            finalists.push(finalist);
        }
        finalists.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        finalists
    }

    fn search<const WAYS: usize>(&mut self, graph: &Graph<WAYS>, task: &Task, budget: &Budget) {
        let (
            Situation {
                terrain,
                body,
                food,
            },
            layout,
        ) = (task.situation, task.layout);
        self.beam.arrivals.clear();
        self.trail.lay(layout, body);
        self.flood.run(graph, &self.trail, 0);
        self.earliest = food
            .iter()
            .map(|&cell| self.flood.arrivals[cell])
            .min()
            .unwrap_or(UNREACHED);
        if self.earliest == UNREACHED {
            return;
        }
        let tariff = Tariff::new(terrain, layout, &self.trail, task.weights.tolls);
        for slack in [budget.slack, terrain.floor as i32] {
            self.outlook.survey(
                graph,
                &tariff,
                food,
                &self.flood.arrivals,
                [self.earliest, slack],
            );
            self.beam.search(
                graph,
                &tariff,
                &self.outlook,
                &graph.mark(food),
                budget.width,
            );
            if !self.beam.arrivals.is_empty() {
                break;
            }
        }
    }

    fn rate<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        task: &Task,
        arrival: Arrival,
    ) -> Finalist {
        let route = self.beam.route(arrival);
        self.trail_after.follow(task.layout, &self.trail, &route);
        self.flood_after
            .run(graph, &self.trail_after, self.trail_after.gone_at_meal());
        let features = Aftermath::new(task.situation.terrain, &self.trail_after, &self.flood_after)
            .features(task.layout, task.stages.is_loose());
        let value: f32 = features
            .iter()
            .zip(task.weights.features)
            .map(|(amount, weight)| amount * weight)
            .sum();
        let cost = route.len() as f32
            + if task.situation.is_last_meal() {
                0.0
            } else {
                value
            };
        Finalist {
            cost,
            route,
            features,
            arrival,
        }
    }

    /// By cell, the earliest arrivals in the last plan.
    pub fn arrivals(&self) -> &[i32] {
        &self.flood.arrivals
    }

    /// The tolls of a finalist of the last plan.
    pub fn itemise(&self, task: &Task, finalist: &Finalist) -> Tolls {
        let tariff = Tariff::new(
            task.situation.terrain,
            task.layout,
            &self.trail,
            task.weights.tolls,
        );
        self.beam.itemise(&tariff, finalist.arrival, self.earliest)
    }
}

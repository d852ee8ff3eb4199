//! Plans one meal: searches for routes by their tolls, and ranks the best of them by the position that they leave.

use super::{
    beam::{Arrival, Beam, Width, visited_words},
    flood::{Flood, UNREACHED},
    graph::Graph,
    layout::Layout,
    outlook::Outlook,
    terrain::Terrain,
    toll::{Tariff, Tolls},
    trail::Trail,
    value::{self, Features},
    weights::Stage,
};
use crate::pilot::Effort;

/// One position, ready for planning.
pub(super) struct Task<'a> {
    pub terrain: &'a Terrain,
    pub layout: &'a Layout,
    /// Tail first.
    pub body: &'a [usize],
    pub food: &'a [usize],
    pub is_food: &'a [bool],
    pub weights: Stage,
    pub effort: Effort,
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
    after: Trail,
    pub flood: Flood,
    after_flood: Flood,
    outlook: Outlook,
    beam: Beam,
    earliest: i32,
}

impl Planner {
    /// Routes over `graph`, best first. There may be none.
    pub fn plan<const WAYS: usize>(&mut self, graph: &Graph<WAYS>, task: &Task) -> Vec<Finalist> {
        let Task { terrain, layout, body, food, is_food, .. } = *task;
        self.trail.lay(layout, body);
        self.flood.run(graph, &self.trail, 0);
        self.earliest = food.iter().map(|&cell| self.flood.arrivals[cell]).min().unwrap_or(UNREACHED);
        if self.earliest == UNREACHED {
            return Vec::new();
        }
        let (in_all, per_cell, finalists) = match task.effort {
            Effort::Fast => (12, 1, 4),
            Effort::Normal => (128, 1, 16),
            Effort::Best => (1024, 24, 512),
        };
        // Long routes on large boards get a narrower beam, which bounds the time for one plan.
        let affordable = in_all * 200_000 / (self.earliest as usize * (visited_words(layout) + 64));
        let width = Width { in_all: in_all.min(affordable).max(4), per_cell };
        let tariff = Tariff::new(terrain, layout, &self.trail, task.weights.tolls);
        let slack = (6.0 * terrain.pace) as i32 + 4;
        for slack in [slack, 4 * slack, terrain.floor as i32] {
            self.outlook.survey(graph, &tariff, food, &self.flood.arrivals, [self.earliest, slack]);
            self.beam.search(graph, &tariff, &self.outlook, is_food, width);
            if !self.beam.arrivals.is_empty() {
                break;
            }
        }

        let mut arrivals = std::mem::take(&mut self.beam.arrivals);
        arrivals.sort_by(|a, b| a.toll.total_cmp(&b.toll));
        // Routes of one length are much alike, so each counts against the next of that length.
        let mut taken =
            vec![0.0; arrivals.iter().map(|arrival| arrival.moves - self.earliest).max().unwrap_or(0) as usize + 1];
        for arrival in &mut arrivals {
            let taken = &mut taken[(arrival.moves - self.earliest) as usize];
            arrival.toll += *taken;
            *taken += 0.5 * terrain.pace / finalists as f32;
        }
        arrivals.sort_by(|a, b| a.toll.total_cmp(&b.toll));
        let mut rated = Vec::from_iter(arrivals.iter().take(finalists).map(|&arrival| {
            let route = self.beam.route(arrival);
            self.after.follow(layout, &self.trail, &route);
            let features = value::features(terrain, graph, &self.after, &mut self.after_flood);
            let value: f32 = features.iter().zip(task.weights.features).map(|(amount, weight)| amount * weight).sum();
            let is_last = body.len() + 1 == terrain.floor;
            Finalist { cost: route.len() as f32 + if is_last { 0.0 } else { value }, route, features, arrival }
        }));
        self.beam.arrivals = arrivals;
        rated.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        rated
    }

    /// The tolls of a finalist of the last plan.
    pub fn itemise(&self, task: &Task, finalist: &Finalist) -> Tolls {
        let tariff = Tariff::new(task.terrain, task.layout, &self.trail, task.weights.tolls);
        self.beam.itemise(&tariff, finalist.arrival, self.earliest)
    }
}

//! Chooses which routes get a full rating.
//!
//! Search costs compare routes of one length well, and routes of different lengths poorly. So each rating corrects the costs
//! of routes about as long, and lengths far from any rating get the benefit of the doubt.

use super::beam::FoundRoute;

/// The routes of one length that are not rated yet.
struct Group {
    moves: i32,
    /// Cheapest last.
    arrivals: Vec<FoundRoute>,
    /// How many moves away the nearest rated route is, and by how much its rating exceeded its search cost.
    nearest: Option<(i32, f32)>,
    /// That excess, less the doubt.
    correction: f32,
}

pub(super) struct Shortlist {
    groups: Vec<Group>,
    /// What the square root of a difference in length may hide.
    doubt: f32,
    handed_out: usize,
}

impl Shortlist {
    /// `arrivals` are in order of length.
    pub fn new(arrivals: &[FoundRoute], pace: f32) -> Self {
        let groups = arrivals.chunk_by(|a, b| a.moves == b.moves).map(|same| {
            let mut arrivals = same.to_vec();
            arrivals.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            Group {
                moves: same[0].moves,
                arrivals,
                nearest: None,
                correction: 0.0,
            }
        });
        Self {
            groups: groups.collect(),
            doubt: 0.5 * pace.sqrt(),
            handed_out: 0,
        }
    }

    /// The most promising route that is left.
    pub fn take(&mut self) -> Option<FoundRoute> {
        self.handed_out += 1;
        // The shortest is always rated, lest costs that misjudge time keep the snake wandering.
        if self.handed_out == 2
            && let Some(shortest) = self.groups.first_mut()
            && shortest.nearest.is_some_and(|(distance, _)| distance > 0)
        {
            return shortest.arrivals.pop();
        }
        let hopes = self
            .groups
            .iter_mut()
            .filter_map(|group| Some((group.arrivals.last()?.cost + group.correction, group)));
        hopes.min_by(|a, b| a.0.total_cmp(&b.0))?.1.arrivals.pop()
    }

    /// Takes note of a route's full cost.
    pub fn learn(&mut self, rated: FoundRoute, cost: f32) {
        let excess = cost - rated.cost;
        for group in &mut self.groups {
            let distance = (group.moves - rated.moves).abs();
            if group.nearest.is_none_or(|(nearest, _)| distance <= nearest) {
                group.nearest = Some((distance, excess));
                group.correction = excess - self.doubt * (distance as f32).sqrt();
            }
        }
    }
}

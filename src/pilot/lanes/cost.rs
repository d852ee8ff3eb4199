//! What each move of a route costs: a running estimate of the value that the search can afford on every branch.

use strum::{EnumCount, VariantNames};

use super::{
    features::{least, pocket_terms},
    graph::distinct,
    layout::LaneLayout,
    terrain::Terrain,
    trace::{BodyTrace, Pass, Touch},
};

/// What a route is charged for.
#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CostTerm {
    /// Every move.
    Move,
    /// Moves times the share of the body that is on fresh junctions: time clears those away.
    MoveClutter,
    /// The pockets that the body has now, as they will be at the meal.
    OldPocket,
    OldPocketSquared,
    /// Setting a junction that was free; the same by how central it is; and by how long before the meal.
    Fresh,
    FreshCentre,
    FreshEarly,
    /// The time since the first pass of a junction that is passed again.
    Gap,
    GapCentre,
    GapRoot,
    /// A move along a wall, where there is no junction.
    Rim,
    OffLane,
    OffLaneCentre,
    Turn,
    /// How central a cell is.
    Centre,
    /// How long the neighbours of a cell stay occupied.
    Beside,
    /// Touching a wall, by the time since the body last did.
    Wall,
    /// Closing a pocket, by how long it stays shut after the meal. The next four weigh in its size too.
    Closer,
    PocketTime,
    PocketTimeSquared,
    PocketRoot,
    PocketRootSquared,
}

/// A number for each `CostTerm`.
pub type CostTerms = [f32; CostTerm::COUNT];

/// The end of a partial route, with what is needed to price its next move.
#[derive(Clone, Copy, Default)]
pub(super) struct RouteEnd {
    pub cell: u32,
    pub swept: [i32; 2],
    /// By exit: the cells in the pockets that this route has closed, and the move on which the last one opens.
    closed: [(i32, i32); 2],
    last_exit: u8,
    has_strayed: bool,
}

/// Where a partial route has been.
pub(super) trait RouteHistory {
    fn has_cell(&self, cell: usize) -> bool;
    fn has_face(&self, face: usize) -> bool;
    /// Its last touch of a face that it has, with the running sum for `exit`.
    fn touch(&self, face: usize, exit: usize) -> Touch;
}

/// Prices moves from one position.
pub(super) struct CostModel<'a> {
    pub terrain: &'a Terrain,
    pub layout: &'a LaneLayout,
    pub trace: &'a BodyTrace,
    pub weights: CostTerms,
    per_length: f32,
    per_free: f32,
    per_pace: f32,
    clutter: f32,
}

impl<'a> CostModel<'a> {
    pub fn new(
        terrain: &'a Terrain,
        layout: &'a LaneLayout,
        trace: &'a BodyTrace,
        weights: CostTerms,
    ) -> Self {
        let [per_length, per_free, per_pace] = terrain.scales(trace.length + 1);
        let clutter = trace
            .steps
            .iter()
            .filter(|step| step.pass == Pass::Fresh)
            .count() as f32
            * per_length;
        Self {
            terrain,
            layout,
            trace,
            weights,
            per_length,
            per_free,
            per_pace,
            clutter,
        }
    }

    pub fn start(&self) -> RouteEnd {
        let BodyTrace {
            swept, last_exit, ..
        } = *self.trace;
        RouteEnd {
            cell: self.trace.head() as u32,
            swept,
            last_exit: last_exit as u8,
            ..RouteEnd::default()
        }
    }

    /// Charges for eating on move `moves`.
    pub fn duration(&self, moves: i32, mut charge: impl FnMut(CostTerm, f32)) {
        charge(CostTerm::Move, moves as f32);
        charge(CostTerm::MoveClutter, moves as f32 * self.clutter);
        for pocket in &self.trace.pockets {
            if pocket.first_touch <= moves {
                continue;
            }
            let terms = pocket_terms(
                (pocket.first_touch - moves) as f32,
                pocket.cells as f32 * self.per_free,
                self.per_pace,
            );
            charge(CostTerm::OldPocket, terms[0]);
            charge(CostTerm::OldPocketSquared, terms[1]);
        }
    }

    /// Charges for passing a cell, whichever way.
    #[inline]
    pub fn cell(&self, cell: usize, earliest_meal: i32, mut charge: impl FnMut(CostTerm, f32)) {
        charge(CostTerm::Centre, self.terrain.geometry[cell].centrality);
        let stays = distinct(&self.terrain.moves.exits[cell])
            .map(|next| (self.trace.stamps[next] - earliest_meal).max(0));
        charge(
            CostTerm::Beside,
            stays.sum::<i32>() as f32 * self.per_length,
        );
    }

    /// Charges for going on to `to` as move `time` of a route that eats on move `meal`. A route that would close a
    /// pocket against itself at a small face is not worth following, and gets `None`.
    #[inline(always)]
    pub fn step(
        &self,
        from: &RouteEnd,
        to: usize,
        time: i32,
        meal: i32,
        history: &impl RouteHistory,
        mut charge: impl FnMut(CostTerm, f32),
    ) -> Option<RouteEnd> {
        let Self { layout, trace, .. } = *self;
        let place = &layout.places[from.cell as usize];
        let exits = layout.lanes.exits[from.cell as usize];
        let centrality = self.terrain.geometry[to].centrality;
        let mut end = RouteEnd {
            cell: to as u32,
            ..*from
        };
        if exits[0] != end.cell && exits[1] != end.cell {
            charge(CostTerm::OffLane, 1.0);
            charge(CostTerm::OffLaneCentre, centrality);
            return Some(RouteEnd {
                has_strayed: true,
                ..end
            });
        }
        let Some(partner) = place.partner else {
            charge(CostTerm::Rim, 1.0);
            return Some(end);
        };
        let exit = usize::from(exits[1] == end.cell);
        charge(CostTerm::Turn, f32::from(from.last_exit == exit as u8));
        end.last_exit = exit as u8;
        end.swept[exit] = end.swept[exit].wrapping_add(place.sweep[exit]);
        if history.has_cell(partner as usize) {
            return Some(end);
        }
        let first_pass = trace.stamps[partner as usize];
        if first_pass > time {
            let gap = (trace.length + time - first_pass) as f32 * self.per_length;
            charge(CostTerm::Gap, gap);
            charge(CostTerm::GapCentre, gap * centrality);
            charge(CostTerm::GapRoot, gap.sqrt());
            return Some(end);
        }
        charge(CostTerm::Fresh, 1.0);
        charge(CostTerm::FreshCentre, centrality);
        charge(
            CostTerm::FreshEarly,
            least((meal - time) as f32 * self.per_length, 1.0),
        );
        if end.has_strayed {
            return Some(end);
        }
        let face = layout.places[to].faces[1 - exit] as usize;
        let is_wall = layout.face_sizes[face] > 8;
        let touch = match history.has_face(face) {
            true if !is_wall => return None,
            true => history.touch(face, exit),
            false => trace.touches[face],
        };
        if is_wall {
            charge(
                CostTerm::Wall,
                least(
                    (trace.length + time - touch.stamp) as f32 * self.per_length,
                    1.0,
                ),
            );
        }
        if touch.stamp > meal.max(trace.strayed) {
            let (inside, opens) = end.closed[exit];
            let all = trace.enclosed(layout, touch, exit, end.swept[exit]);
            let cells = (all - if opens >= touch.stamp { inside } else { 0 }).max(0);
            end.closed[exit] = (all, touch.stamp);
            let sealed = (touch.stamp - meal) as f32;
            charge(CostTerm::Closer, sealed * self.per_length);
            let terms = pocket_terms(
                sealed,
                least(cells as f32 * self.per_free, 1.0),
                self.per_pace,
            );
            charge(CostTerm::PocketTime, terms[0]);
            charge(CostTerm::PocketTimeSquared, terms[1]);
            charge(CostTerm::PocketRoot, terms[2]);
            charge(CostTerm::PocketRootSquared, terms[3]);
        }
        Some(end)
    }

    /// A guess at the cost of a move for a route that is not known yet.
    #[inline]
    pub fn guess(&self, from: usize, to: usize, time: i32) -> f32 {
        let weight = |term: CostTerm| self.weights[term as usize];
        let centrality = self.terrain.geometry[to].centrality;
        if !self.layout.lanes.leads(from, to) {
            return weight(CostTerm::OffLane) + weight(CostTerm::OffLaneCentre) * centrality;
        }
        let Some(partner) = self.layout.places[from].partner else {
            return weight(CostTerm::Rim);
        };
        let first_pass = self.trace.stamps[partner as usize];
        let junction = if first_pass > time {
            let gap = (self.trace.length + time - first_pass) as f32 * self.per_length;
            gap * (weight(CostTerm::Gap) + weight(CostTerm::GapCentre) * centrality)
                + weight(CostTerm::GapRoot) * gap.sqrt()
        } else {
            weight(CostTerm::Fresh) + weight(CostTerm::FreshCentre) * centrality
        };
        0.5 * weight(CostTerm::Turn) + junction
    }
}

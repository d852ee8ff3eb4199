//! What each move of a route costs: a running estimate of the value that the search can afford on every branch.

use strum::{EnumCount, VariantNames};

use super::{
    graph::distinct,
    layout::Layout,
    terrain::Terrain,
    trail::{Pass, Touch, Trail},
    value::{least, pocket_terms},
};

/// What a route is charged for.
#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Toll {
    Move,
    /// Moves times the share of the body that is on fresh junctions: time clears those away.
    MoveClutter,
    /// The pockets that the body has now, as they will be at the meal.
    OldPocket,
    OldPocketSquared,
    Fresh,
    FreshCentre,
    FreshEarly,
    /// The time since the first pass of a junction that is passed again.
    Gap,
    GapCentre,
    GapRoot,
    Rim,
    OffLane,
    OffLaneCentre,
    Turn,
    Centre,
    /// How long the neighbours of a cell stay occupied.
    Beside,
    Wall,
    Zigzag,
    Closer,
    PocketTime,
    PocketTimeSquared,
    PocketRoot,
    PocketRootSquared,
}

pub type Tolls = [f32; Toll::COUNT];

/// The end of a partial route, with what is needed to price its next move.
#[derive(Clone, Copy, Default)]
pub(super) struct Tip {
    pub cell: u32,
    pub swept: [i32; 2],
    /// By exit: the cells in the pockets that this route has closed, and the move on which the last one opens.
    closed: [(i32, i32); 2],
    last_exit: u8,
    has_strayed: bool,
}

/// Where a partial route has been.
pub(super) trait Past {
    fn has_cell(&self, cell: usize) -> bool;
    fn has_face(&self, face: usize) -> bool;
    /// Its last touch of a face that it has, with the running sum for `exit`.
    fn touch(&self, face: usize, exit: usize) -> Touch;
}

/// Prices moves from one position.
pub(super) struct Tariff<'a> {
    pub terrain: &'a Terrain,
    pub layout: &'a Layout,
    pub trail: &'a Trail,
    pub weights: Tolls,
    per_length: f32,
    per_free: f32,
    per_pace: f32,
    clutter: f32,
    zigzag: f32,
}

impl<'a> Tariff<'a> {
    pub fn new(terrain: &'a Terrain, layout: &'a Layout, trail: &'a Trail, weights: Tolls) -> Self {
        let [per_length, per_free, per_pace] = terrain.scales(trail.length + 1);
        let clutter = trail
            .steps
            .iter()
            .filter(|step| step.pass == Pass::Fresh)
            .count() as f32
            * per_length;
        Self {
            terrain,
            layout,
            trail,
            weights,
            per_length,
            per_free,
            per_pace,
            clutter,
            zigzag: terrain.lateness(trail.length) * terrain.floor as f32,
        }
    }

    pub fn start(&self) -> Tip {
        let Trail {
            swept, last_exit, ..
        } = *self.trail;
        Tip {
            cell: self.trail.head() as u32,
            swept,
            last_exit: last_exit as u8,
            ..Tip::default()
        }
    }

    /// Charges for eating on move `moves`.
    pub fn duration(&self, moves: i32, mut charge: impl FnMut(Toll, f32)) {
        charge(Toll::Move, moves as f32);
        charge(Toll::MoveClutter, moves as f32 * self.clutter);
        for pocket in self
            .trail
            .pockets
            .iter()
            .filter(|pocket| pocket.first_touch > moves)
        {
            let terms = pocket_terms(
                (pocket.first_touch - moves) as f32,
                pocket.cells as f32 * self.per_free,
                self.per_pace,
            );
            charge(Toll::OldPocket, terms[0]);
            charge(Toll::OldPocketSquared, terms[1]);
        }
    }

    /// Charges for passing a cell, whichever way.
    #[inline]
    pub fn cell(&self, cell: usize, earliest_meal: i32, mut charge: impl FnMut(Toll, f32)) {
        charge(Toll::Centre, self.terrain.spots[cell].centrality);
        let stays = distinct(&self.terrain.moves.exits[cell])
            .map(|next| (self.trail.stamps[next] - earliest_meal).max(0));
        charge(Toll::Beside, stays.sum::<i32>() as f32 * self.per_length);
    }

    /// Charges for going on to `to` as move `time` of a route that eats on move `meal`. A route that would close a
    /// pocket against itself at a small face is not worth following, and gets `None`.
    #[inline(always)]
    pub fn step(
        &self,
        from: &Tip,
        to: usize,
        [time, meal]: [i32; 2],
        past: &impl Past,
        mut charge: impl FnMut(Toll, f32),
    ) -> Option<Tip> {
        let Self { layout, trail, .. } = *self;
        let (place, exits) = (
            &layout.places[from.cell as usize],
            layout.lanes.exits[from.cell as usize],
        );
        let centrality = self.terrain.spots[to].centrality;
        let mut tip = Tip {
            cell: to as u32,
            ..*from
        };
        if exits[0] != tip.cell && exits[1] != tip.cell {
            charge(Toll::OffLane, 1.0);
            charge(Toll::OffLaneCentre, centrality);
            return Some(Tip {
                has_strayed: true,
                ..tip
            });
        }
        let Some(partner) = place.partner else {
            charge(Toll::Rim, 1.0);
            return Some(tip);
        };
        let exit = usize::from(exits[1] == tip.cell);
        charge(Toll::Turn, f32::from(from.last_exit == exit as u8));
        tip.last_exit = exit as u8;
        tip.swept[exit] = tip.swept[exit].wrapping_add(place.sweep[exit]);
        if past.has_cell(partner as usize) {
            return Some(tip);
        }
        if place.zigzag > 0.0 && exit == 0 {
            charge(Toll::Zigzag, place.zigzag * self.zigzag);
        }
        let first_pass = trail.stamps[partner as usize];
        if first_pass > time {
            let gap = (trail.length + time - first_pass) as f32 * self.per_length;
            charge(Toll::Gap, gap);
            charge(Toll::GapCentre, gap * centrality);
            charge(Toll::GapRoot, gap.sqrt());
            return Some(tip);
        }
        charge(Toll::Fresh, 1.0);
        charge(Toll::FreshCentre, centrality);
        charge(
            Toll::FreshEarly,
            least((meal - time) as f32 * self.per_length, 1.0),
        );
        if tip.has_strayed {
            return Some(tip);
        }
        let face = layout.places[to].faces[1 - exit] as usize;
        let is_wall = layout.face_sizes[face] > 8;
        let touch = match past.has_face(face) {
            true if !is_wall => return None,
            true => past.touch(face, exit),
            false => trail.touches[face],
        };
        if is_wall {
            charge(
                Toll::Wall,
                least(
                    (trail.length + time - touch.stamp) as f32 * self.per_length,
                    1.0,
                ),
            );
        }
        if touch.stamp > meal.max(trail.strayed) {
            let (inside, opens) = tip.closed[exit];
            let all = trail.enclosed(layout, touch, exit, tip.swept[exit]);
            let cells = (all - if opens >= touch.stamp { inside } else { 0 }).max(0);
            tip.closed[exit] = (all, touch.stamp);
            let sealed = (touch.stamp - meal) as f32;
            charge(Toll::Closer, sealed * self.per_length);
            let terms = pocket_terms(
                sealed,
                least(cells as f32 * self.per_free, 1.0),
                self.per_pace,
            );
            charge(Toll::PocketTime, terms[0]);
            charge(Toll::PocketTimeSquared, terms[1]);
            charge(Toll::PocketRoot, terms[2]);
            charge(Toll::PocketRootSquared, terms[3]);
        }
        Some(tip)
    }

    /// A guess at the toll of a move for a route that is not known yet.
    #[inline]
    pub fn guess(&self, from: usize, to: usize, time: i32) -> f32 {
        let weight = |toll: Toll| self.weights[toll as usize];
        let centrality = self.terrain.spots[to].centrality;
        if !self.layout.lanes.leads(from, to) {
            return weight(Toll::OffLane) + weight(Toll::OffLaneCentre) * centrality;
        }
        let Some(partner) = self.layout.places[from].partner else {
            return weight(Toll::Rim);
        };
        let first_pass = self.trail.stamps[partner as usize];
        0.5 * weight(Toll::Turn)
            + if first_pass > time {
                let gap = (self.trail.length + time - first_pass) as f32 * self.per_length;
                gap * (weight(Toll::Gap) + weight(Toll::GapCentre) * centrality)
                    + weight(Toll::GapRoot) * gap.sqrt()
            } else {
                weight(Toll::Fresh) + weight(Toll::FreshCentre) * centrality
            }
    }
}

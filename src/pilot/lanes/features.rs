//! The value function: what a position just after a meal will cost in later moves, as a weighted sum of features.

use super::{
    flood::{Flood, UNREACHED},
    layout::LaneLayout,
    terrain::Terrain,
    trace::{BodyTrace, Pass, Step},
};

/// Most features count one kind of body cell, such as those that set a fresh junction. Such a cell matters more the
/// longer it stays on the board, so each kind is counted in four ways, which give a cell these amounts:
///
/// - `soon`: the moves until the tail leaves it, in paces, and at most 1;
/// - `stay`: the same moves as a share of the body's length, so about 0 at the tail and 1 at the head;
/// - `late`: that share squared;
/// - `centre`: that share times the cell's centrality.
const STAYS: &[&str] = &["soon", "stay", "late", "centre"];

/// The features by family, in the order of [`Features`]. Those from `beside` on count only off the lanes.
pub(super) const NAMES: [(&str, &[&str]); 18] = [
    ("fresh", STAYS),
    ("second", STAYS),
    ("rim", STAYS),
    ("off_lane", STAYS),
    ("first", STAYS),
    ("closer", STAYS),
    ("turn", STAYS),
    (
        "arrival",
        &["mean", "past_half", "past_one", "past_two", "past_four"],
    ),
    ("delay", &["mean", "squared", "short", "brief"]),
    ("late_delay", &["mean", "squared", "short", "brief"]),
    ("pocket", &["time", "time_squared", "root", "root_squared"]),
    (
        "shape",
        &[
            "lopsided",
            "lopsided_young",
            "head_centre",
            "head_toward_body",
            "strayed",
        ],
    ),
    ("twin", &["wait", "wait_late", "wait_last"]),
    ("beside", STAYS),
    ("wall", STAYS),
    ("narrow", STAYS),
    ("bend", STAYS),
    ("dead_end", &["count", "wait", "wait_squared", "single"]),
];

/// A number for each feature of a position.
pub type Features = [f32; 73];

/// The position after a trace has ended in a meal.
pub(super) struct FeatureExtractor<'a> {
    terrain: &'a Terrain,
    trace: &'a BodyTrace,
    arrivals: &'a [i32],
    /// The last stamp that the tail has left.
    gone: i32,
    per_length: f32,
    per_free: f32,
    per_pace: f32,
}

impl<'a> FeatureExtractor<'a> {
    /// `flood` has run from the end of `trace`.
    pub fn new(terrain: &'a Terrain, trace: &'a BodyTrace, flood: &'a Flood) -> Self {
        let [per_length, per_free, per_pace] = terrain.scales(trace.length + 1);
        Self {
            terrain,
            trace,
            arrivals: &flood.arrivals,
            gone: trace.gone_at_meal(),
            per_length,
            per_free,
            per_pace,
        }
    }

    pub fn features(&self, layout: &LaneLayout, may_leave_lanes: bool) -> Features {
        let contacts = if may_leave_lanes {
            self.contacts()
        } else {
            [[0.0; 4]; 5]
        };
        let stays = self.stays();
        let delays = self.delays();
        let families: [&[f32]; _] = [
            stays.as_flattened(),
            &self.arrivals(),
            delays.as_flattened(),
            &self.pockets(),
            &self.shape(),
            &self.twins(layout),
            contacts.as_flattened(),
        ];
        families
            .concat()
            .try_into()
            .expect("the families make up the features")
    }

    /// The body from the tail on, each step with the move on which its cell opens.
    fn body(&self) -> impl Iterator<Item = (i32, &Step)> {
        (1..).zip(&self.trace.steps[self.gone as usize..])
    }

    #[inline]
    fn stay_terms(&self, cell: usize, opens: i32) -> [f32; 4] {
        let stay = opens as f32 * self.per_length;
        [
            least(opens as f32 * self.per_pace, 1.0),
            stay,
            stay * stay,
            stay * self.terrain.geometry[cell].centrality,
        ]
    }

    /// Off the lanes, junctions say little. This is how long the body lies beside itself and beside walls, and how
    /// long cells stay hemmed in, with two ways out that are opposite or around a bend.
    fn contacts(&self) -> [[f32; 4]; 5] {
        let [mut beside, mut wall, mut narrow, mut bend, mut dead_end] = [[0.0; 4]; 5];
        let opens = |cell: usize| (self.trace.stamps[cell] - self.gone).max(0);
        for (cell, sides) in self.terrain.sides.iter().enumerate() {
            let own = opens(cell);
            let [left, right, up, down] =
                sides.map(|side| side.map_or(i32::MAX, |side| opens(side as usize)));
            if own == 0 {
                // Food is of no use until there is a second way out of its cell.
                let across = left.min(right);
                let along = up.min(down);
                let second = across.max(along).min(left.max(right)).min(up.max(down));
                if second > 0 && second < i32::MAX {
                    let wait = (second - self.arrival(cell)).max(0) as f32;
                    let shut = f32::from(across.min(along) > 0) * second as f32;
                    add(
                        &mut dead_end,
                        [self.terrain.pace, wait, wait * wait * self.per_pace, shut],
                        self.per_free,
                    );
                }
            } else {
                for side in [left, right, up, down] {
                    if side == i32::MAX {
                        add(&mut wall, self.stay_terms(cell, own), 1.0);
                    } else if side > 0 && side + 1 < own {
                        add(&mut beside, self.stay_terms(cell, side), 1.0);
                    }
                }
            }
            for (sums, until) in [
                (&mut narrow, left.min(right).max(up.min(down))),
                (&mut bend, left.max(right).min(up.max(down))),
            ] {
                if until > own && until < i32::MAX {
                    add(sums, self.stay_terms(cell, until), 1.0);
                    add(sums, self.stay_terms(cell, own), -1.0);
                }
            }
        }
        [beside, wall, narrow, bend, dead_end]
    }

    /// How long junctions stay used up, by the way that the body passed them. A second pass and the closing of a
    /// pocket also count the earlier touch that they pair with.
    fn stays(&self) -> [[f32; 4]; 7] {
        let mut sums = [[0.0; 4]; 7];
        let [by_pass @ .., first, closer, turn] = &mut sums;
        for (opens, step) in self.body() {
            let terms = |opens: i32| self.stay_terms(step.cell as usize, opens);
            add(&mut by_pass[step.pass as usize], terms(opens), 1.0);
            let earlier = terms((step.earlier - self.gone).max(0));
            if step.pass == Pass::Second {
                add(first, earlier, 1.0);
            } else {
                add(closer, earlier, 1.0);
            }
            add(turn, terms(opens), f32::from(step.turns));
        }
        sums
    }

    /// How soon the next food can be reached on average, and the parts of that time past several limits.
    fn arrivals(&self) -> [f32; 5] {
        let pace = self.terrain.pace as i32;
        // Whole numbers add up in any order, which lets the compiler take several cells at once.
        let mut sums = [0u32; 5];
        for (&arrival, &stamp) in self.arrivals.iter().zip(&self.trace.stamps) {
            let arrival = if stamp <= self.gone && arrival < UNREACHED {
                arrival
            } else {
                0
            };
            for (sum, limit) in sums.iter_mut().zip([0, pace / 2, pace, 2 * pace, 4 * pace]) {
                *sum += (arrival - limit).max(0) as u32;
            }
        }
        sums.map(|sum| sum as f32 * self.per_free)
    }

    /// How long after the tail has left them the body's cells can be reached; then the same, weighted to the head.
    fn delays(&self) -> [[f32; 4]; 2] {
        let [mut all, mut late] = [[0.0; 4]; 2];
        let pace = self.terrain.pace;
        for (opens, step) in self.body() {
            let delay = (self.arrival(step.cell as usize) - opens) as f32;
            let terms = [
                delay,
                delay * delay * self.per_pace,
                least(delay, pace),
                least(delay, 0.25 * pace),
            ];
            add(&mut all, terms, self.per_free);
            add(
                &mut late,
                terms,
                self.per_free * opens as f32 * self.per_length,
            );
        }
        [all, late]
    }

    fn arrival(&self, cell: usize) -> i32 {
        self.arrivals[cell].min(self.terrain.floor as i32)
    }

    fn pockets(&self) -> [f32; 4] {
        let mut sums = [0.0; 4];
        for pocket in &self.trace.pockets {
            if pocket.first_touch <= self.gone {
                continue;
            }
            let time = (pocket.first_touch - self.gone) as f32;
            let share = pocket.cells as f32 * self.per_free;
            add(&mut sums, pocket_terms(time, share, self.per_pace), 1.0);
        }
        sums
    }

    /// Where the body's weight and the head lie, and how long a move off the lanes stays in the body.
    fn shape(&self) -> [f32; 5] {
        let mut moments = [0.0; 4];
        for (opens, step) in self.body() {
            let [x, y] = self.terrain.geometry[step.cell as usize].offset;
            let stay = opens as f32 * self.per_length;
            add(&mut moments, [x, y, x * stay, y * stay], self.per_length);
        }
        let [x, y, young_x, young_y] = moments;
        let head = self.terrain.geometry[self.trace.head()];
        [
            (x * x + y * y) / self.per_length,
            (young_x * young_x + young_y * young_y) / self.per_length,
            head.centrality * self.terrain.side,
            (head.offset[0] * young_x + head.offset[1] * young_y) * self.terrain.side,
            (self.trace.strayed - self.gone).max(0) as f32 * self.per_length,
        ]
    }

    /// Where both sides are odd: the wait for the corner, which matters more as the board fills.
    fn twins(&self, layout: &LaneLayout) -> [f32; 3] {
        let Some([corner, _]) = layout.twins else {
            return [0.0; 3];
        };
        let wait = self.arrival(corner) as f32;
        let late = self.terrain.lateness(self.trace.length + 1);
        let last = least(self.terrain.side * self.per_free, 1.0);
        [wait * self.per_free, wait * late, wait * last * last * last]
    }
}

/// The terms of a pocket that holds a `share` of the free cells for `time` more moves.
#[inline]
pub(super) fn pocket_terms(time: f32, share: f32, per_pace: f32) -> [f32; 4] {
    let squared = time * time * per_pace;
    let root = share.sqrt();
    [share * time, share * squared, root * time, root * squared]
}

/// The smaller number, without the care for NaN that makes `f32::min` slow.
#[inline]
pub(super) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn add(sums: &mut [f32; 4], terms: [f32; 4], scale: f32) {
    for place in 0..4 {
        sums[place] += terms[place] * scale;
    }
}

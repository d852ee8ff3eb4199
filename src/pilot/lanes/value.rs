//! What a position just after a meal will cost in later moves, as a weighted sum of features.

use strum::{EnumCount, VariantNames};

use super::{
    flood::Flood,
    graph::Graph,
    terrain::Terrain,
    trail::{Pass, Trail},
};

/// The features of a position. Those of the body come in fours, which sum over some of its cells: whether the cell
/// stays until the next meal, the share of the body that leaves before it, that share squared, and that share times
/// the cell's centrality.
#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[expect(dead_code, reason = "each group of four is reached through its first")]
pub enum Feature {
    Fresh,
    FreshStay,
    FreshLate,
    FreshCentre,
    Second,
    SecondStay,
    SecondLate,
    SecondCentre,
    Rim,
    RimStay,
    RimLate,
    RimCentre,
    OffLane,
    OffLaneStay,
    OffLaneLate,
    OffLaneCentre,
    First,
    FirstStay,
    FirstLate,
    FirstCentre,
    Closer,
    CloserStay,
    CloserLate,
    CloserCentre,
    Turn,
    TurnStay,
    TurnLate,
    TurnCentre,
    /// The mean arrival over the free cells, and its parts past three limits.
    Arrival,
    ArrivalPastHalf,
    ArrivalPastOne,
    ArrivalPastTwo,
    ArrivalSquared,
    /// How long after the tail has left them the body's cells can be reached.
    Delay,
    DelayStay,
    DelaySquared,
    ShortDelay,
    ShortDelayStay,
    BriefDelay,
    BriefDelayStay,
    PocketTime,
    PocketTimeSquared,
    PocketRoot,
    PocketRootSquared,
    /// How far the body's centre of mass is from the middle, and the same for its younger end.
    Lopsided,
    LopsidedYoung,
    HeadCentre,
    HeadTowardBody,
    Strayed,
}

pub type Features = [f32; Feature::COUNT];

/// The features after `trail` has ended in a meal.
pub(super) fn features<const WAYS: usize>(
    terrain: &Terrain,
    graph: &Graph<WAYS>,
    trail: &Trail,
    flood: &mut Flood,
) -> Features {
    use Feature::*;
    let length = trail.length + 1;
    let gone = trail.steps.len() as i32 - length;
    let body = &trail.steps[gone as usize..];
    let (per_length, per_pace) = (1.0 / length as f32, 1.0 / terrain.pace);
    let per_free = 1.0 / (terrain.floor as i32 - length).max(1) as f32;
    let mut features = [0.0; Feature::COUNT];
    flood.run(graph, trail, gone);

    let mut groups = [[0.0f32; 4]; 7];
    let (mut mass, mut delays, mut late_delays) = ([0.0; 4], [0.0; 4], [0.0; 4]);
    let longest = terrain.floor as i32;
    for (opens, step) in (1..).zip(body) {
        let spot = terrain.spots[step.cell as usize];
        let terms = |opens: i32| {
            let stay = opens as f32 * per_length;
            [least(opens as f32 * per_pace, 1.0), stay, stay * stay, stay * spot.centrality]
        };
        let (own, earlier) = (terms(opens), terms((step.earlier - gone).max(0)));
        add(&mut groups[step.pass as usize], own, 1.0);
        add(&mut groups[if step.pass == Pass::Second { 4 } else { 5 }], earlier, 1.0);
        add(&mut groups[6], own, f32::from(step.turns));
        let [x, y] = spot.offset;
        add(&mut mass, [x, y, x * own[1], y * own[1]], per_length);
        let delay = (flood.arrivals[step.cell as usize].min(longest) - opens) as f32;
        let kinds = [delay, delay * delay * per_pace, least(delay, terrain.pace), least(delay, 0.25 * terrain.pace)];
        add(&mut delays, kinds, per_free);
        add(&mut late_delays, kinds, per_free * own[1]);
    }
    features[..Arrival as usize].copy_from_slice(groups.as_flattened());

    // Whole numbers add up in any order, which lets the compiler take several cells at once.
    let pace = terrain.pace as i32;
    let mut arrivals = [0i32; 4];
    let mut squares = 0i32;
    for (&arrival, &stamp) in flood.arrivals.iter().zip(&trail.stamps) {
        let arrival = if stamp <= gone && arrival < super::flood::UNREACHED { arrival } else { 0 };
        for (sum, limit) in arrivals.iter_mut().zip([0, pace / 2, pace, 2 * pace]) {
            *sum += (arrival - limit).max(0);
        }
        squares += (arrival - 4 * pace).max(0);
    }
    for (place, sum) in arrivals.into_iter().enumerate() {
        features[Arrival as usize + place] = sum as f32 * per_free;
    }

    let mut pockets = [0.0; 4];
    for pocket in trail.pockets.iter().filter(|pocket| pocket.first_touch > gone) {
        add(
            &mut pockets,
            pocket_terms((pocket.first_touch - gone) as f32, pocket.cells as f32 * per_free, per_pace),
            1.0,
        );
    }
    features[PocketTime as usize..][..4].copy_from_slice(&pockets);

    let head = terrain.spots[trail.head()];
    for (feature, amount) in [
        (ArrivalSquared, squares as f32 * per_free),
        (Delay, delays[0]),
        (DelayStay, late_delays[0]),
        (DelaySquared, delays[1]),
        (ShortDelay, delays[2]),
        (ShortDelayStay, late_delays[2]),
        (BriefDelay, delays[3]),
        (BriefDelayStay, late_delays[3]),
        (Lopsided, (mass[0] * mass[0] + mass[1] * mass[1]) * length as f32),
        (LopsidedYoung, (mass[2] * mass[2] + mass[3] * mass[3]) * length as f32),
        (HeadCentre, head.centrality * terrain.side),
        (HeadTowardBody, (head.offset[0] * mass[2] + head.offset[1] * mass[3]) * terrain.side),
        (Strayed, (trail.strayed - gone).max(0) as f32 * per_length),
    ] {
        features[feature as usize] = amount;
    }
    features
}

/// The terms of a pocket that holds a `share` of the free cells for `time` more moves.
#[inline]
pub(super) fn pocket_terms(time: f32, share: f32, per_pace: f32) -> [f32; 4] {
    let (squared, root) = (time * time * per_pace, share.sqrt());
    [share * time, share * squared, root * time, root * squared]
}

/// The smaller number, without the care for NaN that makes `f32::min` slow.
#[inline]
pub(super) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn add(sums: &mut [f32; 4], terms: [f32; 4], scale: f32) {
    *sums = std::array::from_fn(|place| sums[place] + terms[place] * scale);
}

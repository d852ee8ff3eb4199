//! The tuned numbers. They live in `weights.txt`, which `examples/tune` writes.

use std::{fmt, str::FromStr, sync::LazyLock};

use strum::{EnumCount, VariantNames};

use super::{
    cost::{CostTerm, CostTerms},
    features::{self, Features},
    terrain::Terrain,
};
use crate::game::Walls;

/// The squares that have weights of their own, by side and walls. Any other board takes those of the most alike.
pub const TUNED_BOARDS: [(usize, Walls); 5] = [
    (10, Walls::Kill),
    (11, Walls::Kill),
    (18, Walls::Kill),
    (18, Walls::Wrap),
    (30, Walls::Kill),
];
/// The first stages of a game, in which the snake may leave the lanes, and then the rest.
const OFF_LANE_STAGES: usize = 5;
pub const STAGES: usize = OFF_LANE_STAGES + 7;

pub(super) static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    include_str!("weights.txt")
        .parse()
        .expect("the tuner wrote a whole table")
});

/// The weights for one moment of a game.
#[derive(Clone, Copy)]
pub struct StageWeights {
    pub costs: CostTerms,
    pub features: Features,
}

/// The weights from an empty board to a full one.
pub type BoardWeights = [StageWeights; STAGES];

/// The weights for each of [`TUNED_BOARDS`].
#[derive(Clone)]
pub struct Weights(pub Vec<BoardWeights>);

/// A moment of a game, which lies between two neighbouring stages.
#[derive(Clone, Copy)]
pub struct StageBlend {
    pub first: usize,
    /// How far it is toward the next stage, from 0 to 1.
    pub share: f32,
}

impl StageBlend {
    /// The moment that is `progress` of the way through `count` stages from `first` on.
    fn new(progress: f32, first: usize, count: usize) -> Self {
        let at = progress.clamp(0.0, 1.0) * (count - 1) as f32;
        let low = (at as usize).min(count - 2);
        Self {
            first: first + low,
            share: at - low as f32,
        }
    }

    /// The moment for a snake of this length.
    pub(super) fn at(terrain: &Terrain, length: usize, may_leave_lanes: bool) -> Self {
        let length = length as f32;
        let off_lane_length = terrain.off_lane_length as f32;
        if may_leave_lanes {
            return Self::new(length / off_lane_length, 0, OFF_LANE_STAGES);
        }
        // Stages lie closer together toward the end, where things change fastest.
        let floor = terrain.floor as f32;
        let left = (floor - length) / (floor - off_lane_length);
        let progress = 1.0 - (left + left.sqrt()) / 2.0;
        Self::new(progress, OFF_LANE_STAGES, STAGES - OFF_LANE_STAGES)
    }

    pub(super) fn may_leave_lanes(self) -> bool {
        self.first < OFF_LANE_STAGES
    }

    pub(super) fn blend(self, stages: &BoardWeights) -> StageWeights {
        let low = &stages[self.first];
        let high = &stages[self.first + 1];
        let mix = |low: f32, high: f32| low + self.share * (high - low);
        StageWeights {
            costs: std::array::from_fn(|at| mix(low.costs[at], high.costs[at])),
            features: std::array::from_fn(|at| mix(low.features[at], high.features[at])),
        }
    }
}

impl Weights {
    /// Those of the most alike board. It is best to match in size, in walls and in having two odd sides.
    pub(super) fn for_board(&self, terrain: &Terrain) -> Box<BoardWeights> {
        let unlikeness = |&(side, walls): &(usize, Walls)| {
            let ratio = side as f32 / terrain.side;
            let parity = if side % 2 == terrain.floor % 2 {
                1.0
            } else {
                1.25
            };
            let edges = if (walls == Walls::Wrap) == terrain.wraps {
                1.0
            } else {
                1.7
            };
            ratio.max(ratio.recip()) * parity * edges
        };
        let boards = TUNED_BOARDS.iter().map(unlikeness).zip(&self.0);
        Box::new(
            *boards
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .expect("there are tuned boards")
                .1,
        )
    }

    fn read_line(&mut self, line: &str, names: &[String]) -> Option<()> {
        let mut words = line.split_whitespace();
        let side = words.next()?.parse().ok()?;
        let walls = words.next()?.parse().ok()?;
        let name = words.next()?;
        let board = TUNED_BOARDS
            .iter()
            .position(|&tuned| tuned == (side, walls))?;
        let row = names.iter().position(|known| known == name)?;
        for stage in &mut self.0[board] {
            *stage.weight(row) = words.next()?.parse().ok()?;
        }
        Some(())
    }

    /// The names of a stage's weights, costs first.
    fn names() -> impl Iterator<Item = String> {
        let costs = CostTerm::VARIANTS.iter().map(|name| format!("cost.{name}"));
        costs.chain(
            features::NAMES.iter().flat_map(|(family, terms)| {
                terms.iter().map(move |term| format!("{family}.{term}"))
            }),
        )
    }
}

impl StageWeights {
    fn weight(&mut self, row: usize) -> &mut f32 {
        match row.checked_sub(CostTerm::COUNT) {
            Some(feature) => &mut self.features[feature],
            None => &mut self.costs[row],
        }
    }
}

/// A line for each board and name, with a column for each stage.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((side, walls), stages) in TUNED_BOARDS.iter().zip(&self.0) {
            for (row, name) in Self::names().enumerate() {
                write!(f, "{side:<2} {walls} {name:<24}")?;
                for mut stage in *stages {
                    write!(f, " {:8.3}", stage.weight(row))?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

/// A weight without a line is 0, so that a new feature starts from nothing.
impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let zero = StageWeights {
            costs: [0.0; _],
            features: [0.0; _],
        };
        let mut weights = Self(vec![[zero; STAGES]; TUNED_BOARDS.len()]);
        let names = Vec::from_iter(Self::names());
        for line in text.lines() {
            if weights.read_line(line, &names).is_none() {
                return Err(format!(
                    "not a side, walls, a weight's name and {STAGES} numbers: {line}"
                ));
            }
        }
        Ok(weights)
    }
}

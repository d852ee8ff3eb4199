//! The tuned numbers. They live in `weights.txt`, which `examples/tune` writes.

use std::{fmt, str::FromStr, sync::LazyLock};

use strum::{EnumCount, VariantNames};

use super::{
    terrain::Terrain,
    toll::{Toll, Tolls},
    value::{self, Features},
};
use crate::game::Walls;

/// The squares that have weights of their own, by side and walls. Any other board takes those of the most alike.
pub const TUNED_BOARDS: [(usize, Walls); 7] = [
    (9, Walls::Kill),
    (10, Walls::Kill),
    (17, Walls::Kill),
    (18, Walls::Kill),
    (18, Walls::Wrap),
    (29, Walls::Kill),
    (30, Walls::Kill),
];
/// The first stages of a game, in which the snake may leave the lanes, and then the rest.
const LOOSE_STAGES: usize = 5;
pub const STAGES: usize = LOOSE_STAGES + 7;

pub(super) static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    include_str!("weights.txt")
        .parse()
        .expect("the tuner wrote a whole table")
});

/// The weights for one moment of a game.
#[derive(Clone, Copy)]
pub struct Stage {
    pub tolls: Tolls,
    pub features: Features,
}

/// The weights from an empty board to a full one.
pub type Stages = [Stage; STAGES];

/// The weights for each of [`TUNED_BOARDS`].
#[derive(Clone)]
pub struct Weights(pub Vec<Stages>);

/// A moment between two neighbouring stages: the first, and the share of the second.
#[derive(Clone, Copy)]
pub struct Between(pub usize, pub f32);

impl Between {
    fn new(share: f32, first: usize, count: usize) -> Self {
        let at = share.clamp(0.0, 1.0) * (count - 1) as f32;
        let low = (at as usize).min(count - 2);
        Self(first + low, at - low as f32)
    }

    /// The stages for a snake of this length, which may leave the lanes or not.
    pub(super) fn stages(terrain: &Terrain, length: usize, is_loose: bool) -> Self {
        let [length, loose, full] =
            [length, terrain.loose_length, terrain.floor].map(|length| length as f32);
        match is_loose {
            true => Self::new(length / loose, 0, LOOSE_STAGES),
            false => {
                // Stages lie closer together toward the end, where things change fastest.
                let left = (full - length) / (full - loose);
                Self::new(
                    1.0 - (left + left.sqrt()) / 2.0,
                    LOOSE_STAGES,
                    STAGES - LOOSE_STAGES,
                )
            }
        }
    }

    pub(super) fn is_loose(self) -> bool {
        self.0 < LOOSE_STAGES
    }

    pub(super) fn blend(self, stages: &Stages) -> Stage {
        let (low, high) = (&stages[self.0], &stages[self.0 + 1]);
        let mix = |low: f32, high: f32| low + self.1 * (high - low);
        Stage {
            tolls: std::array::from_fn(|at| mix(low.tolls[at], high.tolls[at])),
            features: std::array::from_fn(|at| mix(low.features[at], high.features[at])),
        }
    }
}

impl Weights {
    /// Those of the most alike board. An odd number of cells matters more than size, since no lap covers them all.
    pub(super) fn for_board(&self, terrain: &Terrain) -> Box<Stages> {
        let unlikeness = |&(side, walls): &(usize, Walls)| {
            let ratio = side as f32 / terrain.side;
            let parity = if side % 2 == terrain.floor % 2 {
                1.0
            } else {
                2.0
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

    /// The names of a stage's weights, tolls first.
    fn names() -> impl Iterator<Item = String> {
        let tolls = Toll::VARIANTS.iter().map(|name| format!("toll.{name}"));
        tolls.chain(
            value::NAMES.iter().flat_map(|(family, terms)| {
                terms.iter().map(move |term| format!("{family}.{term}"))
            }),
        )
    }
}

impl Stage {
    fn weight(&mut self, row: usize) -> &mut f32 {
        match row.checked_sub(Toll::COUNT) {
            Some(feature) => &mut self.features[feature],
            None => &mut self.tolls[row],
        }
    }
}

/// A line for each board and name, with a column for each stage.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((side, walls), stages) in TUNED_BOARDS.iter().zip(&self.0) {
            for (row, name) in Self::names().enumerate() {
                write!(f, "{side:<2} {walls} {name:<24}")?;
                stages
                    .iter()
                    .copied()
                    .try_for_each(|mut stage| write!(f, " {:8.4}", stage.weight(row)))?;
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
        let mut weights = Self(vec![
            [Stage {
                tolls: [0.0; _],
                features: [0.0; _]
            }; _];
            TUNED_BOARDS.len()
        ]);
        let names = Vec::from_iter(Self::names());
        for line in text.lines() {
            let mut read = || {
                let mut words = line.split_whitespace();
                let (board, name) = (
                    (words.next()?.parse().ok()?, words.next()?.parse().ok()?),
                    words.next()?,
                );
                let board = TUNED_BOARDS.iter().position(|&tuned| tuned == board)?;
                let row = names.iter().position(|known| known == name)?;
                weights.0[board].iter_mut().try_for_each(|stage| {
                    *stage.weight(row) = words.next()?.parse().ok()?;
                    Some(())
                })
            };
            read().ok_or_else(|| {
                format!("not a side, walls, a weight's name and {STAGES} numbers: {line}")
            })?;
        }
        Ok(weights)
    }
}

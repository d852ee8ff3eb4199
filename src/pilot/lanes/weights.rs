//! The tuned numbers. They live in `weights.txt`, which `examples/tune` writes.

use std::{fmt, str::FromStr, sync::LazyLock};

use strum::{EnumCount, VariantNames};

use super::{
    toll::{Toll, Tolls},
    value::{Feature, Features},
};

/// The sides of the square boards that have weights of their own. Other boards blend the nearest two.
pub const TUNED_SIDES: [usize; 2] = [10, 30];
/// The first stages of a game, in which the snake may leave the lanes, and then the rest.
const LOOSE_STAGES: usize = 3;
pub const STAGES: usize = LOOSE_STAGES + 6;

pub(super) static TUNED: LazyLock<Weights> =
    LazyLock::new(|| include_str!("weights.txt").parse().expect("the tuner wrote a whole table"));

/// The weights for one moment of a game.
#[derive(Clone, Copy)]
pub struct Stage {
    pub tolls: Tolls,
    pub features: Features,
}

/// For each of [`TUNED_SIDES`], the stages from an empty board to a full one.
#[derive(Clone)]
pub struct Weights(pub [[Stage; STAGES]; TUNED_SIDES.len()]);

/// A place between two neighbouring entries of a table: the first, and the share of the second.
#[derive(Clone, Copy)]
pub struct Between(pub usize, pub f32);

impl Between {
    fn new(share: f32, first: usize, count: usize) -> Self {
        let at = share.clamp(0.0, 1.0) * (count - 1) as f32;
        let low = (at as usize).min(count - 2);
        Self(first + low, at - low as f32)
    }

    /// The stages for a board that is `filled` this far, where the snake may stray until `loose_until`.
    pub(super) fn stages(filled: f32, loose_until: f32, is_loose: bool) -> Self {
        match is_loose {
            true => Self::new(filled / loose_until, 0, LOOSE_STAGES),
            false => Self::new((filled - loose_until) / (1.0 - loose_until), LOOSE_STAGES, STAGES - LOOSE_STAGES),
        }
    }

    fn blend(self, stage: impl Fn(usize) -> Stage) -> Stage {
        let (low, high) = (stage(self.0), stage(self.0 + 1));
        let mix = |low: f32, high: f32| low + self.1 * (high - low);
        Stage {
            tolls: std::array::from_fn(|at| mix(low.tolls[at], high.tolls[at])),
            features: std::array::from_fn(|at| mix(low.features[at], high.features[at])),
        }
    }
}

impl Weights {
    pub(super) fn at(&self, side: f32, stages: Between) -> Stage {
        let [small, large] = TUNED_SIDES.map(|side| side as f32);
        Between::new((side - small) / (large - small), 0, 2).blend(|size| stages.blend(|stage| self.0[size][stage]))
    }

    /// The names of a stage's weights, tolls first.
    fn names() -> impl Iterator<Item = String> {
        let tolls = Toll::VARIANTS.iter().map(|name| format!("toll.{name}"));
        tolls.chain(Feature::VARIANTS.iter().map(|name| format!("value.{name}")))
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

/// A line for each side and name, with a column for each stage.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, stages) in TUNED_SIDES.iter().zip(self.0) {
            for (row, name) in Self::names().enumerate() {
                write!(f, "{side} {name:<28}")?;
                stages.into_iter().try_for_each(|mut stage| write!(f, " {:8.4}", stage.weight(row)))?;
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
        let mut weights = Self([[Stage { tolls: [0.0; _], features: [0.0; _] }; _]; _]);
        for line in text.lines() {
            let mut read = || {
                let mut words = line.split_whitespace();
                let (side, name) = (words.next()?.parse::<usize>().ok()?, words.next()?);
                let size = TUNED_SIDES.iter().position(|&tuned| tuned == side)?;
                let row = Self::names().position(|known| known == name)?;
                weights.0[size].iter_mut().try_for_each(|stage| {
                    *stage.weight(row) = words.next()?.parse().ok()?;
                    Some(())
                })
            };
            read().ok_or_else(|| format!("not a side, a weight's name and {STAGES} numbers: {line}"))?;
        }
        Ok(weights)
    }
}

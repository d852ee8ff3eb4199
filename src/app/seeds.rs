//! The seed of each new game.

use crate::{
    game::{Random, replay::Mode},
    journey::Daily,
};

/// Random seeds stay below this, so that they are easy to type again.
const RANDOM_SEEDS: usize = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedChoice {
    Random,
    /// The UTC date, as in 20270102.
    Daily,
    Fixed(u64),
}

impl SeedChoice {
    /// The seed of a game that starts at `now`, the time since 1970.
    pub fn seed(self, now: std::time::Duration) -> u64 {
        match self {
            Self::Random => Random::new(now.as_nanos() as u64).below(RANDOM_SEEDS) as u64,
            Self::Daily => Daily::at(now).seed(),
            Self::Fixed(seed) => seed,
        }
    }

    /// How a replay marks such a game.
    pub fn mode(self) -> Mode {
        match self {
            Self::Random => Mode::Random,
            Self::Daily | Self::Fixed(_) => Mode::Seeded,
        }
    }
}

//! The seed of each new game.

use jiff::{Timestamp, tz::TimeZone};

use crate::game::Random;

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
            Self::Daily => {
                let date = TimeZone::UTC
                    .to_datetime(Timestamp::from_second(now.as_secs() as i64).unwrap_or_default());
                date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
            }
            Self::Fixed(seed) => seed,
        }
    }
}

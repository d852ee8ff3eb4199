//! Seeded random numbers that are the same on every platform and in every release.

use rand_pcg::{Pcg64, rand_core::Rng};

/// A stream of random numbers. Only the generator's raw output is used, since range sampling differs
/// between libraries.
#[derive(Clone, Debug)]
pub struct Random {
    generator: Pcg64,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Pcg64::new(seed.into(), 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96),
            draws: 0,
        }
    }

    /// A number from 0 up to but not including `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.draws = self.draws.wrapping_add(1);
        ((u128::from(self.generator.next_u64()) * bound as u128) >> 64) as usize
    }

    /// How many numbers it has given.
    pub(super) fn draws(&self) -> u64 {
        self.draws
    }

    /// Passes over that many numbers, however many, at once.
    pub(super) fn skip(&mut self, draws: u64) {
        self.draws = self.draws.wrapping_add(draws);
        self.generator.advance(draws.into());
    }
}

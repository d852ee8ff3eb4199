//! When a bot has failed often enough to forfeit the rest of its games.

use crate::bots::FaultKind;

const STRIKES_TO_FORFEIT: u32 = 6;

/// A fault adds strikes, the more the longer it made everyone wait. A game without one takes a strike
/// away, so a bot that fails now and then plays on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strikes(u32);

impl Strikes {
    /// Counts a game that was played.
    pub fn count(&mut self, fault: Option<FaultKind>) {
        match fault {
            None => self.0 = self.0.saturating_sub(1),
            Some(FaultKind::SlowStart) => self.0 += 3,
            Some(FaultKind::Timeout) => self.0 += 2,
            Some(_) => self.0 += 1,
        }
    }

    pub fn is_out(self) -> bool {
        self.0 >= STRIKES_TO_FORFEIT
    }
}

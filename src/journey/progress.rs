//! How far a player has come on the journey.

use std::collections::BTreeMap;

use super::Stage;
use crate::game::replay::Replay;

/// How many stages may be left for later, so that one hard stage stops nobody.
const MOST_SKIPPED: usize = 1;

/// The most stars earned on each stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    stars: BTreeMap<&'static str, u8>,
}

impl Progress {
    /// Replays of other games are passed over.
    pub fn of<'a>(replays: impl IntoIterator<Item = &'a Replay>) -> Self {
        let mut progress = Self::default();
        for replay in replays {
            progress.add(replay);
        }
        progress
    }

    pub fn add(&mut self, replay: &Replay) {
        if let Some(stage) = Stage::of(replay) {
            let best = self.stars(stage).max(stage.stars(replay));
            self.stars.insert(stage.name, best);
        }
    }

    pub fn stars(&self, stage: &Stage) -> u8 {
        self.stars.get(stage.name).copied().unwrap_or(0)
    }

    /// The stars of all stages together.
    pub fn total(&self) -> usize {
        self.stars.values().map(|&stars| usize::from(stars)).sum()
    }

    /// Whether the menu offers it.
    pub fn is_open(&self, stage: &Stage) -> bool {
        let earlier = Stage::all()
            .iter()
            .take_while(|other| other.name != stage.name);
        let skipped = earlier.filter(|other| self.stars(other) == 0).count();
        skipped <= MOST_SKIPPED || self.stars(stage) > 0
    }

    /// `None` once the journey is done.
    pub fn first_uncleared(&self) -> Option<&'static Stage> {
        Stage::all().iter().find(|stage| self.stars(stage) == 0)
    }
}

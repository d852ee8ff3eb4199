//! The figures of one contestant's series.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Run, Spread};
use crate::bots::Ending;

const QUANTILES: [(&str, usize); 7] = [
    ("min", 0),
    ("p10", 10),
    ("p25", 25),
    ("p50", 50),
    ("p75", 75),
    ("p90", 90),
    ("max", 100),
];

/// Its serialised form is what `snake bench --json` prints. Figures about moves count the games won only.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games: usize,
    pub won: usize,
    pub died: usize,
    pub stalled: usize,
    #[serde(flatten)]
    pub duel: Option<Duel>,
    pub mean_moves: Option<f64>,
    pub standard_error: Option<f64>,
    /// By name: `min`, `p10`, `p25`, `p50`, `p75`, `p90` and `max`.
    pub quantiles: Option<BTreeMap<&'static str, u64>>,
    pub mean_score: f64,
    pub seconds: f64,
    /// Each once, even if it was lost from both seats.
    pub lost_seeds: Vec<u64>,
}

/// How the games against a rival went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Duel {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Summary {
    pub fn new(run: &Run, has_rival: bool) -> Self {
        let ended = |ending| run.games.iter().filter(move |game| game.ending == ending);
        let lost = || run.games.iter().filter(|game| game.is_lost());
        let (games, won, losses) = (run.games.len(), ended(Ending::Won).count(), lost().count());
        let moves = Spread::new(ended(Ending::Won).map(|game| game.moves));
        let mut lost_seeds = Vec::from_iter(lost().map(|game| game.seed));
        lost_seeds.dedup();
        Self {
            games,
            won,
            died: ended(Ending::Died).count(),
            stalled: ended(Ending::Stalled).count(),
            duel: has_rival.then_some(Duel {
                wins: won,
                draws: games - won - losses,
                losses,
            }),
            mean_moves: moves.as_ref().map(Spread::mean),
            standard_error: moves.as_ref().and_then(Spread::standard_error),
            quantiles: moves.map(|moves| {
                QUANTILES
                    .map(|(name, percent)| (name, moves.percentile(percent)))
                    .into()
            }),
            mean_score: run.games.iter().map(|game| game.score as f64).sum::<f64>() / games as f64,
            seconds: run.time.as_secs_f64(),
            lost_seeds,
        }
    }
}

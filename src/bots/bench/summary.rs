//! The figures of one contestant's games.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use super::Samples;
use crate::bots::{Deaths, Ending, FaultKind, Played, Verdict, WinLoss};

const QUANTILES: [(&str, usize); 7] = [
    ("min", 0),
    ("p10", 10),
    ("p25", 25),
    ("p50", 50),
    ("p75", 75),
    ("p90", 90),
    ("max", 100),
];

/// Its serialised form is what `snake bench --json` prints. Figures about moves count the games won
/// only.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games: usize,
    pub won: usize,
    pub died: usize,
    pub stalled: usize,
    /// With the games forfeited.
    pub faults: usize,
    pub forfeits: usize,
    /// Only against rivals.
    #[serde(flatten)]
    pub verdicts: Option<WinLoss>,
    pub deaths: Deaths,
    pub mean_moves: Option<f64>,
    pub standard_error: Option<f64>,
    /// By name: `min`, `p10`, `p25`, `p50`, `p75`, `p90` and `max`.
    pub quantiles: Option<BTreeMap<&'static str, u64>>,
    pub mean_score: f64,
    pub score_standard_error: Option<f64>,
    pub seconds: f64,
    /// A bot's slowest answer.
    pub slowest_seconds: Option<f64>,
    /// Each once, even if it was lost from both seats.
    pub lost_seeds: Vec<u64>,
}

impl Summary {
    pub fn new(games: &[Played], has_rivals: bool, time: Duration) -> Self {
        let mut verdicts = WinLoss::default();
        let mut deaths = Deaths::default();
        let mut lost_seeds = Vec::new();
        for game in games {
            verdicts.add(game.verdict);
            deaths.add(game.deaths);
            if game.verdict == Verdict::Loss && lost_seeds.last() != Some(&game.seed) {
                lost_seeds.push(game.seed);
            }
        }
        let ended = |ending| games.iter().filter(move |game| game.ending == ending);
        let is_forfeit = |game: &&Played| game.fault == Some(FaultKind::Forfeit);
        let moves = Samples::new(ended(Ending::Won).map(|game| game.moves));
        let scores = Samples::new(games.iter().map(|game| game.score as u64));
        let slowest_answer = games.iter().filter_map(|game| game.slowest_answer).max();
        Self {
            games: games.len(),
            won: ended(Ending::Won).count(),
            died: ended(Ending::Died).count(),
            stalled: ended(Ending::Stalled).count(),
            faults: ended(Ending::Fault).count(),
            forfeits: games.iter().filter(is_forfeit).count(),
            verdicts: has_rivals.then_some(verdicts),
            deaths,
            mean_moves: moves.as_ref().map(Samples::mean),
            standard_error: moves.as_ref().and_then(Samples::standard_error),
            quantiles: moves.map(|moves| {
                BTreeMap::from(QUANTILES.map(|(name, percent)| (name, moves.percentile(percent))))
            }),
            mean_score: scores.as_ref().map_or(0.0, Samples::mean),
            score_standard_error: scores.as_ref().and_then(Samples::standard_error),
            seconds: time.as_secs_f64(),
            slowest_seconds: slowest_answer.map(|time| time.as_secs_f64()),
            lost_seeds,
        }
    }
}

//! One player's results on all levels, and the players' order.

use std::{collections::HashSet, path::Path, time::Duration};

use serde::Serialize;

use super::Course;
use crate::{
    bots::{Bench, Played, Summary, Verdict},
    game::Rules,
};

/// Its serialised form is a player in `snake bench --json`.
#[derive(Serialize)]
pub(super) struct Entry<'a> {
    pub player: String,
    pub rank: usize,
    #[serde(flatten)]
    pub summary: Summary,
    /// The command that shows the first game lost.
    pub watch: Option<String>,
    /// Only with several levels.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<LevelSummary<'a>>,
    #[serde(skip)]
    pub rounds: Vec<Round<'a>>,
    /// The flags that name the player.
    #[serde(skip)]
    pub words: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct LevelSummary<'a> {
    level: &'a str,
    #[serde(flatten)]
    pub summary: Summary,
}

/// A player's games on one level.
pub(super) struct Round<'a> {
    pub course: &'a Course,
    pub bench: Bench,
}

impl<'a> Entry<'a> {
    pub fn new(player: String, words: Vec<String>, rounds: Vec<Round<'a>>) -> Self {
        let mut levels = Vec::new();
        let summary = match &rounds[..] {
            [only] => only.bench.summary(),
            several => {
                for round in several {
                    levels.push(LevelSummary {
                        level: round.course.level(),
                        summary: round.bench.summary(),
                    });
                }
                total(several)
            }
        };
        let mut entry = Self {
            player,
            rank: 1,
            summary,
            watch: None,
            levels,
            rounds,
            words,
        };
        if let Some((round, index)) = entry.first_loss() {
            let game = &round.bench.games[index];
            entry.watch = Some(round.course.watch_command(game, &entry.words));
        }
        entry
    }

    /// The round of the first game lost, and its place there.
    pub fn first_loss(&self) -> Option<(&Round<'a>, usize)> {
        self.rounds.iter().find_map(|round| {
            let is_lost = |game: &Played| game.verdict == Verdict::Loss;
            Some((round, round.bench.games.iter().position(is_lost)?))
        })
    }

    /// What it is ranked by, the weightiest first.
    fn merit(&self, rules: &Rules) -> [f64; 3] {
        let summary = &self.summary;
        let points = match summary.verdicts {
            Some(verdicts) => verdicts.points(),
            None if rules.goal.is_some() => summary.won as f64,
            None => 0.0,
        };
        // Points beyond the goal are worth nothing.
        let goal = rules.goal.unwrap_or(usize::MAX);
        let games = self.rounds.iter().flat_map(|round| &round.bench.games);
        let score: usize = games.map(|game| game.score.min(goal)).sum();
        let count = summary.games as f64;
        let moves = summary.mean_moves.unwrap_or(f64::INFINITY);
        [points / count, score as f64 / count, -moves]
    }
}

impl Round<'_> {
    pub fn replay(&self, index: usize) -> Option<&Path> {
        self.bench.replays.get(index)?.as_deref()
    }
}

fn total(rounds: &[Round]) -> Summary {
    let mut games = Vec::new();
    let mut time = Duration::ZERO;
    for round in rounds {
        games.extend_from_slice(&round.bench.games);
        time += round.bench.time;
    }
    let mut summary = Summary::new(&games, !rounds[0].course.rivals.is_empty(), time);
    let mut seen = HashSet::new();
    summary.lost_seeds.retain(|&seed| seen.insert(seed));
    summary
}

/// Gives each entry its rank. Equals share one.
pub(super) fn rank(entries: &mut [Entry], rules: &Rules) {
    let merits = Vec::from_iter(entries.iter().map(|entry| entry.merit(rules)));
    for (entry, merit) in entries.iter_mut().zip(&merits) {
        entry.rank = 1 + merits.iter().filter(|&other| other > merit).count();
    }
}

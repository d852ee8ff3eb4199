//! A round-robin tournament: every pair of players plays the same series.

mod rating;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use serde::Serialize;

use super::{
    Contestant, FaultKind, FirstFault, Played, Series, SeriesError, Verdict, WinLoss,
    series::{Batch, Lifetime},
};

/// A pair's bots are started afresh for this many games. So whatever a bot remembers from game to
/// game, the number of jobs cannot change its play.
const BATCH_GAMES: usize = 20;

/// What a tournament found. Players are given by their places in the list that it was played with.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// Best first.
    pub standings: Vec<Standing>,
    /// How the player of each row did against that of each column.
    pub cross_table: Vec<Vec<WinLoss>>,
    pub games: Vec<Meeting>,
    /// By player.
    pub first_faults: Vec<Option<FirstFault>>,
}

/// One game of a tournament.
#[derive(Clone, Debug)]
pub struct Meeting {
    pub players: [usize; 2],
    pub seats: [Played; 2],
    pub replay: Option<PathBuf>,
}

/// One player's line in the ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Standing {
    #[serde(skip)]
    pub player: usize,
    /// From 1. Players with the same rating share it.
    pub rank: usize,
    #[serde(flatten)]
    pub verdicts: WinLoss,
    /// They are among the losses, and the forfeits are among them.
    pub faults: usize,
    pub forfeits: usize,
    /// On the Elo scale, where the players' mean is 1500.
    pub rating: f64,
    /// The rating's standard error.
    pub rating_error: f64,
}

impl Series {
    /// Plays the series between every two of the players. Calls `on_game` after each game.
    pub fn tournament(
        &self,
        players: &[Contestant],
        on_game: impl Fn() + Sync,
    ) -> Result<Tournament, SeriesError> {
        let mut batches = Vec::new();
        let mut first_number = self.first_number;
        // Every pair has a batch before any has its second, so a stopped tournament is still even.
        for first in (0..self.games).step_by(BATCH_GAMES) {
            let games = first..self.games.min(first + BATCH_GAMES);
            for pair in round_robin(players.len()) {
                batches.push(Batch {
                    line_up: pair.to_vec(),
                    games: games.clone(),
                    first_number,
                });
                first_number += games.len();
            }
        }

        let mut games = Vec::new();
        let batches = batches.into_iter();
        let epilogue = self.play(
            players,
            batches,
            Lifetime::Batch,
            &on_game,
            &mut |pair, record| {
                games.push(Meeting {
                    players: [pair[0], pair[1]],
                    seats: [record.seats[0], record.seats[1]],
                    replay: record.replay,
                });
            },
        )?;
        for game in &mut games {
            game.deny_walkover(&epilogue.is_out);
        }
        Ok(Tournament::new(games, epilogue.first_faults))
    }
}

/// Every pair once, in rounds by the circle method. Nobody plays twice in a round, so the jobs are
/// seldom all held up by one bot.
fn round_robin(players: usize) -> Vec<[usize; 2]> {
    let mut circle = Vec::from_iter(0..players.next_multiple_of(2));
    let mut pairs = Vec::new();
    for _ in 1..circle.len() {
        for (&one, &other) in circle
            .iter()
            .zip(circle.iter().rev())
            .take(circle.len() / 2)
        {
            // Among an odd number of players, one sits each round out.
            if one.max(other) < players {
                pairs.push([one.min(other), one.max(other)]);
            }
        }
        circle[1..].rotate_right(1);
    }
    pairs
}

impl Meeting {
    /// Of two bots that both forfeit in the end, neither is paid for having done so later.
    fn deny_walkover(&mut self, is_out: &[bool]) {
        let is_walkover = self
            .seats
            .iter()
            .any(|seat| seat.fault == Some(FaultKind::Forfeit));
        if is_walkover && self.players.iter().all(|&player| is_out[player]) {
            for seat in &mut self.seats {
                seat.lose_by(FaultKind::Forfeit);
            }
        }
    }
}

impl Tournament {
    fn new(games: Vec<Meeting>, first_faults: Vec<Option<FirstFault>>) -> Self {
        let players = first_faults.len();
        let mut cross_table = vec![vec![WinLoss::default(); players]; players];
        let mut standings = vec![Standing::default(); players];
        for game in &games {
            for (seat, played) in game.seats.iter().enumerate() {
                let player = game.players[seat];
                cross_table[player][game.players[1 - seat]].add(played.verdict);
                let standing = &mut standings[player];
                standing.verdicts.add(played.verdict);
                standing.faults += usize::from(played.fault.is_some());
                standing.forfeits += usize::from(played.fault == Some(FaultKind::Forfeit));
            }
        }

        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        for (player, rating) in rating::ratings(&cross_table).into_iter().enumerate() {
            standings[player].player = player;
            standings[player].rating = tenths(rating.elo);
            standings[player].rating_error = tenths(rating.standard_error);
        }
        standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        for place in 0..players {
            let rating = standings[place].rating;
            standings[place].rank = 1 + standings.partition_point(|other| other.rating > rating);
        }
        Self {
            standings,
            cross_table,
            games,
            first_faults,
        }
    }

    /// The game most worth watching between the best two: the one with the most points scored, of
    /// those that the better player won without a fault if there are any.
    pub fn final_game(&self) -> Option<&Meeting> {
        let [first, second, ..] = self.standings[..] else {
            return None;
        };
        let is_theirs = |game: &&Meeting| {
            game.players.contains(&first.player) && game.players.contains(&second.player)
        };
        let interest = |game: &&Meeting| {
            let champion = game.seats[usize::from(game.players[1] == first.player)];
            let is_sound = game.seats.iter().all(|seat| seat.fault.is_none());
            let points = game.seats[0].score + game.seats[1].score;
            (is_sound, champion.verdict == Verdict::Win, points)
        };
        let was_played = |game: &&Meeting| game.seats[0].moves > 0;
        self.games
            .iter()
            .filter(is_theirs)
            .filter(was_played)
            .max_by_key(interest)
    }
}

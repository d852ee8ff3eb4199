//! How one game went for one seat.

use std::time::Duration;

use serde::{Serialize, Serializer};
use strum::{Display, VariantArray};

use super::FaultKind;
use crate::game::{Crash, Event, Game, Outcome};

/// One seat's result in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seed: u64,
    /// See [`Rules::swap_seats`](crate::game::Rules::swap_seats).
    pub swap_seats: bool,
    pub verdict: Verdict,
    pub ending: Ending,
    /// What the fault was, where that is the ending.
    pub fault: Option<FaultKind>,
    pub deaths: Deaths,
    pub moves: u64,
    pub score: usize,
    /// Only a bot's answers are timed.
    pub slowest_answer: Option<Duration>,
}

/// A lone snake wins by filling the board or reaching the goal, and otherwise loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// A count of verdicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct WinLoss {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// It filled the board, reached the goal, or beat its rivals.
    Won,
    /// It crashed, and did not win.
    Died,
    /// It neither won nor crashed.
    Stalled,
    /// Its bot broke the protocol, or forfeited.
    Fault,
}

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Death {
    /// The edge of the board.
    Wall,
    Obstacle,
    Itself,
    Rival,
    HeadOn,
}

/// A count for each [`Death`]. Only in a race can one game have more than one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deaths([u32; Death::VARIANTS.len()]);

impl Played {
    /// The result for `seat` if the game stops here.
    pub fn of(game: &Game, seat: usize, deaths: Deaths) -> Self {
        let ending = Ending::of(game, seat);
        let verdict = if ending == Ending::Won {
            Verdict::Win
        } else if game.snakes().len() > 1 && game.leaders().contains(&seat) {
            Verdict::Draw
        } else {
            Verdict::Loss
        };
        Self {
            seed: game.seed(),
            swap_seats: game.rules().swap_seats,
            verdict,
            ending,
            fault: None,
            deaths,
            moves: game.moves(),
            score: game.snakes()[seat].score(),
            slowest_answer: None,
        }
    }

    /// A fault is a loss, however the game stood.
    pub(super) fn lose_by(&mut self, fault: FaultKind) {
        self.verdict = Verdict::Loss;
        self.ending = Ending::Fault;
        self.fault = Some(fault);
    }
}

impl WinLoss {
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::Loss => self.losses += 1,
        }
    }

    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// One for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

impl Ending {
    /// The ending for `seat` if the game stops here.
    pub fn of(game: &Game, seat: usize) -> Self {
        let has_won = match game.snakes() {
            [_] => game.outcome() == Some(Outcome::Won),
            _ => game.leader() == Some(seat),
        };
        if game.outcome() == Some(Outcome::Fault(seat)) {
            Self::Fault
        } else if has_won {
            Self::Won
        } else if game.snakes()[seat].crash().is_some() {
            Self::Died
        } else {
            Self::Stalled
        }
    }
}

impl Death {
    /// What the snake in `seat` ran into on the last move, if anything.
    pub fn on_last_move(game: &Game, seat: usize) -> Option<Self> {
        let is_its_crash =
            |event: &&Event| matches!(event, Event::Crashed { seat: at, .. } if *at == seat);
        let &Event::Crashed { cell, crash, .. } = game.events().iter().find(is_its_crash)? else {
            return None;
        };
        let ahead = game.board().adjacent(cell, game.snakes()[seat].heading());
        Some(match crash {
            Crash::Wall if ahead.is_some() => Self::Obstacle,
            Crash::Wall => Self::Wall,
            Crash::Itself => Self::Itself,
            Crash::Rival => Self::Rival,
            Crash::HeadOn => Self::HeadOn,
        })
    }
}

impl Deaths {
    /// Counts the last move of `game`, if the snake in `seat` crashed on it.
    pub fn count_last_move(&mut self, game: &Game, seat: usize) {
        if let Some(death) = Death::on_last_move(game, seat) {
            self.0[death as usize] += 1;
        }
    }

    pub fn add(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count = count.saturating_add(more);
        }
    }

    pub fn of(&self, death: Death) -> u32 {
        self.0[death as usize]
    }

    /// Every cause, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Death, u32)> {
        Death::VARIANTS.iter().copied().zip(self.0)
    }
}

impl Serialize for Deaths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(death, count)| (death.to_string(), count)))
    }
}

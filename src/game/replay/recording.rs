//! A game that remembers its moves.

use std::sync::Arc;

use super::{Mode, Replay, ReplayError, Tally, Track};
use crate::game::{Game, Move, Player, PlayerKind};

/// A game being played, which can become a [`Replay`] at any time. Its public fields are the replay's.
#[derive(Clone, Debug)]
pub struct Recording {
    game: Game,
    tracks: Vec<Track>,
    pub started: u64,
    pub assisted: bool,
    pub turn_based: bool,
    pub mode: Mode,
    /// One for each seat. They are all people until this is set.
    pub players: Vec<Player>,
}

impl Recording {
    /// `game` must be at its opening. `started` is in nanoseconds since 1970.
    pub fn new(game: Game, started: u64) -> Self {
        let seats = game.snakes().len();
        Self {
            game,
            tracks: vec![Track::default(); seats],
            started,
            assisted: false,
            turn_based: false,
            mode: Mode::default(),
            players: vec![PlayerKind::Human.into(); seats],
        }
    }

    /// Goes on from the last move of a stored game.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        Ok(Self {
            game: replay.check()?,
            tracks: replay.moves.clone(),
            started: replay.started,
            assisted: replay.assisted,
            turn_based: replay.turn_based,
            mode: replay.mode.clone(),
            players: replay.players.clone(),
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Like [`Game::step`].
    pub fn step(&mut self, directions: Move) {
        if self.game.outcome().is_some() {
            return;
        }
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            track.push(directions[seat]);
        }
        self.game.step(directions);
    }

    /// Like [`Game::call_stall`].
    pub fn call_stall(&mut self) {
        self.game.call_stall();
    }

    /// Like [`Game::call_fault`].
    pub fn call_fault(&mut self, seat: usize) {
        self.game.call_fault(seat);
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            started: self.started,
            assisted: self.assisted,
            turn_based: self.turn_based,
            mode: self.mode.clone(),
            rules: self.game.rules().clone(),
            players: self.players.clone(),
            seed: self.game.seed(),
            opening: Some(Arc::clone(self.game.opening())),
            result: Tally::of(&self.game),
            moves: self.tracks.clone(),
        }
    }
}

//! A game that remembers its moves.

use super::{Replay, ReplayError, Tally, Track, VERSION};
use crate::game::{Game, Move};

/// A game being played, which can become a [`Replay`] at any time.
pub struct Recording {
    game: Game,
    started: u64,
    tracks: Vec<Track>,
    /// See [`Replay::assisted`].
    pub assisted: bool,
    /// See [`Replay::turn_based`].
    pub turn_based: bool,
}

impl Recording {
    /// `game` must be at its opening. `started` is in nanoseconds since 1970.
    pub fn new(game: Game, started: u64) -> Self {
        let tracks = vec![Track::default(); game.snakes().len()];
        Self {
            game,
            started,
            tracks,
            assisted: false,
            turn_based: false,
        }
    }

    /// Goes on from the last move of a stored game.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let Replay {
            started,
            assisted,
            turn_based,
            ..
        } = *replay;
        Ok(Self {
            game: replay.check()?,
            started,
            tracks: replay.moves.clone(),
            assisted,
            turn_based,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// See [`Replay::started`].
    pub fn started(&self) -> u64 {
        self.started
    }

    /// Like [`Game::step`].
    pub fn step(&mut self, directions: Move) {
        if self.game.outcome().is_none() {
            self.tracks
                .iter_mut()
                .zip(directions.0)
                .for_each(|(track, direction)| track.push(direction));
            self.game.step(directions);
        }
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            version: VERSION,
            started: self.started,
            assisted: self.assisted,
            turn_based: self.turn_based,
            rules: self.game.rules().clone(),
            seed: self.game.seed(),
            result: Tally::of(&self.game),
            moves: self.tracks.clone(),
        }
    }
}

//! Playing a replay again: straight through to check it, or to and fro to watch it.

use std::sync::Arc;

use super::{Replay, ReplayError, Tally, track::Cursor};
use crate::game::{Direction, Game, MAX_SNAKES, Move, Opening};

/// Checkpoints lie this many moves apart, about a millisecond of play, until there would be too many.
const CHECKPOINT_MOVES: u64 = 1 << 16;
const MOST_CHECKPOINTS: u64 = 64;

/// A replay at one of its moves.
#[derive(Clone)]
pub(super) struct Checkpoint {
    game: Game,
    cursors: [Cursor; MAX_SNAKES],
}

impl Checkpoint {
    /// Plays on up to move `target`, or to the end.
    fn run(&mut self, replay: &Replay, target: u64) {
        let mut next = Move::from(Direction::Right);
        let target = target.min(replay.moves[0].moves());
        while self.game.moves() < target && self.game.outcome().is_none() {
            for (seat, track) in replay.moves.iter().enumerate() {
                next[seat] = track
                    .next(&mut self.cursors[seat])
                    .expect("the tracks are equally long");
            }
            self.game.step(next);
        }
        if self.game.moves() == replay.result.moves {
            replay.result.call_end(&mut self.game);
        }
    }
}

/// Plays the whole replay, shows `checkpoint` the opening and then frames at even distances, and confirms the result.
pub(super) fn verify(
    replay: &Replay,
    mut checkpoint: impl FnMut(&Checkpoint),
) -> Result<Game, ReplayError> {
    let rules = replay.rules.clone();
    let game = match &replay.opening {
        Some(opening) => Game::from_opening(rules, replay.seed, Opening::clone(opening))?,
        None => Game::new(rules, replay.seed)?,
    };
    let mut frame = Checkpoint {
        game,
        cursors: Default::default(),
    };
    let tracks = &replay.moves;
    if tracks.len() != replay.rules.snakes
        || replay.players.len() != tracks.len()
        || tracks
            .iter()
            .any(|track| track.moves() != tracks[0].moves())
    {
        return Err(ReplayError::Seats);
    }
    let moves = tracks[0].moves();
    let stride = CHECKPOINT_MOVES.max(moves / MOST_CHECKPOINTS);
    for stretch in 1..=moves / stride + 1 {
        checkpoint(&frame);
        frame.run(replay, stretch * stride);
    }
    let found = Tally::of(&frame.game);
    if found.moves < moves {
        Err(ReplayError::MovesAfterEnd)
    } else if found != replay.result {
        Err(ReplayError::WrongResult {
            stated: Box::new(replay.result.clone()),
            found: Box::new(found),
        })
    } else {
        Ok(frame.game)
    }
}

/// A checked replay that can be put at any of its moves quickly.
pub struct Playback {
    replay: Arc<Replay>,
    checkpoints: Vec<Checkpoint>,
    frame: Checkpoint,
}

impl Playback {
    /// Checks the replay and stands at its opening.
    pub fn new(replay: Arc<Replay>) -> Result<Self, ReplayError> {
        let mut checkpoints = Vec::new();
        verify(&replay, |frame| checkpoints.push(frame.clone()))?;
        Ok(Self {
            replay,
            frame: checkpoints[0].clone(),
            checkpoints,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.frame.game
    }

    /// The number of its last move.
    pub fn moves(&self) -> u64 {
        self.replay.result.moves
    }

    /// What the snake in `seat` was told to do on the next move, unless the replay ends here.
    pub fn next_direction(&self, seat: usize) -> Option<Direction> {
        let mut cursor = self.frame.cursors[seat];
        self.replay.moves[seat].next(&mut cursor)
    }

    /// Shows the game after `target` moves, or at its end.
    pub fn seek(&mut self, target: u64) {
        let nearest = &self.checkpoints[self
            .checkpoints
            .partition_point(|frame| frame.game.moves() <= target)
            - 1];
        if !(nearest.game.moves()..=target).contains(&self.frame.game.moves()) {
            self.frame.clone_from(nearest);
        }
        self.frame.run(&self.replay, target);
    }
}

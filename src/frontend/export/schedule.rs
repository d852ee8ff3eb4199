//! Which moment of the game each frame shows.

use std::time::Duration;

use crate::frontend::paint::END_EFFECT;

/// A longer game is sped up to take this long.
const LONGEST_PLAY: f64 = 24.0;
/// Moves a second that the eye can follow.
const FASTEST_WATCHABLE: u32 = 15;
const FRAME: Duration = Duration::from_millis(40);
/// Where each frame is many moves on, more frames would be no smoother.
const HURRIED_FRAME: Duration = Duration::from_millis(80);
const OPENING_PAUSE: Duration = Duration::from_millis(500);
const CLOSING_PAUSE: Duration = Duration::from_secs(3);

/// One frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shot {
    /// When it is shown, from the first move.
    pub time: Duration,
    pub length: Duration,
    pub moves: u64,
    /// How far the last move has come, where the game is slow enough to be seen in motion.
    pub glide: Option<f32>,
    pub since_end: Option<Duration>,
    pub has_banner: bool,
}

/// A long game starts and ends at its own speed, and gathers pace in between.
pub(super) fn shots(moves: u64, speed: u32, is_animated: bool) -> Vec<Shot> {
    let speed = f64::from(speed.min(FASTEST_WATCHABLE));
    let play = (moves as f64 / speed).min(LONGEST_PLAY);
    let played_by = |time: Duration| {
        let share = (time.as_secs_f64() / play).min(1.0);
        let surge = share.powi(4) * (35.0 - share * (84.0 - share * (70.0 - 20.0 * share)));
        speed * play * share + (moves as f64 - speed * play) * surge
    };

    let mut shots = vec![Shot {
        length: OPENING_PAUSE,
        ..Shot::default()
    }];
    let mut time = FRAME;
    while time.as_secs_f64() < play {
        let played = played_by(time);
        let stride = played_by(time + FRAME) - played;
        let glide = (is_animated && stride < 1.0).then_some((1.0 + played - played.ceil()) as f32);
        let length = if stride < 4.0 { FRAME } else { HURRIED_FRAME };
        shots.push(Shot {
            time,
            length,
            moves: moves.min(played.ceil() as u64),
            glide,
            ..Shot::default()
        });
        time += length;
    }
    let end = Shot {
        time,
        length: FRAME,
        moves,
        has_banner: true,
        ..Shot::default()
    };
    let effect = (0..)
        .map(|frame| FRAME * frame)
        .take_while(|&since| is_animated && since < END_EFFECT);
    shots.extend(effect.map(|since| Shot {
        time: time + since,
        since_end: Some(since),
        ..end
    }));
    shots.push(Shot {
        length: CLOSING_PAUSE,
        ..end
    });
    shots
}

#[cfg(test)]
mod tests {
    use super::*;

    fn length(shots: &[Shot]) -> f64 {
        shots.iter().map(|shot| shot.length.as_secs_f64()).sum()
    }

    #[test]
    fn any_game_runs_forward_from_its_opening_to_its_end_within_half_a_minute() {
        for (moves, speed) in [
            (0, 8),
            (1, 1),
            (100, 8),
            (193, 8),
            (36_000, 8),
            (10_000_000, 100_000),
        ] {
            let shots = shots(moves, speed, true);
            assert_eq!((shots[0].moves, shots[shots.len() - 1].moves), (0, moves));
            assert!(shots.is_sorted_by_key(|shot| shot.moves), "{moves}");
            assert!(length(&shots) < 30.0, "{moves}");
        }
    }

    #[test]
    fn a_short_game_keeps_its_own_speed() {
        assert!((length(&shots(160, 8, true)) - length(&shots(80, 8, true)) - 10.0).abs() < 0.1);
    }
}

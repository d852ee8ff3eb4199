//! When moves fall due, and how long ago things happened.

use std::{collections::VecDeque, time::Duration};

use super::{Effect, Motion};
use crate::game::{Event, Game, Rules};

/// Above this speed a tick makes several moves, since no screen would show each.
const MOST_TICKS_A_SECOND: f64 = 60.0;

/// Above this speed, sounds would run into one another.
const MOST_AUDIBLE_SPEED: f64 = 60.0;
const EFFECT_TIME: Duration = Duration::from_secs(1);
const MOST_EFFECTS: usize = 64;

/// What the speed keys step through, in moves a second.
const SPEEDS: [u32; 16] = [
    1,
    2,
    4,
    8,
    15,
    30,
    60,
    120,
    240,
    500,
    1000,
    2500,
    5000,
    10_000,
    25_000,
    Rules::MAX_SPEED,
];

#[derive(Default)]
pub(super) struct Pace {
    due: Option<Duration>,
    /// A speed from the speed keys, in place of the one that the rules give.
    pub chosen_speed: Option<u32>,
    /// From when until when the last move is shown in motion.
    glide: (Duration, Duration),
    ate_at: Option<Duration>,
    ended_at: Option<Duration>,
    events: VecDeque<(Event, Duration)>,
}

impl Pace {
    pub fn speed(&self, game: &Game) -> f64 {
        self.chosen_speed
            .map_or_else(|| game.rules().speed_after(game.meals()), f64::from)
    }

    pub fn is_audible(&self, game: &Game) -> bool {
        self.speed(game) <= MOST_AUDIBLE_SPEED
    }

    pub fn change_speed(&mut self, faster: bool, game: &Game, now: Duration) {
        let speed = self.speed(game).round() as u32;
        let next = if faster {
            SPEEDS.into_iter().find(|&other| other > speed)
        } else {
            SPEEDS.into_iter().rfind(|&other| other < speed)
        };
        self.chosen_speed = Some(next.unwrap_or(speed));
        self.due = self.due.map(|due| due.min(now + self.tick(game).1));
    }

    /// The moves of one tick, and its length.
    fn tick(&self, game: &Game) -> (u64, Duration) {
        let moves = (self.speed(game) / MOST_TICKS_A_SECOND).ceil();
        (
            moves as u64,
            Duration::from_secs_f64(moves / self.speed(game)),
        )
    }

    /// `None` while stopped.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn start(&mut self, now: Duration) {
        self.due = Some(now);
    }

    /// Leaves a whole tick before the first move.
    pub fn start_gently(&mut self, game: &Game, now: Duration) {
        self.due = Some(now + self.tick(game).1);
    }

    /// Puts off the next move.
    pub fn delay(&mut self, time: Duration) {
        self.due = self.due.map(|due| due + time);
    }

    pub fn stop(&mut self) {
        self.due = None;
    }

    /// Stops on a tick whose move could not be made, so nothing is shown in motion.
    pub fn wait(&mut self) {
        self.due = None;
        self.glide = Default::default();
    }

    /// After a jump in a replay, which is shown as a still.
    pub fn forget_motion(&mut self) {
        *self = Self {
            due: self.due,
            chosen_speed: self.chosen_speed,
            ..Self::default()
        };
    }

    /// How many moves to make now. Missed ticks are never made up.
    pub fn take_due(&mut self, game: &Game, now: Duration) -> u64 {
        let Some(due) = self.due.filter(|&due| due <= now) else {
            return 0;
        };
        let (moves, length) = self.tick(game);
        // A little lateness is absorbed, so that the speed is exact and does not drift.
        let next = if now - due < length / 4 { due } else { now } + length;
        self.due = Some(next);
        self.glide = (now, if moves == 1 { next } else { now });
        moves
    }

    /// Notes what the move just made has brought.
    pub fn moved(&mut self, game: &Game, now: Duration) {
        if game.snakes().iter().any(|snake| snake.grew()) {
            self.ate_at = Some(now);
        }
        self.ended_at = game.outcome().map(|_| now);
        for &event in game.events() {
            if self.events.len() == MOST_EFFECTS {
                self.events.pop_front();
            }
            self.events.push_back((event, now));
        }
    }

    pub fn effects(&self, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        for &(event, time) in &self.events {
            let age = now.saturating_sub(time);
            if age < EFFECT_TIME {
                effects.push(Effect { event, age });
            }
        }
        effects
    }

    pub fn motion(&self, now: Duration) -> Motion {
        let (from, until) = self.glide;
        let glide = if now < until {
            now.saturating_sub(from).div_duration_f32(until - from)
        } else {
            1.0
        };
        let since = |then: Option<Duration>| then.map(|then| now.saturating_sub(then));
        Motion {
            glide,
            since_meal: since(self.ate_at),
            since_end: since(self.ended_at),
        }
    }
}

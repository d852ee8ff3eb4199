//! A replay being watched.

use std::time::Duration;

use super::{Action, Sound, pace::Pace};
use crate::game::{Direction, replay::Playback};

/// Left and right jump by this part of the replay.
const SEEK_PARTS: u64 = 20;
const SHORTEST_SECONDS: u64 = 20;
const WATCHABLE_SPEED: u64 = 60;

pub(super) struct Viewer {
    pub playback: Playback,
    pub pace: Pace,
    /// Whether the program was started to show it, so that there is nothing to go back to.
    pub is_first_screen: bool,
}

impl Viewer {
    pub fn new(playback: Playback, now: Duration) -> Self {
        let mut viewer = Self {
            playback,
            pace: Pace::default(),
            is_first_screen: false,
        };
        // A game that was recorded at top speed would be over before it was seen.
        let fastest = (viewer.playback.moves() / SHORTEST_SECONDS).max(WATCHABLE_SPEED);
        if u64::from(viewer.playback.game().rules().speed) > fastest {
            viewer.pace.chosen_speed = Some(fastest as u32);
        }
        viewer.play(now);
        viewer
    }

    pub fn is_playing(&self) -> bool {
        self.pace.due().is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.at() == self.playback.moves()
    }

    fn at(&self) -> u64 {
        self.playback.game().moves()
    }

    fn play(&mut self, now: Duration) {
        if self.is_at_end() {
            self.jump(0);
        }
        self.pace.start_gently(self.playback.game(), now);
    }

    fn jump(&mut self, target: u64) {
        self.playback.seek(target);
        self.pace.forget_motion();
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        let leap = (self.playback.moves() / SEEK_PARTS).max(1);
        match action {
            Action::Pause | Action::Confirm if self.is_playing() => self.pace.stop(),
            Action::Pause | Action::Confirm => self.play(now),
            Action::Restart => {
                self.jump(0);
                self.play(now);
            }
            Action::Step | Action::StepBack => {
                self.pace.stop();
                self.jump(if action == Action::Step {
                    self.at() + 1
                } else {
                    self.at().saturating_sub(1)
                });
            }
            Action::Steer {
                direction: Direction::Left,
                ..
            } => self.jump(self.at().saturating_sub(leap)),
            Action::Steer {
                direction: Direction::Right,
                ..
            } => self.jump(self.at() + leap),
            Action::Seek(share) => self.jump((share * self.playback.moves() as f64).round() as u64),
            Action::Faster
            | Action::Steer {
                direction: Direction::Up,
                ..
            } => {
                self.pace.change_speed(true, self.playback.game(), now);
            }
            Action::Slower
            | Action::Steer {
                direction: Direction::Down,
                ..
            } => {
                self.pace.change_speed(false, self.playback.game(), now);
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, sounds: &mut Vec<Sound>, now: Duration) {
        let due = self.pace.take_due(self.playback.game(), now);
        if due > 0 {
            self.playback.seek(self.at() + due);
            let game = self.playback.game();
            self.pace.moved(game, now);
            if self.pace.is_audible(game) {
                for &event in game.events() {
                    sounds.extend(Sound::of(event, |seat| seat == 0));
                }
            }
        }
        if self.is_at_end() {
            self.pace.stop();
        }
    }
}

//! Pieces of news, shown one at a time.

use std::{collections::VecDeque, time::Duration};

const NOTICE_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Notices {
    current: Option<String>,
    /// When the current one has been shown long enough. `None` until it is on screen.
    until: Option<Duration>,
    waiting: VecDeque<String>,
}

impl Notices {
    pub fn current(&self) -> Option<&String> {
        self.current.as_ref()
    }

    /// Shows an answer to a key at once.
    pub fn show(&mut self, sentence: String) {
        self.current = Some(sentence);
        self.until = None;
    }

    pub fn queue(&mut self, sentence: String) {
        self.waiting.push_back(sentence);
    }

    /// A key removes a notice that has been seen.
    pub fn dismiss(&mut self) {
        if self.until.take().is_some() {
            self.current = None;
        }
    }

    /// A notice wakes nobody, so a game that waits keeps it until the next key.
    pub fn advance(&mut self, is_game_moving: bool, now: Duration) {
        if is_game_moving && self.until.is_some_and(|until| until <= now) {
            self.dismiss();
        }
        if self.current.is_none() {
            self.current = self.waiting.pop_front();
        }
        if self.current.is_some() {
            self.until.get_or_insert(now + NOTICE_TIME);
        }
    }

    pub fn take_waiting(&mut self) -> impl Iterator<Item = String> {
        self.waiting.drain(..)
    }
}

//! Playing effects on a thread of their own. The device is open only while there is something to hear.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{device, samples};
use crate::app::Sound;

/// The device is closed after this many seconds of silence.
const IDLE_SECONDS: u32 = 4;
/// How long to stay silent after a device has failed.
const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Speaker {
    /// The thread starts with the first sound.
    sounds: Option<Sender<Sound>>,
}

impl Speaker {
    /// It never waits. Without a device it does nothing.
    pub fn play(&mut self, sound: Sound) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            thread::spawn(move || serve(&sounds));
            sender
        });
        sounds.send(sound).ok();
    }
}

fn serve(sounds: &Receiver<Sound>) {
    let mut failed_at: Option<Instant> = None;
    for first in sounds {
        if failed_at.is_none_or(|then| then.elapsed() > RETRY_AFTER) {
            failed_at = device::play(first, sounds).err().map(|_| Instant::now());
        }
    }
}

/// Adds up the effects that sound at once.
pub(super) struct Mixer {
    rate: u32,
    ahead: VecDeque<f32>,
    silent_samples: u32,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            ahead: VecDeque::new(),
            silent_samples: 0,
        }
    }

    pub fn add(&mut self, sound: Sound) {
        let samples = samples(sound, self.rate);
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        for (sum, sample) in self.ahead.iter_mut().zip(samples) {
            *sum += sample;
        }
        self.silent_samples = 0;
    }

    pub fn next_sample(&mut self) -> f32 {
        self.silent_samples += u32::from(self.ahead.is_empty());
        self.ahead.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)
    }

    pub fn is_idle(&self) -> bool {
        self.silent_samples > IDLE_SECONDS * self.rate
    }
}

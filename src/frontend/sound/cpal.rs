//! Sound on Windows and macOS.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use anyhow::Context;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::speaker::Mixer;
use crate::app::Sound;

/// Plays `first` and those that follow, until it has been silent for a while.
pub(super) fn play(first: Sound, sounds: &Receiver<Sound>) -> anyhow::Result<()> {
    let device = cpal::default_host()
        .default_output_device()
        .context("no sound device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    let shared = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let mixer = || shared.lock().expect("the mixer never panics");
    mixer().add(first);

    let source = Arc::clone(&shared);
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = source.lock().expect("the mixer never panics");
        for frame in output.chunks_mut(channels) {
            frame.fill(mixer.next_sample());
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    while !mixer().is_idle() {
        match sounds.recv_timeout(Duration::from_secs(1)) {
            Ok(sound) => mixer().add(sound),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

//! Writing to the terminal on a thread of its own. A terminal can stop its output at any time, and
//! keys and signals must still act.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use super::input::Input;

/// How long to wait for a terminal that is being given back.
const PATIENCE: Duration = Duration::from_millis(250);

pub(super) struct Output {
    /// Bytes, and who is to hear that they are written.
    jobs: Sender<(Vec<u8>, Sender<Input>)>,
    inputs: Sender<Input>,
}

impl Output {
    pub fn start(inputs: Sender<Input>) -> Self {
        let (jobs, queue) = mpsc::channel::<(Vec<u8>, Sender<Input>)>();
        thread::spawn(move || {
            for (bytes, listener) in queue {
                let mut out = io::stdout().lock();
                let written = out.write_all(&bytes).and_then(|()| out.flush());
                listener.send(Input::Written(written.is_ok())).ok();
            }
        });
        Self { jobs, inputs }
    }

    /// [`Input::Written`] follows.
    pub fn send(&self, bytes: Vec<u8>) {
        self.jobs.send((bytes, self.inputs.clone())).ok();
    }

    /// Waits until the bytes are written, but not for long.
    pub fn send_and_wait(&self, bytes: Vec<u8>) {
        let (listener, written) = mpsc::channel();
        self.jobs.send((bytes, listener)).ok();
        written.recv_timeout(PATIENCE).ok();
    }
}

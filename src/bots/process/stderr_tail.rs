//! Drains a bot's standard error, so that the bot never waits on it, and keeps only the end.

use std::{
    io::{self, PipeWriter, Read},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use super::lock;
use crate::text::{decode, printable};

const KEPT_BYTES: usize = 300;
const SHOWN_LINES: usize = 4;
/// A process that has slipped out of the bot's family may hold the pipe open for ever.
const DRAIN_TIME: Duration = Duration::from_millis(200);

pub(super) struct StderrTail {
    tail: Arc<Mutex<Vec<u8>>>,
    drained: mpsc::Receiver<()>,
}

impl StderrTail {
    /// Also returns the pipe for the bot to write to.
    pub fn start() -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let tail = Arc::new(Mutex::new(Vec::new()));
        let shared_tail = Arc::clone(&tail);
        let (report_drained, drained) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut tail = lock(&shared_tail);
                tail.extend_from_slice(&chunk[..length]);
                let excess = tail.len().saturating_sub(KEPT_BYTES);
                tail.drain(..excess);
            }
            report_drained.send(()).ok();
        })?;
        Ok((Self { tail, drained }, writer))
    }

    pub fn last_words(&self) -> Option<String> {
        self.drained.recv_timeout(DRAIN_TIME).ok();
        let text = decode(&lock(&self.tail)).replace('\t', " ");
        // Lines that only underline the one above, as in a Python traceback, make no sense side by side.
        let says_something = |line: &&str| !line.trim_matches(['^', '~']).is_empty();
        let lines: Vec<_> = text.lines().map(str::trim).filter(says_something).collect();
        (!lines.is_empty())
            .then(|| printable(&lines[lines.len().saturating_sub(SHOWN_LINES)..].join(" | ")))
    }
}

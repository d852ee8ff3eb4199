//! The end of what a bot wrote to its standard error.

use std::mem;

use crate::text::{decode, printable};

/// Enough for a stack trace of Python, Java or Node.js.
const KEPT_LINES: usize = 20;
const KEPT_BYTES: usize = 4096;
const LINE_CHARS: usize = 240;

#[derive(Default)]
pub struct StderrTail {
    bytes: Vec<u8>,
    /// How many at the end have not been taken.
    new_bytes: usize,
}

impl StderrTail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        let excess = self.bytes.len().saturating_sub(KEPT_BYTES);
        self.bytes.drain(..excess);
        self.new_bytes = self.bytes.len().min(self.new_bytes + bytes.len());
    }

    pub fn lines(&self) -> Vec<String> {
        last_lines(&self.bytes)
    }

    /// The lines that have come since the last call.
    pub fn take_new_lines(&mut self) -> Vec<String> {
        let start = self.bytes.len() - mem::take(&mut self.new_bytes);
        last_lines(&self.bytes[start..])
    }
}

/// The last lines that are not blank, oldest first and safe to show.
fn last_lines(bytes: &[u8]) -> Vec<String> {
    let mut lines = Vec::new();
    for line in decode(bytes).lines().rev() {
        let line: String = line.trim_end().chars().take(LINE_CHARS).collect();
        if !line.is_empty() {
            lines.push(printable(&line.replace('\t', "    ")));
        }
        if lines.len() == KEPT_LINES {
            break;
        }
    }
    lines.reverse();
    lines
}

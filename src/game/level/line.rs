//! A line of a map, which knows its place in the file.

use std::ops::Range;

use super::{LevelError, LevelFault, symbols::symbol};

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub text: String,
    /// Counted from 0.
    number: usize,
    /// The column of each character, where the text was picked out of a longer line.
    columns: Vec<usize>,
}

impl Line {
    /// A file's lines, whatever ends them.
    pub fn all_of(file: &str) -> Vec<Self> {
        let mut lines = Vec::new();
        for line in file.trim_start_matches('\u{feff}').lines() {
            for text in line.trim_end_matches('\r').split('\r') {
                lines.push(Self {
                    text: text.to_owned(),
                    number: lines.len(),
                    columns: Vec::new(),
                });
            }
        }
        lines
    }

    /// An empty line at the same place, to [`push`](Self::push) parts of this one onto.
    pub fn emptied(&self) -> Self {
        Self {
            number: self.number,
            ..Self::default()
        }
    }

    pub fn push(&mut self, column: usize, character: char) {
        self.text.push(character);
        self.columns.push(column);
    }

    /// A fault at one of its characters.
    pub fn fault(&self, fault: LevelFault, place: usize) -> LevelError {
        fault.at(
            self.number,
            self.columns.get(place).copied().unwrap_or(place),
        )
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.starts_with(';') || text.starts_with("//")
    }

    pub fn is_drawn(&self) -> bool {
        !self.is_blank() && !self.is_comment()
    }

    /// Whether something is drawn on it, and all of that has a meaning in a map.
    pub fn is_clean(&self) -> bool {
        self.is_drawn() && self.text.trim().chars().all(|c| symbol(c).is_some())
    }

    /// The places from its first visible character to its last.
    pub fn extent(&self) -> Range<usize> {
        let indent = self.text.chars().take_while(|c| c.is_whitespace()).count();
        indent..self.text.trim_end().chars().count()
    }
}

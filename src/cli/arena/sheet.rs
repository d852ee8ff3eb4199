//! CSV that a spreadsheet opens correctly.

use std::path::Path;

use csv::{Terminator, Writer, WriterBuilder};

use crate::{
    bots::Played,
    msg,
    store::write_whole,
    text::{Message, printable},
};

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub struct Sheet(Writer<Vec<u8>>);

impl Sheet {
    /// `header` has the names of the columns, with commas.
    pub fn new(header: &str) -> Self {
        let start = format!("{BYTE_ORDER_MARK}{header}\r\n");
        let writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .from_writer(start.into_bytes());
        Self(writer)
    }

    pub fn add_row(&mut self, cells: &[String]) -> csv::Result<()> {
        self.0.write_record(cells)
    }

    pub fn save(self, path: &Path) -> anyhow::Result<()> {
        write_whole(path, &self.0.into_inner()?).map_err(|error| {
            msg!(
                "cannot-write",
                file = Message::path(path),
                cause = Message::of_io(&error)
            )
            .into()
        })
    }
}

/// A cell of somebody's own text, which an apostrophe keeps from being a formula.
pub fn text(text: &str) -> String {
    // Where the list separator is a semicolon, each part would be a cell of its own.
    let parts = printable(text);
    let parts = parts.split(';').map(|part| {
        let start = part
            .trim_start_matches(|character: char| character.is_whitespace() || character == '"');
        if start.starts_with(FORMULA_STARTS) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    });
    Vec::from_iter(parts).join(";")
}

pub fn path(path: Option<&Path>) -> String {
    path.map_or(String::new(), |path| text(&path.to_string_lossy()))
}

/// The fault that ended the game for this seat, or else whatever the snake ran into.
pub fn cause(game: &Played) -> String {
    if let Some(fault) = game.fault {
        return fault.to_string();
    }
    let mut causes = Vec::new();
    for (death, count) in game.deaths.iter() {
        if count > 0 {
            causes.push(death.to_string());
        }
    }
    causes.join(" ")
}

//! The text of the bot protocol, in both directions.
//!
//! ```text
//! game 9 9 kill
//! obstacles 2 4 4 4 5
//! food 1 6 7
//! rival 0
//! you 5 4 0 3 0 2 0 1 0 0 0
//! end won 874
//! ```

mod reader;
#[cfg(test)]
mod tests;

pub use reader::{Mistake, Question, ReadError, Reader};

use super::Ending;
use crate::game::{Board, Cell, Direction, Position};
use crate::text::printable;

/// The most bytes in a line, before its line feed.
pub const MAX_LINE: usize = 1 << 20;

/// Appends the lines that start a game.
pub fn write_game(text: &mut Vec<u8>, board: &Board) {
    let size = board.size();
    text.extend(
        format!(
            "game {} {} {}\n",
            size.width(),
            size.height(),
            board.walls()
        )
        .bytes(),
    );
    write_list(text, "obstacles", &Vec::from_iter(board.obstacles()));
}

/// Appends a question. Returns the length of its last line, the cue to answer.
pub fn write_question(text: &mut Vec<u8>, position: &Position) -> usize {
    write_list(text, "food", &position.food);
    if position.rivals.is_empty() {
        write_list(text, "rival", &[]);
    }
    for rival in &position.rivals {
        write_list(text, "rival", rival);
    }
    let cue_start = text.len();
    write_list(text, "you", &position.you);
    text.len() - cue_start
}

/// Appends the line that ends a game.
pub fn write_end(text: &mut Vec<u8>, ending: Ending, moves: u64) {
    text.extend(format!("end {ending} {moves}\n").bytes());
}

/// The line that answers a question.
pub fn route_line(route: &[Direction]) -> String {
    route
        .iter()
        .map(|direction| direction.letter())
        .chain(['\n'])
        .collect()
}

/// The moves in an answer, unless it is not one or more of `w a s d`. Case and blanks do not matter.
pub fn parse_route(line: &str) -> Option<Vec<Direction>> {
    let letters = line.chars().filter(|letter| !letter.is_whitespace());
    letters
        .map(Direction::from_letter)
        .collect::<Option<Vec<_>>>()
        .filter(|route| !route.is_empty())
}

/// The start of what the other side sent, quoted and fit for a message.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let (start, rest) = text.split_at(text.floor_char_boundary(40));
    format!(
        "\"{}{}\"",
        printable(start),
        if rest.is_empty() { "" } else { "..." }
    )
}

/// Each coordinate as a blank and its digits, padded to four bytes, with its true length.
const COORDINATES: [([u8; 4], usize); 256] = {
    let mut table = [([0; 4], 0); 256];
    let mut number = 0;
    while number < table.len() {
        let [hundreds, tens, ones] = [
            b'0' + number as u8 / 100,
            b'0' + number as u8 / 10 % 10,
            b'0' + number as u8 % 10,
        ];
        table[number] = match number {
            0..10 => ([b' ', ones, 0, 0], 2),
            10..100 => ([b' ', tens, ones, 0], 3),
            _ => ([b' ', hundreds, tens, ones], 4),
        };
        number += 1;
    }
    table
};

/// The whole snake is sent for every answer, so its cells are copied from a table rather than formatted.
fn write_list(text: &mut Vec<u8>, name: &str, cells: &[Cell]) {
    text.extend_from_slice(format!("{name} {}", cells.len()).as_bytes());
    let mut end = text.len();
    text.resize(end + 8 * cells.len(), 0);
    for cell in cells {
        for coordinate in [cell.x, cell.y] {
            let (bytes, length) = COORDINATES[usize::from(coordinate)];
            text[end..end + 4].copy_from_slice(&bytes);
            end += length;
        }
    }
    text.truncate(end);
    text.push(b'\n');
}

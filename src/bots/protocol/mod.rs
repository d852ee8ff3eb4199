//! The text of the bot protocol, in both directions. docs/bots.md describes every line.
//!
//! ```text
//! game 9 9 kill
//! obstacles 2 4 4 4 5
//! food 1 6 7
//! rival 0
//! you 5 4 0 3 0 2 0 1 0 0 0
//! end won 874
//! ```

mod mistake;
mod reader;
#[cfg(test)]
mod tests;

use std::io::{BufRead, Write};

pub use mistake::ServeError;
use reader::Reader;

use super::Ending;
use crate::{
    game::{Board, Cell, Direction, ItemKind, Position, Twist, Twists},
    pilot::Pilot,
    text::printable,
};

/// The most bytes in a line, before its line feed.
pub const MAX_LINE: usize = 1 << 20;
const EXCERPT_BYTES: usize = 40;

/// The twists that put an item on the board. Its line is named like the item.
const ITEMS: [(Twist, ItemKind); 3] = [
    (Twist::Bonus, ItemKind::Bonus),
    (Twist::Poison, ItemKind::Poison),
    (Twist::Key, ItemKind::Key),
];

/// Plays as a bot until `input` ends, with a new pilot from `make` for each game.
///
/// ```
/// use smart_snake::{bots::serve, pilot::{Effort, PilotKind}};
///
/// let mut answers = Vec::new();
/// let question = "game 9 9 kill\nfood 1 6 0\nyou 2 1 0 0 0\n";
/// serve(question.as_bytes(), &mut answers, || PilotKind::Greedy.pilot(Effort::Normal))?;
/// assert_eq!(answers, b"d\n");
/// # Ok::<(), smart_snake::bots::ServeError>(())
/// ```
pub fn serve(
    input: impl BufRead,
    mut output: impl Write,
    make: impl Fn() -> Box<dyn Pilot>,
) -> Result<(), ServeError> {
    let mut pilot = make();
    for question in Reader::new(input) {
        let question = question?;
        if question.is_new_game {
            pilot = make();
        }
        let answer = route_line(&pilot.route(&question.position));
        output.write_all(answer.as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

/// Appends the lines that start a game.
pub fn write_game(text: &mut Vec<u8>, board: &Board, twists: Twists) {
    let size = board.size();
    let line = format!(
        "game {} {} {}\n",
        size.width(),
        size.height(),
        board.walls()
    );
    text.extend(line.bytes());
    write_obstacles(text, board);
    if !twists.is_empty() {
        let names = Vec::from_iter(twists.iter().map(|twist| twist.to_string()));
        text.extend(format!("twists {}\n", names.join(",")).bytes());
    }
    if !board.portals().is_empty() {
        write_list(text, "portals", board.portals().as_flattened());
    }
}

/// Portals are among them, so that a bot which knows nothing of portals walks round them.
pub fn write_obstacles(text: &mut Vec<u8>, board: &Board) {
    write_list(text, "obstacles", &Vec::from_iter(board.obstacles()));
}

/// Appends a question. Returns the length of its last line, the cue to answer.
pub fn write_question(text: &mut Vec<u8>, position: &Position) -> usize {
    write_list(text, "food", &position.food);
    if !position.twists.is_empty() {
        write_twists(text, position);
    }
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

fn write_twists(text: &mut Vec<u8>, position: &Position) {
    if position.twists.has(Twist::Winged) {
        text.extend(format!("drift {}", position.drifts.len()).bytes());
        for drift in &position.drifts {
            text.extend(format!(" {} {} {}", drift.dx, drift.dy, drift.moves_left).bytes());
        }
        text.push(b'\n');
    }
    for (twist, kind) in ITEMS {
        if !position.twists.has(twist) {
            continue;
        }
        let item = position.items.iter().find(|item| item.kind == kind);
        write_list(
            text,
            &kind.to_string(),
            item.map(|item| item.cell).as_slice(),
        );
        if let Some(timer) = item.and_then(|item| item.timer) {
            text.extend(format!("timer {} {}\n", timer.left, timer.total).bytes());
        }
    }
}

/// Appends the line that ends a game.
pub fn write_end(text: &mut Vec<u8>, ending: Ending, moves: u64) {
    text.extend(format!("end {ending} {moves}\n").bytes());
}

/// The line that answers a question.
fn route_line(route: &[Direction]) -> String {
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

/// The start of what the other side sent, quoted, with escapes such as `\0` for what cannot be shown.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let (start, rest) = text.split_at(text.floor_char_boundary(EXCERPT_BYTES));
    let mut shown = String::new();
    for character in start.chars() {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    let ellipsis = if rest.is_empty() { "" } else { "..." };
    format!("\"{}{ellipsis}\"", printable(&shown))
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

//! Tells the picture from the text above and below it.
//!
//! A row with a stray character must be reported, and never be taken for a title and dropped. So the picture reaches
//! from its first clean line to its last, and on over any neighbours that look like rows.

use std::{collections::BTreeSet, ops::Range};

use super::{
    captions::heading,
    drawing::{FLOOR, WALL},
    line::Line,
    symbols::{narrow, symbol},
};

/// Walls in unknown characters repeat a few of them. Words use more.
const MOST_KINDS_OF_WALL: usize = 4;

/// The lines from the picture's first row that is not blank to its last.
pub(super) fn picture_span(lines: &[Line]) -> Option<Range<usize>> {
    if let Some(fenced) = between_start_and_end(lines) {
        let mut drawn = fenced.filter(|&at| lines[at].is_drawn());
        let first = drawn.next()?;
        return Some(first..drawn.next_back().unwrap_or(first) + 1);
    }
    let digits = digit_counts(lines);
    let mut rows = (0..lines.len()).filter(|&at| is_sure_row(lines, at, &digits));
    let Some(first) = rows.next() else {
        let unknown = lines.iter().position(has_unknown_walls)?;
        return Some(unknown..unknown + 1);
    };
    let last = rows.next_back().unwrap_or(first);
    let is_closed = is_ring(&lines[first..=last]);
    let above = lines[..first].iter().rev();
    let above = above.take_while(|line| is_spoilt_row(line, &lines[first], is_closed));
    let below = lines[last + 1..].iter();
    let below = below.take_while(|line| is_spoilt_row(line, &lines[last], is_closed));
    Some(first - above.count()..last + 1 + below.count())
}

/// nSnake's files mark their picture.
fn between_start_and_end(lines: &[Line]) -> Option<Range<usize>> {
    let find = |word: &str, from: usize| {
        (from..lines.len()).find(|&at| lines[at].text.trim().eq_ignore_ascii_case(word))
    };
    let start = find("start", 0)?;
    Some(start + 1..find("end", start)?)
}

/// How often each digit stands on the lines that could be rows.
fn digit_counts(lines: &[Line]) -> [usize; 10] {
    let mut counts = [0; 10];
    for line in lines.iter().filter(|line| could_be_row(line)) {
        for digit in digits_of(line) {
            counts[digit] += 1;
        }
    }
    counts
}

fn digits_of(line: &Line) -> impl Iterator<Item = usize> {
    let digits = line.text.chars().filter_map(|c| narrow(c).to_digit(10));
    digits.map(|digit| digit as usize)
}

/// A number by itself is a title.
fn could_be_row(line: &Line) -> bool {
    line.is_clean() && !line.text.trim().chars().all(char::is_numeric)
}

fn is_sure_row(lines: &[Line], at: usize, digit_counts: &[usize; 10]) -> bool {
    let line = &lines[at];
    // A lone # beside `# My level` is an empty line of that comment.
    let neighbours = &lines[at.saturating_sub(1)..lines.len().min(at + 2)];
    let is_remark =
        |near: &Line| near.text.starts_with('#') && !near.is_clean() && heading(near).is_some();
    let is_in_comment = line.text.trim_end() == "#" && neighbours.iter().any(is_remark);
    // Portals come in pairs, and the number in a title such as `#1` does not.
    could_be_row(line) && !is_in_comment && digits_of(line).all(|digit| digit_counts[digit] == 2)
}

/// Whether these lines are a whole ring of wall. Nothing can be missing from such a picture.
fn is_ring(lines: &[Line]) -> bool {
    let is_wall = |typed: char| symbol(typed) == Some(WALL);
    let is_solid = |line: &Line| line.text.trim().chars().all(is_wall);
    lines.len() > 2 && is_solid(&lines[0]) && is_solid(&lines[lines.len() - 1])
}

/// Whether a line next to the picture's `edge` is a row too.
fn is_spoilt_row(line: &Line, edge: &Line, is_closed: bool) -> bool {
    let is_as_wide = line.extent() == edge.extent();
    if !line.is_drawn() || 2 * line.extent().len() <= edge.extent().len() {
        return false;
    }
    if is_as_wide && !is_closed && has_unknown_walls(line) {
        return true;
    }
    let text = line.text.trim();
    let is_ground =
        |c: char| !c.is_lowercase() && !c.is_numeric() && symbol(c).is_some_and(|it| it != FLOOR);
    let ground = text.chars().filter(|&typed| is_ground(typed)).count();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    let has_words = text.split(' ').any(is_word);
    strays(line).count() <= ground && ground > 0 && (is_as_wide || !has_words)
}

fn has_unknown_walls(line: &Line) -> bool {
    let kinds = BTreeSet::from_iter(strays(line)).len();
    line.is_drawn()
        && (1..=MOST_KINDS_OF_WALL).contains(&kinds)
        && strays(line).count() >= 2 * kinds
}

fn strays(line: &Line) -> impl Iterator<Item = char> {
    line.text.trim().chars().filter(|&c| symbol(c).is_none())
}

//! Finds the picture and the title among the lines of a map file.

use std::ops::Range;

use super::{
    LevelError, LevelFault,
    captions::{as_title, is_blank, is_comment, is_status, value_of_name},
    drawing::{BODIES, FLOOR, FOOD, HEADS, WALL},
};
use crate::game::Size;

/// nSnake's head, which brings a body with it.
pub(super) const NSNAKE_HEAD: char = '@';
/// Floor that can be seen.
const DOT: char = '.';

/// A character as [`draw`](super::draw) would write it, or `None` if it has no meaning in a map.
fn symbol(typed: char) -> Option<char> {
    // A Chinese input method types the full-width forms.
    let narrow = match typed {
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '\u{a0}' | '\u{3000}' => ' ',
        _ => typed,
    };
    // The rival's letters count only as capitals, as they are printed.
    let is_rival = narrow == HEADS[1] || narrow == BODIES[1];
    match narrow.to_ascii_uppercase() {
        '#' => Some(WALL),
        known @ (WALL | FLOOR | DOT | FOOD | NSNAKE_HEAD) => Some(known),
        letter => (is_rival || letter == HEADS[0] || letter == BODIES[0]).then_some(letter),
    }
}

/// A map file, taken apart.
pub(super) struct Page<'a> {
    pub title: Option<&'a str>,
    /// Whether a status line shows that the picture comes from a game.
    pub is_from_game: bool,
    /// The picture without its border: each row's line, counted from 0, and its symbols.
    rows: Vec<(usize, Vec<char>)>,
    /// The columns of the file that the picture fills. Shorter rows end in floor.
    columns: Range<usize>,
}

impl<'a> Page<'a> {
    pub fn read(text: &'a str) -> Result<Self, LevelError> {
        let unmarked = text.trim_start_matches('\u{feff}');
        let lines: Vec<&str> = unmarked
            .lines()
            .flat_map(|line| line.trim_end_matches('\r').split('\r'))
            .collect();
        let span = picture_span(&lines).ok_or(LevelFault::NoMap.at(0, 0))?;
        let (above, below) = (&lines[..span.start], &lines[span.end..]);
        let named = above
            .iter()
            .chain(below)
            .find_map(|line| value_of_name(line));
        let title = named.or_else(|| above.iter().find_map(|line| as_title(line)));
        let is_from_game = below.iter().any(|line| is_status(line));
        let mut page = Self {
            title,
            is_from_game,
            rows: Vec::new(),
            columns: 0..0,
        };
        page.read_picture(&lines, span)?;
        Ok(page)
    }

    /// The size of the picture's floor.
    pub fn size(&self) -> Result<Size, LevelError> {
        Size::new(self.columns.len(), self.rows.len()).map_err(|_| {
            if self.rows.len() > Size::MAX_SIDE {
                self.fault(LevelFault::TooLarge, 0, Size::MAX_SIDE)
            } else if self.columns.len() > Size::MAX_SIDE {
                let too_long =
                    |(_, row): &(usize, Vec<char>)| row.len() > self.columns.start + Size::MAX_SIDE;
                self.fault(
                    LevelFault::TooLarge,
                    Size::MAX_SIDE,
                    self.rows.iter().position(too_long).unwrap_or(0),
                )
            } else {
                self.fault(LevelFault::TooSmall, 0, 0)
            }
        })
    }

    /// The symbol at a place in the picture.
    pub fn symbol(&self, x: usize, y: usize) -> char {
        self.rows[y]
            .1
            .get(self.columns.start + x)
            .copied()
            .unwrap_or(FLOOR)
    }

    /// A fault at a place in the picture, told by its place in the file.
    pub fn fault(&self, fault: LevelFault, x: usize, y: usize) -> LevelError {
        fault.at(self.rows[y].0, self.columns.start + x)
    }

    fn read_picture(&mut self, lines: &[&str], span: Range<usize>) -> Result<(), LevelError> {
        // Spaces show a picture's extent only where its corners do not.
        let drawn = || {
            lines[span.clone()]
                .iter()
                .filter(|line| !is_blank(line) && !is_comment(line))
                .map(|line| extent(line))
        };
        let frame = drawn()
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
            .unwrap_or_default();
        let has_corners =
            extent(lines[span.start]) == frame && extent(lines[span.end - 1]) == frame;
        let is_closed =
            drawn().all(|row| row == frame) && !lines[span.start].trim().contains(FLOOR);
        let is_dotted = lines[span.clone()].iter().any(|line| line.contains(DOT));
        let is_spaces = |line: &&&str| !line.is_empty() && is_blank(line);
        let is_framed = is_dotted || has_corners && frame.len() > 1 && span.len() > 1;
        let span = if is_framed {
            span
        } else {
            span.start
                - lines[..span.start]
                    .iter()
                    .rev()
                    .take_while(is_spaces)
                    .count()
                ..span.end + lines[span.end..].iter().take_while(is_spaces).count()
        };
        for number in span {
            let line = lines[number];
            // A blank line is floor where a row could be open at both ends, or where its spaces were typed out.
            let is_gap = is_blank(line)
                && (is_dotted || is_framed && is_closed && line.chars().count() < frame.end);
            if is_comment(line) || is_gap {
                continue;
            }
            // Tabs can indent a picture, if every row has the same ones.
            let indent = if is_framed { frame.start } else { 0 };
            let line = if is_framed {
                line.trim_end()
            } else {
                line.trim_end_matches('\t')
            };
            let read = |(column, typed)| match typed {
                '\t' if column < indent => Ok(FLOOR),
                '\t' => Err(LevelFault::Tab.at(number, column)),
                _ => symbol(typed).ok_or(LevelFault::Stray(typed).at(number, column)),
            };
            self.rows.push((
                number,
                line.chars()
                    .enumerate()
                    .map(read)
                    .collect::<Result<_, _>>()?,
            ));
        }
        let widest = self
            .rows
            .iter()
            .map(|(_, row)| row.len())
            .max()
            .unwrap_or(0);
        self.columns = if is_framed { frame } else { 0..widest };
        self.refuse_ragged_ring()?;
        self.drop_ring();
        Ok(())
    }

    /// A wall that is one space out of line is a slip, and would otherwise open a gap in the border.
    fn refuse_ragged_ring(&self) -> Result<(), LevelError> {
        let rows = || {
            self.rows
                .iter()
                .map(|(line, row)| (*line, trim_floor(row)))
                .filter(|(_, row)| !row.1.is_empty())
        };
        let (Some((_, top)), Some((_, bottom))) = (rows().next(), rows().next_back()) else {
            return Ok(());
        };
        let is_walled = |(start, row): (usize, &[char])| {
            start == top.0 && row.len() > 1 && row[0] == WALL && row[row.len() - 1] == WALL
        };
        let expected = top.1.len();
        if top != bottom
            || top.1.iter().any(|&symbol| symbol != WALL)
            || !rows().all(|(_, row)| is_walled(row))
        {
            return Ok(());
        }
        match rows().find(|(_, (_, row))| row.len() != expected) {
            Some((line, (start, row))) => Err(LevelFault::Ragged {
                width: row.len(),
                expected,
            }
            .at(line, start + row.len() - 1)),
            None => Ok(()),
        }
    }

    fn drop_ring(&mut self) {
        let (width, height) = (self.columns.len(), self.rows.len());
        let is_wall = |x, y| self.symbol(x, y) == WALL;
        if width > 2
            && height > 2
            && (0..width).all(|x| is_wall(x, 0) && is_wall(x, height - 1))
            && (0..height).all(|y| is_wall(0, y) && is_wall(width - 1, y))
        {
            self.rows.pop();
            self.rows.remove(0);
            self.columns = self.columns.start + 1..self.columns.end - 1;
        }
    }
}

/// The lines from the picture's first row that is not blank to its last.
fn picture_span(lines: &[&str]) -> Option<Range<usize>> {
    let find = |word: &str, from: usize| {
        (from..lines.len()).find(|&at| lines[at].trim().eq_ignore_ascii_case(word))
    };
    let fenced = find("start", 0).and_then(|start| Some(start + 1..find("end", start)?));
    let is_drawn = |&at: &usize| !is_blank(lines[at]) && !is_comment(lines[at]);
    if let Some(fenced) = fenced {
        return Some(fenced.clone().find(is_drawn)?..fenced.clone().rfind(is_drawn)? + 1);
    }
    let is_clean = |at: &usize| {
        is_drawn(at)
            && lines[*at]
                .trim()
                .chars()
                .all(|typed| symbol(typed).is_some())
    };
    let (first, last) = (
        (0..lines.len()).find(is_clean)?,
        (0..lines.len()).rfind(is_clean)?,
    );
    // A row with a stray character in it must be reported, and not be taken for a title.
    let is_spoilt = |at: usize, clean: &Range<usize>| {
        let row = lines[at].trim();
        let is_ground = |typed: char| {
            !typed.is_lowercase() && symbol(typed).is_some_and(|symbol| symbol != FLOOR)
        };
        let ground = row.chars().filter(|&typed| is_ground(typed)).count();
        let strays = row.chars().filter(|&typed| symbol(typed).is_none()).count();
        let has_words = row
            .split(' ')
            .any(|word| !word.is_empty() && word.chars().all(char::is_alphanumeric));
        is_drawn(&at)
            && strays <= ground
            && (!has_words || extent(lines[at]) == *clean)
            && extent(lines[at]).len() * 2 > clean.len()
    };
    let (top, bottom) = (extent(lines[first]), extent(lines[last]));
    let above = (0..first)
        .rev()
        .take_while(|&at| is_spoilt(at, &top))
        .count();
    let below = (last + 1..lines.len())
        .take_while(|&at| is_spoilt(at, &bottom))
        .count();
    Some(first - above..last + 1 + below)
}

/// The columns from a line's first visible character to its last.
fn extent(line: &str) -> Range<usize> {
    line.chars()
        .take_while(|typed| typed.is_whitespace())
        .count()..line.trim_end().chars().count()
}

/// Where a row's first symbol other than a space stands, and the row from there to the last.
fn trim_floor(row: &[char]) -> (usize, &[char]) {
    let start = row.iter().position(|&symbol| symbol != FLOOR).unwrap_or(0);
    (
        start,
        &row[start
            ..row
                .iter()
                .rposition(|&symbol| symbol != FLOOR)
                .map_or(0, |last| last + 1)],
    )
}

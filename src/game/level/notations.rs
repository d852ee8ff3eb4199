//! Other ways to write a map, turned into lines of the game's own characters.

use super::{
    drawing::{HEADS, WALL},
    line::Line,
    symbols::{DOT, symbol},
};

/// What may stand between the cells of a table of numbers.
const SEPARATORS: &str = " \t,;{}[]\"";

pub(super) fn in_own_characters(lines: Vec<Line>) -> Vec<Line> {
    from_snaze(&lines)
        .or_else(|| from_zeros_and_ones(&lines))
        .or_else(|| from_array_of_strings(&lines))
        .unwrap_or(lines)
}

/// Snaze's first line gives the rows and columns. Its `.` is wall, and `*` or `&` is the start.
fn from_snaze(lines: &[Line]) -> Option<Vec<Line>> {
    let top = lines.iter().position(Line::is_drawn)?;
    let mut rows = lines[top + 1..].to_vec();
    let numbers: Vec<_> = lines[top].text.split_whitespace().collect();
    let is_header = numbers.len() >= 2 && numbers.iter().all(|it| it.parse::<u32>().is_ok());
    let count = |wanted: &[char]| -> usize {
        rows.iter()
            .map(|row| row.text.matches(wanted).count())
            .sum()
    };
    let starts = count(&['*', '&']);
    if !is_header || starts == 0 || starts >= count(&['#']) {
        return None;
    }
    for row in &mut rows {
        let own = |typed| match typed {
            '.' => WALL,
            '*' | '&' => HEADS[0],
            other => other,
        };
        row.text = row.text.chars().map(own).collect();
    }
    Some(rows)
}

/// A table in which 1 is wall and 0 is floor, from a spreadsheet or from a program's source.
fn from_zeros_and_ones(lines: &[Line]) -> Option<Vec<Line>> {
    let mut result = Vec::new();
    let mut table_rows = 0;
    let mut has_floor = false;
    for line in lines {
        let rows = table_rows_in(line);
        let cells: String = rows.iter().map(|row| &*row.text).collect();
        let digits = cells.matches([WALL, DOT]).count();
        let is_drawing = line.text.contains(['*', '#', '.']);
        if digits >= 2 && 2 * digits > cells.chars().count() && !is_drawing {
            has_floor |= cells.contains(DOT);
            table_rows += rows.len();
            result.extend(rows);
        } else if !line.text.contains(['=', '{', '}']) {
            result.push(line.clone());
        }
    }
    let drawn_rows = lines.iter().filter(|line| line.is_clean()).count();
    (has_floor && table_rows >= 2 && table_rows >= drawn_rows).then_some(result)
}

/// A row ends with its line, or at a closing bracket. A declaration or a comment is no part of it.
fn table_rows_in(line: &Line) -> Vec<Line> {
    let code = line.text.split("//").next().unwrap_or_default();
    let declared = code.chars().position(|c| c == '=').map_or(0, |at| at + 1);
    let mut rows = Vec::new();
    let mut row = line.emptied();
    for (column, typed) in code.chars().chain(['}']).enumerate().skip(declared) {
        match typed {
            '0' => row.push(column, DOT),
            '1' => row.push(column, WALL),
            '}' | ']' if !row.is_blank() => rows.push(std::mem::replace(&mut row, line.emptied())),
            _ if SEPARATORS.contains(typed) => {}
            _ => row.push(column, typed),
        }
    }
    rows
}

/// An array with a string for each row, or a character for each cell, as the tutorials write one in C.
fn from_array_of_strings(lines: &[Line]) -> Option<Vec<Line>> {
    let has_wall = |row: &Line| row.is_clean() && row.text.chars().any(|c| symbol(c) == Some(WALL));
    let mut arrays = arrays_in(lines).into_iter();
    arrays.find(|rows| rows.len() >= 2 && rows.iter().any(has_wall))
}

/// The quoted texts of each statement.
fn arrays_in(lines: &[Line]) -> Vec<Vec<Line>> {
    let mut arrays = Vec::new();
    let mut rows: Vec<Line> = Vec::new();
    for line in lines {
        let text: Vec<char> = line.text.chars().collect();
        // Whether the last row is being put together from single characters.
        let mut is_open = false;
        let mut at = 0;
        while at < text.len() && !text[at..].starts_with(&['/', '/']) {
            match text[at] {
                ';' | '=' if !rows.is_empty() => {
                    arrays.push(std::mem::take(&mut rows));
                    is_open = false;
                }
                '}' | ']' => is_open = false,
                quote @ ('"' | '\'') => {
                    let Some(length) = text[at + 1..].iter().position(|&c| c == quote) else {
                        break;
                    };
                    if !is_open || length != 1 {
                        rows.push(line.emptied());
                    }
                    is_open = length == 1;
                    let row = rows.last_mut().expect("one was pushed");
                    for (column, &typed) in (at + 1..).zip(&text[at + 1..][..length]) {
                        row.push(column, if typed == ' ' { DOT } else { typed });
                    }
                    at += length + 1;
                }
                _ => {}
            }
            at += 1;
        }
    }
    arrays.push(rows);
    arrays
}

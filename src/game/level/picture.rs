//! A map's picture as a grid of symbols, without its indentation and its border.

use std::ops::Range;

use super::{
    LevelError, LevelFault,
    drawing::{FLOOR, WALL},
    line::Line,
    symbols::{DOT, symbol, symbol_from_game},
};
use crate::game::{Cell, Size};

pub(super) struct Picture<'a> {
    rows: Vec<Row<'a>>,
    /// The places in each line that the picture fills. Shorter rows end in floor.
    columns: Range<usize>,
}

struct Row<'a> {
    line: &'a Line,
    symbols: Vec<char>,
}

/// What tells where a picture's edges are, and whether its blank lines are floor.
struct Frame {
    /// From the leftmost visible character to the rightmost.
    columns: Range<usize>,
    is_dotted: bool,
    /// Whether dots or corners mark its extent. Otherwise spaces round it are floor.
    is_marked: bool,
    /// Whether every row starts and ends with something drawn.
    has_sides: bool,
}

impl Frame {
    fn of(lines: &[Line]) -> Self {
        let drawn = lines.iter().filter(|line| line.is_drawn());
        let extents: Vec<_> = drawn.map(Line::extent).collect();
        let left = extents.iter().map(|it| it.start).min().unwrap_or(0);
        let right = extents.iter().map(|it| it.end).max().unwrap_or(0);
        let columns = left..right;
        let is_dotted = lines.iter().any(|line| line.text.contains(DOT));
        let has_corners = extents.first() == Some(&columns) && extents.last() == Some(&columns);
        Self {
            is_dotted,
            is_marked: is_dotted || has_corners && columns.len() > 1 && lines.len() > 1,
            has_sides: extents.iter().all(|extent| *extent == columns)
                && !lines[0].text.trim().contains(FLOOR),
            columns,
        }
    }

    /// A blank line is floor where a row could be open at both ends, or where its spaces were typed out.
    fn skips(&self, line: &Line) -> bool {
        let is_short = line.text.chars().count() < self.columns.end;
        let is_gap = self.is_dotted || self.is_marked && self.has_sides && is_short;
        line.is_comment() || line.is_blank() && is_gap
    }
}

impl<'a> Picture<'a> {
    /// `span` is from its first drawn line to its last.
    pub fn read(
        lines: &'a [Line],
        mut span: Range<usize>,
        is_from_game: bool,
    ) -> Result<Self, LevelError> {
        let frame = Frame::of(&lines[span.clone()]);
        if !frame.is_marked {
            let is_spaces = |line: &&Line| !line.text.is_empty() && line.is_blank();
            span.start -= lines[..span.start]
                .iter()
                .rev()
                .take_while(is_spaces)
                .count();
            span.end += lines[span.end..].iter().take_while(is_spaces).count();
        }
        let mut rows = Vec::new();
        for line in lines[span].iter().filter(|line| !frame.skips(line)) {
            rows.push(Row::read(line, &frame, is_from_game)?);
        }
        let widest = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
        let columns = if frame.is_marked {
            frame.columns
        } else {
            0..widest
        };
        let mut picture = Self { rows, columns };
        picture.refuse_ragged_ring()?;
        picture.drop_ring();
        Ok(picture)
    }

    pub fn size(&self) -> Result<Size, LevelError> {
        if let Some(row) = self.rows.get(Size::MAX_SIDE) {
            return Err(row.line.fault(LevelFault::TooLarge, self.columns.start));
        }
        let limit = self.columns.start + Size::MAX_SIDE;
        if self.columns.end > limit
            && let Some(row) = self.rows.iter().find(|row| row.symbols.len() > limit)
        {
            return Err(row.line.fault(LevelFault::TooLarge, limit));
        }
        Size::new(self.columns.len(), self.rows.len())
            .map_err(|_| self.fault(LevelFault::TooSmall, Cell::default()))
    }

    pub fn symbol(&self, cell: Cell) -> char {
        self.symbol_at(cell.x.into(), cell.y.into())
    }

    fn symbol_at(&self, x: usize, y: usize) -> char {
        let symbol = self.rows[y].symbols.get(self.columns.start + x);
        symbol.copied().unwrap_or(FLOOR)
    }

    /// A fault on a cell, told by its place in the file.
    pub fn fault(&self, fault: LevelFault, cell: Cell) -> LevelError {
        let line = self.rows[usize::from(cell.y)].line;
        line.fault(fault, self.columns.start + usize::from(cell.x))
    }

    /// A wall that is one space out of line is a slip, and would otherwise open a gap in the border.
    fn refuse_ragged_ring(&self) -> Result<(), LevelError> {
        let drawn: Vec<_> = self
            .rows
            .iter()
            .filter(|row| !row.line.is_blank())
            .collect();
        let [top, .., bottom] = drawn[..] else {
            return Ok(());
        };
        let extent = top.line.extent();
        let is_solid = |row: &Row| {
            row.line.extent() == extent && row.symbols[extent.clone()].iter().all(|&it| it == WALL)
        };
        let has_both_sides = |row: &&Row| {
            let own = row.line.extent();
            let ends = [row.symbols[own.start], row.symbols[own.end - 1]];
            own.start == extent.start && own.len() > 1 && ends == [WALL; 2]
        };
        if !is_solid(top) || !is_solid(bottom) || !drawn.iter().all(has_both_sides) {
            return Ok(());
        }
        let Some(row) = drawn.iter().find(|row| row.line.extent() != extent) else {
            return Ok(());
        };
        let fault = LevelFault::Ragged {
            width: row.line.extent().len(),
            expected: extent.len(),
        };
        Err(row.line.fault(fault, row.line.extent().end - 1))
    }

    fn drop_ring(&mut self) {
        let width = self.columns.len();
        let height = self.rows.len();
        let is_wall = |x, y| self.symbol_at(x, y) == WALL;
        let is_ring = width > 2
            && height > 2
            && (0..width).all(|x| is_wall(x, 0) && is_wall(x, height - 1))
            && (0..height).all(|y| is_wall(0, y) && is_wall(width - 1, y));
        if is_ring {
            self.rows.pop();
            self.rows.remove(0);
            self.columns = self.columns.start + 1..self.columns.end - 1;
        }
    }
}

impl<'a> Row<'a> {
    fn read(line: &'a Line, frame: &Frame, is_from_game: bool) -> Result<Self, LevelError> {
        // Tabs can indent a picture, if every row has the same ones.
        let (text, indent) = if frame.is_marked {
            (line.text.trim_end(), frame.columns.start)
        } else {
            (line.text.trim_end_matches('\t'), 0)
        };
        let meaning = if is_from_game {
            symbol_from_game
        } else {
            symbol
        };
        let mut symbols = Vec::new();
        for (place, typed) in text.chars().enumerate() {
            symbols.push(match typed {
                '\t' if place < indent => FLOOR,
                '\t' => return Err(line.fault(LevelFault::Tab, place)),
                _ => meaning(typed).ok_or_else(|| line.fault(LevelFault::Stray(typed), place))?,
            });
        }
        Ok(Self { line, symbols })
    }
}

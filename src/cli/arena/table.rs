//! A table of names and figures for the terminal.

use std::fmt;

use unicode_width::UnicodeWidthStr;

#[derive(Default)]
pub struct Table {
    columns: Vec<Column>,
}

struct Column {
    /// The heading, and then a cell for each row.
    cells: Vec<String>,
    is_left_aligned: bool,
}

impl Table {
    pub fn names(&mut self, heading: impl ToString, names: impl Iterator<Item = impl ToString>) {
        let mut cells = vec![heading.to_string()];
        cells.extend(names.map(|name| name.to_string()));
        self.columns.push(Column {
            cells,
            is_left_aligned: true,
        });
    }

    /// A column without any figure is left out.
    pub fn figures(
        &mut self,
        heading: impl ToString,
        figures: impl Iterator<Item = Option<impl ToString>>,
    ) {
        let mut cells = vec![heading.to_string()];
        let mut has_figure = false;
        for figure in figures {
            has_figure |= figure.is_some();
            cells.push(figure.map_or("-".into(), |figure| figure.to_string()));
        }
        if has_figure {
            self.columns.push(Column {
                cells,
                is_left_aligned: false,
            });
        }
    }

    /// A column of nothing but zeros is left out.
    pub fn counts(&mut self, heading: impl ToString, counts: impl Iterator<Item = usize> + Clone) {
        if counts.clone().any(|count| count > 0) {
            self.figures(heading, counts.map(Some));
        }
    }

    /// In columns of the terminal.
    pub fn width(&self) -> usize {
        self.columns.iter().map(|column| column.width() + 2).sum()
    }
}

impl Column {
    fn width(&self) -> usize {
        self.cells
            .iter()
            .map(|cell| cell.width())
            .max()
            .unwrap_or(0)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.columns.first().map_or(0, |column| column.cells.len());
        let mut lines = vec![String::new(); rows];
        for column in &self.columns {
            let width = column.width();
            for (line, cell) in lines.iter_mut().zip(&column.cells) {
                let padding = " ".repeat(width - cell.width());
                if column.is_left_aligned {
                    *line += &format!("{cell}{padding}  ");
                } else {
                    *line += &format!("{padding}{cell}  ");
                }
            }
        }
        for line in lines {
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

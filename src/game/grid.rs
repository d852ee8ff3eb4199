//! The vocabulary of the grid: cells, directions and sizes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::RuleError;

/// A floor cell. `x` grows to the right and `y` downward, from the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
#[repr(align(2))]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance, which knows nothing of walls.
    pub fn distance(self, other: Cell) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }
}

impl From<(u8, u8)> for Cell {
    fn from((x, y): (u8, u8)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Every direction, in the order of their `as usize` values.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// What a move adds to `x` and `y`.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }

    /// Its letter among `w a s d`, as turn mode, bots and replays write it.
    pub const fn letter(self) -> char {
        ['a', 'd', 'w', 's'][self as usize]
    }

    /// The direction of one of `w a s d`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }
}

/// A board's floor in cells, each side from 2 to 256.
///
/// ```
/// use smart_snake::game::Size;
///
/// assert_eq!("30x20".parse::<Size>()?.area(), 600);
/// assert_eq!("10".parse(), Size::new(10, 10));
/// assert!("1x9".parse::<Size>().is_err());
/// # Ok::<(), smart_snake::game::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = 256;

    pub const fn new(width: usize, height: usize) -> Result<Self, RuleError> {
        if width < Self::MIN_SIDE
            || width > Self::MAX_SIDE
            || height < Self::MIN_SIDE
            || height > Self::MAX_SIDE
        {
            return Err(RuleError::Size);
        }
        Ok(Self {
            width: width as u16,
            height: height as u16,
        })
    }

    /// A square for use in constants. It panics where [`Size::new`] fails.
    pub const fn square(side: usize) -> Self {
        match Self::new(side, side) {
            Ok(size) => size,
            Err(_) => panic!("a side is from 2 to 256"),
        }
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    pub const fn contains(self, cell: Cell) -> bool {
        (cell.x as u16) < self.width && (cell.y as u16) < self.height
    }

    /// The cell at these coordinates, unless they are off the board.
    pub const fn at(self, x: i32, y: i32) -> Option<Cell> {
        if (x as u32) < self.width as u32 && (y as u32) < self.height as u32 {
            Some(Cell::new(x as u8, y as u8))
        } else {
            None
        }
    }

    /// The cell's place in a table that lists the board row by row.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width() + cell.x as usize
    }

    /// The inverse of [`Size::index`].
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new((index % self.width()) as u8, (index / self.width()) as u8)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| Cell::new(x as u8, y as u8)))
    }

    /// Where half a turn of the board takes the cell.
    pub const fn mirror(self, cell: Cell) -> Cell {
        Cell::new(
            (self.width - 1) as u8 - cell.x,
            (self.height - 1) as u8 - cell.y,
        )
    }

    /// A closed walk from the top left corner, first to the right, that passes each cell once.
    /// Where both sides are odd no such walk exists, and this one leaves out the bottom left corner.
    pub fn lap(self) -> Vec<Cell> {
        let (width, height) = (self.width(), self.height());
        let mut lap = vec![Cell::new(0, 0)];
        let mut visit = |x: usize, y: usize| lap.push(Cell::new(x as u8, y as u8));
        let swept_rows = height - height % 2 * 2;
        for y in 0..swept_rows {
            for step in 1..width {
                visit(if y % 2 == 0 { step } else { width - step }, y);
            }
        }
        // An odd count of rows would end on the wrong side, so the last two are taken column by column.
        if swept_rows < height {
            for x in (1..width).rev() {
                let downward = (width - x) % 2;
                visit(x, height - 1 - downward);
                visit(x, height - 2 + downward);
            }
        }
        for y in (1..height - self.area() % 2).rev() {
            visit(0, y);
        }
        lap
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| RuleError::Size);
        Self::new(side(width)?, side(height)?)
    }
}

impl TryFrom<String> for Size {
    type Error = RuleError;

    fn try_from(text: String) -> Result<Self, RuleError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

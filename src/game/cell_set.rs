//! A set of cells where adding, removing and drawing one at random all take constant time.

use super::{Cell, Size};

/// The order of `cells` decides where food falls, so stored replays depend on it.
#[derive(Clone, Debug)]
pub(super) struct CellSet {
    size: Size,
    cells: Vec<Cell>,
    place_of: Vec<u16>,
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: Vec::new(),
            place_of: vec![0; size.area()],
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn clear(&mut self) {
        self.cells.clear();
    }

    /// Every cell but these, row by row.
    pub fn fill_but_for(&mut self, left_out: &[Cell]) {
        let size = self.size;
        self.cells.resize(size.area(), Cell::default());
        for (y, row) in self.cells.chunks_exact_mut(size.width()).enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = Cell::new(x as u8, y as u8);
            }
        }
        let mut gaps = Vec::from_iter(left_out.iter().map(|&cell| size.index(cell)));
        gaps.sort_unstable();
        gaps.push(size.area());
        // Whole stretches move at once, which is several times faster than a test for each cell.
        let mut start = 0;
        for (gaps_before, end) in gaps.into_iter().enumerate() {
            self.cells.copy_within(start..end, start - gaps_before);
            for (offset, place) in self.place_of[start..end].iter_mut().enumerate() {
                *place = (start - gaps_before + offset) as u16;
            }
            start = end + 1;
        }
        self.cells.truncate(size.area() - left_out.len());
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let place = self.place_of[self.size.index(cell)];
        self.cells.get(usize::from(place)) == Some(&cell)
    }

    /// `cell` must not be in the set.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.place_of[self.size.index(cell)] = self.cells.len() as u16;
        self.cells.push(cell);
    }

    /// The same as inserting `new` and then removing `old`, in half the time.
    #[inline]
    pub fn exchange(&mut self, old: Cell, new: Cell) {
        if old != new {
            let place = self.place_of[self.size.index(old)];
            self.place_of[self.size.index(new)] = place;
            self.cells[usize::from(place)] = new;
        }
    }

    /// `cell` must be in the set.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let place = self.place_of[self.size.index(cell)];
        self.cells.swap_remove(place.into());
        if let Some(&moved) = self.cells.get(usize::from(place)) {
            self.place_of[self.size.index(moved)] = place;
        }
    }
}

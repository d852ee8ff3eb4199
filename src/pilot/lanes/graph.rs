//! Moves between cells as flat tables. A cell is its [`Size::index`](crate::game::Size::index).

use crate::game::Board;

/// A directed graph with at most `WAYS` moves out of a cell and into it. A shorter list repeats its first entry,
/// so that a flood needs no test for the end of it.
pub(super) struct Graph<const WAYS: usize> {
    pub exits: Vec<[u32; WAYS]>,
    pub entries: Vec<[u32; WAYS]>,
}

impl<const WAYS: usize> Graph<WAYS> {
    pub fn new(exits: Vec<[u32; WAYS]>) -> Self {
        let mut entries = vec![[0; WAYS]; exits.len()];
        let mut counts = vec![0; exits.len()];
        for (from, ways) in exits.iter().enumerate() {
            for to in distinct(ways) {
                entries[to][counts[to]..].fill(from as u32);
                counts[to] += 1;
            }
        }
        for (ways, count) in entries.iter_mut().zip(counts) {
            let first = ways[0];
            ways[count..].fill(first);
        }
        Self { exits, entries }
    }

    /// By cell, whether it is one of these.
    pub fn mark(&self, cells: &[usize]) -> Vec<bool> {
        let mut marks = vec![false; self.exits.len()];
        cells.iter().for_each(|&cell| marks[cell] = true);
        marks
    }

    /// By cell, its place among these.
    pub fn places(&self, cells: &[usize]) -> Vec<Option<usize>> {
        let mut places = vec![None; self.exits.len()];
        cells
            .iter()
            .enumerate()
            .for_each(|(place, &cell)| places[cell] = Some(place));
        places
    }

    #[inline]
    pub fn leads(&self, from: usize, to: usize) -> bool {
        self.exits[from].contains(&(to as u32))
    }
}

impl Graph<4> {
    /// Every move that the board allows. An obstacle leads only to itself.
    pub fn of_board(board: &Board) -> Self {
        let size = board.size();
        let exits = size.cells().map(|cell| {
            let mut ways = Vec::new();
            for (_, next) in board.neighbours(cell).filter(|_| !board.is_obstacle(cell)) {
                if !ways.contains(&size.index(next)) {
                    ways.push(size.index(next));
                }
            }
            std::array::from_fn(|way| {
                *ways.get(way).or(ways.first()).unwrap_or(&size.index(cell)) as u32
            })
        });
        Self::new(exits.collect())
    }
}

/// A list of moves without its padding.
#[inline]
pub(super) fn distinct<const WAYS: usize>(ways: &[u32; WAYS]) -> impl Iterator<Item = usize> {
    (0..WAYS)
        .filter(move |&way| way == 0 || ways[way] != ways[0])
        .map(|way| ways[way] as usize)
}

/// Starts a table over in the memory that it already has.
pub(super) fn refill<T: Clone>(table: &mut Vec<T>, length: usize, entry: T) {
    table.clear();
    table.resize(length, entry);
}

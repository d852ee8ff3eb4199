//! One way to lay one-way lanes on a board.
//!
//! The floor is cut into blocks of 2x2 cells, and a lane runs around each. Where two blocks lie side by side, the two
//! cells that are about to run along the shared side may cross it instead. These partners have the same two exits:
//! a junction. Crossing at every chance leads around a gap between blocks, or along a wall. Blocks and gaps are the
//! *faces*, and each cell lies on one of either kind.

use super::graph::Graph;
use crate::game::{Board, Cell, Direction, Walls};

/// Indexes a cell's faces, and the exits that stay on them.
pub(super) const BLOCK: usize = 0;
pub(super) const GAP: usize = 1;

/// A cell's place among the lanes.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The other cell with the same exits, unless the lane only follows a wall here.
    pub partner: Option<u32>,
    pub faces: [u32; 2],
    /// For each exit, what it adds to a running sum. Between two touches of one face, the sum over the moves that
    /// enter that kind of face grows by the number of cells that the body has closed in.
    pub sweep: [i32; 2],
}

pub(super) struct Layout {
    pub lanes: Graph<2>,
    pub places: Vec<Place>,
    pub face_sizes: Vec<u32>,
    /// Where both sides are odd: the corner that is left over, and the diagonal neighbour that it stands in for.
    pub twins: Option<[usize; 2]>,
    /// The cells of a lap.
    pub lap_length: usize,
}

impl Layout {
    /// Both senses of rotation, with an odd row or column at either end. None unless the floor is made of blocks.
    pub fn all(board: &Board) -> Vec<Self> {
        if !is_made_of_blocks(board) {
            return Vec::new();
        }
        let size = board.size();
        let origins = (0..=size.height() % 2).flat_map(|y| (0..=size.width() % 2).map(move |x| (x, y)));
        origins.flat_map(|origin| [false, true].map(|clockwise| Self::new(board, origin, clockwise))).collect()
    }

    fn new(board: &Board, origin: (usize, usize), clockwise: bool) -> Self {
        let size = board.size();
        let mut exits = lay_exits(board, origin, clockwise);
        let mut places = vec![Place::default(); size.area()];
        let mut face_sizes = Vec::new();
        let on_lap: Vec<_> = (0..size.area()).filter(|&cell| exits[cell][BLOCK] as usize != cell).collect();
        for kind in [BLOCK, GAP] {
            let mut seen = vec![false; size.area()];
            for &start in &on_lap {
                let (mut cell, mut cells) = (start, 0);
                while !std::mem::replace(&mut seen[cell], true) {
                    places[cell].faces[kind] = face_sizes.len() as u32;
                    (cell, cells) = (exits[cell][kind] as usize, cells + 1);
                }
                face_sizes.extend((cells > 0).then_some(cells));
            }
        }
        let mut before_on_block = vec![0; size.area()];
        on_lap.iter().for_each(|&cell| before_on_block[exits[cell][BLOCK] as usize] = cell as u32);
        for &cell in on_lap.iter().filter(|&&cell| exits[cell][BLOCK] != exits[cell][GAP]) {
            places[cell].partner = Some(before_on_block[exits[cell][GAP] as usize]);
        }
        for kind in [BLOCK, GAP] {
            measure_sweeps(&mut places, &face_sizes, &on_lap, kind);
        }

        let twins = (size.area() % 2 == 1).then(|| {
            let inward =
                |side: usize, origin: usize, by: usize| if origin == 1 { by as u8 } else { (side - 1 - by) as u8 };
            [0, 1].map(|by| {
                size.index(Cell::new(inward(size.width(), origin.0, by), inward(size.height(), origin.1, by)))
            })
        });
        if let Some([corner, inner]) = twins {
            (exits[corner], places[corner]) = (exits[inner], places[inner]);
            exits[before_on_block[inner] as usize][GAP] = corner as u32;
        }
        Self { lanes: Graph::new(exits), places, face_sizes, twins, lap_length: on_lap.len() }
    }

    /// Whether a body, tail first, keeps to these lanes and leaves one of the twins free.
    pub fn carries(&self, body: &[usize]) -> bool {
        body.windows(2).rev().all(|pair| self.lanes.leads(pair[0], pair[1]))
            && !self.twins.is_some_and(|twins| twins.iter().all(|twin| body.contains(twin)))
    }
}

fn is_made_of_blocks(board: &Board) -> bool {
    let size = board.size();
    let is_even = (size.width() | size.height()).is_multiple_of(2);
    let is_whole = |cell: Cell| board.is_obstacle(cell) == board.is_obstacle(Cell::new(cell.x & !1, cell.y & !1));
    let is_connected = |start| {
        let reached = board.reachable(start);
        board.floor().all(|cell| reached[size.index(cell)])
    };
    board.obstacles().next().is_none()
        || is_even && size.cells().all(is_whole) && board.floor().next().is_some_and(is_connected)
}

/// Each cell's next cell around its block and around its gap. A cell in no block leads to itself.
fn lay_exits(board: &Board, origin: (usize, usize), clockwise: bool) -> Vec<[u32; 2]> {
    use Direction::{Down, Left, Right, Up};
    let size = board.size();
    let (columns, rows) = (origin.0..origin.0 + (size.width() & !1), origin.1..origin.1 + (size.height() & !1));
    let is_in_block = |cell: Cell| columns.contains(&cell.x.into()) && rows.contains(&cell.y.into());
    let mut exits: Vec<_> = (0..size.area() as u32).map(|cell| [cell; 2]).collect();
    let mut link = |from: Cell, to: [Cell; 2]| exits[size.index(from)] = to.map(|cell| size.index(cell) as u32);
    for cell in board.floor().filter(|&cell| is_in_block(cell)) {
        let corner = (usize::from(cell.x) - origin.0) % 2 + (usize::from(cell.y) - origin.1) % 2 * 2;
        let (along, outward) = if clockwise {
            [(Right, Up), (Down, Right), (Up, Left), (Left, Down)][corner]
        } else {
            [(Down, Left), (Left, Up), (Right, Down), (Up, Right)][corner]
        };
        let step = |from, direction| board.step(from, direction).expect("a block is whole");
        let next = step(cell, along);
        // Lanes cross an edge only where the blocks on both sides of it are in step, and are not the same block.
        let side = if matches!(outward, Left | Right) { size.width() } else { size.height() };
        let wraps = board.walls() == Walls::Wrap && side % 2 == 0 && side > 2;
        match board.step(cell, outward).filter(|&beyond| wraps || side > 2 && beyond.distance(cell) == 1) {
            Some(beyond) if is_in_block(beyond) => link(cell, [next, beyond]),
            // The odd row or column is taken in dips.
            Some(beyond) => {
                let dip = step(beyond, along);
                [(cell, beyond), (beyond, dip), (dip, next)].into_iter().for_each(|(from, to)| link(from, [to; 2]));
            }
            None => link(cell, [next; 2]),
        }
    }
    exits
}

/// Hangs the faces of one kind in a tree. A closed walk that cuts the tree's edges, counting the cells below each
/// cut with a sign for the side that they lie on, has counted the cells that it encloses.
fn measure_sweeps(places: &mut [Place], face_sizes: &[u32], on_lap: &[usize], kind: usize) {
    let mut junctions = vec![Vec::new(); face_sizes.len()];
    for &cell in on_lap {
        junctions[places[cell].faces[kind] as usize].extend(places[cell].partner.map(|other| (cell, other as usize)));
    }
    let root = places[on_lap[0]].faces[kind] as usize;
    let mut seen = vec![false; face_sizes.len()];
    seen[root] = true;
    let (mut frontier, mut edges) = (vec![root], Vec::new());
    while let Some(face) = frontier.pop() {
        for &(above, below) in &junctions[face] {
            let child = places[below].faces[kind] as usize;
            if !std::mem::replace(&mut seen[child], true) {
                frontier.push(child);
                edges.push((above, below));
            }
        }
    }
    let mut cells_below = face_sizes.to_vec();
    for &(above, below) in edges.iter().rev() {
        let cells = cells_below[places[below].faces[kind] as usize];
        cells_below[places[above].faces[kind] as usize] += cells;
        places[above].sweep[kind] = cells as i32;
        places[below].sweep[kind] = -(cells as i32);
    }
}

//! One way to lay one-way lanes on a board.
//!
//! The floor is cut into blocks of 2x2 cells, and a lane runs around each. Where two blocks lie side by side, the two
//! cells that are about to run along the shared side may cross it instead. These partners have the same two exits:
//! a junction. Crossing at every chance leads around a gap between blocks, or along a wall. Blocks and gaps are the
//! *faces*, and each cell lies on one of either kind. An odd row or column is cut into blocks of two cells.

use super::graph::Graph;
use crate::game::{Board, Cell, Direction};

/// Indexes a cell's faces, and the exits that stay on them.
pub(super) const BLOCK: usize = 0;
pub(super) const GAP: usize = 1;
/// The last meals cover no more ground than this.
const LONGEST_ZIGZAG: usize = 64;

/// A cell's place among the lanes.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The other cell with the same exits, unless the lane only follows a wall here.
    pub partner: Option<u32>,
    pub faces: [u32; 2],
    /// For each exit, what it adds to a running sum. Between two touches of one face, the sum over the moves that
    /// enter that kind of face grows by the number of cells that the body has closed in.
    pub sweep: [i32; 2],
    /// The share of [`Layout::zigzag`] that is cut off by staying in the block here.
    pub zigzag: f32,
}

pub(super) struct Layout {
    pub lanes: Graph<2>,
    pub places: Vec<Place>,
    pub face_sizes: Vec<u32>,
    /// Where both sides are odd: the corner that is left over, and the diagonal neighbour that it stands in for.
    pub twins: Option<[usize; 2]>,
    /// The cells along the wall from the inner twin on. A lap that passes them in order lets the spare cell travel.
    pub zigzag: Vec<usize>,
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
        let origins =
            (0..=size.height() % 2).flat_map(|y| (0..=size.width() % 2).map(move |x| (x, y)));
        origins
            .flat_map(|origin| [false, true].map(|clockwise| Self::new(board, origin, clockwise)))
            .collect()
    }

    fn new(board: &Board, origin: (usize, usize), clockwise: bool) -> Self {
        let size = board.size();
        let mut exits = lay_exits(board, origin, clockwise);
        let twins = (size.area() % 2 == 1).then(|| {
            let inward = |side: usize, origin: usize, by: usize| {
                if origin == 1 {
                    by as u8
                } else {
                    (side - 1 - by) as u8
                }
            };
            [0, 1].map(|by| {
                size.index(Cell::new(
                    inward(size.width(), origin.0, by),
                    inward(size.height(), origin.1, by),
                ))
            })
        });
        if let Some([_, inner]) = twins {
            // The lane through the inner twin must be one that the corner can stand in for, so it has no junctions.
            let touched = [inner as u32, exits[inner][GAP]];
            exits
                .iter_mut()
                .filter(|ways| touched.iter().any(|cell| ways.contains(cell)))
                .for_each(|ways| {
                    ways[BLOCK] = ways[GAP];
                });
        }
        let mut places = vec![Place::default(); size.area()];
        let mut face_sizes = Vec::new();
        let on_lap: Vec<_> = (0..size.area())
            .filter(|&cell| exits[cell][BLOCK] as usize != cell)
            .collect();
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
        on_lap
            .iter()
            .for_each(|&cell| before_on_block[exits[cell][BLOCK] as usize] = cell as u32);
        for &cell in on_lap
            .iter()
            .filter(|&&cell| exits[cell][BLOCK] != exits[cell][GAP])
        {
            places[cell].partner = Some(before_on_block[exits[cell][GAP] as usize]);
        }
        for kind in [BLOCK, GAP] {
            measure_sweeps(&mut places, &face_sizes, &on_lap, kind);
        }

        let mut zigzag = Vec::new();
        if let Some([corner, inner]) = twins {
            let along_wall =
                std::iter::successors(Some(inner), |&cell| Some(exits[cell][GAP] as usize));
            let corner_cell = size.cell(corner);
            let is_across = size.cell(exits[inner][GAP] as usize).y == corner_cell.y;
            let cells = (2 * if is_across {
                size.width()
            } else {
                size.height()
            } - 3)
                .min(LONGEST_ZIGZAG);
            zigzag.extend(along_wall.take(cells));
            for (at, &cell) in zigzag.iter().enumerate() {
                if let Some(partner) = places[cell].partner {
                    [cell, partner as usize]
                        .into_iter()
                        .for_each(|cell| places[cell].zigzag = 1.0 - at as f32 / cells as f32);
                }
            }
            (exits[corner], places[corner]) = (exits[inner], places[inner]);
            exits[before_on_block[inner] as usize][GAP] = corner as u32;
        }
        Self {
            lanes: Graph::new(exits),
            places,
            face_sizes,
            twins,
            zigzag,
            lap_length: on_lap.len(),
        }
    }

    /// Whether a body, tail first, keeps to these lanes, leaves one of the twins free, and need not turn back.
    pub fn carries(&self, body: &[usize]) -> bool {
        body.windows(2)
            .rev()
            .all(|pair| self.lanes.leads(pair[0], pair[1]))
            && !matches!(*body, [neck, head] if self.lanes.exits[head] == [neck as u32; 2])
            && !self
                .twins
                .is_some_and(|twins| twins.iter().all(|twin| body.contains(twin)))
    }
}

fn is_made_of_blocks(board: &Board) -> bool {
    let size = board.size();
    let is_even = (size.width() | size.height()).is_multiple_of(2);
    let is_whole = |cell: Cell| {
        board.is_obstacle(cell) == board.is_obstacle(Cell::new(cell.x & !1, cell.y & !1))
    };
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
    // Which half of its block a coordinate lies in, unless it is the odd one out.
    let half = |at: u8, origin: usize, side: usize| {
        usize::from(at)
            .checked_sub(origin)
            .filter(|&at| at < side & !1)
            .map(|at| at % 2)
    };
    let exits = |cell: Cell| {
        let corner = match (
            half(cell.x, origin.0, size.width()),
            half(cell.y, origin.1, size.height()),
        ) {
            (Some(x), Some(y)) => x + 2 * y,
            // A block of two cells has only the two corners that lead along it.
            (Some(x), None) => x + 2 * (x ^ usize::from(!clockwise)),
            (None, Some(y)) => (y ^ usize::from(clockwise)) + 2 * y,
            (None, None) => return None,
        };
        let (along, outward) = if clockwise {
            [(Right, Up), (Down, Right), (Up, Left), (Left, Down)][corner]
        } else {
            [(Down, Left), (Left, Up), (Right, Down), (Up, Right)][corner]
        };
        let next = board
            .step(cell, along)
            .filter(|_| !board.is_obstacle(cell))?;
        // A side of two cells that wraps would lead a block into itself.
        let side = if matches!(outward, Left | Right) {
            size.width()
        } else {
            size.height()
        };
        Some([
            next,
            board
                .step(cell, outward)
                .filter(|_| side > 2)
                .unwrap_or(next),
        ])
    };
    size.cells()
        .map(|cell| {
            exits(cell)
                .unwrap_or([cell; 2])
                .map(|exit| size.index(exit) as u32)
        })
        .collect()
}

/// Hangs the faces of one kind in a tree. A closed walk that cuts the tree's edges, counting the cells below each
/// cut with a sign for the side that they lie on, has counted the cells that it encloses.
fn measure_sweeps(places: &mut [Place], face_sizes: &[u32], on_lap: &[usize], kind: usize) {
    let mut junctions = vec![Vec::new(); face_sizes.len()];
    for &cell in on_lap {
        junctions[places[cell].faces[kind] as usize]
            .extend(places[cell].partner.map(|other| (cell, other as usize)));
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

//! One way to lay one-way lanes on a board.
//!
//! The floor is cut into blocks of 2x2 cells, and a lane runs around each. Where two blocks lie side by side, the two
//! cells that are about to run along the shared side may cross it instead. These partners have the same two exits:
//! a junction. Crossing at every chance leads around a gap between blocks, or along a wall. Blocks and gaps are the
//! *faces*, and each cell lies on one of either kind. An odd row or column is cut into blocks of two cells.

use super::graph::Graph;
use crate::game::{Board, Cell, Direction, Size, Walls};

/// Indexes a cell's faces, and the exits that stay on them.
pub(super) const BLOCK: usize = 0;
pub(super) const GAP: usize = 1;

/// A cell's place among the lanes.
#[derive(Clone, Copy, Default)]
pub(super) struct LaneCell {
    /// The other cell with the same exits, unless the lane only follows a wall here.
    pub partner: Option<u32>,
    pub faces: [u32; 2],
    /// For each exit, what it adds to a running sum. Between two touches of one face, the sum over the moves that
    /// enter that kind of face grows by the number of cells that the body has closed in.
    pub sweep: [i32; 2],
}

pub(super) struct LaneLayout {
    pub lanes: Graph<2>,
    pub places: Vec<LaneCell>,
    pub face_sizes: Vec<u32>,
    /// Where both sides are odd: the corner that is left over, and the diagonal neighbour that it stands in for.
    pub twins: Option<[usize; 2]>,
    /// The cells of a lap.
    pub lap_length: usize,
}

impl LaneLayout {
    /// Both senses of rotation, with an odd row or column at either end. None unless the floor is made of blocks.
    pub fn all(board: &Board) -> Vec<Self> {
        if !is_made_of_blocks(board) {
            return Vec::new();
        }
        let size = board.size();
        let mut layouts = Vec::new();
        for y in 0..=size.height() % 2 {
            for x in 0..=size.width() % 2 {
                for clockwise in [false, true] {
                    layouts.push(Self::new(board, (x, y), clockwise));
                }
            }
        }
        layouts
    }

    /// `origin` is the top left cell of the first whole block.
    fn new(board: &Board, origin: (usize, usize), clockwise: bool) -> Self {
        let size = board.size();
        let twins = find_twins(size, origin);
        let mut exits = match twins {
            Some([_, inner]) if board.walls() == Walls::Wrap => {
                // A staircase's two halves would not match across the edges. The lane through the inner
                // twin must still be one that the corner can stand in for, so it has no junctions.
                let mut exits = lay_exits(board, origin, clockwise);
                let touched = [inner as u32, exits[inner][GAP]];
                for ways in &mut exits {
                    if touched.iter().any(|cell| ways.contains(cell)) {
                        ways[BLOCK] = ways[GAP];
                    }
                }
                exits
            }
            Some([corner, _]) => lay_staircase(board, size.cell(corner), origin, clockwise),
            None => lay_exits(board, origin, clockwise),
        };
        let on_lap: Vec<_> = (0..size.area())
            .filter(|&cell| exits[cell][BLOCK] as usize != cell)
            .collect();
        let mut before_on_block = vec![0; size.area()];
        for &cell in &on_lap {
            before_on_block[exits[cell][BLOCK] as usize] = cell as u32;
        }
        let mut places = vec![LaneCell::default(); size.area()];
        for &cell in &on_lap {
            if exits[cell][BLOCK] != exits[cell][GAP] {
                places[cell].partner = Some(before_on_block[exits[cell][GAP] as usize]);
            }
        }
        let face_sizes = number_faces(&mut places, &exits, &on_lap);
        for kind in [BLOCK, GAP] {
            measure_sweeps(&mut places, &face_sizes, &on_lap, kind);
        }

        if let Some([corner, inner]) = twins {
            exits[corner] = exits[inner];
            places[corner] = places[inner];
            exits[before_on_block[inner] as usize][GAP] = corner as u32;
        }
        Self {
            lanes: Graph::new(exits),
            places,
            face_sizes,
            twins,
            lap_length: on_lap.len(),
        }
    }

    /// How many moves of a body, tail first, do not follow these lanes.
    pub fn moves_off_lanes(&self, body: &[usize]) -> usize {
        let is_off_lanes = |pair: &&[usize]| !self.lanes.leads(pair[0], pair[1]);
        body.windows(2).filter(is_off_lanes).count()
    }

    /// Whether a body, tail first, keeps to these lanes, leaves one of the twins free, and need not turn back.
    pub fn carries(&self, body: &[usize]) -> bool {
        let is_lane = |pair: &[usize]| self.lanes.leads(pair[0], pair[1]);
        if !body.windows(2).rev().all(is_lane) {
            return false;
        }
        let must_turn_back =
            matches!(*body, [neck, head] if self.lanes.exits[head] == [neck as u32; 2]);
        let covers_twins = self
            .twins
            .is_some_and(|twins| twins.iter().all(|twin| body.contains(twin)));
        !must_turn_back && !covers_twins
    }
}

/// Where both sides are odd: the corner that is in no block, and its diagonal neighbour.
fn find_twins(size: Size, origin: (usize, usize)) -> Option<[usize; 2]> {
    if size.area().is_multiple_of(2) {
        return None;
    }
    let from_edge = |side: usize, origin: usize| match origin {
        1 => [0, 1],
        _ => [side - 1, side - 2],
    };
    let x = from_edge(size.width(), origin.0);
    let y = from_edge(size.height(), origin.1);
    Some([0, 1].map(|twin| size.index(Cell::new(x[twin] as u8, y[twin] as u8))))
}

/// Tells each cell its two faces, and returns the size of each face.
fn number_faces(places: &mut [LaneCell], exits: &[[u32; 2]], on_lap: &[usize]) -> Vec<u32> {
    let mut face_sizes = Vec::new();
    for kind in [BLOCK, GAP] {
        let mut is_seen = vec![false; exits.len()];
        for &start in on_lap {
            let mut cell = start;
            let mut face_size = 0;
            while !is_seen[cell] {
                is_seen[cell] = true;
                places[cell].faces[kind] = face_sizes.len() as u32;
                cell = exits[cell][kind] as usize;
                face_size += 1;
            }
            if face_size > 0 {
                face_sizes.push(face_size);
            }
        }
    }
    face_sizes
}

/// Where both sides are odd, the diagonal from the spare corner parts the board. One half has its odd row
/// at the far side, and the other its odd column. Between them the lane is a staircase without junctions,
/// down which the spare cell can travel in the last meals.
fn lay_staircase(
    board: &Board,
    corner: Cell,
    (x, y): (usize, usize),
    clockwise: bool,
) -> Vec<[u32; 2]> {
    let size = board.size();
    let mut exits = lay_exits(board, (x, 1 - y), clockwise);
    let other_half = lay_exits(board, (1 - x, y), clockwise);
    let mut diagonal = Vec::new();
    for cell in size.cells() {
        let across = cell.x.abs_diff(corner.x);
        let down = cell.y.abs_diff(corner.y);
        if across < down {
            exits[size.index(cell)] = other_half[size.index(cell)];
        } else if across == down {
            diagonal.push(cell);
        }
    }
    diagonal.sort_by_key(|cell| cell.x.abs_diff(corner.x));
    exits[size.index(corner)] = [size.index(corner) as u32; 2];
    for pair in diagonal.windows(2) {
        let bend = size.index(pair[1]);
        let mut from = size.index(Cell::new(pair[0].x, pair[1].y));
        let mut to = size.index(Cell::new(pair[1].x, pair[0].y));
        if !exits[from].contains(&(bend as u32)) {
            std::mem::swap(&mut from, &mut to);
        }
        exits[from] = [bend as u32; 2];
        exits[bend] = [to as u32; 2];
    }
    exits
}

fn is_made_of_blocks(board: &Board) -> bool {
    let size = board.size();
    if board.obstacles().next().is_none() {
        return true;
    }
    let is_even = size.width().is_multiple_of(2) && size.height().is_multiple_of(2);
    let is_whole = |cell: Cell| {
        board.is_obstacle(cell) == board.is_obstacle(Cell::new(cell.x & !1, cell.y & !1))
    };
    let is_connected = |start| {
        let reached = board.reachable(start);
        board.floor().all(|cell| reached[size.index(cell)])
    };
    is_even && size.cells().all(is_whole) && board.floor().next().is_some_and(is_connected)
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

/// Works out [`LaneCell::sweep`], with which a running sum gives the area inside a closed walk, as the shoelace formula
/// does for a polygon.
///
/// The faces of one kind, joined by their junctions, are hung in a spanning tree. A walk that crosses an edge of that
/// tree adds the cells below the edge, or subtracts them if it crosses the other way. Once the walk closes, all has
/// cancelled out but the cells that it encloses.
fn measure_sweeps(places: &mut [LaneCell], face_sizes: &[u32], on_lap: &[usize], kind: usize) {
    let mut junctions = vec![Vec::new(); face_sizes.len()];
    for &cell in on_lap {
        if let Some(partner) = places[cell].partner {
            junctions[places[cell].faces[kind] as usize].push((cell, partner as usize));
        }
    }
    let root = places[on_lap[0]].faces[kind] as usize;
    let mut seen = vec![false; face_sizes.len()];
    seen[root] = true;
    let mut frontier = vec![root];
    let mut edges = Vec::new();
    while let Some(face) = frontier.pop() {
        for &(above, below) in &junctions[face] {
            let child = places[below].faces[kind] as usize;
            if !seen[child] {
                seen[child] = true;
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

//! The part of a game that never changes: its size, its obstacles and what its edges do.

use super::{Cell, Direction, Size, Walls};

/// An empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    walls: Walls,
    is_obstacle: Vec<bool>,
}

impl Board {
    /// Obstacles outside `size` are left out.
    pub fn new(size: Size, walls: Walls, obstacles: impl IntoIterator<Item = Cell>) -> Self {
        let mut is_obstacle = vec![false; size.area()];
        for cell in obstacles.into_iter().filter(|&cell| size.contains(cell)) {
            is_obstacle[size.index(cell)] = true;
        }
        Self {
            size,
            walls,
            is_obstacle,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    #[inline]
    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.is_obstacle[self.size.index(cell)]
    }

    /// Every obstacle, row by row.
    pub fn obstacles(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(|&cell| self.is_obstacle(cell))
    }

    /// Every cell that is no obstacle, row by row.
    pub fn floor(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(|&cell| !self.is_obstacle(cell))
    }

    /// The next cell that way, obstacle or not. There is none past an edge that does not wrap.
    #[inline]
    pub fn adjacent(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let (x, y) = (i32::from(from.x) + dx, i32::from(from.y) + dy);
        match self.size.at(x, y) {
            None if self.walls == Walls::Wrap => self.size.at(
                x - dx * self.size.width() as i32,
                y - dy * self.size.height() as i32,
            ),
            cell => cell,
        }
    }

    /// The floor cell that a move leads to, unless a wall or an obstacle is in the way.
    #[inline]
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.adjacent(from, direction)
            .filter(|&cell| !self.is_obstacle(cell))
    }

    /// The floor cells one move away, in the order of [`Direction::ALL`].
    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction)?)))
    }

    /// The move from one cell to the next. Where a side of two cells wraps, it is the one that stays on the board.
    #[inline]
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        match (
            i32::from(to.x) - i32::from(from.x),
            i32::from(to.y) - i32::from(from.y),
        ) {
            (-1, 0) => Some(Direction::Left),
            (1, 0) => Some(Direction::Right),
            (0, -1) => Some(Direction::Up),
            (0, 1) => Some(Direction::Down),
            _ => Direction::ALL
                .into_iter()
                .find(|&direction| self.adjacent(from, direction) == Some(to)),
        }
    }

    /// For each cell by [`Size::index`], whether a snake at `from` could get there with nothing else on the board.
    pub fn reachable(&self, from: Cell) -> Vec<bool> {
        let mut reached = vec![false; self.size.area()];
        reached[self.size.index(from)] = true;
        let mut frontier = vec![from];
        while let Some(cell) = frontier.pop() {
            for (_, next) in self.neighbours(cell) {
                if !std::mem::replace(&mut reached[self.size.index(next)], true) {
                    frontier.push(next);
                }
            }
        }
        reached
    }

    /// Whether `body` is a snake that could lie here: one chain of distinct floor cells.
    pub fn fits(&self, body: &[Cell]) -> bool {
        let mut taken = self.is_obstacle.clone();
        body.iter().all(|&cell| {
            self.size.contains(cell) && !std::mem::replace(&mut taken[self.size.index(cell)], true)
        }) && body
            .windows(2)
            .all(|pair| self.direction(pair[0], pair[1]).is_some())
    }
}

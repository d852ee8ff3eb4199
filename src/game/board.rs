//! The ground of a game: its size, its obstacles, its portals and what its edges do.

use super::{Cell, Direction, Size, Walls};

/// An empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    walls: Walls,
    /// Walls and portals, on which nothing can lie.
    is_obstacle: Vec<bool>,
    has_obstacles: bool,
    portals: Vec<[Cell; 2]>,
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
            has_obstacles: is_obstacle.contains(&true),
            is_obstacle,
            portals: Vec::new(),
        }
    }

    /// The board with these pairs of portals too. Their cells must be on the board, and distinct.
    pub fn with_portals(mut self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Self {
        for pair in pairs {
            self.add_obstacle(pair[0]);
            self.add_obstacle(pair[1]);
            self.portals.push(pair);
        }
        self
    }

    pub(super) fn add_obstacle(&mut self, cell: Cell) {
        self.is_obstacle[self.size.index(cell)] = true;
        self.has_obstacles = true;
    }

    /// A head that enters one cell of a pair lands on the cell beyond the other, heading the same way.
    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// The place in [`Board::portals`] of the pair that has this cell.
    pub fn portal_at(&self, cell: Cell) -> Option<usize> {
        self.portals.iter().position(|pair| pair.contains(&cell))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    /// Whether it is a wall or a portal.
    #[inline]
    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.is_obstacle[self.size.index(cell)]
    }

    pub fn has_obstacles(&self) -> bool {
        self.has_obstacles
    }

    /// [`Board::is_obstacle`] as a table.
    pub(super) fn obstacle_marks(&self) -> &[bool] {
        &self.is_obstacle
    }

    /// Every wall and portal, row by row.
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
    // Inlining speeds up a move, but the browser's page must stay small.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.adjacent(from, direction)?;
        if !self.has_obstacles || !self.is_obstacle(next) {
            Some(next)
        } else if self.portals.is_empty() {
            None
        } else {
            self.beyond_portal(next, direction)
                .filter(|&cell| cell != from)
        }
    }

    #[cold]
    fn beyond_portal(&self, entrance: Cell, direction: Direction) -> Option<Cell> {
        let [first, second] = self.portals[self.portal_at(entrance)?];
        let exit = if entrance == first { second } else { first };
        self.adjacent(exit, direction)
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
            _ => Direction::ALL.into_iter().find(|&way| {
                self.adjacent(from, way) == Some(to) || self.step(from, way) == Some(to)
            }),
        }
    }

    /// For each cell by [`Size::index`], whether a snake at `from` could get there with nothing else on the board.
    pub fn reachable(&self, from: Cell) -> Vec<bool> {
        let mut is_reached = vec![false; self.size.area()];
        self.flood(from, &mut is_reached);
        is_reached
    }

    /// A flood fill from `from` over the floor that is not marked. It marks what it reaches, and returns that.
    pub fn flood(&self, from: Cell, is_marked: &mut [bool]) -> Vec<Cell> {
        let mut region = Vec::new();
        let mut stack = vec![from];
        while let Some(cell) = stack.pop() {
            if is_marked[self.size.index(cell)] {
                continue;
            }
            is_marked[self.size.index(cell)] = true;
            region.push(cell);
            stack.extend(self.neighbours(cell).map(|(_, next)| next));
        }
        region
    }

    /// Whether `body` is a snake that could lie here: one chain of distinct floor cells.
    pub fn fits(&self, body: &[Cell]) -> bool {
        let mut is_taken = self.is_obstacle.clone();
        for &cell in body {
            if !self.size.contains(cell) || is_taken[self.size.index(cell)] {
                return false;
            }
            is_taken[self.size.index(cell)] = true;
        }
        body.windows(2)
            .all(|pair| self.direction(pair[0], pair[1]).is_some())
    }
}

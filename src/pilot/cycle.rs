//! The baseline: one fixed lap, whatever the food does.

use super::{
    Pilot,
    greedy::Greedy,
    trail::{Trail, directions},
};
use crate::game::{Cell, Direction, Position, Size};

/// [`Size::lap`] can be flipped each way, turned on its side and run backward.
const VARIANTS: usize = 16;

/// Keeps to the first variant of the lap that suits the snake. Where none can be followed, it moves as greedy does.
#[derive(Default)]
pub(super) struct Cycle {
    laps: Vec<Lap>,
    current: usize,
}

impl Cycle {
    /// The way to the next food on an open board, if the whole body lies along a lap. The win is then certain.
    pub fn certain_route(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let is_open = position.rivals.is_empty() && position.board.obstacles().next().is_none();
        let (variant, route) = is_open.then(|| self.best_lap(position))??;
        (self.laps[variant].cells_on_lap(&position.you) == position.you.len()).then_some(route)
    }

    /// Of the laps that lead to food without a crash, the one that the body has kept to for longest.
    fn best_lap(&mut self, position: &Position) -> Option<(usize, Vec<Cell>)> {
        let size = position.board.size();
        if self.laps.first().is_none_or(|lap| lap.size != size) {
            self.laps = (0..VARIANTS)
                .map(|variant| Lap::new(size, variant))
                .collect();
        }
        let mut trail = Trail::new(position);
        let mut variants: Vec<usize> = (0..VARIANTS)
            .map(|offset| (self.current + offset) % VARIANTS)
            .collect();
        variants.sort_by_cached_key(|&variant| {
            position.you.len() - self.laps[variant].cells_on_lap(&position.you)
        });
        let found = variants
            .into_iter()
            .find_map(|variant| Some((variant, self.laps[variant].route(&mut trail)?)))?;
        self.current = found.0;
        Some(found)
    }
}

impl Pilot for Cycle {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        match self
            .best_lap(position)
            .filter(|(_, route)| !position.rivals.concat().contains(&route[0]))
        {
            Some((_, route)) => directions(&position.board, position.you[0], &route),
            None => Greedy.route(position),
        }
    }
}

struct Lap {
    size: Size,
    cells: Vec<Cell>,
    /// Each cell's place in `cells`.
    places: Vec<u16>,
    /// Where both sides are odd, the corner that is left out. It shares the place of its diagonal neighbour.
    corner: Option<Cell>,
}

impl Lap {
    fn new(size: Size, variant: usize) -> Self {
        let [is_backward, flips_x, flips_y, is_on_side] =
            [1, 2, 4, 8].map(|bit| variant & bit != 0);
        let plain = Size::new(size.height(), size.width())
            .ok()
            .filter(|_| is_on_side)
            .unwrap_or(size);
        let image = |cell: Cell| {
            let cell = if is_on_side {
                Cell::new(cell.y, cell.x)
            } else {
                cell
            };
            let turned = size.mirror(cell);
            Cell::new(
                if flips_x { turned.x } else { cell.x },
                if flips_y { turned.y } else { cell.y },
            )
        };
        let mut cells: Vec<Cell> = plain.lap().into_iter().map(image).collect();
        if is_backward {
            cells.reverse();
        }
        let mut places = vec![0; size.area()];
        cells
            .iter()
            .enumerate()
            .for_each(|(place, &cell)| places[size.index(cell)] = place as u16);
        let corner = (cells.len() < size.area()).then(|| {
            let bottom = (plain.height() - 1) as u8;
            let (corner, twin) = (image(Cell::new(0, bottom)), image(Cell::new(1, bottom - 1)));
            places[size.index(corner)] = places[size.index(twin)];
            corner
        });
        Self {
            size,
            cells,
            places,
            corner,
        }
    }

    fn place(&self, cell: Cell) -> usize {
        self.places[self.size.index(cell)].into()
    }

    fn place_after(&self, cell: Cell) -> usize {
        Some(self.place(cell) + 1)
            .filter(|&place| place < self.cells.len())
            .unwrap_or(0)
    }

    /// How many cells of the body, from the head, follow one another on the lap.
    fn cells_on_lap(&self, body: &[Cell]) -> usize {
        1 + body
            .windows(2)
            .take_while(|pair| self.place_after(pair[1]) == self.place(pair[0]))
            .count()
    }

    /// The way to the first food, or once round if there is none, unless it crashes.
    fn route(&self, trail: &mut Trail) -> Option<Vec<Cell>> {
        trail.rewind(0);
        for _ in 0..self.cells.len() {
            let place = self.place_after(trail.head());
            let with_food = self
                .corner
                .filter(|&corner| self.place(corner) == place && trail.is_food(corner));
            let next = with_food.unwrap_or(self.cells[place]);
            let eats = trail.is_food(next);
            if trail.board.is_obstacle(next) || !trail.follow(&[next]) {
                return None;
            } else if eats {
                break;
            }
        }
        Some(trail.take_moves())
    }
}

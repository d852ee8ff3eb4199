//! Walls scattered by the seed.

use super::{Opening, runway};
use crate::game::{Board, Cell, Direction, Random, RuleError, paths};

/// No more than one floor cell in this many becomes a wall. Nearly every seed has room for that, so the limit that
/// an error names holds for the next game too.
const CELLS_PER_OBSTACLE: usize = 4;

/// The opening's board with `count` more walls. With a rival they come in mirrored pairs where they can.
pub(super) fn obstacles(
    opening: &Opening,
    count: usize,
    random: &mut Random,
) -> Result<Board, RuleError> {
    let Opening { board, snakes, .. } = opening;
    let size = board.size();
    let mut is_open = open_to_walls(opening);
    let mut cells: Vec<Cell> = size
        .cells()
        .filter(|&cell| is_open[size.index(cell)])
        .collect();
    let wanted = count.min(cells.len() / CELLS_PER_OBSTACLE);
    let mut is_wall = paths::marks(board, board.obstacles());
    let mut placed = 0;
    while placed < wanted && !cells.is_empty() {
        let drawn = cells.swap_remove(random.below(cells.len()));
        for cell in [drawn, size.mirror(drawn)]
            .into_iter()
            .take(snakes.len().min(wanted - placed))
        {
            let is_floor = |dx, dy| {
                size.at(i32::from(cell.x) + dx, i32::from(cell.y) + dy)
                    .is_some_and(|near| !is_wall[size.index(near)])
            };
            if std::mem::take(&mut is_open[size.index(cell)]) && can_be_spared(is_floor) {
                is_wall[size.index(cell)] = true;
                placed += 1;
            }
        }
    }
    if placed < count {
        return Err(RuleError::Obstacles { most: placed });
    }
    Ok(Board::new(
        size,
        board.walls(),
        size.cells().filter(|&cell| is_wall[size.index(cell)]),
    ))
}

/// Where a wall may fall: within reach, and not on a snake, its first moves, its way back to its tail, or food.
fn open_to_walls(
    Opening {
        board,
        snakes,
        food,
    }: &Opening,
) -> Vec<bool> {
    let size = board.size();
    let mut is_open = board.reachable(snakes[0].head());
    let taken = paths::marks(board, snakes.iter().flat_map(|snake| snake.body()).copied());
    for snake in snakes {
        let way_back =
            paths::between(board, &taken, snake.head(), snake.tail()).unwrap_or_default();
        let ahead = runway(board, &taken, snake.head(), snake.heading());
        snake
            .body()
            .iter()
            .chain(&ahead)
            .chain(&way_back)
            .chain(food)
            .for_each(|&cell| is_open[size.index(cell)] = false);
    }
    // The test below does not look across an edge.
    for cell in board.floor().filter(|&cell| {
        board
            .neighbours(cell)
            .any(|(_, next)| cell.distance(next) > 1)
    }) {
        is_open[size.index(cell)] = false;
    }
    is_open
}

/// Whether the neighbours of a cell stay connected without it, even when any one more cell is blocked. Then walling
/// it makes no new place that a snake could enter but not leave. Only the 5x5 cells around it are looked at, as bits.
fn can_be_spared(is_floor: impl Fn(i32, i32) -> bool) -> bool {
    // Rows are a bit wider than the window, so that a shift sideways never reaches the next row.
    const ROW: i32 = 6;
    let bit = |(dx, dy): (i32, i32)| 1u32 << ((dy + 2) * ROW + dx + 2);
    let window = || (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
    let floor = window()
        .filter(|&(dx, dy)| is_floor(dx, dy))
        .map(bit)
        .sum::<u32>()
        & !bit((0, 0));
    let neighbours: u32 = Direction::ALL
        .into_iter()
        .map(|way| bit(way.offset()))
        .sum();
    window().all(|blocked| {
        let open = floor & !bit(blocked);
        let ends = neighbours & open;
        let mut reached = ends & ends.wrapping_neg();
        loop {
            let grown =
                (reached | reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & open;
            if grown & ends == ends || grown == reached {
                return grown & ends == ends;
            }
            reached = grown;
        }
    })
}

//! Walls scattered by the seed.

use crate::game::{Board, Cell, Random, RuleError, Rules, paths};

/// No more than one floor cell in this many becomes a wall. Nearly every seed has room for that, so
/// the limit that an error names holds for the next game too.
const CELLS_PER_OBSTACLE: usize = 4;

/// The walls that the rules ask for, on open cells. With rivals they come in mirrored pairs where they
/// can.
pub(super) fn obstacles(
    rules: &Rules,
    board: &Board,
    mut is_open: Vec<bool>,
    random: &mut Random,
) -> Result<Vec<Cell>, RuleError> {
    let size = board.size();
    let mut cells: Vec<Cell> = size
        .cells()
        .filter(|&cell| is_open[size.index(cell)])
        .collect();
    let wanted = rules.obstacles.min(cells.len() / CELLS_PER_OBSTACLE);
    let mut is_wall = paths::marks(board, board.obstacles());
    let mut placed = Vec::new();
    while placed.len() < wanted && !cells.is_empty() {
        let drawn = cells.swap_remove(random.below(cells.len()));
        let count = rules.snakes.min(wanted - placed.len());
        for cell in [drawn, size.mirror(drawn)].into_iter().take(count) {
            if !is_open[size.index(cell)] {
                continue;
            }
            is_open[size.index(cell)] = false;
            if paths::can_be_spared(size, cell, |near| !is_wall[size.index(near)]) {
                is_wall[size.index(cell)] = true;
                placed.push(cell);
            }
        }
    }
    if placed.len() < rules.obstacles {
        return Err(RuleError::Obstacles { most: placed.len() });
    }
    Ok(placed)
}

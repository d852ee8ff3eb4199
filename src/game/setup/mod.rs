//! From rules and a seed to the opening position. A seed must keep giving the same game, and replays
//! of format 1 hold nothing else, so no choice made here may change.

mod crowd;
mod level_start;
mod open_start;
mod placing;
mod scatter;
#[cfg(test)]
mod tests;

use super::{Board, Cell, Opening, Random, RuleError, Rules, SnakeStart, Twist, paths, twist};
use placing::{heading, runway};

/// The opening, but for the food that falls at random.
pub(super) fn opening(rules: &Rules, seed: u64) -> Result<Opening, RuleError> {
    let mut random = Random::new(seed);
    let with_portals = rules.board();
    // Nobody expects to start halfway through a portal.
    let mut board = Board::new(rules.size, rules.walls, with_portals.obstacles());
    let bodies = match &rules.level {
        _ if rules.snakes > 2 => crowd::bodies(rules, &board)?,
        Some(level) => level_start::bodies(rules, level, &board, &mut random)?,
        None => open_start::bodies(rules, &mut random)?,
    };

    let mut opening = Opening::default();
    let taken = paths::marks(&board, bodies.iter().flatten().copied());
    for (seat, body) in bodies.into_iter().enumerate() {
        let heading = heading(&board, &taken, &body, seat);
        opening.snakes.push(SnakeStart { body, heading });
    }
    if let Some(level) = &rules.level {
        opening.food = level.food().to_vec();
    }

    if rules.twists.has(Twist::Portals) && with_portals.portals().is_empty() {
        let is_open = open_cells(&board, &opening, &with_portals);
        opening.portals = twist::place_portals(&board, &is_open, &mut random);
    }
    let with_portals = with_portals.with_portals(opening.portals.iter().copied());
    for &cell in opening.portals.as_flattened() {
        board.add_obstacle(cell);
    }
    if rules.obstacles > 0 {
        let is_open = open_cells(&board, &opening, &with_portals);
        opening.obstacles = scatter::obstacles(rules, &board, is_open, &mut random)?;
    }

    if rules.swap_seats {
        opening.snakes.reverse();
    }
    opening.draws = random.draws();
    Ok(opening)
}

/// The same for a lone snake on a bare board, without twists.
pub(super) fn bare_opening(
    rules: &Rules,
    board: &Board,
    random: &mut Random,
) -> Result<Opening, RuleError> {
    let body = open_start::first_body(rules, random)?;
    let heading = heading(board, board.obstacle_marks(), &body, 0);
    Ok(Opening {
        snakes: vec![SnakeStart { body, heading }],
        ..Opening::default()
    })
}

/// Where a wall or a portal may stand: within reach, and not on a snake, its first moves, its way back
/// to its tail, food, or the way through an edge or a portal.
fn open_cells(board: &Board, opening: &Opening, with_portals: &Board) -> Vec<bool> {
    let bodies = opening
        .snakes
        .iter()
        .flat_map(|snake| snake.body.iter().copied());
    let taken = paths::marks(board, bodies.clone());
    let mut kept_clear: Vec<Cell> = bodies.collect();
    kept_clear.extend(&opening.food);
    kept_clear.extend(
        board
            .floor()
            .filter(|&cell| paths::has_jump(with_portals, cell)),
    );
    for snake in &opening.snakes {
        let head = snake.body[0];
        let tail = snake.body[snake.body.len() - 1];
        kept_clear.extend(runway(board, &taken, head, snake.heading));
        kept_clear.extend(paths::between(board, &taken, head, tail).unwrap_or_default());
    }

    let mut is_open = board.reachable(opening.snakes[0].body[0]);
    for cell in kept_clear {
        is_open[board.size().index(cell)] = false;
    }
    is_open
}

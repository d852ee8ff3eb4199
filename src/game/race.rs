//! A race has rivals and a goal. A snake that crashes there keeps its points, waits, and comes back.

use std::collections::HashSet;

use super::{Cell, Direction, Event, Game, Snake, SnakeStart, Tile};

/// How many moves a crash costs, at the least.
pub const RESPAWN_MOVES: u64 = 16;

/// How many clear cells a snake wants ahead of it, and as many between it and any other head. On a
/// crowded board it makes do with less.
const CLEARANCES: [usize; 3] = [4, 2, 1];
/// How many safe places are tried for a body of the full length.
const MOST_TRIES: usize = 64;

impl Game {
    /// For a snake that waits to come back into a race, the moves until it may.
    pub fn respawns_in(&self, seat: usize) -> Option<u64> {
        let crashed_at = self.snakes[seat]
            .crashed_at
            .filter(|_| self.rules.is_race())?;
        Some((crashed_at + RESPAWN_MOVES).saturating_sub(self.moves))
    }
}

pub(super) fn bring_snakes_back(game: &mut Game) {
    for seat in 0..game.snakes.len() {
        if game.respawns_in(seat) != Some(0) {
            continue;
        }
        let Some(start) = CLEARANCES
            .into_iter()
            .find_map(|clearance| safe_start(game, seat, clearance))
        else {
            continue;
        };
        for &cell in &start.body {
            game.occupy(cell, Tile::Snake(seat as u8));
        }
        let Snake { score, record, .. } = game.snakes[seat];
        game.snakes[seat] = Snake {
            score,
            record,
            ..Snake::new(&start)
        };
        game.events.push(Event::Returned { seat });
    }
}

/// Where the snake started, so that its player knows where to look, or else as near as is safe.
fn safe_start(game: &Game, seat: usize, clearance: usize) -> Option<SnakeStart> {
    let home = &game.opening().snakes[seat];
    let is_home_free = home.body.iter().all(|&cell| game.free.contains(cell));
    if is_home_free && runway(game, home.body[0], home.heading, clearance).is_some() {
        return Some(home.clone());
    }

    let mut heads = game.free.cells().to_vec();
    heads.sort_by_key(|&head| (head.distance(home.body[0]), head));
    let mut starts: Vec<SnakeStart> = Vec::new();
    for head in heads {
        for heading in Direction::ALL {
            let Some(ahead) = runway(game, head, heading, clearance) else {
                continue;
            };
            let body = lay_body(game, head, heading, home.body.len(), ahead);
            if body.len() == home.body.len() {
                return Some(SnakeStart { body, heading });
            }
            starts.push(SnakeStart { body, heading });
        }
        if starts.len() >= MOST_TRIES {
            break;
        }
    }
    // A snake that started very long may find no room for all of it.
    starts.into_iter().max_by_key(|start| start.body.len())
}

/// The `clearance` cells ahead, if they are harmless and no other head is as near.
fn runway(game: &Game, head: Cell, heading: Direction, clearance: usize) -> Option<Vec<Cell>> {
    let mut others = game.snakes.iter().filter(|snake| snake.is_on_board);
    if others.any(|snake| snake.head().distance(head) <= clearance + 1) {
        return None;
    }
    let mut ahead = Vec::new();
    let mut cell = head;
    for _ in 0..clearance {
        cell = game.board.step(cell, heading)?;
        if !matches!(game.tile(cell), Tile::Floor | Tile::Food) {
            return None;
        }
        ahead.push(cell);
    }
    Some(ahead)
}

/// Up to `length` free cells, straight back from the head and bending where they must.
fn lay_body(
    game: &Game,
    head: Cell,
    heading: Direction,
    length: usize,
    ahead: Vec<Cell>,
) -> Vec<Cell> {
    let mut used: HashSet<Cell> = HashSet::from_iter(ahead);
    used.insert(head);
    let mut body = vec![head];
    let mut back = heading.opposite();
    while body.len() < length {
        let tail = body[body.len() - 1];
        let free_step = |way: Direction| {
            let cell = game.board.step(tail, way)?;
            (game.free.contains(cell) && !used.contains(&cell)).then_some((way, cell))
        };
        // The neck must lie straight behind the head.
        let bends = Direction::ALL.into_iter().filter(|_| body.len() > 1);
        let Some((way, cell)) = [back].into_iter().chain(bends).find_map(free_step) else {
            break;
        };
        back = way;
        used.insert(cell);
        body.push(cell);
    }
    body
}

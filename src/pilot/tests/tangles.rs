//! Snakes as a person might leave them, for the smart pilot to take over.

use std::sync::Arc;

use crate::{
    game::{Board, Cell, Game, Position, Random, Rules, paths},
    pilot::{Effort, PilotKind, trail::Trail},
};

/// How a tangle is made.
#[derive(Clone, Copy, Debug)]
pub enum Tangle {
    /// A walk that turns at random and backs out of dead ends.
    Scribble,
    /// Long straight runs, which cut the board up.
    Strokes,
    /// A stretch of a shuffled lap, which is dense.
    Knot,
    /// What the greedy pilot has made of it.
    Greedy,
}

impl Tangle {
    pub const ALL: [Self; 4] = [Self::Scribble, Self::Strokes, Self::Knot, Self::Greedy];

    /// A game whose snake has this length, and a way over free cells from its head to its tail.
    pub fn game(self, rules: &Rules, length: usize, seed: u64) -> Game {
        let board = Arc::clone(Game::new(rules.clone(), seed).unwrap().board());
        let mut random = Random::new(!seed);
        let body = std::iter::repeat_with(|| self.body(&board, length, &mut random)).find(|body| {
            let taken = paths::marks(&board, body.iter().copied());
            let (head, tail) = (body[0], body[body.len() - 1]);
            body.len() == length
                && board.fits(body)
                && paths::between(&board, &taken, head, tail).is_some()
        });
        with_body(rules, &board, &body.unwrap(), seed)
    }

    fn body(self, board: &Arc<Board>, length: usize, random: &mut Random) -> Vec<Cell> {
        match self {
            Self::Scribble => walk(board, length, 0, random),
            Self::Strokes => walk(board, length, 6, random),
            Self::Knot => knot(board, length, random),
            Self::Greedy => greedy(board, length, random),
        }
    }
}

/// A game on this board that starts with this body.
pub fn with_body(rules: &Rules, board: &Board, body: &[Cell], seed: u64) -> Game {
    let symbols: Vec<char> = board
        .size()
        .cells()
        .map(|cell| if board.is_obstacle(cell) { '#' } else { '.' })
        .collect();
    let rows: Vec<String> = symbols
        .chunks(board.size().width())
        .map(String::from_iter)
        .collect();
    let level = serde_json::from_value(
        serde_json::json!({ "name": "tangle", "rows": rows, "snake": body }),
    )
    .unwrap();
    Game::new(
        Rules {
            level: Some(level),
            length: None,
            obstacles: 0,
            ..rules.clone()
        },
        seed,
    )
    .unwrap()
}

fn any_floor(board: &Board, random: &mut Random) -> Cell {
    let floor: Vec<Cell> = board.floor().collect();
    floor[random.below(floor.len())]
}

/// It goes straight on `straightness` times for each time that it picks a way at random.
fn walk(board: &Arc<Board>, length: usize, straightness: usize, random: &mut Random) -> Vec<Cell> {
    let start = Position::new(Arc::clone(board), vec![any_floor(board, random)], vec![]);
    let mut trail = Trail::new(&start);
    let mut heading = None;
    for attempt in 1..50 * length {
        let ways: Vec<_> = board
            .neighbours(trail.head())
            .filter(|&(_, cell)| !trail.has_passed(cell))
            .collect();
        let straight = ways
            .iter()
            .find(|&&(way, _)| Some(way) == heading && random.below(straightness + 1) > 0);
        match straight.or(ways.get(random.below(ways.len()))) {
            _ if trail.moves().len() + 1 == length => break,
            Some(&(way, cell)) => {
                heading = Some(way);
                trail.push(cell);
            }
            None => trail.rewind(
                trail
                    .moves()
                    .len()
                    .saturating_sub(2 << attempt.trailing_zeros()),
            ),
        }
    }
    [&start.you, trail.moves()].concat()
}

fn knot(board: &Board, length: usize, random: &mut Random) -> Vec<Cell> {
    let path = paths::shuffled_lap(board, random);
    let first = random.below(path.len() - length);
    path[first..first + length].to_vec()
}

/// Greedy dies long before it covers a third of a large board, so here it grows on every other move.
fn greedy(board: &Arc<Board>, length: usize, random: &mut Random) -> Vec<Cell> {
    let (you, food) = (
        vec![any_floor(board, random)],
        vec![any_floor(board, random)],
    );
    let mut position = Position::new(Arc::clone(board), you, food);
    let mut pilot = PilotKind::Greedy.pilot(Effort::Normal);
    let mut history = Vec::new();
    for attempt in 1..50 * length {
        let next = board
            .step(position.you[0], pilot.route(&position)[0])
            .filter(|cell| !position.you.contains(cell));
        match next {
            _ if position.you.len() == length => break,
            Some(cell) => {
                history.push(position.you.clone());
                position.you.insert(0, cell);
                position.you.truncate(1 + history.len() / 2);
            }
            None => {
                history.truncate(
                    history
                        .len()
                        .saturating_sub(2 << attempt.trailing_zeros())
                        .max(1),
                );
                position.you = history.pop().unwrap();
            }
        }
        if next.is_none() || position.you[0].distance(position.food[0]) <= 1 {
            position.food[0] = any_floor(board, random);
        }
    }
    position.you
}

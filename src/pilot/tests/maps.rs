//! Random maps that are known to have a lap.

use std::sync::Arc;

use super::{open, play, tangles::with_body};
use crate::{
    game::{Board, Cell, Direction, Game, Outcome, Random, Rules, Size, Walls},
    pilot::PilotKind,
};

/// Grows a loop from 2x2 cells by pushing its edges out, until it covers this share of the board.
/// The rest is wall. The snake is one random cell.
pub fn grown(rules: &Rules, percent: usize, seed: u64) -> Game {
    let size: Size = rules.size;
    let empty = Board::new(size, Walls::Kill, []);
    let mut random = Random::new(!seed);
    let mut lap = [(0, 0), (1, 0), (1, 1), (0, 1)]
        .map(|(x, y)| Cell::new(x + size.width() as u8 / 2, y + size.height() as u8 / 2))
        .to_vec();
    for _ in 0..200 * size.area() {
        let place = random.below(lap.len());
        let way = Direction::ALL[random.below(4)];
        let pushed = [place, (place + 1) % lap.len()].map(|end| empty.step(lap[end], way));
        if let [Some(first), Some(second)] = pushed
            && 100 * lap.len() < percent * size.area()
            && !lap.contains(&first)
            && !lap.contains(&second)
        {
            lap.splice(place + 1..place + 1, [first, second]);
        }
    }
    let board = Arc::new(Board::new(
        size,
        Walls::Kill,
        size.cells().filter(|cell| !lap.contains(cell)),
    ));
    with_body(rules, &board, &[lap[random.below(lap.len())]], seed)
}

/// A snake that follows a lap passes half of the free cells for each meal.
pub fn moves_along_lap(game: &Game) -> f64 {
    let floor = game.board().floor().count() as f64;
    (floor - 1.0) * (floor + 2.0) / 4.0
}

#[test]
fn a_map_with_a_lap_is_filled_in_fewer_moves_than_the_lap_takes() {
    let (mut moves, mut along_laps) = (0.0, 0.0);
    for seed in 0..24 {
        let rules = Rules {
            food: [1, 1, 4][seed % 3],
            ..open(6 + seed % 7, 7 + seed % 4)
        };
        let (game, _) = play(grown(&rules, 90, seed as u64), PilotKind::Smart);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
        moves += game.moves() as f64;
        along_laps += moves_along_lap(&game);
    }
    assert!(moves < 0.6 * along_laps, "{moves} of {along_laps}");
}

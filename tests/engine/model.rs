//! The engine against the rules written out naively.

use std::collections::HashSet;

use proptest::prelude::*;
use smart_snake::game::{
    Cell, Direction, Game, Move, Outcome, Random, Rules, Size, Start, Tile, Walls,
};

use crate::strategies::{any_game, dice, roll, seeded};

type Point = (i32, i32);

fn point(cell: &Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

#[derive(Debug, PartialEq)]
struct ModelSnake {
    body: Vec<Point>,
    score: usize,
    has_crashed: bool,
}

fn snakes(game: &Game) -> Vec<ModelSnake> {
    let model = |snake: &smart_snake::game::Snake| ModelSnake {
        body: snake.body().iter().map(point).collect(),
        score: snake.score(),
        has_crashed: snake.crash().is_some(),
    };
    game.snakes().iter().map(model).collect()
}

/// Moves every snake, and only then looks for overlaps. `last_steps` is the way that each last went.
fn model_step(game: &Game, last_steps: &mut [Direction], wanted: Move) -> Vec<ModelSnake> {
    let (size, walls) = (game.rules().size, game.rules().walls);
    let (width, height) = (size.width() as i32, size.height() as i32);
    let floor: HashSet<_> = game.board().floor().map(|cell| point(&cell)).collect();
    let (mut before, mut after) = (snakes(game), snakes(game));
    for (seat, snake) in after.iter_mut().enumerate() {
        let reverses = snake.body.len() > 1 && wanted[seat] == last_steps[seat].opposite();
        let direction = if reverses {
            last_steps[seat]
        } else {
            wanted[seat]
        };
        let (mut x, mut y) = (
            snake.body[0].0 + direction.offset().0,
            snake.body[0].1 + direction.offset().1,
        );
        if walls == Walls::Wrap {
            (x, y) = (x.rem_euclid(width), y.rem_euclid(height));
        }
        if !floor.contains(&(x, y)) && walls == Walls::Block {
            continue;
        }
        last_steps[seat] = direction;
        snake.body.insert(0, (x, y));
        if game.food().iter().any(|piece| point(piece) == (x, y)) {
            snake.score += 1;
        } else {
            snake.body.pop();
        }
    }
    let swapped = after.len() == 2
        && after[0].body[0] == before[1].body[0]
        && after[1].body[0] == before[0].body[0];
    for (seat, snake) in after.iter().enumerate() {
        let sharers = after
            .iter()
            .flat_map(|snake| &snake.body)
            .filter(|&&cell| cell == snake.body[0])
            .count();
        let has_moved = snake.body[0] != before[seat].body[0];
        before[seat].has_crashed =
            has_moved && (sharers > 1 || swapped || !floor.contains(&snake.body[0]));
    }
    if before.iter().any(|snake| snake.has_crashed) {
        before
    } else {
        after
    }
}

fn assert_consistent(game: &Game) {
    let mut expected: Vec<_> = game.rules().size.cells().map(|_| Tile::Floor).collect();
    let bodies = (0..)
        .zip(game.snakes())
        .flat_map(|(seat, snake)| snake.body().iter().map(move |&c| (c, Tile::Snake(seat))));
    let rest = game
        .board()
        .obstacles()
        .map(|c| (c, Tile::Wall))
        .chain(game.food().iter().map(|&c| (c, Tile::Food)));
    for (cell, tile) in bodies.chain(rest) {
        assert_eq!(
            std::mem::replace(&mut expected[game.rules().size.index(cell)], tile),
            Tile::Floor,
            "{cell:?}"
        );
    }
    assert_eq!(
        game.rules()
            .size
            .cells()
            .map(|cell| game.tile(cell))
            .collect::<Vec<_>>(),
        expected
    );
    let room = expected
        .iter()
        .filter(|tile| matches!(tile, Tile::Floor | Tile::Food))
        .count();
    assert_eq!(game.food().len(), game.rules().food.min(room));
    assert_eq!(game.outcome() == Some(Outcome::Won), room == 0);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_move_is_the_models(mut game in any_game(), dice in dice()) {
        let mut last_steps: Vec<_> = game.snakes().iter().map(|snake| snake.heading()).collect();
        assert_consistent(&game);
        for dice in dice {
            let (next, moves, food) = (roll(&game, dice), game.moves(), game.food().to_vec());
            let is_over = game.outcome().is_some();
            let expected = if is_over { snakes(&game) } else { model_step(&game, &mut last_steps, next) };
            game.step(next);
            prop_assert_eq!(game.outcome() == Some(Outcome::Died), expected.iter().any(|snake| snake.has_crashed));
            prop_assert_eq!(snakes(&game), expected);
            prop_assert_eq!(game.moves(), moves + u64::from(!is_over));
            prop_assert!(food.iter().all(|&piece| game.tile(piece) != Tile::Floor), "food moved");
            assert_consistent(&game);
        }
    }
}

#[test]
fn the_first_food_is_uniform_over_the_free_cells() {
    let rules = Rules {
        size: Size::square(4),
        start: Start::Corner,
        ..Rules::default()
    };
    let mut counts = [0; 16];
    for seed in 0..12_000 {
        counts[rules
            .size
            .index(Game::new(rules.clone(), seed).unwrap().food()[0])] += 1;
    }
    assert_eq!(counts[..4], [0; 4]);
    assert!(
        counts[4..].iter().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn the_largest_board_can_be_filled() {
    let size = Size::square(Size::MAX_SIDE);
    let mut game = Game::new(
        Rules {
            size,
            start: Start::Corner,
            food: usize::MAX,
            ..Rules::default()
        },
        1,
    )
    .unwrap();
    for pair in size.lap().windows(2).skip(4) {
        game.step(game.board().direction(pair[0], pair[1]).unwrap());
    }
    assert_eq!(
        (game.outcome(), game.snake().length()),
        (Some(Outcome::Won), 65_536)
    );
}

#[test]
fn a_lap_is_closed_and_misses_at_most_one_cell() {
    for (width, height) in (2..10).flat_map(|width| (2..10).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        let lap = size.lap();
        assert_eq!(
            lap.iter().collect::<HashSet<_>>().len(),
            size.area() - size.area() % 2,
            "{size}"
        );
        assert!(
            (0..lap.len()).all(|place| lap[place].distance(lap[(place + 1) % lap.len()]) == 1),
            "{size}"
        );
    }
}

/// Every stored game depends on this stream.
#[test]
fn the_random_stream_never_changes() {
    let mut random = Random::new(42);
    assert_eq!(
        [0; 5].map(|_| random.below(1_000_000)),
        [497_413, 555_254, 530_653, 284_603, 666_673]
    );
}

#[test]
fn speed_up_adds_two_percent_a_meal_up_to_three_times() {
    let rules = Rules {
        speed: 10,
        speed_up: true,
        ..Rules::default()
    };
    assert_eq!(
        [0, 25, 100, 5000].map(|meals| rules.speed_after(meals)),
        [10.0, 15.0, 30.0, 30.0]
    );
    assert_eq!(Rules::default().speed_after(100), 8.0);
}

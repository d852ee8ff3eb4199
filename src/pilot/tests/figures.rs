//! Measurements: `cargo test --release --lib figures::takeover -- --ignored --nocapture`.

use super::{maps, open, play, tangles::Tangle};
use crate::{
    game::{Game, Outcome, Rules, Walls},
    pilot::PilotKind,
};

/// Far from the seeds of the tests, and of any tuning.
const FIRST_SEED: u64 = 900_000;

#[test]
#[ignore = "a measurement"]
fn takeover() {
    let with_food = |food, side| Rules {
        food,
        ..open(side, side)
    };
    for (rules, percent, games) in [
        (open(5, 5), 34, 1000),
        (open(6, 6), 34, 1000),
        (open(3, 12), 34, 1000),
        (open(9, 9), 34, 1000),
        (open(10, 10), 34, 1000),
        (open(15, 10), 34, 1000),
        (open(20, 20), 34, 1000),
        (open(31, 31), 34, 200),
        (
            Rules {
                walls: Walls::Wrap,
                ..open(20, 20)
            },
            34,
            400,
        ),
        (with_food(5, 9), 34, 1000),
        (with_food(10, 20), 34, 400),
        (with_food(50, 20), 34, 100),
        (with_food(30, 9), 34, 1000),
        (with_food(150, 20), 34, 200),
        (open(20, 20), 60, 100),
        (open(20, 20), 85, 100),
    ] {
        let length = (rules.size.area() * percent).div_ceil(100);
        // Only a knot grows much past a third of the board.
        let tangles = if percent < 40 {
            &Tangle::ALL[..]
        } else {
            &[Tangle::Knot]
        };
        let starts = (FIRST_SEED..).zip(tangles.iter().cycle()).take(games);
        let games_played = starts
            .map(|(seed, tangle)| play(tangle.game(&rules, length, seed), PilotKind::Smart).0);
        let ends: Vec<_> = games_played.map(|game| game.outcome()).collect();
        let [won, died] = [Outcome::Won, Outcome::Died]
            .map(|end| ends.iter().filter(|&&it| it == Some(end)).count());
        let Rules {
            size, walls, food, ..
        } = rules;
        println!(
            "{size} {walls}, {food} food, {percent}% covered: won {won} of {games}, died {died}"
        );
    }
}

#[test]
#[ignore = "a measurement"]
fn maps_with_a_lap() {
    for (width, height) in [(10, 10), (20, 12), (30, 20)] {
        for percent in [90, 95] {
            let (mut won, mut moves, mut along_laps) = (0, 0, 0.0);
            for seed in FIRST_SEED..FIRST_SEED + 100 {
                let (game, _) = play(
                    maps::grown(&open(width, height), percent, seed),
                    PilotKind::Smart,
                );
                won += usize::from(game.outcome() == Some(Outcome::Won));
                moves += game.moves();
                along_laps += maps::moves_along_lap(&game);
            }
            let share = 100.0 * moves as f64 / along_laps;
            println!(
                "{width}x{height}, {percent}% floor: won {won} of 100, in {share:.0}% of the lap's moves"
            );
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn maps_whose_colours_do_not_balance() {
    for obstacles in [3, 10, 40] {
        let (mut games, mut length, mut most) = (0, 0, 0);
        for seed in FIRST_SEED..FIRST_SEED + 20 {
            let game = Game::new(
                Rules {
                    obstacles,
                    ..open(20, 20)
                },
                seed,
            )
            .unwrap();
            let blacks = game
                .board()
                .floor()
                .filter(|cell| (cell.x + cell.y) % 2 == 0)
                .count();
            let whites = game.board().floor().count() - blacks;
            if blacks != whites {
                games += 1;
                length += play(game, PilotKind::Smart).0.snake().length();
                // A body passes the two colours by turns.
                most += 2 * blacks.min(whites) + 1;
            }
        }
        let share = 100.0 * length as f64 / most as f64;
        println!(
            "{obstacles} obstacles, {games} games: {share:.1}% of the greatest possible length"
        );
    }
}

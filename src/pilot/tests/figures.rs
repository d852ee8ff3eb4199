//! Measurements: `cargo test --profile quick --lib figures -- --ignored --nocapture`.

use super::{goes_on, open, play_route, tangles::Tangle};
use crate::{
    game::{Game, Outcome, Rules, Walls},
    pilot::{Effort, PilotKind, lanes::LanePilot},
};

/// Far from the seeds of the tests.
const FIRST_SEED: u64 = 1_000_000;

/// Plays until the end, or until the lanes make the win certain. Returns the outcome and the moves.
fn take_over(mut game: Game) -> (Option<Outcome>, u64) {
    let lanes = LanePilot::new(game.board(), Effort::Normal).unwrap();
    let mut pilot = PilotKind::Smart.pilot(Effort::Normal);
    while goes_on(&game) {
        if lanes.holds(&game.position(0).you, game.food()) {
            return (Some(Outcome::Won), game.moves());
        }
        play_route(&mut game, &mut *pilot);
    }
    (game.outcome(), game.moves())
}

#[test]
#[ignore = "a measurement"]
fn takeover() {
    let with_food = |food, side| Rules { food, ..open(side, side) };
    for (rules, percent, games) in [
        (open(5, 5), 34, 1000),
        (open(6, 6), 34, 1000),
        (open(3, 12), 34, 1000),
        (open(9, 9), 34, 1000),
        (open(10, 10), 34, 1000),
        (open(15, 10), 34, 1000),
        (open(20, 20), 34, 1000),
        (open(31, 31), 34, 400),
        (open(64, 64), 34, 40),
        (Rules { walls: Walls::Wrap, ..open(20, 20) }, 34, 400),
        (with_food(5, 9), 34, 1000),
        (with_food(10, 20), 34, 400),
        (with_food(50, 20), 34, 100),
        (with_food(30, 9), 34, 100),
        (open(20, 20), 60, 100),
        (open(20, 20), 85, 100),
    ] {
        let length = (rules.size.area() * percent).div_ceil(100);
        // Only a knot grows much past a third of the board.
        let tangles = if percent < 40 { &Tangle::ALL[..] } else { &[Tangle::Knot] };
        let starts = (FIRST_SEED..).zip(tangles.iter().cycle()).take(games);
        let ends: Vec<_> = starts.map(|(seed, tangle)| take_over(tangle.game(&rules, length, seed))).collect();
        let count = |outcome| ends.iter().filter(|end| end.0 == Some(outcome)).count();
        let (won, died) = (count(Outcome::Won), count(Outcome::Died));
        let moves = ends.iter().map(|end| end.1).sum::<u64>() / games as u64;
        let Rules { size, walls, food, .. } = rules;
        println!("{size} {walls}, {food} food, {percent}% covered: won {won} of {games}, died {died}, {moves} moves");
    }
}

//! Measurements: `cargo test --profile quick --lib figures -- --ignored --nocapture`.

use super::{goes_on, open, play_route, tangles::Tangle};
use crate::{
    game::{Game, Outcome, Rules, Walls},
    pilot::{Effort, PilotKind, lanes::LanePilot},
};

/// Plays until the end, or until the lanes make the win certain.
fn take_over(mut game: Game) -> Option<Outcome> {
    let lanes = LanePilot::new(game.board(), Effort::Fast).unwrap();
    let mut pilot = PilotKind::Smart.pilot(Effort::Fast);
    while goes_on(&game) {
        if lanes.holds(&game.position(0).you, game.food()) {
            return Some(Outcome::Won);
        }
        play_route(&mut game, &mut *pilot);
    }
    game.outcome()
}

fn takeovers(name: &str, rules: &Rules, percent: usize, games: u64) {
    let first_seed: u64 = 0;
    let length = (rules.size.area() * percent).div_ceil(100);
    let (mut died, mut wins) = (0, Vec::new());
    for tangle in Tangle::ALL.into_iter().filter(|tangle| percent < 40 || matches!(tangle, Tangle::Knot)) {
        let ends = (first_seed..first_seed + games).map(|seed| take_over(tangle.game(rules, length, seed)));
        let ends: Vec<_> = ends.collect();
        died += ends.iter().filter(|&&end| end == Some(Outcome::Died)).count();
        wins.push((tangle, ends.iter().filter(|&&end| end == Some(Outcome::Won)).count()));
    }
    println!("{} {name}, {percent}% covered, {games} games each: won {wins:?}, died {died}", rules.size);
}

#[test]
#[ignore = "a measurement"]
fn takeover() {
    for side in [9, 20] {
        takeovers("wrap", &Rules { walls: Walls::Wrap, ..open(side, side) }, 34, 100);
        for food in [3, 10, 30] {
            takeovers(
                &format!("{food} foods"),
                &Rules { food: food * side / 9, ..open(side, side) },
                34,
                if food == 30 { 5 } else { 25 },
            );
        }
        for percent in [50, 70, 85] {
            takeovers("plain", &open(side, side), percent, 20);
        }
    }
}

use super::{open, play, position};
use crate::{
    game::{Direction::*, Game, Outcome, Rules, Start},
    pilot::{Effort, PilotKind},
};

#[test]
fn greedy_takes_the_nearest_step_that_is_not_fatal() {
    for (map, direction) in [
        // Ties go left, right, up, down.
        ("$../.H./...", Left),
        ("..$/.H./...", Right),
        ("..$/.H#/...", Up),
        ("$../#H./...", Up),
        (".#./.H./..$", Right),
        (".../#H#/...$", Down),
        (".../$#H/...", Up),
        // The nearest of several pieces counts.
        ("$..H.$/......", Right),
        // The tail makes way, unless it is the neck.
        ("$XH./....", Right),
        (".#XX/$XHX/.XXX", Left),
    ] {
        assert_eq!(
            PilotKind::Greedy
                .pilot(Effort::Normal)
                .route(&position(map)),
            [direction],
            "{map}"
        );
    }
}

#[test]
fn cycle_answers_the_whole_way_to_the_food() {
    let route = PilotKind::Cycle
        .pilot(Effort::Normal)
        .route(&position("XH../..../..../.$.."));
    assert_eq!(
        route,
        [
            Right, Right, Down, Left, Left, Down, Right, Right, Down, Left, Left
        ]
    );
}

#[test]
fn cycle_fills_every_open_board() {
    for (width, height) in (2..=9).flat_map(|width| (2..=9).map(move |height| (width, height))) {
        for (start, seed) in [Start::Middle, Start::Corner, Start::Random]
            .into_iter()
            .flat_map(|s| [(s, 1), (s, 2)])
        {
            let rules = Rules {
                start,
                food: [1, 4][seed as usize % 2],
                ..open(width, height)
            };
            let (game, _) = play(Game::new(rules, seed).unwrap(), PilotKind::Cycle);
            assert_eq!(
                game.outcome(),
                Some(Outcome::Won),
                "{width}x{height} {start:?} {seed}"
            );
        }
    }
}

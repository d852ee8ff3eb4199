//! Two snakes move at once, and neither seat has an edge.

use proptest::prelude::*;
use smart_snake::app::{Lang, wording};
use smart_snake::game::{
    Crash,
    Direction::{self, Down, Left, Right, Up},
    Game, Move, Outcome, PlayerKind, Rules, Size, Start,
};

use crate::strategies::{game, seeded};

/// Two single cells at the ends of the middle row of 5x3, with the food in that row at `x`.
fn facing(x: u8) -> Game {
    let rules = Rules {
        size: Size::new(5, 3).unwrap(),
        start: Start::Random,
        snakes: 2,
        ..Rules::default()
    };
    let mut games = (0..).map(|seed| Game::new(rules.clone(), seed).unwrap());
    games
        .find(|game| game.snake().head() == (0, 1).into() && game.food() == [(x, 1).into()])
        .unwrap()
}

/// Two snakes on the two rows of an open board, with the food off their paths.
fn rows(width: usize, length: usize, is_clear: impl Fn(&Game) -> bool) -> Game {
    let size = Size::new(width, 2).unwrap();
    let rules = Rules {
        size,
        length: Some(length),
        snakes: 2,
        ..Rules::default()
    };
    (0..)
        .map(|seed| Game::new(rules.clone(), seed).unwrap())
        .find(is_clear)
        .unwrap()
}

fn play(game: &mut Game, moves: &[[Direction; 2]]) -> Vec<Option<Crash>> {
    moves.iter().for_each(|&next| game.step(Move::from(next)));
    game.snakes().iter().map(|snake| snake.crash()).collect()
}

#[test]
fn reaching_one_food_together_is_a_head_on_draw() {
    let mut game = facing(2);
    assert_eq!(
        play(&mut game, &[[Right, Left]; 2]),
        [Some(Crash::HeadOn); 2]
    );
    assert_eq!(
        (game.outcome(), game.leader(), game.meals()),
        (Some(Outcome::Died), None, 0)
    );
}

#[test]
fn swapping_places_is_a_head_on_crash_even_for_single_cells() {
    for length in [1, 3] {
        let mut game = rows(9, length, |game| game.food()[0].x == 0);
        assert_eq!(
            play(&mut game, &[[Right, Left], [Right, Left], [Down, Up]]),
            [Some(Crash::HeadOn); 2]
        );
        assert_eq!(game.leader(), None);
    }
}

#[test]
fn each_may_enter_the_cell_that_the_others_tail_leaves() {
    let mut game = rows(10, 2, |game| game.food()[0].x == 0);
    assert_eq!(
        play(
            &mut game,
            &[[Right, Left], [Right, Left], [Right, Left], [Down, Up]]
        ),
        [None, None]
    );
    assert_eq!(game.snakes()[1].vacated(), Some(game.snake().head()));
}

#[test]
fn a_tail_that_stays_to_grow_is_fatal_from_either_seat() {
    for (food, moves, loser) in [((3, 1), [Down, Left], 0), ((6, 0), [Right, Up], 1)] {
        let mut game = rows(10, 2, |game| game.food()[0] == food.into());
        let crashes = play(
            &mut game,
            &[[Right, Left], [Right, Left], [Right, Left], moves],
        );
        assert_eq!(
            (crashes[loser], crashes[1 - loser]),
            (Some(Crash::Rival), None)
        );
        assert_eq!(game.leader(), Some(1 - loser));
    }
}

#[test]
fn the_higher_score_wins_when_both_crash() {
    let mut game = facing(1);
    assert_eq!(
        play(&mut game, &[[Right, Left]; 2]),
        [Some(Crash::HeadOn); 2]
    );
    assert_eq!(game.leader(), Some(0));
    assert_eq!(
        wording::ending(
            &game,
            &[PlayerKind::Human.into(), PlayerKind::Human.into()],
            true,
            Lang::En
        )
        .lines,
        ["The snakes met head on.", "The higher score wins."]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_an_open_board_the_seats_start_as_mirror_images(game in game(Just(2))) {
        if game.rules().obstacles == 0 {
            let mirrored: Vec<_> = game.snake().body().iter().map(|&cell| game.rules().size.mirror(cell)).collect();
            prop_assert_eq!(mirrored, game.position(1).you);
        }
    }
}

#[test]
fn bots_start_a_race_as_long_as_people_do() {
    let length = |goal| {
        let rules = Rules {
            snakes: 2,
            goal,
            ..Rules::of_benchmarks()
        };
        Game::new(rules, 1).unwrap().snake().length()
    };
    assert_eq!((length(None), length(Some(15))), (1, 3));
}

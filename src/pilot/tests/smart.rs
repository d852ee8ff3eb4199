use std::sync::Arc;

use strum::VariantArray;

use super::{goes_on, on_map, open, play, play_match, play_route, position, tangles::Tangle};
use crate::{
    game::{
        Board, Direction, Game, Outcome, Position, Random, Rules, Size, Start, Walls,
        level::{BUILT_IN, draw},
    },
    pilot::{Effort, PilotKind, cycle::Cycle, is_certain_win, lanes::LanePilot},
};

fn assert_wins(game: Game) {
    let first = draw(&game);
    let (game, _) = play(game, PilotKind::Smart);
    assert_eq!(
        game.outcome(),
        Some(Outcome::Won),
        "{:?} from\n{first}to\n{}",
        game.rules(),
        draw(&game)
    );
}

#[test]
fn wins_from_every_start_on_small_open_boards() {
    for (width, height) in (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))) {
        for (start, length) in [Start::Middle, Start::Corner]
            .into_iter()
            .flat_map(|s| (1..width * height).map(move |l| (s, l)))
        {
            for food in [1, 100] {
                let walls = Walls::VARIANTS[length % 3];
                assert_wins(
                    Game::new(
                        Rules {
                            start,
                            walls,
                            food,
                            length: Some(length),
                            ..open(width, height)
                        },
                        1,
                    )
                    .unwrap(),
                );
            }
        }
    }
}

#[test]
fn every_start_on_an_open_board_is_on_lanes_or_on_a_lap() {
    for rules in (2..=10).flat_map(|width| (2..=10).map(move |height| open(width, height))) {
        for (start, length) in [Start::Middle, Start::Corner]
            .into_iter()
            .flat_map(|s| (1..rules.size.area()).map(move |l| (s, l)))
        {
            // With food everywhere, no move can be spent on getting there.
            let position = Game::new(
                Rules {
                    start,
                    food: 100,
                    length: Some(length),
                    ..rules.clone()
                },
                1,
            )
            .unwrap()
            .position(0);
            let is_on_lanes = LanePilot::new(&position.board, Effort::Fast)
                .unwrap()
                .holds(&position.you, &position.food);
            assert!(
                is_on_lanes || Cycle::default().certain_route(&position).is_some(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn takes_over_a_tangle_and_wins() {
    for (width, height, food) in [(5, 5, 1), (8, 8, 1), (9, 9, 3), (11, 8, 5), (10, 10, 25)] {
        for (tangle, seed) in Tangle::ALL
            .into_iter()
            .flat_map(|tangle| (0..5).map(move |seed| (tangle, seed)))
        {
            assert_wins(tangle.game(
                &Rules {
                    food,
                    ..open(width, height)
                },
                width * height / 3,
                seed,
            ));
        }
    }
}

#[test]
fn takes_over_where_food_lies_on_half_of_the_free_cells() {
    for (tangle, seed) in Tangle::ALL
        .into_iter()
        .flat_map(|tangle| (0..2).map(move |seed| (tangle, seed)))
    {
        assert_wins(tangle.game(
            &Rules {
                food: 120,
                ..open(20, 20)
            },
            133,
            seed,
        ));
    }
}

#[test]
fn fills_every_level_that_it_calls_certain() {
    let mut filled = 0;
    for built_in in BUILT_IN {
        let rules = Rules {
            level: Some(Arc::new(built_in.level())),
            ..Rules::default()
        };
        let game = Game::new(rules, 1).unwrap();
        if is_certain_win(&game.position(0)) {
            assert_wins(game);
            filled += 1;
        }
    }
    assert!(filled >= 11, "{filled}");
}

#[test]
fn fills_a_small_map_from_a_long_start_among_several_foods() {
    // Seed 7 forces two meals, and the food that then falls leaves no win for any play.
    for seed in (1..=20).filter(|&seed| seed != 7) {
        let rules = Rules {
            walls: Walls::Wrap,
            start: Start::Random,
            length: Some(14),
            food: 3,
            ..on_map("..##/..##/..../..../..../....")
        };
        assert_wins(Game::new(rules, seed).unwrap());
    }
}

#[test]
fn never_dies_among_obstacles_and_eats_three_times_what_greedy_does() {
    let (mut smart, mut greedy) = (0, 0);
    for seed in 0..18 {
        let rules = Rules {
            obstacles: 2 + seed,
            walls: Walls::VARIANTS[seed % 3],
            food: 1 + seed % 2,
            ..open(12, 12)
        };
        let game = Game::new(rules, seed as u64).unwrap();
        greedy += play(game.clone(), PilotKind::Greedy).0.meals();
        let (game, is_stuck) = play(game, PilotKind::Smart);
        assert!(
            game.outcome() == Some(Outcome::Won) || game.is_stalled() && is_stuck,
            "{}",
            draw(&game)
        );
        smart += game.meals();
    }
    assert!(smart >= 3 * greedy, "{smart} against {greedy}");
}

#[test]
fn nearly_fills_a_map_that_has_no_lanes() {
    let cells: usize = (0..5)
        .map(|seed| {
            play(
                Game::new(
                    Rules {
                        obstacles: 3,
                        ..open(12, 12)
                    },
                    seed,
                )
                .unwrap(),
                PilotKind::Smart,
            )
            .0
            .snake()
            .length()
        })
        .sum();
    assert!(cells >= 5 * 141 * 9 / 10, "{cells}");
}

#[test]
fn leaves_food_that_would_trap_it_and_says_so() {
    for map in ["XXH.#/....$/....#", "....#/...H$/....#"] {
        let mut game = Game::new(on_map(map), 1).unwrap();
        let mut pilot = PilotKind::Smart.pilot(Effort::Normal);
        while goes_on(&game) {
            play_route(&mut game, &mut *pilot);
            assert!(pilot.is_stuck());
        }
        assert_eq!((game.outcome(), game.meals()), (None, 0));
    }
}

#[test]
fn fetches_food_from_a_room_with_a_narrow_door() {
    let game = Game::new(
        on_map("XXXXX#.../XXXXX#.../H......$./.....#.../.....#..."),
        1,
    )
    .unwrap();
    let (game, _) = play(game, PilotKind::Smart);
    assert!(game.meals() > 0 && game.outcome().is_none());
}

#[test]
fn waits_in_a_pocket_until_the_body_makes_way() {
    // The pocket around the head lasts for seven moves, and the body first makes way on the eighth.
    let game = Game::new(
        on_map("....XXXXX/....X...X/HXXXX...X/#.......X/#$......."),
        1,
    )
    .unwrap();
    assert!(play(game, PilotKind::Smart).0.meals() > 10);
}

#[test]
fn beats_greedy_from_both_seats() {
    let wins = (0..20).filter(|&seed| {
        let game = Game::new(
            Rules {
                snakes: 2,
                ..open(12, 12)
            },
            seed as u64,
        )
        .unwrap();
        let mut kinds = [PilotKind::Greedy; 2];
        kinds[seed % 2] = PilotKind::Smart;
        play_match(game, &kinds).leader() == Some(seed % 2)
    });
    assert!(wins.count() >= 18);
}

#[test]
fn does_not_risk_a_meeting_at_the_food_unless_it_leads() {
    let first_move = |map| {
        let rival = [(4, 2), (5, 2), (6, 2)].map(Into::into).to_vec();
        PilotKind::Smart.pilot(Effort::Normal).route(&Position {
            rivals: vec![rival],
            ..position(map)
        })[0]
    };
    assert_ne!(
        first_move("......./......./XXH$.../......./......."),
        Direction::Right
    );
    assert_eq!(
        first_move("......./X....../XXH$.../......./......."),
        Direction::Right
    );
}

/// One pilot gets positions that have nothing to do with each other, as `snake pilot` may.
#[test]
fn every_pilot_answers_any_position() {
    let mut random = Random::new(1);
    let mut pilots: Vec<_> = PilotKind::VARIANTS
        .iter()
        .map(|kind| kind.pilot(Effort::Fast))
        .collect();
    for _ in 0..1500 {
        let size = Size::new(2 + random.below(5), 2 + random.below(5)).unwrap();
        let (walls, head) = (
            Walls::VARIANTS[random.below(3)],
            size.cell(random.below(size.area())),
        );
        let density = random.below(3);
        let board = Board::new(
            size,
            walls,
            size.cells()
                .filter(|&cell| cell != head && random.below(6) < density),
        );
        let mut cells = vec![head];
        for _ in 0..random.below(4 * size.area()) {
            let next = board.step(cells[cells.len() - 1], Direction::ALL[random.below(4)]);
            cells.extend(next.filter(|cell| !cells.contains(cell)));
        }
        let food = board
            .floor()
            .filter(|cell| !cells.contains(cell) && random.below(4) == 0)
            .collect();
        let rival = cells.split_off((1 + random.below(4 * cells.len())).min(cells.len()));
        let position = Position {
            rivals: Vec::from_iter((!rival.is_empty()).then_some(rival)),
            ..Position::new(Arc::new(board), cells, food)
        };
        for (pilot, kind) in pilots.iter_mut().zip(PilotKind::VARIANTS) {
            let Position {
                board, you, rivals, ..
            } = &position;
            let rival = rivals.concat();
            let is_open = |cell| {
                !rival.contains(&cell)
                    && (!you.contains(&cell) || you.len() > 2 && you.last() == Some(&cell))
            };
            let first = board.step(head, pilot.route(&position)[0]);
            let may_err = matches!(kind, PilotKind::Easy | PilotKind::Medium | PilotKind::Hard);
            if !may_err && rival.is_empty() && board.neighbours(head).any(|(_, cell)| is_open(cell))
            {
                assert!(
                    first.is_some_and(is_open),
                    "{kind} dies needlessly in {position:?}"
                );
            }
        }
    }
}

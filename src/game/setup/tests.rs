use std::sync::Arc;

use crate::game::{
    Board, Cell, Direction, Game, Level, Move, RuleError, Rules, Size, Start, Walls,
    level::{BUILT_IN, draw},
    paths,
};

fn on_level(map: &str) -> Rules {
    Rules {
        level: Some(Arc::new(
            Level::parse("map", &map.replace('/', "\n")).unwrap(),
        )),
        ..Rules::default()
    }
}

fn open(width: usize, height: usize) -> Rules {
    Rules {
        size: Size::new(width, height).unwrap(),
        ..Rules::default()
    }
}

/// The floor on one line, with a `/` between its rows.
fn picture(rules: Rules) -> String {
    let drawn = draw(&Game::new(rules, 7).unwrap())
        .replace(' ', ".")
        .replace('*', "#");
    let rows: Vec<_> = drawn.lines().map(|row| &row[1..row.len() - 1]).collect();
    rows[1..rows.len() - 1].join("/")
}

/// Checks that the snakes are sound, equally long and apart, and that each has a move.
fn assert_playable(game: &Game) {
    let board = game.board();
    let taken = paths::marks(
        board,
        game.snakes().iter().flat_map(|snake| snake.body()).copied(),
    );
    let length = game.snake().length();
    assert_eq!(
        taken.iter().filter(|&&taken| taken).count(),
        length * game.snakes().len(),
        "{}",
        draw(game)
    );
    for (seat, snake) in game.snakes().iter().enumerate() {
        assert!(board.fits(&game.position(seat).you) && snake.length() == length);
        let is_open =
            |(_, cell)| !taken[board.size().index(cell)] || length > 2 && cell == snake.tail();
        assert!(
            board.neighbours(snake.head()).any(is_open),
            "{}",
            draw(game)
        );
    }
}

#[test]
fn openings_never_change() {
    let unmarked = "#..#....../#..#....../####....../........../..........";
    let openings = [
        open(8, 4),
        open(8, 3),
        open(2, 5),
        Rules {
            start: Start::Corner,
            ..open(6, 3)
        },
        Rules {
            start: Start::Random,
            ..open(6, 3)
        },
        Rules {
            length: Some(9),
            ..open(5, 3)
        },
        Rules {
            snakes: 2,
            ..open(8, 4)
        },
        Rules {
            obstacles: 7,
            ..open(9, 6)
        },
        Rules {
            obstacles: 4,
            snakes: 2,
            ..open(9, 6)
        },
        on_level(unmarked),
        Rules {
            start: Start::Random,
            ..on_level(unmarked)
        },
        Rules {
            snakes: 2,
            ..on_level(unmarked)
        },
        Rules {
            length: Some(14),
            ..on_level(".XH...../......../...##.../.......$")
        },
        Rules {
            length: Some(4),
            ..on_level("#....../XH...../#......")
        },
        Rules {
            snakes: 2,
            food: 3,
            ..on_level("XXH...../$......./...##.../........")
        },
    ];
    assert_eq!(
        openings.map(picture),
        [
            "......$./......../XXH...../........",
            "XXH....$/......../........",
            ".X/$X/.H/../..",
            "XXXXH./..$.../......",
            "....H./....$./......",
            "XXXXX/.$.HX/...XX",
            "......$./XXH...../.....RYY/........",
            "........./.#..#..../.......#./XXH...$#./.....#.../##.......",
            "........./XXH....../..#...#../..#..#.$./......RYY/.........",
            "#..#....../#..#..$.../####....../XXH......./..........",
            "#..#....../#..#....../####....../.H..$...../..........",
            "#..#....../#..#.$.RYY/####....../XXH......./..........",
            "XXH...../XXXXX.../XXX##.../XXX....$",
            "#...$../XXXH.../#......",
            "XXH...../$......$/...##.../....$RYY"
        ]
    );
}

#[test]
fn every_open_start_is_playable_or_names_the_longest_that_is() {
    for (width, height) in (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))) {
        for (start, snakes) in [Start::Middle, Start::Corner, Start::Random]
            .into_iter()
            .flat_map(|s| [(s, 1), (s, 2)])
        {
            let game = |length| {
                Game::new(
                    Rules {
                        start,
                        snakes,
                        length,
                        ..open(width, height)
                    },
                    3,
                )
            };
            assert_playable(&game(None).unwrap());
            let Err(RuleError::Length { most }) = game(Some(0)) else {
                panic!("a snake of no cells")
            };
            assert_eq!(game(Some(most + 1)).err(), Some(RuleError::Length { most }));
            for length in 1..=most {
                let game = game(Some(length)).unwrap();
                assert_eq!(game.snake().length(), length);
                assert_playable(&game);
            }
        }
    }
}

#[test]
fn built_in_levels_take_other_lengths_and_a_rival() {
    for (built_in, snakes) in BUILT_IN.iter().flat_map(|level| [(level, 1), (level, 2)]) {
        let rules = Rules {
            level: Some(Arc::new(built_in.level())),
            snakes,
            ..Rules::default()
        };
        let game = |length| {
            Game::new(
                Rules {
                    length: Some(length),
                    ..rules.clone()
                },
                1,
            )
        };
        let Err(RuleError::Length { most }) = game(usize::MAX) else {
            panic!("an endless snake")
        };
        assert!(most >= 10, "{} takes only {most}", built_in.name);
        for length in [1, 2, 3, 10, most] {
            let game = game(length).unwrap();
            assert_eq!(game.snake().length(), length);
            assert_playable(&game);
        }
    }
}

#[test]
fn sealed_rooms_get_no_snake_and_no_food() {
    let rules = Rules {
        food: 100,
        snakes: 2,
        ..on_level("$.#...../..#...../..#...../..#.....")
    };
    let game = Game::new(rules, 1).unwrap();
    assert_eq!(game.food().len(), 20 - 6);
    assert!(
        game.snakes()
            .iter()
            .flat_map(|snake| snake.body())
            .chain(game.food())
            .all(|cell| cell.x > 2)
    );
}

#[test]
fn a_body_across_the_edge_needs_an_edge_that_wraps() {
    let rules = on_level("XH..X/...../...../Score 0");
    let length = |walls| {
        Game::new(
            Rules {
                walls,
                ..rules.clone()
            },
            1,
        )
        .unwrap()
        .snake()
        .length()
    };
    assert_eq!((length(Walls::Wrap), length(Walls::Kill)), (3, 2));
}

/// Whether the floor is in one piece, and stays so whichever cell is blocked.
fn has_no_dead_end(board: &Board) -> bool {
    board.floor().all(|blocked| {
        let rest = Board::new(
            board.size(),
            board.walls(),
            board.obstacles().chain([blocked]),
        );
        let floor: Vec<Cell> = rest.floor().collect();
        rest.reachable(floor[0])
            .iter()
            .filter(|&&reached| reached)
            .count()
            == floor.len()
    })
}

#[test]
fn scattered_walls_leave_no_dead_end_and_the_first_moves_clear() {
    for seed in 0..120 {
        let (walls, snakes) = (
            [Walls::Kill, Walls::Wrap][seed % 2],
            if seed % 3 == 0 { 2 } else { 1 },
        );
        let rules = Rules {
            walls,
            snakes,
            obstacles: usize::MAX,
            ..open(8 + seed % 5, 6 + seed % 5)
        };
        let Err(RuleError::Obstacles { most }) = Game::new(rules.clone(), seed as u64) else {
            panic!("no limit")
        };
        let mut game = Game::new(
            Rules {
                obstacles: most,
                ..rules
            },
            seed as u64,
        )
        .unwrap();
        assert_eq!(game.board().obstacles().count(), most);
        assert!(most > 0 && has_no_dead_end(game.board()), "{}", draw(&game));
        for _ in 0..4 {
            game.step(Move::from([Direction::Right, Direction::Left]));
        }
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn the_limit_on_obstacles_holds_for_other_seeds() {
    let game = |obstacles, seed| {
        Game::new(
            Rules {
                obstacles,
                ..Rules::default()
            },
            seed,
        )
    };
    assert_eq!(game(1000, 0).err(), Some(RuleError::Obstacles { most: 97 }));
    assert!((1..50).all(|seed| game(97, seed).is_ok()));
}

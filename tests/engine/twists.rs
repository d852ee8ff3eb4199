//! Any mix of twists, with any number of snakes.

use smart_snake::{
    game::{
        Cell, Direction, Event, Game, ItemKind, MAX_SNAKES, Move, Outcome, PlayerKind,
        RESPAWN_MOVES, Random, Rules, Size, Start, Tile, Twist, Twists, Walls,
        replay::{Recording, Replay},
    },
    pilot::{Effort, PilotKind},
};
use strum::VariantArray;

fn random_rules(random: &mut Random) -> Rules {
    Rules {
        size: Size::new(3 + random.below(10), 3 + random.below(10)).unwrap(),
        walls: Walls::VARIANTS[random.below(3)],
        start: Start::VARIANTS[random.below(3)],
        food: 1 + random.below(3),
        obstacles: random.below(2) * random.below(6),
        snakes: 1 + random.below(2) * random.below(MAX_SNAKES),
        goal: [None, Some(12)][random.below(2)],
        twists: Twist::VARIANTS
            .iter()
            .copied()
            .filter(|_| random.below(3) == 0)
            .collect(),
        ..Rules::default()
    }
}

/// Mostly greedy's move, so that snakes eat, and else any.
fn next_move(game: &Game, random: &mut Random) -> Move {
    let mut next = game.straight_on();
    for (seat, snake) in game.snakes().iter().enumerate() {
        next[seat] = if snake.is_on_board() && random.below(12) > 0 {
            PilotKind::Greedy
                .pilot(Effort::Fast)
                .route(&game.position(seat))[0]
        } else {
            Direction::ALL[random.below(4)]
        };
    }
    next
}

/// Each thing lies on a cell of its own, which the tiles know.
fn assert_consistent(game: &Game) {
    let board = game.board();
    let mut things = Vec::from_iter(game.food().iter().map(|&cell| (cell, Tile::Food)));
    things.extend(
        game.items()
            .iter()
            .map(|item| (item.cell, Tile::Item(item.kind))),
    );
    for (seat, snake) in game
        .snakes()
        .iter()
        .enumerate()
        .filter(|(_, snake)| snake.is_on_board())
    {
        assert!(board.fits(&Vec::from(snake.body().clone())));
        things.extend(
            snake
                .body()
                .iter()
                .map(|&cell| (cell, Tile::Snake(seat as u8))),
        );
    }
    for &(cell, tile) in &things {
        assert_eq!(game.tile(cell), tile);
    }
    assert_eq!(
        board
            .floor()
            .filter(|&cell| game.tile(cell) != Tile::Floor)
            .count(),
        things.len()
    );
}

fn assert_brick_is_fair(before: &Game, after: &Game, brick: Cell) {
    let ways_out = |game: &Game, cell| game.board().neighbours(cell).count();
    for cell in after.board().floor() {
        assert!(
            ways_out(after, cell) >= ways_out(before, cell).min(2),
            "a dead end at {cell:?}"
        );
    }
    for snake in after
        .snakes()
        .iter()
        .filter(|snake| snake.is_on_board() && snake.vacated().is_some())
    {
        assert!(snake.head().distance(brick) > 2);
    }
}

#[test]
fn nothing_that_a_twist_places_spoils_the_game_and_every_replay_checks_out() {
    let mut random = Random::new(1);
    let mut bricks = 0;
    for seed in 0..1200 {
        let Ok(game) = Game::new(random_rules(&mut random), seed) else {
            continue;
        };
        let mut recording = Recording::new(game, 1);
        recording.players[1..].fill(PlayerKind::Greedy.into());
        while recording.game().outcome().is_none() && recording.game().moves() < 150 {
            let before = recording.game().clone();
            recording.step(next_move(&before, &mut random));
            let game = recording.game();
            assert_consistent(game);
            let reach = game
                .board()
                .reachable(game.food().first().copied().unwrap_or(game.snake().head()));
            let is_in_reach = |cell| reach[game.rules().size.index(cell)];
            let mut on_board = game.snakes().iter().filter(|snake| snake.is_on_board());
            assert!(
                on_board.all(|snake| is_in_reach(snake.head())),
                "seed {seed}"
            );
            assert!(
                game.items().iter().all(|item| is_in_reach(item.cell)),
                "seed {seed}"
            );
            for event in game.events() {
                if let Event::BrickFell { cell } = *event {
                    assert_brick_is_fair(&before, game, cell);
                    bricks += 1;
                }
            }
            assert!(
                !game.rules().twists.has(Twist::Peaceful) || game.outcome() != Some(Outcome::Died)
            );
        }
        let again = Replay::from_json(&recording.replay().to_json())
            .unwrap()
            .check()
            .unwrap();
        assert_eq!(again.position(0), recording.game().position(0));
    }
    assert!(bricks > 100, "{bricks}");
}

#[test]
fn a_restart_gives_the_very_game_that_a_new_start_does() {
    let mut random = Random::new(2);
    for seed in 0..600 {
        let mut rules = random_rules(&mut random);
        if seed % 4 > 0 {
            rules.twists = Twists::default();
            rules.length = [None, Some(1 + random.below(8))][random.below(2)];
        }
        let (Ok(mut used), Ok(mut new)) = (Game::new(rules.clone(), !seed), Game::new(rules, seed))
        else {
            continue;
        };
        for _ in 0..40 {
            used.step(next_move(&used, &mut random));
        }
        used.restart(seed).unwrap();
        assert_eq!(used.opening(), new.opening());
        for _ in 0..60 {
            let next = next_move(&new, &mut random);
            used.step(next);
            new.step(next);
            assert_eq!(
                (used.position(0), used.outcome()),
                (new.position(0), new.outcome())
            );
        }
    }
}

/// Lets the smart pilot play under one twist until `is_done`. Returns the game before that move too.
fn play_until(twist: Twist, is_done: impl Fn(&Game) -> bool) -> (Game, Game) {
    let rules = Rules {
        twists: Twists::from_iter([twist]),
        ..Rules::default()
    };
    let mut game = Game::new(rules, 1).unwrap();
    let mut pilot = PilotKind::Smart.pilot(Effort::Fast);
    loop {
        let before = game.clone();
        game.step(pilot.route(&game.position(0))[0]);
        assert!(game.outcome().is_none() && game.moves() < 1000);
        if is_done(&game) {
            return (before, game);
        }
    }
}

#[test]
fn the_fifth_meal_brings_a_golden_fruit_that_adds_points_and_no_length() {
    let (_, game) = play_until(Twist::Bonus, |game| game.item(ItemKind::Bonus).is_some());
    assert_eq!((game.meals(), game.items()[0].points()), (5, 5));
    let (before, game) = play_until(Twist::Bonus, |game| game.snake().score() > game.meals());
    assert!((1..5).contains(&before.items()[0].points()));
    assert_eq!(game.snake().length(), 3 + game.meals());
}

#[test]
fn a_meal_swaps_the_ends_adds_a_brick_or_needs_its_key() {
    let (before, game) = play_until(Twist::Twin, |game| game.meals() == 1);
    assert_eq!(game.snake().head(), before.snake().tail());
    assert_eq!(
        play_until(Twist::Bricks, |game| game.meals() == 7)
            .1
            .bricks()
            .len(),
        3
    );
    let (before, game) = play_until(Twist::Key, |game| game.meals() == 1);
    assert!(!before.is_locked() && game.is_locked());
}

#[test]
fn in_a_race_a_snake_that_crashes_keeps_its_points_and_comes_back_short() {
    let rules = Rules {
        snakes: 2,
        goal: Some(99),
        food: 150,
        ..Rules::default()
    };
    let mut game = Game::new(rules, 1).unwrap();
    while game.snake().is_on_board() {
        game.step(game.straight_on());
    }
    let score = game.snake().score();
    for _ in 0..RESPAWN_MOVES {
        game.step(game.straight_on());
    }
    assert!(score > 0 && game.snake().is_on_board() && game.outcome().is_none());
    assert_eq!((game.snake().score(), game.snake().length()), (score, 3));
}

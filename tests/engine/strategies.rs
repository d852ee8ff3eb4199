//! Random rules and moves.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use smart_snake::game::{Direction, Game, Move, Rules, Size, Start, Tile, Walls};
use strum::VariantArray;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Small boards, where edges, tails and full boards come up often.
pub fn game(snakes: impl Strategy<Value = usize>) -> impl Strategy<Value = Game> {
    let board = (
        2..8usize,
        2..8usize,
        select(Walls::VARIANTS),
        prop_oneof![3 => Just(0), 1 => 1..4usize],
    );
    let snake = (
        select(Start::VARIANTS),
        proptest::option::of(1..12usize),
        snakes,
    );
    (board, snake, 1..5usize, any::<u64>()).prop_filter_map(
        "no game fits",
        |((width, height, walls, obstacles), (start, length, snakes), food, seed)| {
            let size = Size::new(width, height).unwrap();
            Game::new(
                Rules {
                    size,
                    walls,
                    obstacles,
                    start,
                    length,
                    snakes,
                    food,
                    ..Rules::default()
                },
                seed,
            )
            .ok()
        },
    )
}

pub fn any_game() -> impl Strategy<Value = Game> {
    game(1..3usize)
}

/// Dice for [`roll`].
pub fn dice() -> impl Strategy<Value = Vec<[u8; 2]>> {
    proptest::collection::vec(any::<[u8; 2]>(), 0..300)
}

/// Mostly a move onto a free cell, so that games last, and else any move.
pub fn roll(game: &Game, dice: [u8; 2]) -> Move {
    Move::from([0, 1].map(|seat| {
        let head = game.snakes()[seat % game.snakes().len()].head();
        let free = game
            .board()
            .neighbours(head)
            .filter(|&(_, cell)| matches!(game.tile(cell), Tile::Floor | Tile::Food));
        let safe: Vec<_> = free.map(|(direction, _)| direction).collect();
        let die = usize::from(dice[seat]);
        if die < 12 || safe.is_empty() {
            Direction::ALL[die % 4]
        } else {
            safe[die % safe.len()]
        }
    }))
}

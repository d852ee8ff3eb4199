use strum::VariantArray;

use super::field::{Field, ME, RIVAL};
use crate::game::{Direction, Event, Game, Random, Rules, Size, Twist, Walls, level::draw};

/// Small boards, so that the snakes meet often. A peaceful game has no crashes to compare.
fn random_rules(random: &mut Random) -> Rules {
    let twists = Twist::VARIANTS.iter().copied();
    Rules {
        snakes: 2,
        twists: twists
            .filter(|&twist| twist != Twist::Peaceful && random.below(3) == 0)
            .collect(),
        size: Size::new(4 + random.below(5), 4 + random.below(5)).unwrap(),
        walls: Walls::VARIANTS[random.below(3)],
        food: 1 + random.below(6),
        ..Rules::default()
    }
}

/// For each cell, on which move from now a tail leaves it.
fn openings_of_field(field: &Field) -> Vec<usize> {
    (0..field.area()).map(|cell| field.opens(cell)).collect()
}

fn openings_of_game(game: &Game) -> Vec<usize> {
    let size = game.board().size();
    let mut openings = vec![0; size.area()];
    for snake in game.snakes() {
        for (place, &cell) in snake.body().iter().rev().enumerate() {
            openings[size.index(cell)] = place + 1;
        }
    }
    openings
}

/// Tries a move in both. Returns the game after it, if nobody crashed.
fn compare(game: &Game, field: &mut Field, ways: [Direction; 2]) -> Option<Game> {
    let context = || format!("{ways:?} in {:?}\n{}", game.rules(), draw(game));
    let targets = [ME, RIVAL].map(|seat| field.exits(field.head(seat))[ways[seat] as usize]);
    let mut after = game.clone();
    after.step(ways);
    let crashes = [ME, RIVAL].map(|seat| after.snakes()[seat].crash().is_some());
    assert_eq!(field.crashes(targets), crashes, "{}", context());
    if crashes.contains(&true) {
        return None;
    }
    let undo = field.make(targets);
    let expected = openings_of_game(&after);
    assert_eq!(openings_of_field(field), expected, "{}", context());
    field.unmake(undo);
    let expected = openings_of_game(game);
    assert_eq!(openings_of_field(field), expected, "{}", context());
    Some(after)
}

#[test]
fn the_field_crashes_and_moves_snakes_as_the_engine_does() {
    let mut random = Random::new(1);
    let mut meals = 0;
    for seed in 0..150 {
        let Ok(mut game) = Game::new(random_rules(&mut random), seed) else {
            continue;
        };
        while game.outcome().is_none() && game.moves() < 60 {
            let mut field = Field::new(game.board());
            field.set(&game.position(ME));
            let ways = |seat: usize| {
                let backward = game.snakes()[seat].backward();
                let all = Direction::ALL.into_iter();
                all.filter(move |&way| Some(way) != backward)
            };
            let mut next_games = Vec::new();
            for mine in ways(ME) {
                for theirs in ways(RIVAL) {
                    next_games.extend(compare(&game, &mut field, [mine, theirs]));
                }
            }
            if next_games.is_empty() {
                break;
            }
            game = next_games.swap_remove(random.below(next_games.len()));
            let is_meal = |event: &&Event| matches!(event, Event::Ate { .. });
            meals += game.events().iter().filter(is_meal).count();
        }
    }
    assert!(meals > 100, "only {meals} meals were compared");
}

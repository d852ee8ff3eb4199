use strum::VariantArray;

use super::{open, play, play_match};
use crate::{
    game::{Game, Outcome, Random, Rules, Twist, Twists, Walls, level::draw},
    pilot::PilotKind,
};

pub fn random_twists(random: &mut Random) -> Twists {
    let all = Twist::VARIANTS.iter().copied();
    all.filter(|_| random.below(2) == 0).collect()
}

fn assert_scores_25(rules: Rules, seed: u64) -> Game {
    let rules = Rules {
        goal: Some(25),
        ..rules
    };
    let (game, _) = play(Game::new(rules, seed).unwrap(), PilotKind::Smart);
    assert_eq!(
        game.outcome(),
        Some(Outcome::Won),
        "seed {seed} of {:?}\n{}",
        game.rules(),
        draw(&game)
    );
    game
}

#[test]
fn scores_25_briskly_under_each_twist() {
    for &twist in Twist::VARIANTS {
        let rules = Rules {
            twists: Twists::from_iter([twist]),
            ..open(17, 15)
        };
        let moves: u64 = (0..4)
            .map(|seed| assert_scores_25(rules.clone(), seed).moves())
            .sum();
        // Two cells of this board are 10.7 moves apart on average, and a key doubles the errands.
        let errands = if twist == Twist::Key { 200 } else { 100 };
        assert!(moves <= 13 * errands, "{moves} moves under {twist}");
    }
}

#[test]
fn scores_25_under_any_mix_of_twists() {
    let mut random = Random::new(1);
    for seed in 0..30 {
        let rules = Rules {
            twists: random_twists(&mut random),
            walls: Walls::VARIANTS[random.below(3)],
            food: 1 + random.below(3),
            ..open(17, 15)
        };
        assert_scores_25(rules, seed);
    }
}

#[test]
fn outlives_three_greedy_snakes_from_any_seat() {
    let mut wins = 0;
    for seed in 0..12 {
        let rules = Rules {
            snakes: 4,
            ..open(14, 14)
        };
        let seat = seed % 4;
        let mut kinds = [PilotKind::Greedy; 4];
        kinds[seat] = PilotKind::Smart;
        let game = play_match(Game::new(rules, seed as u64).unwrap(), &kinds);
        wins += usize::from(game.leader() == Some(seat));
    }
    assert!(wins >= 11, "{wins}");
}

use super::{goes_on, open, play_match, twists::random_twists};
use crate::{
    game::{Game, Outcome, Random, Rules},
    pilot::{Effort, PilotKind, glance},
};

const CASUAL: [PilotKind; 3] = [PilotKind::Easy, PilotKind::Medium, PilotKind::Hard];

#[test]
fn each_rival_mostly_beats_the_one_below_it() {
    for pair in CASUAL.windows(2) {
        let rules = Rules {
            snakes: 2,
            goal: Some(15),
            ..open(12, 12)
        };
        let games = (0..30).map(|seed| play_match(Game::new(rules.clone(), seed).unwrap(), pair));
        let wins = games.filter(|game| game.leader() == Some(1)).count();
        assert!(wins >= 20, "{} won {wins} of 30", pair[1]);
    }
}

#[test]
fn rivals_finish_races_under_any_twists_and_never_ram() {
    let mut random = Random::new(1);
    for seed in 0..25 {
        let rules = Rules {
            snakes: 3,
            goal: Some(8),
            obstacles: random.below(8),
            twists: random_twists(&mut random),
            ..open(12, 12)
        };
        let mut game = Game::new(rules, seed).unwrap();
        let mut pilots = CASUAL.map(|kind| kind.pilot(Effort::Fast));
        while goes_on(&game) {
            let mut next = game.straight_on();
            for (seat, pilot) in pilots.iter_mut().enumerate() {
                if !game.snakes()[seat].is_on_board() {
                    continue;
                }
                let position = game.position(seat);
                next[seat] = pilot.route(&position)[0];
                let contested = glance::contested(&position);
                let is_contested = |cell| contested[position.board.size().index(cell)];
                let has_choice = glance::free_steps(&position).any(|(_, to)| !is_contested(to));
                let target = position.board.step(position.you[0], next[seat]);
                let rams = has_choice && target.is_some_and(is_contested);
                assert!(!rams, "{} in {position:?}", CASUAL[seat]);
            }
            game.step(next);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "{:?}", game.rules());
    }
}

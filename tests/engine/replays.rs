//! The stored form of a game.

use std::sync::Arc;

use proptest::prelude::*;
use smart_snake::game::{
    Direction, Game, Rules, Walls,
    replay::{Playback, Recording, Replay, ReplayError},
};

use crate::strategies::{any_game, dice, roll, seeded};

fn record(game: Game, dice: &[[u8; 2]]) -> Recording {
    let mut recording = Recording::new(game, 0);
    dice.iter()
        .for_each(|&dice| recording.step(roll(recording.game(), dice)));
    recording
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_stored_game_goes_on_as_if_it_had_never_stopped(game in any_game(), dice in dice(), stop in 0..100usize) {
        let (before, after) = dice.split_at(stop.min(dice.len()));
        let stored = record(game.clone(), before).replay().to_json();
        let mut resumed = Recording::resume(&Replay::from_json(&stored).unwrap()).unwrap();
        after.iter().for_each(|&dice| resumed.step(roll(resumed.game(), dice)));
        let whole = record(game, &dice);
        prop_assert_eq!(resumed.game().position(0), whole.game().position(0));
        prop_assert_eq!(resumed.replay(), whole.replay());
    }

    #[test]
    fn a_damaged_file_is_refused_or_still_proves_its_result(
        game in any_game(),
        dice in dice(),
        edits in proptest::collection::vec((any::<prop::sample::Index>(), "[wasd0-9\",:{}\\[\\]\u{1b}-]{0,3}"), 1..4),
    ) {
        let mut text = record(game, &dice).replay().to_json();
        for (place, typed) in edits {
            let place = place.index(text.len());
            text.replace_range(place..=place, &typed);
        }
        match Replay::from_json(&text).and_then(|replay| Ok((replay.check()?, replay))) {
            Ok((game, replay)) => prop_assert_eq!(game.moves(), replay.result.moves),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

/// It runs diagonally round a wrapping board for 200,000 moves, with long and short runs.
fn long_replay() -> Replay {
    let game = Game::new(
        Rules {
            size: "256x251".parse().unwrap(),
            walls: Walls::Wrap,
            ..Rules::default()
        },
        5,
    );
    let mut recording = Recording::new(game.unwrap(), 0);
    (0..200_000).for_each(|n| {
        recording.step(
            if n % 101 < 98 {
                Direction::Right
            } else {
                Direction::Down
            }
            .into(),
        )
    });
    recording.replay()
}

#[test]
fn seeking_either_way_gives_what_playing_gives() {
    let replay = Arc::new(Replay::from_json(&long_replay().to_json()).unwrap());
    let mut jumping = Playback::new(Arc::clone(&replay)).unwrap();
    assert_eq!(jumping.moves(), 200_000);
    for target in [199_999, 65_536, 65_535, 0, 131_073, 1, u64::MAX] {
        let mut stepping = Playback::new(Arc::clone(&replay)).unwrap();
        (0..=target.min(200_000)).for_each(|next| stepping.seek(next));
        jumping.seek(target);
        assert_eq!(jumping.game().moves(), target.min(200_000));
        assert_eq!(jumping.game().position(0), stepping.game().position(0));
    }
}

#[test]
fn each_kind_of_false_replay_is_named() {
    let mut recording = Recording::new(Game::new(Rules::default(), 1).unwrap(), 0);
    (0..11).for_each(|_| recording.step(Direction::Up.into()));
    let sound = recording.replay().to_json();
    let verdict = |from, to| {
        assert!(sound.contains(from), "{from} is not in {sound}");
        Replay::from_json(&sound.replace(from, to))
            .and_then(|replay| replay.check())
            .err()
    };
    assert!(verdict("w11", "WWw9").is_none());
    assert!(matches!(
        verdict("\"scores\":[0]", "\"scores\":[9]"),
        Some(ReplayError::WrongResult { .. })
    ));
    assert!(matches!(
        verdict("died", "won"),
        Some(ReplayError::WrongResult { .. })
    ));
    assert!(matches!(
        verdict("w11", "w10"),
        Some(ReplayError::WrongResult { .. })
    ));
    assert!(matches!(
        verdict("w11", "w12"),
        Some(ReplayError::MovesAfterEnd)
    ));
    assert!(matches!(
        verdict("[\"w11\"]", "[]"),
        Some(ReplayError::Seats)
    ));
    assert!(matches!(
        verdict("w11", "w99999999999"),
        Some(ReplayError::Unreadable(_))
    ));
    assert!(matches!(
        verdict("\"food\":1", "\"food\":0"),
        Some(ReplayError::Rules(_))
    ));
    assert!(matches!(
        verdict("\"version\":2", "\"version\":3"),
        Some(ReplayError::Newer)
    ));
}

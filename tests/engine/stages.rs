//! The journey's stages and the daily challenges, as the autopilot plays them.

use std::time::Duration;

use smart_snake::{
    bots::{Contestant, Series, Summary},
    game::{PlayerKind, Rules, Twist},
    journey::{Daily, Stage},
    msg,
    pilot::{Effort, PilotKind},
    text::Lang,
};
use strum::VariantArray;

fn autopilot(rules: Rules, rivals: &[PlayerKind], seed: u64, games: usize) -> Summary {
    let mut line_up = vec![Contestant::Pilot(PilotKind::Smart, Effort::Normal)];
    line_up.extend(rivals.iter().copied().filter_map(Contestant::of));
    Series::new(rules, seed, games)
        .bench(&line_up, || {})
        .unwrap()
        .summary()
}

#[test]
fn the_autopilot_clears_every_stage_in_about_its_stated_moves() {
    for stage in Stage::all() {
        let summary = autopilot(stage.rules.clone(), &stage.rivals, 1, 4);
        assert!(
            summary.won >= if stage.rivals.is_empty() { 4 } else { 2 },
            "{}",
            stage.name
        );
        let share = summary.mean_moves.unwrap() / stage.autopilot_moves as f64;
        assert!((0.7..1.4).contains(&share), "{}: {share}", stage.name);
    }
}

#[test]
fn each_world_ends_in_a_race_and_the_journey_teaches_every_twist() {
    let stages = Stage::all();
    assert!(stages.len() >= 30);
    for world in stages.chunk_by(|one, next| one.world == next.world) {
        assert!(world.last().unwrap().rules.is_race());
    }
    for &twist in Twist::VARIANTS {
        assert!(
            stages.iter().any(|stage| stage.rules.twists.has(twist)),
            "{twist}"
        );
    }
    for stage in stages {
        assert!(
            Lang::En
                .try_say(&msg!(format!("stage-{}-tip", stage.name)))
                .is_some()
        );
    }
}

#[test]
fn every_day_can_be_played() {
    for day in 0..120 {
        let daily = Daily::at(Duration::from_secs(1_800_000_000 + day * 86_400));
        let rules = Rules {
            goal: Some(15),
            ..daily.rules()
        };
        assert_eq!(autopilot(rules, &[], daily.seed(), 1).won, 1, "{daily:?}");
    }
}

/// Everyone must get the same challenge, whichever release they have.
#[test]
fn a_days_challenge_never_changes() {
    let rules = Daily::of_seed(20270106).unwrap().rules();
    let twists = Vec::from_iter(rules.twists.iter().map(|twist| twist.to_string()));
    assert_eq!(
        format!("{} {}", rules.level.unwrap().name(), twists.join(",")),
        "gates bonus,key"
    );
}

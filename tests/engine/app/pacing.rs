use std::time::Duration;

use smart_snake::{
    app::{Action, SeedChoice, Sound, StoreRequest},
    game::Direction::{Down, Left, Right, Up},
};

use super::rig::{Rig, TICK};

#[test]
fn nothing_moves_or_wakes_before_the_first_direction() {
    let mut rig = Rig::new(&[]);
    rig.wait(Duration::from_secs(60));
    assert_eq!((rig.game().moves(), rig.app.deadline()), (0, None));
    rig.steer(&[Up]);
    assert_eq!(
        (rig.game().moves(), rig.app.deadline()),
        (1, Some(rig.now + TICK))
    );
}

#[test]
fn turns_queue_three_deep_each_checked_against_the_one_before() {
    let mut rig = Rig::running(&[]);
    rig.steer(&[Left, Right, Up, Up, Down, Left, Up, Right]);
    assert_eq!((rig.view().facing[0], rig.game().moves()), (Up, 1));
    assert_eq!([(); 4].map(|()| rig.tick()), [Up, Left, Up, Up]);
}

#[test]
fn by_choice_only_the_last_key_of_a_tick_counts() {
    let mut rig = Rig::running(&[("steering", "last")]);
    rig.steer(&[Up, Down]);
    assert_eq!([rig.tick(), rig.tick()], [Down, Down]);
    rig.steer(&[Left, Up]);
    assert_eq!(rig.tick(), Down);
}

#[test]
fn missed_ticks_are_not_made_up_and_a_long_gap_pauses() {
    let mut rig = Rig::running(&[]);
    rig.wait(TICK * 4);
    assert_eq!(
        (rig.game().moves(), rig.app.deadline()),
        (2, Some(rig.now + TICK))
    );
    rig.wait(Duration::from_secs(3600));
    assert_eq!((rig.game().moves(), rig.app.deadline()), (2, None));
    assert!(rig.message().starts_with("Paused"));
}

#[test]
fn a_pause_hides_nothing_and_ends_with_a_countdown() {
    let mut rig = Rig::running(&[("rival", "easy")]);
    rig.act(&[Action::Pause]);
    assert_eq!((rig.view().overlay, rig.app.deadline()), (None, None));
    assert_eq!(rig.view().tags[0].text, "You");
    rig.steer(&[Down, Up]);
    for beat in [3, 2, 1] {
        assert_eq!((rig.view().countdown, rig.game().moves()), (Some(beat), 1));
        rig.wait(rig.app.deadline().unwrap() - rig.now);
    }
    assert_eq!((rig.view().countdown, rig.game().moves()), (None, 2));
    assert_eq!([rig.game().snake().heading(), rig.tick()], [Up, Up]);
}

#[test]
fn small_delays_do_not_slow_the_game() {
    let mut rig = Rig::running(&[]);
    let start = rig.now;
    rig.wait(TICK + Duration::from_millis(3));
    assert_eq!(rig.app.deadline(), Some(start + TICK * 2));
}

#[test]
fn a_blocked_snake_sleeps_until_it_is_turned_either_way() {
    for rule in [("walls", "block"), ("twist", "peaceful")] {
        let mut rig = Rig::running(&[rule]);
        rig.steer(&[Up]);
        while rig.app.deadline().is_some() {
            rig.tick();
        }
        assert_eq!(
            (rig.game().snake().head().y, rig.game().outcome()),
            (0, None)
        );
        rig.steer(&[Up, Down]);
        assert_eq!(rig.app.deadline(), None);
        rig.steer(&[Left]);
        assert_eq!(rig.game().snake().head().x, 5);
    }
}

#[test]
fn keys_at_the_moment_of_a_crash_do_nothing_and_steering_never_restarts() {
    let mut rig = Rig::running(&[]);
    while rig.game().outcome().is_none() {
        rig.tick();
    }
    rig.act(&[
        Action::Restart,
        Action::Pause,
        Action::Confirm,
        Action::Menu,
    ]);
    rig.wait(Duration::from_secs(1));
    rig.steer(&[Up, Left]);
    assert_eq!(
        (rig.card().title.as_str(), rig.app.deadline()),
        ("Game over", None)
    );
    rig.act(&[Action::Restart]);
    assert_eq!((rig.view().overlay, rig.game().moves()), (None, 0));
}

#[test]
fn a_head_that_changes_ends_gets_time_and_no_old_turns() {
    let mut rig = Rig::new(&[("twist", "twin")]);
    rig.eat(1);
    assert!(rig.app.deadline().unwrap() - rig.now > TICK * 3);
    assert_eq!(rig.view().facing[0], rig.game().snake().heading());
}

#[test]
fn a_running_game_is_saved_every_three_seconds() {
    let mut rig = Rig::running(&[("walls", "wrap")]);
    for _ in 0..80 {
        rig.now += TICK;
        rig.app.advance(rig.now);
    }
    let mut requests = rig.app.take_store_requests();
    requests.retain(|request| matches!(request, StoreRequest::Autosave(_)));
    assert_eq!(requests.len(), 3);
}

#[test]
fn meals_are_heard_until_the_mute_key_which_is_remembered() {
    let mut rig = Rig::new(&[]);
    rig.eat(1);
    assert_eq!(rig.app.take_sounds(), [Sound::Turn, Sound::Eat]);
    rig.type_keys("m");
    rig.eat(2);
    assert_eq!(rig.app.take_sounds(), []);
    assert!(!rig.quit().start().app.has_sound());
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let new_year = Duration::from_secs(1_798_761_600);
    assert_eq!(SeedChoice::Daily.seed(new_year), 20_270_101);
    assert_eq!(
        SeedChoice::Daily.seed(new_year - Duration::from_secs(1)),
        20_261_231
    );
}

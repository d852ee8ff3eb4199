use smart_snake::{
    app::{Action, Challenge, FirstScreen, Key, Lang, Platform, PlatformRequest},
    game::{Rules, Size, replay::Category},
    journey::{Daily, Stage},
};

use super::rig::{DAY, Rig, Setup};

fn start_at(first: FirstScreen, setup: Setup) -> Rig {
    Setup {
        first: Some(first),
        ..setup
    }
    .start()
}

#[test]
fn a_stage_is_introduced_cleared_and_followed_by_the_next_in_one_key() {
    let [first, second] = [&Stage::all()[0], &Stage::all()[1]];
    let mut rig = start_at(FirstScreen::Journey, Setup::with(&[]));
    assert!(rig.page().rows[0].is_heading);
    assert_eq!(rig.game().rules(), &first.rules);
    rig.press(Key::Enter);
    assert_eq!(rig.card().lines[0], first.tip(Lang::En));
    rig.play_until(|_| false);
    rig.run_out();
    let stars = rig.card().stars;
    assert_eq!(rig.card().title, "Stage cleared!");
    assert!(stars >= Some(2));
    rig.press(Key::Enter);
    assert_eq!(rig.game().rules(), &second.rules);

    let rig = start_at(FirstScreen::Journey, rig.quit());
    assert_eq!(rig.lit_label(), format!("1-2 {}", second.title(Lang::En)));
    assert_eq!(rig.page().rows[1].stars, stars);
}

#[test]
fn the_autopilot_earns_no_stars_and_a_retry_has_no_introduction() {
    let stage = &Stage::all()[0];
    let mut rig = start_at(FirstScreen::Stage(stage), Setup::with(&[]));
    rig.act(&[Action::Autopilot]);
    rig.run_out();
    assert!(rig.game().is_goal_reached());
    assert_eq!(
        (rig.card().stars, &*rig.card().buttons[0].label),
        (None, "Retry")
    );
    rig.press(Key::Enter);
    assert_eq!(
        (rig.game().rules(), rig.view().overlay),
        (&stage.rules, None)
    );
    rig.choose(&["Journey"]);
    assert_eq!(rig.page().rows[1].stars, Some(0));
}

#[test]
fn the_first_stage_with_a_twist_teaches_it() {
    let has_twists = |stage: &&Stage| !stage.rules.twists.is_empty();
    let stage = Stage::all().iter().find(has_twists).unwrap();
    let twist = stage.rules.twists.iter().next().unwrap();
    let rig = start_at(FirstScreen::Stage(stage), Setup::with(&[]));
    let rule = Lang::En.say(smart_snake::msg!(format!("twist-{twist}-rule")));
    assert!(rig.card().lines.contains(&rule));
}

#[test]
fn a_locked_stage_does_not_start() {
    let mut rig = start_at(FirstScreen::Journey, Setup::with(&[]));
    let locked = rig.page().rows.iter().position(|row| row.is_faint).unwrap();
    rig.act(&[Action::Select(locked), Action::Confirm]);
    assert_eq!(rig.page().selected, locked);
}

#[test]
fn the_daily_challenge_has_a_label_a_best_a_streak_and_a_line_to_share() {
    let mut setup = Setup::with(&[("size", "5"), ("rival", "smart")]);
    for day in 1..=2 {
        let mut rig = setup.start();
        let daily = Daily::at(rig.now);
        rig.choose(&["Daily"]);
        assert_eq!(
            (rig.game().rules(), rig.game().seed()),
            (&daily.rules(), daily.seed())
        );
        assert_eq!(rig.card().title, daily.label(Lang::En));
        rig.eat(2);
        rig.type_keys("r");
        let best = rig.stat("Best");
        assert!(best >= 2);
        assert_eq!(
            rig.app.daily_line().unwrap(),
            daily.share_line(best as usize, day, Lang::En)
        );
        rig.act(&[Action::Menu]);
        assert_eq!(rig.select("Daily"), format!("best {best}"));
        setup = rig.quit();
        setup.now += DAY;
    }
    let mut rig = setup.start();
    rig.act(&[Action::Menu]);
    assert_eq!(rig.select("Daily"), "2 days in a row");
}

#[test]
fn a_challenge_shows_the_score_to_beat_and_can_be_passed_on() {
    let rules = Rules {
        size: Size::square(8),
        ..Rules::default()
    };
    let challenge = Challenge {
        category: Category {
            rules,
            rivals: vec![],
        },
        seed: 77,
        score: 2,
    };
    let platform = Platform {
        can_share: true,
        ..Platform::default()
    };
    let mut rig = start_at(
        FirstScreen::Challenge(challenge),
        Setup {
            platform,
            ..Setup::with(&[])
        },
    );
    assert_eq!((rig.game().seed(), rig.stat("To beat")), (77, 2));
    rig.eat(3);
    rig.run_out();
    assert_eq!(rig.card().celebration.unwrap(), "You beat the challenge!");
    rig.type_keys("c");
    let requests = rig.app.take_platform_requests();
    assert!(
        matches!(&requests[..], [PlatformRequest::Share { replay, challenge: Some(_) }] if replay.seed == 77)
    );
}

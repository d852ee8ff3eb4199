use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use smart_snake::{
    app::{
        Action, PilotThread, PlanError, PlanReply, PlanRequest, Planner, PlatformRequest, Watching,
        replay_view,
    },
    bots::{Contestant, Match},
    game::{
        Direction::{self, Right},
        Player, PlayerKind, Position,
        replay::Playback,
    },
    pilot::{Effort, Pilot, PilotKind},
};

use super::rig::{Rig, Setup};

fn watch(contestant: Contestant, choices: &[(&str, &str)]) -> Setup {
    let watching = Some(Watching {
        contestant,
        loops: false,
    });
    Setup {
        watching,
        ..Setup::with(choices)
    }
}

#[test]
fn the_menus_autopilot_plays_without_a_remembered_second_player() {
    let mut rig = Rig::new(&[("size", "4"), ("rival", "human")]);
    rig.choose(&["Watch the autopilot"]);
    rig.run_out();
    assert_eq!(
        (&*rig.card().title, rig.card().celebration),
        ("Board filled!", None)
    );
    rig.choose(&["Scores"]);
    assert_eq!(rig.labels(), ["Back"]);
}

#[test]
fn a_watched_game_is_the_one_that_the_driver_plays() {
    let greedy = Contestant::Pilot(PilotKind::Greedy, Effort::Normal);
    let mut rig = watch(
        greedy.clone(),
        &[("speed", "5000"), ("twist", "bonus,portals")],
    )
    .start();
    let mut game = rig.app.config().game_to_fit(1).unwrap();
    let mut driver = Match::start(&[Some(greedy)]).unwrap();
    driver.begin(&game).unwrap();
    while !driver.play_route(&mut game).unwrap().is_empty() {}
    rig.run_out();
    assert_eq!(
        (rig.game().moves(), rig.game().snake().body()),
        (game.moves(), game.snake().body())
    );
}

#[test]
fn a_watcher_steps_back_and_on_again_through_the_same_positions() {
    let greedy = Contestant::Pilot(PilotKind::Greedy, Effort::Normal);
    let mut rig = watch(greedy, &[]).start();
    let mut heads = vec![rig.game().snake().head()];
    for _ in 0..4 {
        rig.type_keys(".");
        heads.push(rig.game().snake().head());
    }
    rig.type_keys(",,,");
    assert_eq!(
        (rig.game().snake().head(), rig.app.deadline()),
        (heads[1], None)
    );
    rig.type_keys(". ");
    rig.tick();
    assert_eq!(rig.game().snake().head(), heads[3]);
    rig.run_out();
    let moves = rig.game().moves();
    rig.type_keys(",");
    assert_eq!((rig.game().moves(), rig.view().overlay), (moves - 1, None));
}

#[test]
fn a_replay_credits_whoever_played() {
    let mut rig = Rig::running(&[]);
    rig.run_out();
    rig.type_keys("g");
    let PlatformRequest::SaveGif(mut replay) = rig.app.take_platform_requests().remove(0) else {
        panic!("no GIF");
    };
    replay.assisted = true;
    let bot = Player::named(PlayerKind::Bot, "./bot");
    for (player, badge) in [
        (bot, "./bot"),
        (PlayerKind::Smart.into(), "Autopilot"),
        (PlayerKind::Human.into(), "Assisted"),
    ] {
        replay.players[0] = player;
        let playback = Playback::new(replay.clone().into()).unwrap();
        let config = rig.app.config();
        assert_eq!(
            replay_view(&playback, config.theme(), config.lang)
                .badge
                .unwrap(),
            badge
        );
    }
}

struct Faulty;

impl Pilot for Faulty {
    fn route(&mut self, _: &Position) -> Vec<Direction> {
        panic!("as the test wants")
    }
}

#[test]
#[ignore]
fn a_pilots_panic_ends_the_watch_with_a_message() {
    let (waker, wakes) = mpsc::channel();
    let planner = Box::new(PilotThread::new(Arc::new(move || _ = waker.send(()))));
    let faulty = {
        _ = Faulty;
        Contestant::Pilot(PilotKind::Greedy, Effort::Fast)
    };
    let mut rig = Setup {
        planner,
        ..watch(faulty, &[])
    }
    .start();
    while !rig.app.wants_to_quit() {
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        rig.wait(Duration::ZERO);
    }
    assert!(
        rig.app
            .close()
            .unwrap_err()
            .to_string()
            .contains("the pilot has failed")
    );
}

#[test]
fn a_pilots_panic_hands_a_persons_game_back_and_keeps_it() {
    struct Failing(u32);
    impl Planner for Failing {
        fn request(&mut self, request: PlanRequest) {
            if let PlanRequest::Begin { plan, .. } = request {
                self.0 = plan;
            }
        }

        fn reply(&mut self) -> Option<PlanReply> {
            let route = Err(PlanError::Pilot);
            Some(PlanReply {
                plan: self.0,
                route,
                log: Vec::new(),
            })
        }
    }
    let mut rig = Setup {
        planner: Box::new(Failing(0)),
        ..Setup::with(&[])
    }
    .start();
    rig.steer(&[Right]);
    rig.act(&[Action::Autopilot]);
    assert_eq!(
        rig.message(),
        "The computer player has failed. Your game is saved."
    );
    assert_eq!(rig.archive.resume().unwrap().game().moves(), 1);
    rig.steer(&[Right]);
    assert_eq!(rig.game().moves(), 2);
}

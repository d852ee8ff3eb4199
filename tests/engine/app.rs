//! The app layer, on a clock that the test moves.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use smart_snake::{
    app::{
        Action, App, Choice, Config, Lang, Launch, Opening, Overlay, Preset, SeedChoice,
        StoreRequest, View,
    },
    game::{
        Direction::{self, Down, Left, Right, Up},
        Game, Rules, Walls,
    },
};

const TICK: Duration = Duration::from_millis(125);

struct Rig {
    app: App,
    now: Duration,
    wakes: mpsc::Receiver<()>,
}

impl Rig {
    fn new(settings: Vec<Choice>) -> Self {
        let mut config = Config::new(Rules::default(), Lang::En);
        settings
            .into_iter()
            .for_each(|setting| config.apply(&setting).unwrap());
        let opening = Opening::New(config.game_to_fit(1).unwrap());
        let launch = Launch {
            config,
            seeds: SeedChoice::Fixed(1),
            opening,
            watching: None,
        };
        let ((waker, wakes), now) = (mpsc::channel(), Duration::from_secs(1_800_000_000));
        Self {
            app: App::new(launch, true, Arc::new(move || _ = waker.send(())), now),
            now,
            wakes,
        }
    }

    /// A default game that has made its first move, to the right.
    fn running(settings: Vec<Choice>) -> Self {
        let mut rig = Self::new(settings);
        rig.steer(&[Right]);
        rig
    }

    fn act(&mut self, actions: &[Action]) {
        for &action in actions {
            self.app.act(action, self.now);
            self.app.advance(self.now);
        }
    }

    fn steer(&mut self, directions: &[Direction]) {
        directions
            .iter()
            .for_each(|&direction| self.act(&[Action::Steer { seat: 0, direction }]));
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.app.advance(self.now);
    }

    /// Runs the clock to the next move, waiting for any pilot.
    fn tick(&mut self) -> Direction {
        let moves = self.game().moves();
        while self.game().moves() == moves {
            match self.app.deadline() {
                Some(deadline) => self.now = deadline,
                None => self
                    .wakes
                    .recv_timeout(Duration::from_secs(30))
                    .expect("the game waits for a key"),
            }
            self.app.advance(self.now);
        }
        self.game().snake().heading()
    }

    fn view(&self) -> View<'_> {
        self.app.view(self.now)
    }

    fn game(&self) -> &Game {
        self.view().game
    }

    fn banner(&self) -> Option<String> {
        let Some(Overlay::Banner(banner)) = self.view().overlay else {
            return None;
        };
        Some(banner.title)
    }

    /// Selects the menu's row with this label.
    fn select(&mut self, label: &str) {
        let Some(Overlay::Menu(page)) = self.view().overlay else {
            panic!("no menu")
        };
        self.act(&[Action::Select(
            page.rows
                .iter()
                .position(|row| row.label == label)
                .expect(label),
        )]);
    }
}

#[test]
fn nothing_moves_or_wakes_before_the_first_direction() {
    let mut rig = Rig::new(vec![]);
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
    let mut rig = Rig::running(vec![]);
    rig.steer(&[Left, Right, Up, Up, Down, Left, Up, Right]);
    assert_eq!((rig.view().facing[0], rig.game().moves()), (Up, 1));
    assert_eq!([(); 4].map(|()| rig.tick()), [Up, Left, Up, Up]);
}

#[test]
fn under_the_console_preset_only_the_last_key_of_a_tick_counts() {
    let mut rig = Rig::running(Preset::Console.choices());
    rig.steer(&[Up, Down]);
    assert_eq!([rig.tick(), rig.tick()], [Down, Down]);
    rig.steer(&[Left, Up]);
    assert_eq!(rig.tick(), Down);
}

#[test]
fn missed_ticks_are_not_made_up_and_a_long_gap_pauses() {
    let mut rig = Rig::running(vec![]);
    rig.wait(TICK * 4);
    assert_eq!(
        (rig.game().moves(), rig.app.deadline()),
        (2, Some(rig.now + TICK))
    );
    rig.wait(Duration::from_secs(3600));
    assert_eq!(
        (rig.game().moves(), rig.app.deadline(), rig.banner()),
        (2, None, Some("Paused".into()))
    );
    rig.steer(&[Up]);
    assert_eq!(
        (rig.game().moves(), rig.app.deadline()),
        (2, Some(rig.now + TICK))
    );
}

#[test]
fn small_delays_do_not_slow_the_game() {
    let mut rig = Rig::running(vec![]);
    let start = rig.now;
    rig.wait(TICK + Duration::from_millis(3));
    assert_eq!(rig.app.deadline(), Some(start + TICK * 2));
}

#[test]
fn a_blocked_snake_sleeps_until_it_is_turned_either_way() {
    let mut rig = Rig::running(vec![Choice::new("walls", Walls::Block)]);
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

#[test]
fn keys_at_the_moment_of_death_do_nothing_and_steering_never_restarts() {
    let mut rig = Rig::running(vec![]);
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
    assert_eq!(rig.banner(), Some("Game over".into()));
    rig.act(&[Action::Restart]);
    assert_eq!((rig.banner(), rig.game().moves()), (None, 0));
}

#[test]
fn each_of_two_people_has_a_queue() {
    let mut rig = Rig::running(vec![Choice::new("rival", "human")]);
    rig.act(
        &[(0, Up), (1, Down), (1, Right), (0, Left)]
            .map(|(seat, direction)| Action::Steer { seat, direction }),
    );
    let mut headings = || (rig.tick(), rig.game().snakes()[1].heading());
    assert_eq!([headings(), headings()], [(Up, Down), (Left, Right)]);
}

#[test]
fn a_game_that_the_autopilot_touched_is_assisted_and_is_handed_back_standing() {
    let mut rig = Rig::running(vec![]);
    rig.act(&[Action::Autopilot]);
    while rig.game().snake().score() == 0 {
        rig.tick();
    }
    rig.act(&[Action::Autopilot]);
    assert_eq!(
        (rig.app.deadline(), rig.view().badge),
        (None, Some("Assisted".into()))
    );
    rig.app.take_errands();
    assert!(rig.app.close().unwrap());
    assert!(
        matches!(&rig.app.take_errands()[..], [StoreRequest::File { replay, .. }] if !replay.counts())
    );
}

#[test]
fn a_running_game_is_saved_every_three_seconds() {
    let mut rig = Rig::running(vec![Choice::new("walls", Walls::Wrap)]);
    (0..80).for_each(|_| _ = rig.tick());
    let saves = rig
        .app
        .take_errands()
        .into_iter()
        .filter(|errand| matches!(errand, StoreRequest::Autosave(_)));
    assert_eq!(saves.count(), 3);
}

#[test]
fn new_rules_keep_the_old_game_and_rules_changed_back_change_nothing() {
    for (turns, keeps_playing) in [([Right, Left], true), ([Right, Right], false)] {
        let mut rig = Rig::running(vec![]);
        rig.act(&[Action::Menu]);
        rig.select("Rules");
        rig.act(&[Action::Confirm]);
        rig.select("Walls");
        rig.steer(&turns);
        rig.act(&[Action::Menu, Action::Menu]);
        assert_eq!(rig.game().moves() == 1, keeps_playing);
        assert_eq!(
            rig.game().rules().walls,
            if keeps_playing {
                Walls::Kill
            } else {
                Walls::Wrap
            }
        );
        let is_shelved = |errand: &StoreRequest| {
            matches!(
                errand,
                StoreRequest::File {
                    is_resumable: true,
                    ..
                }
            )
        };
        assert_eq!(
            rig.app.take_errands().iter().any(is_shelved),
            !keeps_playing
        );
    }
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

use std::time::Duration;

use smart_snake::{
    app::{
        Action, App, Banner, Choice, Config, FirstScreen, Key, Lang, Launch, MenuPage, Overlay,
        PilotWorker, Planner, Platform, SeedChoice, View, Watching,
    },
    game::{Direction, Game, Rules},
    pilot::{Effort, PilotKind},
    store::{Archive, Home, Memory},
};

pub const TICK: Duration = Duration::from_millis(125);
pub const DAY: Duration = Duration::from_secs(86_400);

pub struct Rig {
    pub app: App,
    pub now: Duration,
    pub files: Memory,
    pub archive: Archive,
}

/// All that a test may want other than usual.
pub struct Setup {
    pub choices: Vec<Choice>,
    pub seeds: SeedChoice,
    pub first: Option<FirstScreen>,
    pub watching: Option<Watching>,
    pub platform: Platform,
    pub planner: Box<dyn Planner>,
    pub files: Memory,
    pub now: Duration,
}

impl Setup {
    pub fn with(choices: &[(&str, &str)]) -> Self {
        Self {
            choices: choices
                .iter()
                .map(|(key, value)| Choice::new(key, value))
                .collect(),
            seeds: SeedChoice::Fixed(1),
            first: None,
            watching: None,
            platform: Platform::desktop(false),
            planner: Box::<PilotWorker>::default(),
            files: Memory::default(),
            now: Duration::from_secs(1_800_000_000),
        }
    }

    pub fn start(self) -> Rig {
        let mut archive = Archive::new(self.files.clone(), Home::at("home".into()));
        let mut config = Config::new(Rules::default(), Lang::En);
        archive.load_settings(&mut config).unwrap();
        for choice in &self.choices {
            config.apply(choice).unwrap();
        }
        let game = config.game_to_fit(self.seeds.seed(self.now)).unwrap();
        let launch = Launch {
            config,
            seeds: self.seeds,
            opening: self.first.unwrap_or(FirstScreen::New(game)),
            watching: self.watching,
        };
        let mut rig = Rig {
            app: App::new(launch, self.platform, self.planner, self.now),
            now: self.now,
            files: self.files,
            archive,
        };
        rig.wait(Duration::ZERO);
        rig
    }
}

impl Rig {
    pub fn new(choices: &[(&str, &str)]) -> Self {
        Setup::with(choices).start()
    }

    /// A game that has made its first move, to the right.
    pub fn running(choices: &[(&str, &str)]) -> Self {
        let mut rig = Self::new(choices);
        rig.steer(&[Direction::Right]);
        rig
    }

    /// Quits. The result starts the program again on the same files, a second later.
    pub fn quit(mut self) -> Setup {
        self.app.close().unwrap();
        self.answer_store();
        Setup {
            files: self.files,
            now: self.now + Duration::from_secs(1),
            ..Setup::with(&[])
        }
    }

    fn answer_store(&mut self) {
        for request in self.app.take_store_requests() {
            for reply in self.archive.answer(request) {
                self.app.receive(reply);
            }
        }
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.app.advance(self.now);
        self.answer_store();
        self.app.advance(self.now);
    }

    pub fn act(&mut self, actions: &[Action]) {
        for &action in actions {
            self.app.act(action, self.now);
            self.wait(Duration::ZERO);
        }
    }

    pub fn press(&mut self, key: Key) {
        self.app.press(key, self.now);
        self.wait(Duration::ZERO);
    }

    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(Key::Char(key));
        }
    }

    pub fn steer(&mut self, directions: &[Direction]) {
        for &direction in directions {
            self.act(&[Action::Steer { seat: 0, direction }]);
        }
    }

    /// Runs the clock to the next move, and returns the first snake's heading.
    pub fn tick(&mut self) -> Direction {
        let moves = self.game().moves();
        while self.game().moves() == moves {
            let deadline = self.app.deadline().expect("the game waits for a key");
            self.wait(deadline - self.now);
        }
        self.game().snake().heading()
    }

    /// Steers the first snake by keys, as well as the smart pilot would, until `is_done` or the end.
    pub fn play_until(&mut self, is_done: impl Fn(&Game) -> bool) {
        let mut pilot = PilotKind::Smart.pilot(Effort::Fast);
        let mut route = Vec::new();
        while !is_done(self.game()) && self.game().outcome().is_none() {
            let moves = self.game().moves();
            if route.is_empty() || !self.game().events().is_empty() {
                route = pilot.route(&self.game().position(0));
            }
            self.steer(&[route.remove(0)]);
            if self.game().moves() == moves {
                self.tick();
            }
        }
    }

    pub fn eat(&mut self, score: usize) {
        self.play_until(|game| game.snake().score() >= score);
    }

    /// Lets the game run to its end, and waits until keys count again.
    pub fn run_out(&mut self) {
        while self.game().outcome().is_none() {
            self.tick();
        }
        self.wait(Duration::from_secs(1));
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now)
    }

    pub fn game(&self) -> &Game {
        self.view().game
    }

    pub fn message(&self) -> String {
        self.view().message.unwrap_or_default()
    }

    pub fn stat(&self, label: &str) -> u64 {
        let stats = self.view().stats;
        stats
            .iter()
            .find(|stat| stat.label == label)
            .expect(label)
            .value
    }

    pub fn card(&self) -> Banner {
        match self.view().overlay {
            Some(Overlay::Banner(card)) => card,
            other => panic!("no card, but {other:?}"),
        }
    }

    pub fn page(&self) -> MenuPage {
        match self.view().overlay {
            Some(Overlay::Menu(page)) => page,
            other => panic!("no menu, but {other:?}"),
        }
    }

    pub fn labels(&self) -> Vec<String> {
        self.page().rows.into_iter().map(|row| row.label).collect()
    }

    pub fn lit_label(&self) -> String {
        self.labels().remove(self.page().selected)
    }

    /// Selects the menu's first row with this label, and returns its value.
    pub fn select(&mut self, label: &str) -> String {
        let labels = self.labels();
        let row = labels.iter().position(|other| other == label);
        let row = row.unwrap_or_else(|| panic!("no {label} in {labels:?}"));
        self.act(&[Action::Select(row)]);
        self.page().rows.remove(row).value
    }

    /// Opens the menu unless it is open, and chooses these rows one after another.
    pub fn choose(&mut self, labels: &[&str]) {
        if !matches!(self.view().overlay, Some(Overlay::Menu(_))) {
            self.act(&[Action::Menu]);
        }
        for label in labels {
            self.select(label);
            self.act(&[Action::Confirm]);
        }
    }
}

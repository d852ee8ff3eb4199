//! The app: a round, the screens that lie over it, and how keys and time reach the top one.

use std::{mem, time::Duration};

use super::{
    Action, Config, FirstScreen, Key, Launch, Planner, Platform, PlatformRequest, SeedChoice,
    Sound, StoreReply, StoreRequest, Watching,
    cache::StoreCache,
    menu::{Menu, MenuState, Page},
    notices::Notices,
    plan::Plan,
    play::Standing,
    round::Round,
    series::Series,
    viewer::Viewer,
};
use crate::{
    game::replay::{Playback, Recording},
    journey::Daily,
    text::Message,
};

/// The whole program but for its screen, its clock, its files and its threads.
pub struct App {
    pub(super) config: Config,
    pub(super) platform: Platform,
    pub(super) watching: Option<Watching>,
    pub(super) seeds: SeedChoice,
    /// Known ahead, so that the menu previews the very game that it starts.
    pub(super) next_seed: u64,
    pub(super) today: Daily,
    pub(super) series: Series,
    pub(super) round: Round,
    pub(super) standing: Standing,
    pub(super) plan: Plan,
    pub(super) shows_route: bool,
    /// What covers the round, which waits meanwhile. The last one gets the keys.
    pub(super) screens: Vec<Screen>,
    pub(super) menu_state: MenuState,
    pub(super) cache: StoreCache,
    pub(super) notices: Notices,
    /// What is printed on keys that are read by their place.
    pub(super) key_labels: Vec<(Key, char)>,
    pub(super) outbox: Outbox,
}

pub(super) enum Screen {
    Menu(Menu),
    Viewer(Box<Viewer>),
}

impl Screen {
    pub fn is_viewer(&self) -> bool {
        matches!(self, Self::Viewer(_))
    }
}

/// What the front end has yet to collect.
#[derive(Default)]
pub(super) struct Outbox {
    pub store: Vec<StoreRequest>,
    pub platform: Vec<PlatformRequest>,
    pub sounds: Vec<Sound>,
    pub wants_to_quit: bool,
    pub failure: Option<Message>,
}

impl App {
    pub fn new(
        launch: Launch,
        platform: Platform,
        planner: Box<dyn Planner>,
        now: Duration,
    ) -> Self {
        let Launch {
            config,
            seeds,
            opening,
            watching,
        } = launch;
        let next_seed = seeds.seed(now);
        // Every first screen has a round beneath it. This one has no moves, so it is never stored.
        let game = match &opening {
            FirstScreen::New(game) => game.clone(),
            _ => super::play::blank_game(),
        };
        let line_up = vec![None; game.snakes().len()];
        let mut app = Self {
            config,
            platform,
            watching,
            seeds,
            next_seed,
            today: Daily::at(now),
            series: Series::Own,
            round: Round::new(Recording::new(game, 0), line_up),
            standing: Standing::default(),
            plan: Plan::new(planner),
            shows_route: false,
            screens: Vec::new(),
            menu_state: MenuState::default(),
            cache: StoreCache::default(),
            notices: Notices::default(),
            key_labels: Vec::new(),
            outbox: Outbox::default(),
        };
        match opening {
            FirstScreen::Replay(playback) => {
                app.start_series(Series::Own, now);
                let mut viewer = Viewer::new(playback, now);
                viewer.is_first_screen = true;
                app.screens.push(Screen::Viewer(Box::new(viewer)));
            }
            FirstScreen::Journey => {
                app.start_series(Series::Own, now);
                app.open(FirstScreen::Journey, now);
            }
            other => app.open(other, now),
        }
        app
    }

    /// Shows something that has come from outside, such as a link. The game on screen is kept.
    pub fn open(&mut self, screen: FirstScreen, now: Duration) {
        match screen {
            FirstScreen::New(game) => self.start_own_game(game, now),
            FirstScreen::Resumed(recording) => self.resume(recording, now),
            FirstScreen::Replay(playback) => self.open_viewer(playback, now),
            FirstScreen::Stage(stage) => self.start_series(Series::Stage(stage), now),
            FirstScreen::Journey => self.open_menu_at(Page::Journey),
            FirstScreen::Daily => self.start_series(Series::Daily, now),
            FirstScreen::Challenge(challenge) => {
                self.start_series(Series::Challenge(challenge), now)
            }
        }
    }

    pub(super) fn open_viewer(&mut self, playback: Playback, now: Duration) {
        self.pause_top_screen();
        let viewer = Viewer::new(playback, now);
        self.screens.push(Screen::Viewer(Box::new(viewer)));
    }

    pub(super) fn pause_top_screen(&mut self) {
        match self.screens.last_mut() {
            Some(Screen::Viewer(viewer)) => viewer.pace.stop(),
            Some(Screen::Menu(_)) => {}
            None => self.round.pause(),
        }
    }

    /// Goes back to the screen beneath. Programs play on at once, and people are waited for.
    pub(super) fn close_top_screen(&mut self, now: Duration) {
        self.screens.pop();
        if self.screens.is_empty() && !self.round.has_people() {
            self.round.go_on(now);
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Says whether the player last used a finger.
    pub fn set_touch(&mut self, is_touch: bool) {
        self.platform.is_touch = is_touch;
    }

    /// Says what is printed on a key that is read by its place, so that hints can name it.
    pub fn label_key(&mut self, key: Key, label: char) {
        self.key_labels.retain(|&(other, _)| other != key);
        self.key_labels.push((key, label));
    }

    /// How many people share the keys or the touch screen now.
    pub fn people(&self) -> usize {
        if self.screens.is_empty() {
            self.round.keyed_seats().len()
        } else {
            1
        }
    }

    /// What [`App::press`] would do with this key now.
    pub fn action_of(&self, key: Key) -> Option<Action> {
        match self.menu_state.rebinding {
            Some(_) => None,
            None => self.config.keys.action_among(key, self.people()),
        }
    }

    /// A held key runs through a menu, a replay or the speeds, but never steers a snake or flips a
    /// switch twice.
    pub fn repeats(&self, key: Key) -> bool {
        match self.action_of(key) {
            Some(Action::Steer { .. }) => !self.screens.is_empty(),
            Some(Action::Faster | Action::Slower | Action::Step | Action::StepBack) => true,
            _ => false,
        }
    }

    pub fn press(&mut self, key: Key, now: Duration) {
        if let Some(action) = self.menu_state.rebinding.take() {
            self.rebind(key, action);
        } else if let Some(action) = self.action_of(key) {
            self.act(action, now);
        } else if matches!(key, Key::Char(letter) if letter.is_alphabetic() && !letter.is_ascii()) {
            self.tell("use-latin-letters");
        }
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        if !matches!(action, Action::Select(_)) {
            self.notices.dismiss();
        }
        match (action, self.screens.last()) {
            (Action::Quit, _) => self.outbox.wants_to_quit |= self.platform.can_quit,
            (Action::Mute, _) => self.toggle_sound(),
            (_, Some(Screen::Menu(_))) => self.act_in_menu(action, now),
            (_, Some(Screen::Viewer(_))) => self.act_in_viewer(action, now),
            (_, None) => self.act_in_round(action, now),
        }
    }

    fn act_in_viewer(&mut self, action: Action, now: Duration) {
        let Some(Screen::Viewer(viewer)) = self.screens.last_mut() else {
            return;
        };
        match action {
            Action::Menu if viewer.is_first_screen => self.open_menu_at(Page::Main),
            Action::Menu => self.close_top_screen(now),
            Action::Help => self.open_menu_at(Page::Help),
            Action::Gif => {
                let replay = viewer.playback.replay().clone();
                self.save_gif(replay);
            }
            Action::Share if self.platform.can_share => {
                self.outbox.platform.push(PlatformRequest::Share {
                    replay: viewer.playback.replay().clone(),
                    challenge: None,
                });
            }
            _ => viewer.act(action, now),
        }
    }

    /// The player cannot see the board or reach the keys, so a person's game waits for a key.
    pub fn interrupt(&mut self) {
        if self.round.has_people() {
            self.round.pause();
        }
        self.remember_choices();
    }

    /// Nobody is looking, so programs and replays wait too.
    pub fn hide(&mut self) {
        self.pause_top_screen();
        self.interrupt();
    }

    /// Does all that is due by `now`. Call it after each action and each wake-up.
    pub fn advance(&mut self, now: Duration) {
        self.today = Daily::at(now);
        match self.screens.last_mut() {
            Some(Screen::Viewer(viewer)) => viewer.advance(&mut self.outbox.sounds, now),
            Some(Screen::Menu(_)) => self.refresh_preview(now),
            None => self.advance_round(now),
        }
        self.autosave(now);
        self.notices.advance(self.deadline().is_some(), now);
    }

    /// When to advance next if nothing else happens. A game that waits has no deadline.
    pub fn deadline(&self) -> Option<Duration> {
        match self.screens.last() {
            Some(Screen::Viewer(viewer)) => viewer.pace.due(),
            Some(Screen::Menu(_)) => None,
            None => self.round.deadline().or(self.loop_time()),
        }
    }

    /// Shows a piece of news at once.
    pub fn tell(&mut self, message: impl Into<Message>) {
        self.notices.show(self.config.lang.say(message));
    }

    pub fn receive(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Warning(warning) => self.notices.queue(self.config.lang.say(warning)),
            StoreReply::Best { started, score } => {
                if started == self.round.recording.started {
                    self.standing.best_of_others = Some(score);
                }
            }
            list => {
                self.cache.receive(list);
                self.forget_preview();
            }
        }
    }

    /// What the app wants done to the player's files, in order.
    pub fn take_store_requests(&mut self) -> Vec<StoreRequest> {
        mem::take(&mut self.outbox.store)
    }

    pub fn take_platform_requests(&mut self) -> Vec<PlatformRequest> {
        mem::take(&mut self.outbox.platform)
    }

    /// What to play since the last call, each sound once.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let mut sounds = mem::take(&mut self.outbox.sounds);
        sounds.sort_by_key(|&sound| sound as u8);
        sounds.dedup();
        if !self.has_sound() {
            sounds.clear();
        }
        sounds
    }

    pub fn has_sound(&self) -> bool {
        if self.platform.is_terminal {
            self.config.terminal_sound
        } else {
            self.config.sound
        }
    }

    pub fn wants_to_quit(&self) -> bool {
        self.outbox.wants_to_quit
    }

    /// Files the game on screen. Returns whether it was saved for later, or why its program failed.
    pub fn close(&mut self) -> Result<bool, Message> {
        self.remember_choices();
        let is_saved = self.put_round_away(true);
        self.outbox.failure.take().map_or(Ok(is_saved), Err)
    }

    /// Warnings that there has been no time to show.
    pub fn take_unshown_notices(&mut self) -> impl Iterator<Item = String> {
        self.notices.take_waiting()
    }
}

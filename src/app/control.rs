//! The app's state, and how actions and time change it from one game to the next.

use std::{collections::VecDeque, time::Duration};

use super::{
    Action, Config, Key, SeedChoice, Sound, StoreReply, StoreRequest, Waker,
    menu::Menu,
    round::{Phase, Round},
    thinker::Thinker,
    viewer::Viewer,
};
use crate::{
    bots::{BotError, Contestant},
    game::{
        Direction, Game,
        replay::{Playback, Recording, Replay},
    },
    pilot::{Effort, PilotKind},
};

/// Keys that were meant for a snake that has just died do nothing for this long.
const MOURNING: Duration = Duration::from_millis(400);
const AUTOSAVE_EVERY: Duration = Duration::from_secs(3);
const LOOP_AFTER: Duration = Duration::from_secs(3);
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// How the app is to start.
pub struct Launch {
    pub config: Config,
    pub seeds: SeedChoice,
    pub opening: Opening,
    pub watching: Option<Watching>,
}

/// The first thing on screen.
pub enum Opening {
    New(Game),
    /// Shown paused.
    Resumed(Recording),
    Replay(Playback),
}

/// Every game starts with a program at the wheel.
pub struct Watching {
    pub contestant: Contestant,
    /// Whether a new game follows each by itself.
    pub loops: bool,
}

#[derive(Default)]
pub(super) struct Library {
    pub best: usize,
    pub scores: Vec<Vec<std::sync::Arc<Replay>>>,
    pub unfinished: Vec<std::sync::Arc<Replay>>,
    pub levels: Vec<super::NamedLevel>,
}

pub(super) struct Notice {
    pub sentence: String,
    /// Set once it is on screen.
    until: Option<Duration>,
}

/// The whole program but for its screen, its clock and its files.
pub struct App {
    pub(super) config: Config,
    pub(super) seeds: SeedChoice,
    /// Known ahead, so that the menu previews the very game that it starts.
    pub(super) next_seed: u64,
    pub(super) watching: Option<Watching>,
    pub(super) thinker: Thinker,
    pub(super) round: Round,
    pub(super) viewer: Option<Viewer>,
    pub(super) menu: Option<Menu>,
    /// The list of scores from which the viewer was opened.
    pub(super) menu_behind_viewer: Option<Menu>,
    pub(super) library: Library,
    pub(super) errands: Vec<StoreRequest>,
    pub(super) notice: Option<Notice>,
    pub(super) shows_route: bool,
    /// Whether the front end has motion to reduce.
    pub(super) is_animated: bool,
    pub(super) wants_to_quit: bool,
    later_notices: VecDeque<String>,
    best_wanted: Option<Replay>,
    /// The time and the moves of the round's last save.
    saved: (Duration, u64),
    failure: Option<BotError>,
    sounds: Vec<Sound>,
    pub(super) key_labels: Vec<(Key, char)>,
}

impl App {
    pub(super) const AUTOPILOT: Contestant = Contestant::Pilot(PilotKind::Smart, Effort::Normal);

    pub fn new(launch: Launch, is_animated: bool, waker: Waker, now: Duration) -> Self {
        let Launch {
            config,
            seeds,
            opening,
            watching,
        } = launch;
        let record = |game| {
            let mut recording = Recording::new(game, now.as_nanos() as u64);
            recording.players = config.players();
            recording
        };
        let (recording, viewer) = match opening {
            Opening::New(game) => (record(game), None),
            Opening::Resumed(recording) => (recording, None),
            Opening::Replay(playback) => (
                record(playback.game().clone()),
                Some(Viewer::new(playback, now)),
            ),
        };
        let contestant = watching
            .as_ref()
            .map_or(Self::AUTOPILOT, |watching| watching.contestant.clone());
        let was_cut = recording.game().moves() == 0
            && viewer.is_none()
            && config.was_cut_for(recording.game());
        let mut app = Self {
            config,
            seeds,
            next_seed: 0,
            watching,
            thinker: Thinker::new(contestant, waker),
            round: Round::new(recording),
            viewer,
            menu: None,
            menu_behind_viewer: None,
            library: Library::default(),
            errands: Vec::new(),
            notice: None,
            shows_route: false,
            is_animated,
            wants_to_quit: false,
            later_notices: VecDeque::new(),
            best_wanted: None,
            saved: Default::default(),
            failure: None,
            sounds: Vec::new(),
            key_labels: Vec::new(),
        };
        app.greet_round(now);
        if was_cut {
            app.tell("cut-to-fit");
        }
        app
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn label_key(&mut self, key: Key, label: char) {
        self.key_labels.retain(|&(other, _)| other != key);
        self.key_labels.push((key, label));
    }

    pub fn wants_to_quit(&self) -> bool {
        self.wants_to_quit
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        if self
            .notice
            .as_ref()
            .is_some_and(|notice| notice.until.is_some())
            && !matches!(action, Action::Select(_))
        {
            self.notice = None;
        }
        if action == Action::Quit {
            self.wants_to_quit = true;
        } else if let Some(menu) = self.menu.take() {
            self.menu = self.act_in_menu(menu, action, now);
        } else if let Some(viewer) = &mut self.viewer {
            match (action, self.menu_behind_viewer.is_some()) {
                (Action::Menu, true) => {
                    (self.viewer, self.menu) = (None, self.menu_behind_viewer.take())
                }
                (Action::Menu, false) => self.open_menu(),
                _ => viewer.act(action, now),
            }
        } else {
            self.act_in_round(action, now);
        }
    }

    fn act_in_round(&mut self, action: Action, now: Duration) {
        let round = &mut self.round;
        let is_watched = round.people().is_empty();
        match (action, round.phase) {
            (_, Phase::Over(since)) if !is_watched && now < since + MOURNING => {}
            (Action::Restart, _) | (Action::Pause | Action::Confirm, Phase::Over(_)) => {
                self.restart(now)
            }
            (Action::Menu, _) => self.open_menu(),
            (Action::Pause, Phase::Running) => round.pause(),
            (Action::Pause | Action::Confirm, _) => round.go_on(now),
            (Action::Autopilot, _) => round.set_piloted(!round.is_piloted(), now),
            (Action::Route, _) => self.shows_route = !self.shows_route,
            (Action::Steer { seat, direction }, _) if !is_watched => {
                round.steer(seat, direction, self.config.steering, now);
            }
            (
                Action::Faster
                | Action::Steer {
                    direction: Direction::Up,
                    ..
                },
                _,
            ) if is_watched => {
                round.pace.change_speed(true, round.recording.game(), now);
            }
            (
                Action::Slower
                | Action::Steer {
                    direction: Direction::Down,
                    ..
                },
                _,
            ) if is_watched => {
                round.pace.change_speed(false, round.recording.game(), now);
            }
            (Action::Step, _) if is_watched => round.step_once(),
            _ => {}
        }
    }

    /// The player cannot see the board or reach the keys, so a person's game waits for a key.
    pub fn interrupt(&mut self) {
        if !self.round.people().is_empty() {
            self.round.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        self.round.pause();
        if let Some(viewer) = &mut self.viewer {
            viewer.pace.stop();
        }
    }

    /// Does all that is due by `now`. Call it after each action and each wake-up.
    pub fn advance(&mut self, now: Duration) {
        self.rotate_notices(now);
        if let Some(viewer) = &mut self.viewer {
            return viewer.advance(now);
        }
        if self.loop_time().is_some_and(|time| time <= now) {
            if let SeedChoice::Fixed(seed) = &mut self.seeds {
                *seed = seed.wrapping_add(1);
                self.next_seed = *seed;
            }
            self.restart(now);
        }
        let was_over = self.round.is_over();
        match self.round.advance(&mut self.thinker, now) {
            Ok(false) => {}
            Ok(true) if self.watching.is_some() => self.round.end(now),
            Ok(true) => {
                self.round.set_piloted(false, now);
                self.tell("stuck");
            }
            Err(error) => (self.failure, self.wants_to_quit) = (Some(error), true),
        }
        if self.shows_route {
            self.round.look_ahead();
        }
        if self.round.is_over() && !was_over {
            self.file_round(false);
        }
        self.autosave(now);
    }

    /// When to advance next if nothing else happens. A game that waits has no deadline.
    pub fn deadline(&self) -> Option<Duration> {
        match &self.viewer {
            Some(viewer) => viewer.pace.due(),
            None => self.round.pace.due().or(self.loop_time()),
        }
    }

    fn loop_time(&self) -> Option<Duration> {
        let Phase::Over(since) = self.round.phase else {
            return None;
        };
        (self.watching.as_ref()?.loops && self.menu.is_none()).then_some(since + LOOP_AFTER)
    }

    /// Gives up the game on screen and starts another.
    pub(super) fn restart(&mut self, now: Duration) {
        if !self.round.is_over() {
            self.file_round(false);
        }
        self.start_round(now);
    }

    /// Puts the game on screen away for later. Returns whether there was anything to keep.
    pub(super) fn shelve_round(&mut self) -> bool {
        let is_kept = self.is_worth_saving();
        if !self.round.is_over() {
            self.file_round(is_kept);
        }
        if is_kept {
            self.tell("game-kept");
        }
        is_kept
    }

    pub(super) fn start_round(&mut self, now: Duration) {
        // Scattered obstacles can leave one seed without room, where the seed of the game on screen had it.
        let fallback = || Game::new(self.round.game().rules().clone(), self.round.game().seed());
        let game = self
            .config
            .game_to_fit(self.next_seed)
            .or_else(|_| fallback())
            .expect("it was played before");
        let started = (now.as_nanos() as u64).max(self.round.recording.started.saturating_add(1));
        let mut recording = Recording::new(game, started);
        recording.players = self.config.players();
        self.begin(recording, now);
    }

    pub(super) fn begin(&mut self, recording: Recording, now: Duration) {
        let speed = self
            .round
            .pace
            .chosen_speed
            .filter(|_| self.watching.is_some());
        self.round = Round::new(recording);
        self.round.pace.chosen_speed = speed;
        self.greet_round(now);
    }

    fn greet_round(&mut self, now: Duration) {
        self.next_seed = self.seeds.seed(now + Duration::from_nanos(1));
        self.saved = (now, self.round.game().moves());
        self.look_up_best(&self.round.recording.replay());
        if self.watching.is_some() {
            self.round.set_piloted(true, now);
        }
    }

    fn is_worth_saving(&self) -> bool {
        self.watching.is_none() && !self.round.is_over() && self.round.game().moves() > 0
    }

    fn autosave(&mut self, now: Duration) {
        let (saved_at, saved_moves) = self.saved;
        let is_due = now >= saved_at + AUTOSAVE_EVERY
            || self.round.phase != Phase::Running
            || self.round.waits_at_wall();
        if is_due && self.is_worth_saving() && self.round.game().moves() != saved_moves {
            self.saved = (now, self.round.game().moves());
            self.errands
                .push(StoreRequest::Autosave(self.round.recording.replay()));
        }
    }

    fn file_round(&mut self, is_resumable: bool) {
        self.errands.push(StoreRequest::File {
            replay: self.round.recording.replay(),
            is_resumable,
        });
        self.errands
            .extend(self.best_wanted.clone().map(StoreRequest::FindBest));
    }

    fn look_up_best(&mut self, rules: &Replay) {
        if self.best_wanted.as_ref() != Some(rules) {
            self.library.best = 0;
            self.best_wanted = Some(rules.clone());
            self.errands.push(StoreRequest::FindBest(rules.clone()));
        }
    }

    /// Files the game on screen. Returns whether it was saved for later, or why its bot failed.
    pub fn close(&mut self) -> Result<bool, BotError> {
        self.best_wanted = None;
        let is_saved = self.shelve_round();
        self.failure.take().map_or(Ok(is_saved), Err)
    }

    /// What the app wants done to the player's files, in order.
    pub fn take_errands(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.errands)
    }

    pub fn receive(&mut self, report: StoreReply) {
        match report {
            StoreReply::Best { score, .. } => self.library.best = score,
            StoreReply::Tables(tables) => {
                self.library.scores.clear();
                let ids = tables.into_iter().map(|table| table.id);
                self.errands.extend(ids.map(StoreRequest::OpenTable));
            }
            StoreReply::Scores(_, games) => self
                .library
                .scores
                .push(games.into_iter().map(|game| game.replay).collect()),
            StoreReply::Unfinished(games) => {
                self.library.unfinished = games.into_iter().map(|game| game.replay).collect()
            }
            StoreReply::Levels(levels) => self.library.levels = levels,
            StoreReply::Progress(_) | StoreReply::Dailies(_) => {}
            StoreReply::Warning(warning) => {
                self.later_notices.push_back(self.config.lang.say(warning))
            }
        }
    }

    /// Trouble that there has been no time to show.
    pub fn take_unshown_notices(&mut self) -> impl Iterator<Item = String> {
        self.later_notices.drain(..)
    }

    pub(super) fn tell(&mut self, text: &'static str) {
        self.notice = Some(Notice {
            sentence: self.config.lang.say(text),
            until: None,
        });
    }

    /// A notice has no deadline of its own, so a waiting game keeps it until the next key.
    fn rotate_notices(&mut self, now: Duration) {
        let is_moving = self.deadline().is_some();
        self.notice
            .take_if(|notice| is_moving && notice.until.is_some_and(|until| until <= now));
        if self.notice.is_none() {
            self.notice = self.later_notices.pop_front().map(|sentence| Notice {
                sentence,
                until: None,
            });
        }
        if let Some(notice) = &mut self.notice {
            notice.until.get_or_insert(now + NOTICE_TIME);
        }
    }
}

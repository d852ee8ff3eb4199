//! The app with a clock and the player's files: what the terminal and the window both drive.

use std::{
    io::{self, Write},
    time::{Duration, Instant, SystemTime},
};

use crate::{
    app::{Action, App, Config, Key, Launch, Sound, View, Waker},
    bots,
    store::{Archive, StoreWorker},
};

/// The wall clock gets this far ahead of the steady one only if the machine slept.
const SLEEP: Duration = Duration::from_secs(1);

/// The time since 1970.
pub fn wall_clock() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub struct Session {
    app: App,
    keeper: StoreWorker,
    /// An instant, and the app's time at it.
    origin: (Instant, Duration),
}

impl Session {
    /// `waker` must make the front end call [`Session::advance`] soon. `is_animated` is whether it draws motion.
    pub fn new(launch: Launch, archive: Archive, is_animated: bool, waker: Waker) -> Self {
        let origin = (Instant::now(), wall_clock());
        Self {
            app: App::new(launch, is_animated, waker.clone(), origin.1),
            keeper: StoreWorker::new(archive, waker),
            origin,
        }
    }

    fn now(&self) -> Duration {
        self.origin.1 + self.origin.0.elapsed()
    }

    pub fn config(&self) -> &Config {
        self.app.config()
    }

    /// What [`Session::press`] would do with this key now.
    pub fn action_of(&self, key: Key) -> Option<Action> {
        self.config().keys.action(key)
    }

    pub fn press(&mut self, key: Key) {
        if let Some(action) = self.config().keys.action(key) {
            self.act(action);
        }
    }

    pub fn act(&mut self, action: Action) {
        self.app.act(action, self.now());
    }

    /// See [`App::interrupt`].
    pub fn interrupt(&mut self) {
        self.app.interrupt();
    }

    /// Call it after keys and wake-ups and at the deadline, and then draw.
    pub fn advance(&mut self) {
        // The steady clock stands still in a sleep, and the app must see the gap.
        self.origin.1 += wall_clock()
            .checked_sub(self.now())
            .filter(|&gap| gap > SLEEP)
            .unwrap_or_default();
        self.keeper
            .replies()
            .for_each(|report| self.app.receive(report));
        self.app.advance(self.now());
        self.send_errands();
    }

    fn send_errands(&mut self) {
        self.app
            .take_errands()
            .into_iter()
            .for_each(|errand| self.keeper.send(errand));
    }

    /// What to play since the last call. Call it after [`Session::advance`].
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.app.take_sounds()
    }

    /// Says what is printed on a key that is read by its place, so that hints can name it.
    pub fn label_key(&mut self, key: Key, label: char) {
        self.app.label_key(key, label);
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now())
    }

    /// When to advance if nothing happens before. With `None`, only a key or a wake-up changes anything.
    pub fn deadline(&self) -> Option<Instant> {
        self.app
            .deadline()
            .map(|time| self.origin.0 + time.saturating_sub(self.origin.1))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.app.wants_to_quit()
    }

    /// Ends any bot, stores the game, and says on standard error what there was no time to show.
    pub fn close(mut self) -> anyhow::Result<()> {
        bots::stop_all();
        let closed = self.app.close();
        self.send_errands();
        let (mut archive, reports) = self.keeper.finish();
        reports
            .into_iter()
            .for_each(|report| self.app.receive(report));
        let lang = self.app.config().lang;
        let farewell =
            (matches!(closed, Ok(true)) && archive.can_save()).then(|| lang.say("game-saved"));
        for line in self.app.take_unshown_notices().chain(farewell) {
            // The terminal may be gone.
            writeln!(io::stderr(), "{line}").ok();
        }
        closed?;
        archive.recorded()
    }
}

//! The app with a clock, threads and the player's files: what the terminal and the window both drive.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant, SystemTime},
};

use super::{export, signals};
use crate::{
    app::{
        Action, App, Config, Key, Launch, PilotThread, Platform, PlatformRequest, View, Waker,
        wording,
    },
    bots,
    game::replay::{Playback, Replay},
    msg,
    store::{Archive, StoreWorker, write_whole},
    text::{Message, printable},
};

/// The wall clock gets this far ahead of the steady one only if the machine slept.
const SLEEP: Duration = Duration::from_secs(1);

/// The time since 1970.
pub fn wall_clock() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub struct Session {
    app: App,
    store: StoreWorker,
    /// An instant, and the app's time at it.
    origin: (Instant, Duration),
    waker: Waker,
    #[cfg(feature = "window")]
    speaker: super::sound::Speaker,
    gif_folder: PathBuf,
    /// Each GIF that is being made will tell here how it went.
    gifs: Vec<Receiver<Message>>,
    /// News of GIFs, to be repeated at the end where their names can be copied.
    gif_news: Vec<Message>,
}

impl Session {
    /// `waker` must make the front end call [`Session::advance`] soon.
    pub fn new(launch: Launch, archive: Archive, platform: Platform, waker: Waker) -> Self {
        let origin = (Instant::now(), wall_clock());
        let planner = Box::new(PilotThread::new(waker.clone()));
        Self {
            app: App::new(launch, platform, planner, origin.1),
            gif_folder: archive.home().gifs(),
            store: StoreWorker::new(archive, waker.clone()),
            origin,
            waker,
            #[cfg(feature = "window")]
            speaker: Default::default(),
            gifs: Vec::new(),
            gif_news: Vec::new(),
        }
    }

    fn now(&self) -> Duration {
        self.origin.1 + self.origin.0.elapsed()
    }

    pub fn config(&self) -> &Config {
        self.app.config()
    }

    /// See [`App::repeats`].
    pub fn repeats(&self, key: Key) -> bool {
        self.app.repeats(key)
    }

    pub fn press(&mut self, key: Key) {
        self.app.press(key, self.now());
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
        let gap = wall_clock().saturating_sub(self.now());
        if gap > SLEEP {
            self.origin.1 += gap;
        }
        for reply in self.store.replies() {
            self.app.receive(reply);
        }
        self.gifs.retain(|gif| {
            let Ok(news) = gif.try_recv() else {
                return true;
            };
            self.app.tell(news.clone());
            self.gif_news.push(news);
            false
        });
        self.app.advance(self.now());
        for _sound in self.app.take_sounds() {
            #[cfg(feature = "window")]
            self.speaker.play(_sound);
        }
        self.send_requests();
    }

    fn send_requests(&mut self) {
        for request in self.app.take_store_requests() {
            self.store.send(request);
        }
        for request in self.app.take_platform_requests() {
            if let PlatformRequest::SaveGif(replay) = request {
                self.start_gif(replay);
            }
        }
    }

    fn start_gif(&mut self, replay: Replay) {
        let (sender, news) = mpsc::channel();
        self.gifs.push(news);
        let path = self.gif_folder.join(wording::file_stem(&replay) + ".gif");
        let config = self.config().clone();
        let waker = self.waker.clone();
        thread::spawn(move || {
            let news = match write_gif(replay, &config, &path) {
                Ok(()) => msg!("gif-saved", file = printable(&path.to_string_lossy())),
                Err(error) => msg!("gif-failed", cause = error.to_string()),
            };
            sender.send(news).ok();
            waker();
        });
    }

    /// See [`App::label_key`].
    pub fn label_key(&mut self, key: Key, label: char) {
        self.app.label_key(key, label);
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now())
    }

    /// When to advance if nothing happens before. With `None`, only a key or a wake-up changes anything.
    pub fn deadline(&self) -> Option<Instant> {
        let deadline = self.app.deadline()?;
        Some(self.origin.0 + deadline.saturating_sub(self.origin.1))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.app.wants_to_quit()
    }

    /// Ends any bot, stores the game, and says on standard error what is worth keeping or was not shown.
    pub fn close(mut self) -> anyhow::Result<()> {
        bots::stop_all();
        let closed = self.app.close();
        self.send_requests();
        let (mut archive, replies) = self.store.finish();
        for reply in replies {
            self.app.receive(reply);
        }
        self.gif_news
            .extend(self.gifs.iter().filter_map(|gif| gif.recv().ok()));

        signals::limit_last_words();
        let lang = self.app.config().lang;
        let mut lines: Vec<String> = self.app.take_unshown_notices().collect();
        lines.extend(self.gif_news.into_iter().map(|news| lang.say(news)));
        lines.extend(self.app.daily_line());
        if matches!(closed, Ok(true)) && archive.can_save() {
            lines.push(lang.say("game-saved"));
        }
        for line in lines {
            // The terminal may be gone.
            writeln!(io::stderr(), "{line}").ok();
        }
        closed?;
        archive.recorded()
    }
}

fn write_gif(replay: Replay, config: &Config, path: &Path) -> anyhow::Result<()> {
    let bytes = export::gif(&mut Playback::new(replay.into())?, config)?;
    Ok(write_whole(path, &bytes)?)
}

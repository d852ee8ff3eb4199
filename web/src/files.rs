//! What comes into the page and leaves it: links, replays, maps, GIFs and saved progress.

use std::path::Path;

use smart_snake::{
    app::{Config, FirstScreen, PlatformRequest, StoreRequest, wording},
    frontend::export,
    game::{
        Rules,
        replay::{Playback, Replay},
    },
    msg,
    store::{Archive, add_level},
    text::Message,
};
use wasm_bindgen::prelude::*;

use crate::{
    Page,
    code::{self, Shared},
    host,
};

const OPEN_FILE: &str = "menu-open-file";
const ENTER_CODE: &str = "menu-enter-code";
const SAVE_PROGRESS: &str = "menu-save-progress";
pub(crate) const MENU_ROWS: &[&str] = &[ENTER_CODE, OPEN_FILE, SAVE_PROGRESS];

/// Checking a longer replay would freeze the page.
const MOST_MOVES: u64 = 5_000_000;

/// A replay as a GIF. It takes seconds, so a worker calls it.
#[wasm_bindgen]
pub fn gif(replay: &str, theme: &str, lang: &str) -> Option<Vec<u8>> {
    let mut config = Config::new(Rules::default(), lang.parse().ok()?);
    config.set_theme(theme).ok();
    let mut playback = Playback::new(Replay::from_json(replay).ok()?.into()).ok()?;
    export::gif(&mut playback, &config).ok()
}

#[wasm_bindgen]
impl Page {
    /// Opens the code in a link or a message. Returns whether there is one.
    pub fn open_code(&mut self, text: &str) -> bool {
        let Some(shared) = code::read(text) else {
            return false;
        };
        if let Err(cause) = shared.and_then(|shared| self.show(shared)) {
            self.app.tell(msg!("cannot-open-code", cause = cause));
        }
        true
    }

    /// Whether a file is small enough to be read. If not, the player is told.
    pub fn accepts_file(&mut self, name: &str, bytes: f64) -> bool {
        let fits = bytes <= Archive::MAX_BACKUP_BYTES as f64;
        if !fits {
            self.refuse(
                name,
                msg!("over-limit", mib = Archive::MAX_BACKUP_BYTES >> 20),
            );
        }
        fits
    }

    /// Opens saved progress, a replay, a code or a map.
    pub fn open_file(&mut self, name: &str, text: &str) {
        let is_json = text.trim_start().starts_with('{') && text.contains("\":");
        if is_json && text.contains("\"smart_snake_progress\"") {
            self.import(name, text);
        } else if is_json {
            let replay = Replay::from_json(text).map_err(Message::from);
            if let Err(cause) = replay.and_then(|replay| self.show(Shared::Replay(replay))) {
                self.refuse(name, cause);
            }
        } else if !self.open_code(text) {
            match add_level(&self.storage, self.archive.home(), name, text) {
                Ok(level) => self.app.play_level(Some(&level), self.now),
                Err(cause) => self.refuse(name, cause),
            }
        }
    }
}

impl Page {
    fn refuse(&mut self, name: &str, cause: Message) {
        let file = Message::path(Path::new(name));
        self.app
            .tell(msg!("cannot-open-file", file = file, cause = cause));
    }

    fn show(&mut self, shared: Shared) -> Result<(), Message> {
        let screen = match shared {
            Shared::Challenge(challenge) => FirstScreen::Challenge(challenge),
            Shared::Replay(replay) if replay.result.moves > MOST_MOVES => {
                return Err(msg!("too-many-moves", most = MOST_MOVES));
            }
            Shared::Replay(replay) => FirstScreen::Replay(Playback::new(replay.into())?),
        };
        self.app.open(screen, self.now);
        Ok(())
    }

    fn import(&mut self, name: &str, text: &str) {
        match self.archive.import(text) {
            Ok(games) => self.app.tell(msg!("progress-loaded", games = games)),
            Err(cause) => return self.refuse(name, cause),
        }
        for request in [StoreRequest::Browse, StoreRequest::FindProgress] {
            for reply in self.archive.answer(request) {
                self.app.receive(reply);
            }
        }
    }

    pub(crate) fn serve_platform(&mut self, request: PlatformRequest) {
        let config = self.app.config();
        let lang = config.lang;
        match request {
            PlatformRequest::SaveGif(replay) => {
                let name = wording::file_stem(&replay) + ".gif";
                host::make_gif(
                    &name,
                    &replay.to_json(),
                    &config.theme().name,
                    &lang.to_string(),
                );
            }
            PlatformRequest::Share {
                replay,
                challenge: Some(line),
            } => {
                host::share(&line, &code::of_challenge(&replay), &lang.say("copy-this"));
            }
            PlatformRequest::Share {
                replay,
                challenge: None,
            } => match code::of_replay(&replay) {
                Ok(code) => host::share(
                    &lang.say("share-replay-line"),
                    &code,
                    &lang.say("copy-this"),
                ),
                Err(refusal) => self.app.tell(refusal),
            },
            PlatformRequest::Row(OPEN_FILE) => host::pick_file(),
            PlatformRequest::Row(ENTER_CODE) => host::ask_for_code(&lang.say("paste-code")),
            PlatformRequest::Row(_) => {
                self.store_all();
                host::download("smart-snake-progress.json", &self.archive.export());
                self.app.tell("progress-saved");
            }
        }
    }
}

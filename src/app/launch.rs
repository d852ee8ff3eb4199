//! What the app is given when it starts, and what it asks of its platform.

use super::{Action, Challenge, Config, SeedChoice};
use crate::{
    bots::Contestant,
    game::{
        Game,
        replay::{Playback, Recording, Replay},
    },
    journey::Stage,
};

/// How the app is to start.
pub struct Launch {
    pub config: Config,
    pub seeds: SeedChoice,
    pub opening: FirstScreen,
    pub watching: Option<Watching>,
}

pub enum FirstScreen {
    /// A game by the rules and with the rivals of the [`Config`].
    New(Game),
    /// Shown paused.
    Resumed(Recording),
    Replay(Playback),
    Stage(&'static Stage),
    /// The list of stages.
    Journey,
    Daily,
    Challenge(Challenge),
}

/// Every game starts with a program at the wheel.
pub struct Watching {
    pub contestant: Contestant,
    /// Whether a new game follows each by itself.
    pub loops: bool,
}

/// What a front end can do.
#[derive(Clone, Debug, Default)]
pub struct Platform {
    /// A terminal has no motion to reduce, and a choice of its own about sound.
    pub is_terminal: bool,
    /// Whether the player uses a finger, so that no text may name a key.
    pub is_touch: bool,
    pub can_quit: bool,
    /// Whether it takes [`PlatformRequest::Share`].
    pub can_share: bool,
    /// More rows for the menu. Each is the id of its label, and with `-help` added that of its help.
    pub rows: &'static [&'static str],
}

/// Something that only the front end can do for the player.
#[derive(Debug)]
pub enum PlatformRequest {
    SaveGif(Replay),
    Share {
        replay: Replay,
        /// The line that asks others to beat its score. Without one, the replay is to be watched.
        challenge: Option<String>,
    },
    /// One of [`Platform::rows`] was chosen.
    Row(&'static str),
}

impl Platform {
    /// The terminal or the window.
    pub fn desktop(is_terminal: bool) -> Self {
        Self {
            is_terminal,
            can_quit: true,
            ..Self::default()
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Quit => self.can_quit,
            Action::Share => self.can_share,
            _ => true,
        }
    }
}

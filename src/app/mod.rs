//! Everything that the terminal and the window share: pacing, steering, pause, menus and texts.
//!
//! A front end hands keys to the [`App`], lets it advance, draws its [`View`], and sleeps until its deadline, the next
//! key or a call of its [`Waker`]. The app reads no clock: each `now` is the time since 1970, and never runs backward.

mod config;
mod control;
mod keys;
mod ladder;
mod menu;
mod pace;
mod present;
mod rival;
mod round;
mod seeds;
mod setting;
mod sound;
mod store_request;
mod theme;
mod thinker;
mod turn_queue;
mod view;
mod viewer;
pub mod wording;

pub use crate::text::Lang;
pub use config::{Config, NamedLevel, Preset};
pub use control::{App, Launch, Opening, Watching};
pub use keys::{Action, BINDABLE, Key, Keymap};
pub use present::scoreboard;
pub use rival::{MAX_PEOPLE, Rival};
pub use seeds::SeedChoice;
pub use setting::{Choice, Scope, Setting, Values, rules_in_words};
pub use sound::Sound;
pub use store_request::{ScoreTable, StoreReply, StoreRequest, StoreWarning, StoredGame, TableId};
pub use theme::{Look, Rgb, Skin, Theme};
pub use turn_queue::Steering;
pub use view::{
    Banner, Effect, Hint, Log, MenuPage, MenuRow, Mood, Motion, Overlay, Stat, Tag, View,
};

/// Called from other threads when the app has something new to advance to.
pub type Waker = std::sync::Arc<dyn Fn() + Send + Sync>;

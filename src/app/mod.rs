//! Everything that the terminal, the window and the browser share: pacing, steering, menus and texts.
//!
//! A front end hands keys to the [`App`], lets it advance, draws its [`View`], and sleeps until its
//! deadline, the next key or a reply. The app reads no clock: each `now` is the time since 1970, and
//! never runs backward. It starts no thread and opens no file either: it is given a [`Planner`], and
//! its [`StoreRequest`]s are collected.

mod cache;
mod config;
mod describe;
mod keys;
mod launch;
mod menu;
mod notices;
mod pace;
mod plan;
mod planner;
mod play;
mod present;
mod rival;
mod round;
mod seeds;
mod series;
mod setting;
mod sound;
mod state;
mod store_request;
mod theme;
mod turn_queue;
mod view;
mod viewer;
pub mod wording;

pub use config::{Config, NamedLevel, Preset};
pub use keys::{Action, BINDABLE, Key, Keymap};
pub use launch::{FirstScreen, Launch, Platform, PlatformRequest, Watching};
#[cfg(not(target_family = "wasm"))]
pub use planner::PilotThread;
pub use planner::{PilotWorker, PlanError, PlanReply, PlanRequest, Planner, Route};
pub use present::{name_tags, replay_view, scoreboard};
pub use rival::{MAX_PEOPLE, Rival};
pub use seeds::SeedChoice;
pub use series::Challenge;
pub use setting::{Choice, Scope, Setting, Values, rules_in_words};
pub use sound::Sound;
pub use state::App;
pub use store_request::{ScoreTable, StoreReply, StoreRequest, StoreWarning, StoredGame, TableId};
pub use theme::{Look, Rgb, Skin, Theme};
pub use turn_queue::Steering;
pub use view::{
    Banner, Effect, Hint, Log, MenuPage, MenuRow, Mood, Motion, Overlay, Stat, Tag, View,
};

pub use crate::text::Lang;

/// Called from other threads when the app has something new to advance to.
pub type Waker = std::sync::Arc<dyn Fn() + Send + Sync>;

//! The player's files: settings, levels, scores, saved games and replays. Nothing else writes to their folders.

mod archive;
mod files;
mod home;
mod keeper;
mod levels;
mod settings;
mod shelf;
mod trouble;

pub use archive::{Archive, Table};
pub use files::{read_replay, write_whole};
pub use home::Home;
pub use keeper::Keeper;
pub use levels::{find_level, own_levels};
pub use settings::{create_settings, load_settings};

//! Smart Snake in a browser: the same app and painter, given a page's storage, worker and fingers.
//!
//! The script in `shell` owns a [`Page`], and its worker a [`Thinker`].

pub mod code;
mod controls;
mod files;
mod host;
mod input;
mod page;
mod planner;
mod storage;
mod swipe;

pub use page::Page;
pub use planner::Thinker;

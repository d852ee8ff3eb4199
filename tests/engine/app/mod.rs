//! The app layer, with a clock that the test moves, files in memory and pilots that answer at once.

mod journey;
mod menus;
mod pacing;
mod records;
mod rig;
mod sharing;
mod together;
mod watching;

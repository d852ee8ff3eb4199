//! The real program, driven in scratch folders.

mod bench;
mod bots;
mod support;
mod turns;

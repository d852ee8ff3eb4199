//! The real program, driven in scratch folders.

mod support;
mod turns;

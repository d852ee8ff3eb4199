//! The real program, driven in scratch folders.

#[cfg(unix)]
mod arena;
mod bench;
mod bots;
mod chinese;
mod files;
mod gif;
#[cfg(unix)]
mod losing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saving;
mod settings;
mod support;
#[cfg(unix)]
mod terminal;
mod turns;
#[cfg(unix)]
mod watch;
mod window;

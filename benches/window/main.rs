//! The painter, GIF export, and the real window under Xvfb beside Debian's `gnome-nibbles` where that is installed.

#[cfg(all(target_os = "linux", feature = "window"))]
mod desktop;
mod painting;
#[cfg_attr(
    not(all(target_os = "linux", feature = "window")),
    expect(dead_code, reason = "only windows are timed")
)]
#[path = "../support/mod.rs"]
mod support;

fn main() {
    painting::all();
    #[cfg(all(target_os = "linux", feature = "window"))]
    desktop::all();
}

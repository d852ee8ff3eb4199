//! Keys and other news from the terminal. They are read on a thread of their own, since a read can
//! block for ever.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use ratatui_core::layout::Position;
pub(super) use system::{is_readable, listen};

use crate::{app::Key, frontend::signals::Signal};

#[derive(Debug, PartialEq)]
#[cfg_attr(windows, expect(dead_code, reason = "the console has no mouse"))]
pub(super) enum Input {
    Key(Key),
    Click(Position),
    /// The mouse wheel has turned down by this many rows.
    Scroll(isize),
    Signal(Signal),
    /// Ctrl-Z.
    Suspend,
    FocusLost,
    /// The app has something new.
    Wake,
    /// A frame has reached the terminal, or with `false` never will.
    Written(bool),
}

/// What a letter does together with Ctrl.
fn with_control(letter: char) -> Option<Input> {
    match letter.to_ascii_lowercase() {
        'c' => Some(Input::Signal(Signal::Quit)),
        'z' if cfg!(unix) => Some(Input::Suspend),
        'l' => Some(Input::Signal(Signal::Resize)),
        'i' => Some(Input::Key(Key::Tab)),
        'j' | 'm' => Some(Input::Key(Key::Enter)),
        _ => None,
    }
}

//! Keys and other news from the terminal. They are read on a thread of their own, since a read can block for ever.

use std::{sync::mpsc::Sender, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::{app::Key, frontend::signals::Signal, game::Direction};

#[derive(Debug, PartialEq)]
pub(super) enum Input {
    Key(Key),
    Signal(Signal),
    Resized,
    FocusLost,
    /// The app has something new.
    Wake,
}

pub(super) fn listen(inputs: Sender<Input>) {
    // A dead terminal need not send SIGHUP, and the reader would spin on it.
    #[cfg(unix)]
    {
        let inputs = inputs.clone();
        thread::spawn(move || {
            while !wait_for_hang_up(None) {}
            inputs.send(Input::Signal(Signal::Quit)).ok();
        });
    }
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            translate(event).map(|input| inputs.send(input));
        }
        inputs.send(Input::Signal(Signal::Quit)).ok();
    });
}

pub(super) fn has_hung_up() -> bool {
    #[cfg(unix)]
    return wait_for_hang_up(Some(&Default::default()));
    #[cfg(not(unix))]
    false
}

#[cfg(unix)]
fn wait_for_hang_up(patience: Option<&rustix::event::Timespec>) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    poll(
        &mut [PollFd::new(&std::io::stdin(), PollFlags::empty())],
        patience,
    )
    .is_ok_and(|ready| ready > 0)
}

fn translate(event: Event) -> Option<Input> {
    let KeyEvent {
        code, modifiers, ..
    } = match event {
        // Windows also reports releases.
        Event::Key(key) if key.kind != KeyEventKind::Release => key,
        Event::Resize(..) => return Some(Input::Resized),
        Event::FocusLost => return Some(Input::FocusLost),
        _ => return None,
    };
    Some(Input::Key(
        match (code, modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c' | 'C'), true) => return Some(Input::Signal(Signal::Quit)),
            (KeyCode::Char('z' | 'Z'), true) => return Some(Input::Signal(Signal::Stop)),
            (KeyCode::Char('l' | 'L'), true) => return Some(Input::Resized),
            (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Char(character), false) => Key::typing(character),
            (KeyCode::Left, _) => Key::Arrow(Direction::Left),
            (KeyCode::Right, _) => Key::Arrow(Direction::Right),
            (KeyCode::Up, _) => Key::Arrow(Direction::Up),
            (KeyCode::Down, _) => Key::Arrow(Direction::Down),
            (KeyCode::Esc, _) => Key::Esc,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            _ => return None,
        },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('W'),
                KeyModifiers::SHIFT,
                kind,
            ))
        };
        assert_eq!(
            translate(event(KeyEventKind::Press)),
            Some(Input::Key(Key::Char('w')))
        );
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }
}

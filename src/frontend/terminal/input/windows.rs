//! From the Windows console's events to keys.

use std::{io, os::windows::io::AsRawHandle, sync::mpsc::Sender, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use windows_sys::Win32::{Media::timeBeginPeriod, System::Console::GetConsoleMode};

use super::{Input, with_control};
use crate::{app::Key, frontend::signals::Signal, game::Direction};

/// Git Bash without ConPTY looks like a terminal, but is a pipe that gives no single keys.
pub fn is_readable() -> bool {
    let mut mode = 0;
    // SAFETY: it only writes to `mode`.
    unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut mode) != 0 }
}

pub fn listen(inputs: Sender<Input>) {
    // Waits otherwise end on a 15.6 ms timer, which would slow fast games down.
    // SAFETY: it takes no pointer, and Windows undoes it when the program ends.
    unsafe { timeBeginPeriod(1) };
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if let Some(input) = translate(event) {
                inputs.send(input).ok();
            }
        }
        inputs.send(Input::Signal(Signal::Quit)).ok();
    });
}

fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Event::Resize(..) => Some(Input::Signal(Signal::Resize)),
        Event::FocusLost => Some(Input::FocusLost),
        _ => None,
    }
}

fn translate_key(event: KeyEvent) -> Option<Input> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let key = match event.code {
        // Cyrillic layouts have this letter on the key of C.
        KeyCode::Char('с' | 'С') if held == KeyModifiers::CONTROL => return with_control('c'),
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => return with_control(letter),
        // AltGr, which types characters, arrives as Ctrl and Alt together.
        _ if held == KeyModifiers::ALT => return None,
        KeyCode::Char(character) => Key::typing(character),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    };
    Some(Input::Key(key))
}

//! From the bytes that a terminal sends to keys.
//!
//! A paste, an Alt chord and a terminal's reply all hold letters, and none of them is a key. Ctrl-C
//! works in the middle of anything.

use std::{
    io::{self, Read},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anstyle_parse::{Params, Parser, Perform};
use ratatui_core::layout::Position;

use super::{Input, with_control};
use crate::{app::Key, frontend::signals::Signal, game::Direction};

const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;
/// An ESC that nothing follows within this time was the key.
const ESC_TIME: Duration = Duration::from_millis(20);
/// After this much silence, a sequence or a paste that was never closed is dropped.
const SEQUENCE_TIME: Duration = Duration::from_millis(400);

pub fn is_readable() -> bool {
    true
}

pub fn listen(inputs: Sender<Input>) {
    let (sender, pieces) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        // A dead terminal need not send SIGHUP, but its input ends.
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
            sender.send(buffer[..length].to_vec()).ok();
        }
    });
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        loop {
            match pieces.recv_timeout(decoder.patience()) {
                Ok(bytes) => decoder.feed(&bytes),
                Err(RecvTimeoutError::Timeout) => decoder.time_out(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            for input in decoder.keys.inputs.drain(..) {
                inputs.send(input).ok();
            }
        }
        inputs.send(Input::Signal(Signal::Quit)).ok();
    });
}

#[derive(Default)]
struct Decoder {
    parser: Parser,
    keys: Keys,
    /// `None` after a silence.
    last_byte: Option<u8>,
}

impl Decoder {
    fn patience(&self) -> Duration {
        match self.last_byte {
            Some(ESC) if !self.keys.is_in_paste => ESC_TIME,
            Some(_) => SEQUENCE_TIME,
            None => Duration::MAX,
        }
    }

    fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let follows_esc = self.last_byte.replace(byte) == Some(ESC);
            match byte {
                CTRL_C => self.keys.inputs.extend(with_control('c')),
                ESC if follows_esc => self.keys.add(Input::Key(Key::Esc)),
                // Alt with Enter, Tab or a letter outside ASCII.
                ..b' ' | 0x7f.. if follows_esc => self.parser = Parser::default(),
                _ => self.parser.advance(&mut self.keys, byte),
            }
        }
    }

    fn time_out(&mut self) {
        if self.last_byte.take() == Some(ESC) {
            self.keys.add(Input::Key(Key::Esc));
        }
        self.parser = Parser::default();
        self.keys.is_in_paste = false;
        self.keys.is_after_ss3 = false;
    }
}

/// Collects what the parser finds.
#[derive(Default)]
struct Keys {
    inputs: Vec<Input>,
    is_in_paste: bool,
    /// Some terminals send an arrow as `ESC O` and a letter.
    is_after_ss3: bool,
}

impl Keys {
    fn add(&mut self, input: impl Into<Option<Input>>) {
        if !self.is_in_paste {
            self.inputs.extend(input.into());
        }
    }
}

fn cursor_key(letter: char) -> Option<Input> {
    let key = match letter {
        'A' => Key::Arrow(Direction::Up),
        'B' => Key::Arrow(Direction::Down),
        'C' => Key::Arrow(Direction::Right),
        'D' => Key::Arrow(Direction::Left),
        'H' => Key::Home,
        'F' => Key::End,
        _ => return None,
    };
    Some(Input::Key(key))
}

impl Perform for Keys {
    fn print(&mut self, character: char) {
        if std::mem::take(&mut self.is_after_ss3) {
            self.add(cursor_key(character));
        } else if !character.is_control() {
            self.add(Input::Key(Key::typing(character)));
        }
    }

    fn execute(&mut self, byte: u8) {
        self.add(with_control(char::from(byte ^ 0x40)));
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        self.is_after_ss3 = byte == b'O';
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], _: bool, last: u8) {
        let numbers: Vec<u16> = params.iter().map(|parts| parts[0]).collect();
        match (marks, &numbers[..], last) {
            ([], [200], b'~') => self.is_in_paste = true,
            ([], [201], b'~') => self.is_in_paste = false,
            ([], [1 | 7], b'~') => self.add(Input::Key(Key::Home)),
            ([], [4 | 8], b'~') => self.add(Input::Key(Key::End)),
            ([], _, b'O') => self.add(Input::FocusLost),
            ([], _, letter) => self.add(cursor_key(letter.into())),
            (b"<", &[0, x @ (1..), y @ (1..)], b'M') => {
                self.add(Input::Click(Position::new(x - 1, y - 1)))
            }
            (b"<", [64, ..], b'M') => self.add(Input::Scroll(-1)),
            (b"<", [65, ..], b'M') => self.add(Input::Scroll(1)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each piece is followed by a silence.
    fn decode(pieces: &[&str]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        for piece in pieces {
            decoder.feed(piece.as_bytes());
            decoder.time_out();
        }
        decoder.keys.inputs
    }

    #[test]
    fn keys_are_read_in_each_form_that_terminals_send() {
        let up = Key::Arrow(Direction::Up);
        let keys = [
            up,
            up,
            Key::Char('w'),
            Key::Char('ц'),
            Key::Enter,
            Key::Esc,
            Key::Esc,
        ];
        assert_eq!(decode(&["\x1b[A\x1bOAWЦ\r\x1b\x1b"]), keys.map(Input::Key));
    }

    #[test]
    fn pastes_chords_and_replies_are_not_keys() {
        for noise in [
            "\x1br",
            "\x1b\r",
            "\x1b[200~restart\r\x1b[Aq\x1b[201~",
            "\x1b]11;rgb:0000/0000/0000\x1b\\",
            "\x1b]10;rgb:ffff/ffff/ffff\x07",
            "\x1bP>|XTerm(379)\x1b\\",
            "\x1b[?64;1;2c",
        ] {
            assert_eq!(
                decode(&[&format!("{noise}p")]),
                [Input::Key(Key::Char('p'))],
                "{noise:?}"
            );
        }
    }

    #[test]
    fn what_is_never_closed_holds_up_neither_ctrl_c_nor_later_keys() {
        for opener in ["\x1b[200~rrr", "\x1b]11;r", "\x1b["] {
            let inputs = decode(&[&format!("{opener}\x03"), "p"]);
            assert_eq!(
                inputs,
                [Input::Signal(Signal::Quit), Input::Key(Key::Char('p'))]
            );
        }
    }
}

//! Changed cells as few bytes. The cursor and the colours carry over from frame to frame, which keeps a tick under
//! 100 bytes; ratatui's own back end resets them in each.

use std::io::{self, Write};

use ratatui_core::{
    buffer::Cell,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

const ATTRIBUTES: [(Modifier, u8); 3] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::REVERSED, 7),
];

/// The terminal's state, starting from reset colours.
#[derive(Default)]
pub(super) struct AnsiWriter {
    at: Option<(u16, u16)>,
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

impl AnsiWriter {
    pub fn draw(&mut self, changes: Vec<(u16, u16, &Cell)>, out: &mut Vec<u8>) -> io::Result<()> {
        for (x, y, cell) in changes {
            if self.at != Some((x, y)) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            self.set_style(cell, out)?;
            out.extend_from_slice(cell.symbol().as_bytes());
            self.at = Some((x + cell.symbol().width() as u16, y));
        }
        Ok(())
    }

    fn set_style(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let start = out.len();
        let mut code = |code: std::fmt::Arguments| {
            let opener = if out.len() == start { "\x1b[" } else { ";" };
            write!(out, "{opener}{code}")
        };
        if !cell.modifier.contains(self.attributes) {
            *self = Self {
                at: self.at,
                ..Self::default()
            };
            code(format_args!("0"))?;
        }
        for (attribute, number) in ATTRIBUTES {
            if (cell.modifier - self.attributes).contains(attribute) {
                code(format_args!("{number}"))?;
            }
        }
        self.attributes = cell.modifier;
        let shows_foreground = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        let foreground = if shows_foreground {
            cell.fg
        } else {
            self.foreground
        };
        for (held, wanted, layer) in [
            (&mut self.foreground, foreground, 3),
            (&mut self.background, cell.bg, 4),
        ] {
            match wanted {
                _ if *held == wanted => {}
                Color::Indexed(index) => code(format_args!("{layer}8;5;{index}"))?,
                _ => code(format_args!("{layer}9"))?,
            }
            *held = wanted;
        }
        if out.len() > start {
            out.push(b'm');
        }
        Ok(())
    }
}

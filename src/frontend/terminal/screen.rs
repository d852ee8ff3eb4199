//! The terminal while the game has it. Every way out gives it back as it was.

use std::{io, mem};

use crossterm::terminal;
use ratatui_core::{buffer::Buffer, layout::Rect};

use super::{ansi::AnsiWriter, output::Output};
use crate::frontend::signals;

/// What a terminal that states no size is taken to have.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The second screen, no cursor, and reports of focus and of pastes.
const XTERM_MODES: [&str; 2] = [
    "\x1b[?1049h\x1b[?25l\x1b[?1004h\x1b[?2004h",
    "\x1b[?2004l\x1b[?1004l\x1b[?1049l\x1b[?25h",
];
const NO_WRAP: [&str; 2] = ["\x1b[?7l", "\x1b[?7h"];
const CLICKS: [&str; 2] = ["\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"];
const CLEAR: &str = "\x1b[0m\x1b[H\x1b[2J";

pub(super) struct Screen {
    output: Output,
    /// Whether it knows more than a VT100's codes.
    is_xterm: bool,
    is_taken: bool,
    reports_clicks: bool,
    shown: Buffer,
    next: Buffer,
    writer: AnsiWriter,
    /// A frame leaves in one write, so that none is seen half drawn.
    bytes: Vec<u8>,
}

impl Screen {
    pub fn open(output: Output, is_xterm: bool) -> io::Result<Self> {
        // This turns escape codes on in a Windows console.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        let mut screen = Self {
            output,
            is_xterm,
            is_taken: false,
            reports_clicks: false,
            shown: Buffer::default(),
            next: Buffer::default(),
            writer: AnsiWriter::default(),
            bytes: Vec::new(),
        };
        screen.take()?;
        Ok(screen)
    }

    fn take(&mut self) -> io::Result<()> {
        // A job in the background stops here. Otherwise the shell's own modes would be taken for the
        // ones to restore.
        #[cfg(unix)]
        rustix::io::retry_on_intr(|| rustix::termios::tcdrain(io::stdin()))?;
        terminal::enable_raw_mode()?;
        self.is_taken = true;
        if self.is_xterm {
            self.add(XTERM_MODES[0]);
        }
        self.add(NO_WRAP[0]);
        self.start_over();
        Ok(())
    }

    /// Errors are of no use here: the terminal may be gone.
    fn give_back(&mut self) {
        if !mem::take(&mut self.is_taken) {
            return;
        }
        terminal::disable_raw_mode().ok();
        self.report_clicks(false);
        self.add("\x1b[0m");
        self.add(NO_WRAP[1]);
        self.add(if self.is_xterm { XTERM_MODES[1] } else { CLEAR });
        self.output.send_and_wait(mem::take(&mut self.bytes));
    }

    fn add(&mut self, codes: &str) {
        self.bytes.extend_from_slice(codes.as_bytes());
    }

    /// While clicks are reported, the mouse cannot select text.
    pub fn report_clicks(&mut self, is_wanted: bool) {
        if self.is_xterm && cfg!(unix) && self.reports_clicks != is_wanted {
            self.reports_clicks = is_wanted;
            self.add(if is_wanted { CLICKS[0] } else { CLICKS[1] });
        }
    }

    /// Forgets what is on screen, and asks for its size again.
    pub fn start_over(&mut self) {
        let stated = terminal::size().ok();
        let stated = stated.filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = stated.unwrap_or(USUAL_SIZE);
        self.shown = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.next = self.shown.clone();
        self.writer = AnsiWriter::default();
        self.add(CLEAR);
    }

    /// Stops the process, and returns once it goes on. See [`signals::stop`].
    pub fn suspend(&mut self, whole_group: bool) -> io::Result<()> {
        self.give_back();
        signals::stop(whole_group);
        self.take()
    }

    /// After any stop, in which a shell may have changed the terminal's modes.
    pub fn resume(&mut self) -> io::Result<()> {
        self.give_back();
        self.take()
    }

    /// A blank frame to draw on.
    pub fn next_frame(&mut self) -> &mut Buffer {
        self.next.reset();
        &mut self.next
    }

    /// Sends the cells that differ from the frame before. Returns whether there were any.
    pub fn show(&mut self) -> io::Result<bool> {
        self.writer
            .draw(self.shown.diff(&self.next), &mut self.bytes)?;
        mem::swap(&mut self.shown, &mut self.next);
        if self.bytes.is_empty() {
            return Ok(false);
        }
        self.output.send(mem::take(&mut self.bytes));
        Ok(true)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

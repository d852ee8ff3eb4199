//! The terminal while the game has it. Every way out gives it back as it was.

use std::{
    io::{self, Write},
    mem, panic,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableFocusChange, EnableFocusChange},
    execute, queue,
    style::ResetColor,
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};
use ratatui_core::{buffer::Buffer, layout::Rect};

use super::ansi::AnsiWriter;

/// What a terminal that states no size is taken to have.
const USUAL_SIZE: (u16, u16) = (80, 24);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub(super) struct Screen {
    shown: Buffer,
    next: Buffer,
    writer: AnsiWriter,
    /// A frame leaves in one write, so that none is seen half drawn.
    bytes: Vec<u8>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
            // Without its helper threads the game would hang.
            if thread::current().name() != Some("main") {
                std::process::exit(1);
            }
        }));
        let mut screen = Self::default();
        screen.take()?;
        Ok(screen)
    }

    fn take(&mut self) -> io::Result<()> {
        // A job in the background stops here. Otherwise the shell's own modes would be taken for the ones to restore.
        #[cfg(unix)]
        rustix::io::retry_on_intr(|| rustix::termios::tcdrain(io::stdin()))?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Hide,
            DisableLineWrap,
            EnableFocusChange
        )?;
        self.start_over()
    }

    /// Forgets what is on screen, and asks for its size again.
    pub fn start_over(&mut self) -> io::Result<()> {
        let (columns, rows) = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0)
            .unwrap_or(USUAL_SIZE);
        self.shown = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.next = self.shown.clone();
        self.writer = AnsiWriter::default();
        queue!(self.bytes, ResetColor, Clear(ClearType::All))
    }

    /// Stops the process, as Ctrl-Z does, and returns once it goes on.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.take()
    }

    /// After any stop, in which a shell may have changed the terminal's modes.
    pub fn resume(&mut self) -> io::Result<()> {
        give_back();
        self.take()
    }

    /// A blank frame to draw on.
    pub fn next_frame(&mut self) -> &mut Buffer {
        self.next.reset();
        &mut self.next
    }

    /// Sends the cells that differ from the frame before, and nothing if none does.
    pub fn show(&mut self) -> io::Result<()> {
        self.writer
            .draw(self.shown.diff(&self.next), &mut self.bytes)?;
        mem::swap(&mut self.shown, &mut self.next);
        let mut out = io::stdout().lock();
        let sent = out.write_all(&self.bytes).and_then(|()| out.flush());
        self.bytes.clear();
        sent
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are of no use here: the terminal may be gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        terminal::disable_raw_mode().ok();
        execute!(
            io::stdout(),
            ResetColor,
            DisableFocusChange,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        )
        .ok();
    }
}

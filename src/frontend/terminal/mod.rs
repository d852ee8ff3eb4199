//! The real-time game in a terminal.

mod ansi;
mod banner;
mod board;
mod compose;
mod glyphs;
mod input;
mod locale;
mod menu;
mod palette;
mod screen;
#[cfg(test)]
mod tests;
mod writing;

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, mpsc},
    time::Instant,
};

use input::Input;
pub use locale::Capabilities;
use palette::Palette;
use screen::Screen;

use super::{Session, signals::Signal};
use crate::{app::Launch, store::Archive};

/// Plays until the player quits or the terminal goes away.
pub fn run(launch: Launch, archive: Archive) -> anyhow::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let (on_wake, on_signal) = (sender.clone(), sender.clone());
    super::signals::forward(true, move |signal| {
        _ = on_signal.send(Input::Signal(signal))
    })?;
    let mut session = Session::new(
        launch,
        archive,
        false,
        Arc::new(move || _ = on_wake.send(Input::Wake)),
    );
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut terminal = Terminal::open(&session)?;
        terminal.draw(&mut session)?;
        input::listen(sender);
        terminal.play(&mut session, &inputs)
    }));
    // The game is stored however it ended.
    session.close()?;
    match played.unwrap_or_else(|cause| panic::resume_unwind(cause)) {
        Err(error) if !input::has_hung_up() => Err(error.into()),
        _ => Ok(()),
    }
}

struct Terminal {
    screen: Screen,
    capabilities: Capabilities,
    palette: Palette,
    /// Whether the last frame had room for the board.
    fits: bool,
}

impl Terminal {
    fn open(session: &Session) -> io::Result<Self> {
        let capabilities = Capabilities::detect();
        let palette = Palette::new(session.config().theme(), capabilities.has_colour);
        Ok(Self {
            screen: Screen::open()?,
            capabilities,
            palette,
            fits: true,
        })
    }

    fn play(&mut self, session: &mut Session, inputs: &mpsc::Receiver<Input>) -> io::Result<()> {
        loop {
            if !self.fits {
                // A key must not start a game that cannot be seen.
                session.interrupt();
            }
            session.advance();
            if session.wants_to_quit() {
                return Ok(());
            }
            self.draw(session)?;
            let first = match session.deadline() {
                Some(deadline) => inputs
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => inputs.recv().ok(),
            };
            for input in first.into_iter().chain(inputs.try_iter()) {
                match input {
                    Input::Key(key) => session.press(key),
                    Input::Wake => {}
                    Input::FocusLost => session.interrupt(),
                    Input::Resized => self.screen.start_over()?,
                    Input::Signal(Signal::Quit) => return Ok(()),
                    Input::Signal(Signal::Stop) => {
                        session.interrupt();
                        session.advance();
                        self.screen.suspend()?;
                    }
                    Input::Signal(Signal::Continue) => {
                        session.interrupt();
                        self.screen.resume()?;
                    }
                }
            }
        }
    }

    fn draw(&mut self, session: &mut Session) -> io::Result<()> {
        if !self.palette.is_for(session.config().theme()) {
            self.palette = Palette::new(session.config().theme(), self.capabilities.has_colour);
        }
        let style = compose::Style::new(&self.palette, self.capabilities, session.config());
        self.fits = compose::frame(self.screen.next_frame(), &session.view(), &style);
        if !self.fits {
            session.interrupt();
        }
        self.screen.show()
    }
}

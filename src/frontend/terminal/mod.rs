//! The real-time game in a terminal.

mod ansi;
mod banner;
mod bars;
mod board;
mod compose;
mod glyphs;
mod input;
mod locale;
mod menu;
mod output;
mod palette;
mod picture;
mod screen;
mod style;
#[cfg(test)]
mod tests;
mod writing;

use std::{
    io::{self, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    time::Instant,
};

use compose::Composed;
use input::Input;
pub use locale::Capabilities;
use output::Output;
use palette::Palette;
use screen::Screen;
use style::Style;

use super::{
    Session,
    paint::row_after,
    signals::{self, Signal},
};
use crate::{
    app::{Action, Launch, Overlay, Platform},
    store::Archive,
};

/// Whether there is a terminal to play in.
pub fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb && input::is_readable()
}

/// Plays until the player quits or the terminal goes away.
pub fn run(launch: Launch, archive: Archive) -> anyhow::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let on_signal = sender.clone();
    signals::forward(true, move |signal| {
        _ = on_signal.send(Input::Signal(signal))
    })?;
    let on_wake = sender.clone();
    let waker = Arc::new(move || _ = on_wake.send(Input::Wake));
    let mut session = Session::new(launch, archive, Platform::desktop(true), waker);

    // A panic's message must wait until it can be read.
    let (on_panic, panics) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| _ = on_panic.send(info.to_string())));
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        Terminal::open(&session, sender)?.play(&mut session, &inputs)
    }));
    panic::set_hook(usual_hook);

    // The game is stored however it ended.
    let closed = session.close();
    for message in panics.try_iter() {
        writeln!(io::stderr(), "{message}").ok();
    }
    played.unwrap_or_else(|cause| panic::resume_unwind(cause))?;
    closed
}

struct Terminal {
    screen: Screen,
    capabilities: Capabilities,
    palette: Palette,
    last_frame: Composed,
    /// Whether the last frame is still on its way. Play waits meanwhile, since nobody could see it.
    is_writing: bool,
    is_closed: bool,
}

impl Terminal {
    fn open(session: &Session, sender: Sender<Input>) -> io::Result<Self> {
        let capabilities = Capabilities::detect();
        let output = Output::start(sender.clone());
        let mut terminal = Self {
            screen: Screen::open(output, capabilities.is_xterm)?,
            capabilities,
            palette: Palette::new(session.config().theme(), capabilities.has_colour),
            last_frame: Composed::default(),
            is_writing: false,
            is_closed: false,
        };
        terminal.draw(session)?;
        input::listen(sender);
        Ok(terminal)
    }

    fn play(mut self, session: &mut Session, inputs: &Receiver<Input>) -> io::Result<()> {
        let mut is_stale = true;
        while !self.is_closed && !session.wants_to_quit() {
            if is_stale && !self.is_writing {
                is_stale = false;
                self.refresh(session)?;
                continue;
            }
            let first = match session.deadline().filter(|_| !self.is_writing) {
                Some(deadline) => {
                    let time = deadline.saturating_duration_since(Instant::now());
                    inputs.recv_timeout(time).ok()
                }
                None => inputs.recv().ok(),
            };
            is_stale |= first.is_none();
            for input in first.into_iter().chain(inputs.try_iter()) {
                is_stale |= !matches!(input, Input::Written(_));
                self.handle(input, session);
            }
        }
        Ok(())
    }

    fn handle(&mut self, input: Input, session: &mut Session) {
        match input {
            Input::Key(key) => session.press(key),
            Input::Click(at) => {
                for &action in self.last_frame.actions_at(at) {
                    session.act(action);
                }
            }
            Input::Scroll(rows) => {
                if let Some(Overlay::Menu(page)) = session.view().overlay {
                    session.act(Action::Select(row_after(&page, rows)));
                }
            }
            Input::Wake => {}
            Input::Written(is_alive) => {
                self.is_writing = false;
                self.is_closed |= !is_alive;
            }
            Input::FocusLost => session.interrupt(),
            Input::Signal(Signal::Resize) => self.screen.start_over(),
            Input::Signal(Signal::Quit) => {
                signals::note_quit();
                self.is_closed = true;
            }
            Input::Suspend | Input::Signal(Signal::Stop) => {
                session.interrupt();
                session.advance();
                self.is_closed |= self.screen.suspend(input == Input::Suspend).is_err();
            }
            Input::Signal(Signal::Continue) => {
                session.interrupt();
                // A terminal that hangs up sends this too.
                self.is_closed |= self.screen.resume().is_err();
            }
        }
    }

    fn refresh(&mut self, session: &mut Session) -> io::Result<()> {
        // A key must not start a game that cannot be seen.
        if self.last_frame.is_too_small {
            session.interrupt();
        }
        session.advance();
        self.draw(session)?;
        if self.last_frame.is_too_small {
            session.interrupt();
        }
        Ok(())
    }

    fn draw(&mut self, session: &Session) -> io::Result<()> {
        let config = session.config();
        if !self.palette.is_for(config.theme()) {
            self.palette = Palette::new(config.theme(), self.capabilities.has_colour);
        }
        let style = Style::new(&self.palette, self.capabilities, config);
        self.last_frame = compose::frame(self.screen.next_frame(), &session.view(), &style);
        self.screen
            .report_clicks(!self.last_frame.buttons.is_empty());
        self.is_writing = self.screen.show()?;
        Ok(())
    }
}

//! The real-time game in a desktop window.

mod display;
mod keys;
mod labels;
mod screen;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    time::Instant,
};

use keys::Command;
use screen::Screen;
use winit::{
    application::ApplicationHandler,
    event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    window::WindowId,
};

use super::{
    Session,
    paint::{Point, Pointer, Scene},
};
use crate::{
    app::{Action, Launch, Overlay, Platform},
    store::Archive,
};

/// What other threads tell the window.
#[derive(Debug)]
enum News {
    /// The app has something new.
    Wake,
    /// A signal has come.
    Quit,
}

/// Plays until the player quits or closes the window.
pub fn run(launch: Launch, archive: Archive) -> anyhow::Result<()> {
    let events = display::connect()?;
    let (on_wake, on_signal) = (events.create_proxy(), events.create_proxy());
    super::signals::forward(false, move |_| _ = on_signal.send_event(News::Quit))?;
    let waker = Arc::new(move || _ = on_wake.send_event(News::Wake));
    let mut session = Session::new(launch, archive, Platform::desktop(false), waker);
    label_keys(&mut session);
    let mut handler = Handler {
        session: Some(session),
        screen: None,
        pointer: Pointer::default(),
        modifiers: ModifiersState::empty(),
        is_stale: true,
        due: None,
        result: Ok(()),
    };
    let ran = panic::catch_unwind(AssertUnwindSafe(|| events.run_app(&mut handler)));
    // The game is stored however it ended.
    handler.close();
    let ran = ran.unwrap_or_else(|cause| panic::resume_unwind(cause));
    handler.result.and(ran.map_err(|_| display::lost()))
}

struct Handler {
    /// `None` once the game is stored.
    session: Option<Session>,
    screen: Option<Screen>,
    pointer: Pointer,
    modifiers: ModifiersState,
    /// Whether something has happened that the window may not show yet.
    is_stale: bool,
    /// The next tick or frame. There is none while nothing moves.
    due: Option<Instant>,
    result: anyhow::Result<()>,
}

impl Handler {
    fn close(&mut self) {
        self.screen = None;
        if let Some(Err(error)) = self.session.take().map(Session::close) {
            self.result = Err(error);
        }
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.result = Err(error);
        events.exit();
    }

    /// Makes the moves that are due, and shows the result.
    fn refresh(&mut self) -> anyhow::Result<()> {
        let (Some(session), Some(screen)) = (&mut self.session, &mut self.screen) else {
            return Ok(());
        };
        let now = Instant::now();
        session.advance();
        self.due = session.deadline();
        let Some(viewport) = screen.viewport() else {
            return Ok(());
        };
        let scene = Scene::of(&session.view(), viewport, self.pointer.mouse());
        screen.show(&scene, viewport)?;
        let next_frame = scene.is_moving.then(|| now + screen.frame_time());
        self.due = self.due.into_iter().chain(next_frame).min();
        self.pointer.set_targets(scene.targets);
        screen.set_trimmings(
            &session.config().lang.say("title"),
            self.pointer.is_on_target(),
        );
        Ok(())
    }
}

impl ApplicationHandler<News> for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let (Some(session), None) = (&self.session, &self.screen) else {
            return;
        };
        match Screen::open(events, &session.view(), &session.config().lang.say("title")) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(events, error),
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, news: News) {
        match news {
            News::Wake => self.is_stale = true,
            News::Quit => events.exit(),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(session), Some(screen)) = (&mut self.session, &mut self.screen) else {
            return;
        };
        let mut actions = Vec::new();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Focused(false) => session.interrupt(),
            // The layout may have been changed meanwhile.
            WindowEvent::Focused(true) => label_keys(session),
            WindowEvent::Occluded(is_hidden) => {
                screen.set_hidden(is_hidden);
                if is_hidden {
                    session.interrupt();
                }
            }
            WindowEvent::Resized(size) => screen.resize(size),
            WindowEvent::Moved(_) => {
                screen.follow_monitor();
                // Windows makes no move while the window is dragged, so play waits for a key after it.
                if cfg!(windows) {
                    session.interrupt();
                }
            }
            WindowEvent::RedrawRequested => {
                screen.expose();
                // While a window is dragged or resized, Windows sends nothing else.
                if let Err(error) = self.refresh() {
                    self.fail(events, error);
                }
                return;
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => {
                let KeyEvent {
                    physical_key,
                    logical_key,
                    repeat,
                    ..
                } = event;
                match keys::command(
                    physical_key,
                    &logical_key,
                    self.modifiers,
                    &session.config().keys,
                ) {
                    Some(Command::Press(key)) if !repeat || session.repeats(key) => {
                        session.press(key)
                    }
                    Some(Command::Quit) => session.act(Action::Quit),
                    Some(Command::FullScreen) if !repeat => screen.toggle_full_screen(),
                    _ => return,
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let (x, y) = position.into();
                let Some(asked) = self.pointer.moved(Point { x, y }) else {
                    return;
                };
                actions = asked;
            }
            WindowEvent::CursorLeft { .. } => self.pointer.left(),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => match state {
                ElementState::Pressed => actions = self.pointer.pressed(),
                ElementState::Released => self.pointer.released(),
            },
            WindowEvent::MouseWheel { delta, .. } => {
                if let Some(Overlay::Menu(page)) = &session.view().overlay {
                    actions.push(match delta {
                        MouseScrollDelta::LineDelta(_, lines) => {
                            self.pointer.scrolled(-lines, page)
                        }
                        MouseScrollDelta::PixelDelta(pixels) => {
                            self.pointer.scrolled_pixels(-pixels.y as f32, page)
                        }
                    });
                }
            }
            _ => return,
        }
        for action in actions {
            session.act(action);
        }
        self.is_stale = true;
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if events.exiting() {
            return;
        }
        let is_due =
            std::mem::take(&mut self.is_stale) || self.due.is_some_and(|due| due <= Instant::now());
        if is_due && let Err(error) = self.refresh() {
            self.fail(events, error);
        }
        if self.session.as_ref().is_some_and(Session::wants_to_quit) {
            events.exit();
        }
        events.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// On macOS, Cmd-Q ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}

fn label_keys(session: &mut Session) {
    for (key, label) in keys::labels() {
        session.label_key(key, label);
    }
}

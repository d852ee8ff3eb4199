//! The window itself, and getting pixels into it.

use std::{num::NonZeroU32, rc::Rc, time::Duration};

use softbuffer::{Context, Rect, SoftBufferError, Surface};
use winit::{
    dpi::{LogicalSize, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{CursorIcon, Fullscreen, Icon, Window},
};

use super::display;
use crate::{
    app::View,
    frontend::paint::{self, Area, Canvas, Scene, Viewport},
};

const SMALLEST: LogicalSize<f64> = LogicalSize::new(320.0, 280.0);
#[cfg(all(unix, not(target_vendor = "apple")))]
const APP_ID: &str = "smart-snake";
const ICON_SIDE: u16 = 64;

pub(super) struct Screen {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    canvas: Canvas,
    size: PhysicalSize<u32>,
    frame_time: Duration,
    is_hidden: bool,
    /// Whether the desktop has lost the picture.
    is_exposed: bool,
    title: String,
    shows_hand: bool,
}

impl Screen {
    pub fn open(events: &ActiveEventLoop, view: &View, title: &str) -> anyhow::Result<Self> {
        let icon = Icon::from_rgba(
            paint::icon(view.theme, ICON_SIDE),
            ICON_SIDE.into(),
            ICON_SIDE.into(),
        )
        .ok();
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_window_icon(icon)
            .with_inner_size(first_size(events, view))
            .with_min_inner_size(SMALLEST);
        // Desktops group windows, and find their icons, by this name. It serves X11 too.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, APP_ID, APP_ID,
        );
        let window = Rc::new(
            events
                .create_window(attributes)
                .map_err(|_| display::refused())?,
        );
        let surface =
            Context::new(window.clone()).and_then(|context| Surface::new(&context, window.clone()));
        let mut screen = Self {
            surface: surface.map_err(|_| display::refused())?,
            canvas: Canvas::default(),
            size: window.inner_size(),
            frame_time: Duration::ZERO,
            is_hidden: false,
            is_exposed: true,
            title: title.into(),
            shows_hand: false,
            window,
        };
        screen.follow_monitor();
        Ok(screen)
    }

    /// `None` while there is nothing to draw on.
    pub fn viewport(&self) -> Option<Viewport> {
        let side = |pixels: u32| {
            u16::try_from(pixels)
                .ok()
                .filter(|&pixels| pixels > 0 && !self.is_hidden)
        };
        Some(Viewport::new(
            side(self.size.width)?,
            side(self.size.height)?,
        ))
    }

    pub fn frame_time(&self) -> Duration {
        self.frame_time
    }

    /// Takes the pace of frames from the monitor, since X11 has no way to wait for it.
    pub fn follow_monitor(&mut self) {
        let millihertz = self
            .window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        self.frame_time =
            Duration::from_secs(1000) / millihertz.unwrap_or(0).clamp(60_000, 144_000);
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        (self.is_hidden, self.is_exposed) = (is_hidden, true);
    }

    pub fn expose(&mut self) {
        self.is_exposed = true;
    }

    pub fn toggle_full_screen(&self) {
        self.window.set_fullscreen(
            self.window
                .fullscreen()
                .is_none()
                .then_some(Fullscreen::Borderless(None)),
        );
    }

    /// The title, and whether the mouse is a pointing hand.
    pub fn set_trimmings(&mut self, title: &str, shows_hand: bool) {
        if std::mem::replace(&mut self.title, title.into()) != title {
            self.window.set_title(title);
        }
        if std::mem::replace(&mut self.shows_hand, shows_hand) != shows_hand {
            self.window.set_cursor(if shows_hand {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
    }

    pub fn show(&mut self, scene: &Scene, viewport: Viewport) -> anyhow::Result<()> {
        let changes = self.canvas.paint(scene);
        if changes.is_empty() && !self.is_exposed {
            return Ok(());
        }
        self.present(&changes, viewport)
            .map_err(|_| display::lost())
    }

    fn present(&mut self, changes: &[Area], viewport: Viewport) -> Result<(), SoftBufferError> {
        let length = |pixels: i32| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(
            length(viewport.width.into()),
            length(viewport.height.into()),
        )?;
        let (mut buffer, pixels) = (self.surface.buffer_mut()?, self.canvas.pixels());
        // Only a buffer of age one holds the last frame.
        if buffer.age() == 1 {
            for row in changes
                .iter()
                .flat_map(|area| area.rows(viewport.width.into()))
            {
                buffer[row.clone()].copy_from_slice(&pixels[row]);
            }
        } else {
            buffer.copy_from_slice(pixels);
        }
        if std::mem::take(&mut self.is_exposed) {
            return buffer.present();
        }
        let damage = changes.iter().map(|area| Rect {
            x: area.left as u32,
            y: area.top as u32,
            width: length(area.width()),
            height: length(area.height()),
        });
        buffer.present_with_damage(&damage.collect::<Vec<_>>())
    }
}

/// Wide enough for the menu beside the board, and for a wide board, as far as the monitor has room.
fn first_size(events: &ActiveEventLoop, view: &View) -> LogicalSize<f64> {
    let board = view.game.board().size();
    let width = (620.0 * board.width() as f64 / board.height() as f64 + 80.0).clamp(840.0, 1280.0);
    let monitor = events
        .primary_monitor()
        .or_else(|| events.available_monitors().next());
    let room = monitor.map_or(LogicalSize::new(f64::MAX, f64::MAX), |monitor| {
        monitor.size().to_logical(monitor.scale_factor())
    });
    LogicalSize::new(
        width.min(room.width * 0.9).max(SMALLEST.width),
        (room.height * 0.85).clamp(SMALLEST.height, 780.0),
    )
}

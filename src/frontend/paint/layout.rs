//! Where things go on the page.

use super::{
    geometry::{Area, Point},
    viewport::{FINGER, Input, Viewport},
};
use crate::{
    app::{Look, MenuPage, Overlay, View},
    game::{
        Cell,
        Direction::{Down, Left, Right, Up},
        Size,
    },
};

// Lengths in units of the viewport.
const MARGIN: f32 = 16.0;
const TOUCH_MARGIN: f32 = 6.0;
const HEADER: f32 = 60.0;
const NOTICE_ROW: f32 = 38.0;
const HINT_ROW: f32 = 30.0;
const SIDEBAR: f32 = 112.0;
const LOG_WIDTH: f32 = 300.0;
const LOG_HEIGHT: f32 = 130.0;
const MENU_WIDTH: f32 = 370.0;
const WIDE_MENU_WIDTH: f32 = 500.0;
const NARROWEST_COLUMN: f32 = 480.0;
const NARROWEST_PREVIEW: f32 = 150.0;
const LARGEST_CELL: f32 = 130.0;
const BORDER: f32 = 7.0;
/// What a figure in the header takes, with its gap.
const STAT_WIDTH: f32 = 88.0;

/// A part that the page lacks is empty.
#[derive(Default)]
pub(super) struct PageLayout {
    /// A row, or on a short page a column.
    pub header: Area,
    /// On a touch screen.
    pub menu_button: Area,
    pub menu: Area,
    /// For a menu's note, where its card has no room for it.
    pub note: Area,
    pub log: Area,
    /// The room for the board, which may be more or less than it takes.
    pub stage: Area,
    pub floor: Area,
    /// The side of a cell: whole pixels, so that every cell looks the same.
    pub cell: i32,
    pub border: i32,
    /// For a message or a progress bar. It is there even when empty, so that the board never jumps.
    pub notice: Area,
    pub hints: Area,
}

impl Viewport {
    /// One that holds this view with little room to spare and no hints, and its board in about `side` pixels.
    pub fn around(view: &View, side: i32) -> Self {
        let mut viewport = Self {
            width: 0,
            height: 0,
            unit: (side as f32 / 720.0).max(0.8),
            input: Input::None,
        };
        let size = view.game.board().size();
        let cell = side / size.width().max(size.height()) as i32;
        let cell = cell.clamp(2, viewport.px(LARGEST_CELL));
        let (width, height) = framed(size, cell, border(view.theme.look, cell, viewport));
        let rows = viewport.px(HEADER) + viewport.target(NOTICE_ROW);
        viewport.width = (width.max(column_width(view, viewport)) + 2 * margin(viewport)) as u16;
        viewport.height = (height + rows + margin(viewport)) as u16;
        viewport
    }
}

pub(super) fn margin(viewport: Viewport) -> i32 {
    viewport.px(if viewport.is_touch() {
        TOUCH_MARGIN
    } else {
        MARGIN
    })
}

fn border(look: Look, cell: i32, viewport: Viewport) -> i32 {
    if look.is_letters() {
        cell
    } else {
        viewport.px(BORDER)
    }
}

/// The width and the height of a board with its border.
fn framed(size: Size, cell: i32, border: i32) -> (i32, i32) {
    (
        size.width() as i32 * cell + 2 * border,
        size.height() as i32 * cell + 2 * border,
    )
}

/// The width that the header wants, however narrow the board is.
fn column_width(view: &View, viewport: Viewport) -> i32 {
    let stats = (view.stats.len() + usize::from(view.badge.is_some())) as f32;
    viewport.px(NARROWEST_COLUMN.max(stats * STAT_WIDTH))
}

/// A menu has one of two widths, so that it keeps still while its values change.
fn menu_width(page: &MenuPage, viewport: Viewport) -> i32 {
    let font = viewport.plain(16.0);
    let room = viewport.px(MENU_WIDTH - 70.0);
    let mut fixed_rows = page.rows.iter().filter(|row| !row.is_adjustable);
    let is_cramped = fixed_rows.any(|row| font.width(&row.label) + font.width(&row.value) > room);
    viewport.px(if is_cramped {
        WIDE_MENU_WIDTH
    } else {
        MENU_WIDTH
    })
}

impl PageLayout {
    pub fn of(view: &View, viewport: Viewport) -> Self {
        let mut layout = Self {
            stage: viewport.page(),
            ..Self::default()
        };
        let margin = margin(viewport);
        layout.stage.cut(Left, margin);
        layout.stage.cut(Right, margin);
        layout.stage.cut(Up, margin / 2);
        layout.stage.cut(Down, margin - margin / 2);
        if let Some(Overlay::Menu(page)) = &view.overlay {
            layout.cut_for_menu(page, view, viewport);
            layout.fit_board(view, viewport);
        } else {
            layout.cut_for_play(view, viewport);
            layout.fit_board(view, viewport);
            if !viewport.is_short() {
                layout.gather_round_board(view, viewport);
            }
        }
        layout
    }

    fn cut_for_play(&mut self, view: &View, viewport: Viewport) {
        let (gap, button) = (viewport.px(8.0), viewport.target(FINGER));
        let stage = &mut self.stage;
        if viewport.is_short() {
            let has_track = view.progress.is_some();
            let notice = if has_track {
                viewport.target(24.0)
            } else {
                viewport.px(24.0)
            };
            self.notice = stage.cut(Down, notice);
            let sidebar = viewport
                .px(SIDEBAR)
                .max((stage.width() - stage.height() * 8 / 5) / 2);
            self.header = stage.cut(Left, sidebar);
            self.hints = stage.cut(Right, sidebar);
            stage.cut(Left, gap);
            stage.cut(Right, gap);
            if viewport.is_touch() {
                self.menu_button = self.hints.cut(Up, button).edge(Right, button);
            }
        } else {
            let hints = match viewport.input {
                Input::None => 0,
                Input::Keys => viewport.px(HINT_ROW),
                Input::Touch if viewport.height > viewport.width => 2 * (button + gap),
                Input::Touch => button + gap,
            };
            self.hints = stage.cut(Down, hints);
            self.notice = stage.cut(Down, viewport.target(NOTICE_ROW));
            self.header = stage.cut(Up, viewport.px(HEADER));
            if viewport.is_touch() {
                let corner = self.header.cut(Right, button);
                self.menu_button = Area::centred(corner.centre(), button, button);
            }
        }
        if view.log.is_some() && viewport.width > viewport.height {
            self.log = stage.cut(Right, viewport.px(LOG_WIDTH).min(stage.width() * 2 / 5));
            stage.cut(Right, gap);
        } else if view.log.is_some() {
            self.log = stage.cut(Down, viewport.px(LOG_HEIGHT));
            stage.cut(Down, gap);
        }
    }

    fn cut_for_menu(&mut self, page: &MenuPage, view: &View, viewport: Viewport) {
        let (margin, width) = (margin(viewport), menu_width(page, viewport));
        let stage = &mut self.stage;
        let has_preview_beside = stage.width() >= width + viewport.px(NARROWEST_PREVIEW);
        if viewport.is_short() && has_preview_beside {
            self.menu = stage.cut(Left, width);
            stage.cut(Left, margin);
            self.note = stage.cut(Down, viewport.px(80.0));
        }
        if !viewport.is_touch() {
            self.hints = stage.cut(Down, viewport.px(HINT_ROW));
        }
        if !viewport.is_touch() || view.message.is_some() {
            self.notice = stage.cut(Down, viewport.px(NOTICE_ROW));
        }
        if !self.menu.is_empty() {
            return;
        }
        if has_preview_beside {
            stage.cut(Up, margin);
            let both = stage.width().min(width + stage.height() * 4 / 3);
            *stage = Area::centred(stage.centre(), both, stage.height());
            self.menu = stage.cut(Left, width);
            stage.cut(Left, margin * 3 / 2);
        } else if stage.height() >= viewport.px(720.0) {
            self.menu = stage.cut(Down, stage.height() * 3 / 4);
            stage.cut(Down, margin);
        } else {
            self.menu = std::mem::take(stage);
        }
    }

    fn fit_board(&mut self, view: &View, viewport: Viewport) {
        let (size, look, stage) = (view.game.board().size(), view.theme.look, self.stage);
        let fits = |&cell: &i32| {
            let (width, height) = framed(size, cell, border(look, cell, viewport));
            width <= stage.width() && height <= stage.height()
        };
        let mut cells = (1..=viewport.px(LARGEST_CELL)).rev();
        self.cell = cells.find(fits).unwrap_or(1);
        self.border = border(look, self.cell, viewport);
        let (width, height) = framed(size, self.cell, self.border);

        // Where even one pixel a cell is too much, the board slides to keep the head in sight.
        let slide = |excess: i32, head: u8, cells: usize| {
            excess.max(0) / 2 - excess.max(0) * i32::from(head) / cells as i32
        };
        let head = view.game.snake().head();
        let board = Area::centred(stage.centre(), width, height).moved(
            slide(width - stage.width(), head.x, size.width()),
            slide(height - stage.height(), head.y, size.height()),
        );
        self.floor = board.inset(self.border);
    }

    /// The header and the notice stay with a board that does not fill its room.
    fn gather_round_board(&mut self, view: &View, viewport: Viewport) {
        let is_log_below = !self.log.is_empty() && self.log.top >= self.stage.bottom;
        let spare = (self.board().top - self.stage.top).max(0);
        let below = if viewport.is_touch() {
            // A thumb needs room under the board, where it hides nothing.
            self.floor = self.floor.moved(0, -spare);
            2 * spare
        } else {
            self.header = self.header.moved(0, spare);
            spare
        };
        if !is_log_below {
            self.notice = self.notice.moved(0, -below);
        }
        let mut column = self.board();
        if !self.log.is_empty() && !is_log_below {
            self.log = Area::new(self.log.left, column.top, self.log.width(), column.height());
            column = column.joined(self.log);
        }
        let width = column.width().max(column_width(view, viewport));
        let column = Area::centred(column.centre(), width, 0);
        self.header.left = self.header.left.max(column.left);
        self.header.right = self.header.right.min(column.right);
    }

    /// The floor with its border.
    pub fn board(&self) -> Area {
        self.floor.inset(-self.border)
    }

    pub fn square(&self, cell: Cell) -> Area {
        let left = self.floor.left + i32::from(cell.x) * self.cell;
        let top = self.floor.top + i32::from(cell.y) * self.cell;
        Area::new(left, top, self.cell, self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.square(cell).centre()
    }

    /// This many cells, in pixels.
    pub fn cells(&self, count: f32) -> f32 {
        count * self.cell as f32
    }
}

//! Where things go on the page.

use super::{
    font::Font,
    geometry::{Area, Point},
};
use crate::{
    app::{Look, Overlay, View},
    game::{
        Cell,
        Direction::{Down, Left, Up},
        Size,
    },
};

// Lengths in units of the viewport.
const MARGIN: f32 = 16.0;
const HEADER: f32 = 56.0;
const NOTICE_ROW: f32 = 40.0;
const HINT_ROW: f32 = 30.0;
const MENU_WIDTH: f32 = 330.0;
const NARROWEST_COLUMN: f32 = 440.0;
const NARROWEST_PREVIEW: f32 = 150.0;
const LARGEST_CELL: f32 = 130.0;
const BORDER: f32 = 7.0;

/// The size of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u16,
    pub height: u16,
    /// The pixels to each unit in which text and margins are measured.
    unit: f32,
}

impl Viewport {
    /// Text grows with the viewport, so it needs no scale factor.
    pub fn new(width: u16, height: u16) -> Self {
        let fitting = (f32::from(width) / 720.0).min(f32::from(height) / 760.0);
        Self {
            width,
            height,
            unit: fitting.powf(0.8).max(0.72),
        }
    }

    /// A viewport that holds this view with little room to spare, and its board in about `side` pixels.
    pub fn around(view: &View, side: i32) -> Self {
        let (size, viewport) = (
            view.game.board().size(),
            Self {
                width: 0,
                height: 0,
                unit: 0.8,
            },
        );
        let cell =
            (side / size.width().max(size.height()) as i32).clamp(2, viewport.px(LARGEST_CELL));
        let (width, height) = framed(size, cell, viewport.border(view.theme.look, cell));
        let margins = 2 * viewport.px(MARGIN);
        let rows = viewport.px(HEADER) + viewport.px(NOTICE_ROW) + viewport.hint_row(view);
        let width = width.max(viewport.px(NARROWEST_COLUMN)) + margins;
        Self {
            width: width as u16,
            height: (height + rows + margins / 2) as u16,
            ..viewport
        }
    }

    pub(super) fn page(self) -> Area {
        Area::new(0, 0, self.width.into(), self.height.into())
    }

    pub(super) fn px(self, units: f32) -> i32 {
        self.fine(units).round() as i32
    }

    pub(super) fn fine(self, units: f32) -> f32 {
        units * self.unit
    }

    pub(super) fn plain(self, units: f32) -> Font {
        Font {
            size: self.fine(units).round(),
            is_bold: false,
        }
    }

    pub(super) fn bold(self, units: f32) -> Font {
        Font {
            is_bold: true,
            ..self.plain(units)
        }
    }

    fn border(self, look: Look, cell: i32) -> i32 {
        if matches!(look, Look::Console | Look::Ascii) {
            cell
        } else {
            self.px(BORDER)
        }
    }

    fn hint_row(self, view: &View) -> i32 {
        if view.hints.is_empty() {
            0
        } else {
            self.px(HINT_ROW)
        }
    }
}

/// The width and the height of a board with its border.
fn framed(size: Size, cell: i32, border: i32) -> (i32, i32) {
    (
        size.width() as i32 * cell + 2 * border,
        size.height() as i32 * cell + 2 * border,
    )
}

pub(super) struct PageLayout {
    pub header: Area,
    pub menu: Area,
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

impl PageLayout {
    pub fn of(view: &View, viewport: Viewport) -> Self {
        let margin = viewport.px(MARGIN);
        let mut stage = Area::centred(
            viewport.page().centre(),
            viewport.page().width() - 2 * margin,
            0,
        );
        (stage.top, stage.bottom) = (margin / 2, viewport.page().bottom - (margin - margin / 2));
        let hints = stage.cut(Down, viewport.hint_row(view));
        let notice = stage.cut(Down, viewport.px(NOTICE_ROW));
        let (mut header, mut menu) = Default::default();
        if matches!(view.overlay, Some(Overlay::Menu(_))) {
            stage.cut(Up, margin);
            let width =
                (stage.width() - margin).min(viewport.px(MENU_WIDTH) + stage.height() * 4 / 3);
            stage = Area::centred(stage.centre(), width, stage.height());
            let has_preview = width >= viewport.px(MENU_WIDTH + NARROWEST_PREVIEW);
            menu = stage.cut(
                Left,
                if has_preview {
                    viewport.px(MENU_WIDTH)
                } else {
                    width
                },
            );
            stage.cut(Left, margin * 3 / 2);
        } else {
            header = stage.cut(Up, viewport.px(HEADER));
        }

        let (size, look) = (view.game.board().size(), view.theme.look);
        let fits = |&cell: &i32| {
            let (width, height) = framed(size, cell, viewport.border(look, cell));
            width <= stage.width() && height <= stage.height()
        };
        let cell = (1..=viewport.px(LARGEST_CELL))
            .rev()
            .find(fits)
            .unwrap_or(1);
        let border = viewport.border(look, cell);
        let (width, height) = framed(size, cell, border);
        let mut board = Area::centred(stage.centre(), width, height);

        // Where even one pixel a cell is too much, the board slides to keep the head in sight.
        let slide = |excess: i32, head: u8, cells: usize| {
            excess.max(0) / 2 - excess.max(0) * i32::from(head) / cells as i32
        };
        let head = view.game.snake().head();
        board = board.moved(
            slide(width - stage.width(), head.x, size.width()),
            slide(height - stage.height(), head.y, size.height()),
        );

        // The header and the notice stay with the board.
        let column = Area::centred(
            viewport.page().centre(),
            width.max(viewport.px(NARROWEST_COLUMN)),
            2 * viewport.page().bottom,
        );
        let spare = if menu.is_empty() {
            (board.top - stage.top).max(0)
        } else {
            0
        };
        let header = header.moved(0, spare).within(column);
        let notice = notice.moved(0, -spare);
        Self {
            header,
            menu,
            stage,
            floor: board.inset(border),
            cell,
            border,
            notice,
            hints,
        }
    }

    pub fn square(&self, cell: Cell) -> Area {
        let (x, y) = (i32::from(cell.x) * self.cell, i32::from(cell.y) * self.cell);
        Area::new(
            self.floor.left + x,
            self.floor.top + y,
            self.cell,
            self.cell,
        )
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.square(cell).centre()
    }

    /// This many cells, in pixels.
    pub fn cells(&self, count: f32) -> f32 {
        count * self.cell as f32
    }
}

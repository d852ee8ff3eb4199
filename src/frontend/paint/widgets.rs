//! Small things that several parts of the page have: cards, keys, buttons and stars.

use super::{
    colour::{BLACK, Colour, GOLD, Shades, WHITE},
    context::Context,
    display_list::DisplayList,
    geometry::{Area, Point, point},
    targets::{Target, Targets},
    viewport::Viewport,
};
use crate::{
    app::Hint,
    game::Direction::{Left, Up},
};

/// A panel with a rim, which casts a soft shadow.
pub(super) fn card(list: &mut DisplayList, area: Area, shades: &Shades, viewport: Viewport) {
    let (radius, rim) = (viewport.px(16.0), viewport.px(1.0).max(1));
    for spread in [2.0, 5.0, 8.0].map(|units| viewport.px(units)) {
        let shadow = area.inset(-spread).moved(0, spread / 2);
        list.faded(0.08, |list| list.panel(shadow, radius + spread, BLACK));
    }
    list.panel(area, radius, shades.raised);
    list.panel(area.inset(rim), radius - rim, shades.ground);
}

/// One star of a rating. An earned one is full, and one that is not is hollow.
pub(super) fn rating_star(
    list: &mut DisplayList,
    centre: Point,
    radius: f32,
    is_earned: bool,
    ground: Colour,
) {
    let (rim, inside) = if is_earned {
        (GOLD.deepen(0.5), GOLD.mix(WHITE, 0.1))
    } else {
        (ground.mix(ground.lettering(), 0.35), ground)
    };
    list.star(centre, point(0.0, -radius), 5, 0.55, rim);
    list.star(centre, point(0.0, -0.8 * radius), 5, 0.55, inside);
}

/// The width of a key's cap. A hint without a key has none.
pub(super) fn cap_width(key: &str, viewport: Viewport) -> i32 {
    if key.is_empty() || viewport.is_touch() {
        return 0;
    }
    (viewport.plain(13.5).width(key) + viewport.px(12.0)).max(viewport.px(22.0))
}

/// Takes the room for a key's cap from the left of `area`, and draws it there.
pub(super) fn key_cap(
    list: &mut DisplayList,
    area: &mut Area,
    key: &str,
    [fill, ink]: [Colour; 2],
    viewport: Viewport,
) {
    let width = cap_width(key, viewport);
    if width > 0 {
        let cap = Area::centred(area.cut(Left, width).centre(), width, viewport.px(22.0));
        list.panel(cap, viewport.px(5.0), fill);
        list.write(key, cap, None, viewport.plain(13.5), ink);
        area.cut(Left, viewport.px(6.0));
    }
}

/// Buttons side by side, in as many rows as they need.
pub(super) struct Buttons<'a> {
    rows: Vec<Vec<&'a Hint>>,
    viewport: Viewport,
}

impl<'a> Buttons<'a> {
    pub fn flow(hints: impl IntoIterator<Item = &'a Hint>, room: i32, viewport: Viewport) -> Self {
        let mut buttons = Self {
            rows: Vec::new(),
            viewport,
        };
        let mut row = Vec::new();
        for hint in hints {
            row.push(hint);
            if row.len() > 1 && buttons.row_width(&row) > room {
                row.pop();
                buttons.rows.push(std::mem::replace(&mut row, vec![hint]));
            }
        }
        if !row.is_empty() {
            buttons.rows.push(row);
        }
        buttons
    }

    fn gap(&self) -> i32 {
        self.viewport.px(8.0)
    }

    fn content_width(&self, hint: &Hint) -> i32 {
        let cap = cap_width(&hint.key, self.viewport);
        let after_cap = if cap > 0 { self.viewport.px(6.0) } else { 0 };
        cap + after_cap + self.viewport.plain(15.0).width(&hint.label)
    }

    fn button_width(&self, hint: &Hint) -> i32 {
        (self.content_width(hint) + self.viewport.px(22.0)).max(self.viewport.target(36.0))
    }

    fn row_width(&self, row: &[&Hint]) -> i32 {
        let buttons: i32 = row.iter().map(|hint| self.button_width(hint)).sum();
        buttons + (row.len() as i32 - 1) * self.gap()
    }

    pub fn width(&self) -> i32 {
        self.rows
            .iter()
            .map(|row| self.row_width(row))
            .max()
            .unwrap_or(0)
    }

    /// With a gap above each row.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32 * (self.viewport.target(36.0) + self.gap())
    }

    /// Draws the rows that fit, each as wide as `area`. `usual` is the button that stands out.
    pub fn draw(
        &self,
        list: &mut DisplayList,
        targets: &mut Targets,
        mut area: Area,
        usual: Option<&Hint>,
        shades: &Shades,
        cx: &Context,
    ) {
        let viewport = self.viewport;
        for row in &self.rows {
            area.cut(Up, self.gap());
            let mut strip = area.cut(Up, viewport.target(36.0));
            if area.height() < 0 {
                return;
            }
            let stretch = (strip.width() - self.row_width(row)) / row.len() as i32;
            for &hint in row {
                let button = strip.cut(Left, self.button_width(hint) + stretch);
                strip.cut(Left, self.gap());
                let (mut fill, ink) = if Some(hint) == usual {
                    (shades.accent, shades.accent.lettering())
                } else {
                    (shades.raised, shades.text)
                };
                if let Some(action) = hint.action {
                    targets.add(button, Target::Button(action));
                    if cx.is_hovered(button) {
                        fill = fill.mix(shades.text, 0.18);
                    }
                }
                list.panel(button, viewport.px(10.0), fill);
                let width = self.content_width(hint).min(button.width() - self.gap());
                let mut inside = Area::centred(button.centre(), width, button.height());
                key_cap(
                    list,
                    &mut inside,
                    &hint.key,
                    [fill.mix(ink, 0.16), ink],
                    viewport,
                );
                let font = viewport
                    .plain(15.0)
                    .squeezed(&hint.label, inside.width() + 1);
                list.write(&hint.label, inside, None, font, ink);
            }
        }
    }
}

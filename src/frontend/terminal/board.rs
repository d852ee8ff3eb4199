//! The board and its border, as large as there is room for.

use ratatui_core::{
    buffer::{Buffer, Cell as Spot},
    layout::{Position, Rect, Size as Room},
    style::{Color, Modifier},
};

use super::{
    glyphs::{self, Shape},
    locale::Charset,
    picture::{Picture, Piece},
    style::Style,
};
use crate::{app::Look, game::Direction};

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// This many rows, and twice as many columns.
    Large(u16),
    /// Two columns, which makes it square.
    Wide,
    /// Half a row, which is square too, but can show only a colour.
    Halves,
    /// One character.
    Narrow,
    /// Half a row of Braille dots.
    Dots,
}

impl Scale {
    /// The scales that the terminal and the theme allow, the best first.
    pub fn choices(style: &Style) -> Vec<Self> {
        let has_blocks = style.charset == Charset::Unicode && style.palette.has_colour;
        let mut choices = Vec::new();
        if has_blocks && style.look == Look::Smooth {
            choices.extend([Self::Large(3), Self::Large(2)]);
        }
        choices.push(Self::Wide);
        if has_blocks && !style.look.is_letters() {
            choices.push(Self::Halves);
        }
        choices.push(Self::Narrow);
        if has_blocks {
            choices.push(Self::Halves);
        }
        if style.charset != Charset::Ascii {
            choices.push(Self::Dots);
        }
        choices
    }

    /// The best that fits.
    pub fn fitting(picture: &Picture, room: Room, style: &Style) -> Option<Self> {
        Self::choices(style).into_iter().find(|scale| {
            let needed = scale.room(picture);
            needed.width <= room.width && needed.height <= room.height
        })
    }

    pub fn room(self, picture: &Picture) -> Room {
        let last = self.place(picture.width - 1, picture.height - 1);
        Room::new(last.right(), last.bottom())
    }

    /// Where a piece goes, from the picture's corner.
    pub fn place(self, x: usize, y: usize) -> Rect {
        let (x, y) = (x as u16, y as u16);
        match self {
            Self::Large(rows) => Rect::new(2 * rows * x, rows * y, 2 * rows, rows),
            Self::Wide => Rect::new(2 * x, y, 2, 1),
            Self::Narrow => Rect::new(x, y, 1, 1),
            Self::Halves | Self::Dots => Rect::new(x, y / 2, 1, 1),
        }
    }
}

/// A picture with its place on the screen.
pub(super) struct Board {
    pub picture: Picture,
    pub scale: Scale,
    pub area: Rect,
}

impl Board {
    pub fn new(picture: Picture, scale: Scale, corner: Position) -> Self {
        let area = Rect::from((corner, scale.room(&picture)));
        Self {
            picture,
            scale,
            area,
        }
    }

    /// Where a piece is on the screen.
    pub fn place(&self, x: usize, y: usize) -> Rect {
        let mut place = self.scale.place(x, y);
        place.x += self.area.x;
        place.y += self.area.y;
        place
    }

    /// The weight of the pieces that `cover` would hide.
    pub fn hidden_by(&self, cover: Rect) -> u32 {
        let mut weight = 0;
        for y in 0..self.picture.height {
            for x in 0..self.picture.width {
                if self.place(x, y).intersects(cover) {
                    weight += 1 + self.picture.get(x, y).map_or(0, Piece::weight);
                }
            }
        }
        weight
    }

    pub fn draw(&self, frame: &mut Buffer, style: &Style) {
        for y in 0..self.picture.height {
            for x in 0..self.picture.width {
                self.draw_piece(frame, x, y, style);
            }
        }
    }

    fn draw_piece(&self, frame: &mut Buffer, x: usize, y: usize, style: &Style) {
        let piece = self.picture.get(x, y).unwrap_or(Piece::Floor);
        let place = self.place(x, y);
        // The floor under a snake has one shade, which saves a change of colour on each tick.
        let is_snake = matches!(piece, Piece::Head { .. } | Piece::Body { .. });
        let floor = style.palette.floor[if is_snake { 0 } else { (x + y) % 2 }];
        let spot = &mut frame[place.as_position()];
        match self.scale {
            Scale::Large(_) => draw_large(frame, place, piece, floor, style),
            Scale::Wide => draw_wide(frame, place.as_position(), piece, floor, style),
            Scale::Narrow => {
                let ink = match piece {
                    Piece::Unlit => style.palette.wall,
                    _ => ink(piece, style),
                };
                paint(
                    spot,
                    glyphs::narrow(piece, style.look),
                    ink,
                    style.palette.floor[0],
                );
            }
            Scale::Halves | Scale::Dots if y % 2 == 1 => {}
            Scale::Halves => draw_halves(spot, piece, self.picture.get(x, y + 1), style),
            Scale::Dots => {
                let lower = self.picture.get(x, y + 1).unwrap_or(Piece::Floor);
                let glyph = glyphs::dots(piece, lower, style.palette.has_colour);
                paint(
                    spot,
                    glyph,
                    ink(piece.or_weightier(lower), style),
                    style.palette.floor[0],
                );
            }
        }
    }
}

fn draw_wide(frame: &mut Buffer, at: Position, piece: Piece, floor: Color, style: &Style) {
    let ink = ink(piece, style);
    let shape = glyphs::wide(piece, style);
    for column in 0..2 {
        let spot = &mut frame[(at.x + column as u16, at.y)];
        match (shape, piece) {
            (Shape::Drawn(glyphs), Piece::Unlit) => {
                paint(spot, glyphs[column], style.palette.wall, floor)
            }
            (Shape::Drawn(glyphs), _) => paint(spot, glyphs[column], ink, floor),
            (Shape::CutOut(glyphs), _) if ink == Color::Reset => {
                spot.set_char(glyphs[column]).modifier = Modifier::REVERSED;
            }
            (Shape::CutOut(glyphs), _) => paint(spot, glyphs[column], floor, ink),
        }
    }
}

/// A block with a gap above it and to its right, except where a snake goes on that way.
fn draw_large(frame: &mut Buffer, place: Rect, piece: Piece, floor: Color, style: &Style) {
    let ink = ink(piece, style);
    let (goes_up, goes_right) = match piece {
        Piece::Head { links, .. } | Piece::Body { links, .. } => {
            (links.has(Direction::Up), links.has(Direction::Right))
        }
        _ => (false, false),
    };
    for at in place.positions() {
        let is_top = at.y == place.y;
        let is_right = at.x + 1 == place.right();
        match piece {
            Piece::Floor | Piece::Route | Piece::Edge => paint(&mut frame[at], ' ', ink, floor),
            Piece::Wall | Piece::Unlit => paint(&mut frame[at], ' ', floor, ink),
            _ if is_right && !goes_right => paint(&mut frame[at], ' ', ink, floor),
            _ if is_top && (is_right || !goes_up) => paint(&mut frame[at], '▄', ink, floor),
            _ => paint(&mut frame[at], ' ', floor, ink),
        }
    }
    let middle = Position::new(place.x + place.width / 2 - 1, place.y + place.height / 2);
    match piece {
        Piece::Food(None) | Piece::Body { seat: 0, .. } => {}
        Piece::Food(Some(flight)) => {
            let wings = if flight == Direction::Up { '^' } else { 'v' };
            paint(&mut frame[middle], wings, floor, ink);
        }
        Piece::Body { seat, .. } => {
            paint(&mut frame[middle], glyphs::sample(seat, style), floor, ink)
        }
        _ => draw_wide(frame, middle, piece, floor, style),
    }
}

fn draw_halves(spot: &mut Spot, upper: Piece, lower: Option<Piece>, style: &Style) {
    // With no room for gaps, two shades keep the body's path apart.
    let colour = |piece| match piece {
        Piece::Body {
            seat,
            runs_back: true,
            ..
        } => style.palette.shaded_bodies[seat],
        _ => ink(piece, style),
    };
    match (colour(upper), lower.map_or(Color::Reset, colour)) {
        (upper, lower) if upper == lower => paint(spot, ' ', Color::Reset, lower),
        // The terminal's own background cannot be a glyph's colour.
        (upper, Color::Reset) => paint(spot, '▀', upper, Color::Reset),
        // Fonts often leave a line above the upper half block, and none below the lower one.
        (upper, lower) => paint(spot, '▄', lower, upper),
    }
}

fn paint(spot: &mut Spot, glyph: char, foreground: Color, background: Color) {
    if glyph != ' ' {
        spot.set_char(glyph).fg = foreground;
    }
    spot.bg = background;
}

fn ink(piece: Piece, style: &Style) -> Color {
    let palette = style.palette;
    match piece {
        Piece::Floor => palette.floor[0],
        Piece::Unlit => palette.unlit,
        Piece::Wall | Piece::Edge => palette.wall,
        Piece::Route => palette.route,
        Piece::Portal(pair) => palette.portals[usize::from(pair) % palette.portals.len()],
        Piece::Food(_) => palette.food,
        Piece::LockedFood => palette.lock,
        Piece::Bonus(_) | Piece::Key => palette.gold,
        Piece::Poison => palette.poison,
        Piece::Crash => palette.alarm,
        Piece::Head { seat, .. } => palette.heads[seat],
        Piece::Body { seat, .. } => palette.bodies[seat],
    }
}

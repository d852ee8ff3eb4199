//! The board and its border, as large as there is room for.

use ratatui_core::{
    buffer::{Buffer, Cell as Spot},
    layout::{Position, Size as Room},
    style::{Color, Modifier},
};

use super::{
    compose::Style,
    glyphs::{self, Links, Piece},
    locale::Charset,
};
use crate::{
    app::{Look, View},
    game::{Cell, Direction, Size, Walls},
};

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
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
    pub fn choices(style: &Style) -> impl Iterator<Item = Self> {
        let has_halves = style.charset == Charset::Unicode && style.palette.has_colour;
        let is_letters = matches!(style.look, Look::Ascii | Look::Console);
        let choices = [
            (Self::Wide, true),
            (Self::Halves, has_halves && !is_letters),
            (Self::Narrow, true),
            (Self::Halves, has_halves),
            (Self::Dots, style.charset != Charset::Ascii),
        ];
        choices
            .into_iter()
            .filter_map(|(scale, is_possible)| is_possible.then_some(scale))
    }

    /// The room for a board of this size, with its border.
    pub fn room(self, size: Size) -> Room {
        self.room_for(size.width() as u16 + 2, size.height() as u16 + 2)
    }

    fn room_for(self, width: u16, height: u16) -> Room {
        match self {
            Self::Wide => Room::new(width * 2, height),
            Self::Narrow => Room::new(width, height),
            Self::Halves | Self::Dots => Room::new(width, height.div_ceil(2)),
        }
    }
}

/// The pieces of a board and its border, row by row.
pub(super) struct Picture {
    width: usize,
    pieces: Vec<Piece>,
    /// A border that wraps is drawn lighter.
    wraps: bool,
}

impl Picture {
    pub fn of(view: &View) -> Self {
        let (game, board) = (view.game, view.game.board());
        let width = board.size().width() + 2;
        let mut pieces = vec![Piece::Wall; width * (board.size().height() + 2)];
        let place = |cell: Cell| (usize::from(cell.y) + 1) * width + usize::from(cell.x) + 1;
        board
            .floor()
            .for_each(|cell| pieces[place(cell)] = Piece::Floor);
        view.route
            .iter()
            .for_each(|&cell| pieces[place(cell)] = Piece::Route);
        game.food()
            .iter()
            .for_each(|&cell| pieces[place(cell)] = Piece::Food);
        for (seat, snake) in (0..).zip(game.snakes()) {
            let body = snake.body();
            for (index, &cell) in body.iter().enumerate().skip(1) {
                // The tail keeps its link to the cell that it came from, so a tick need not redraw it.
                let joined = [
                    Some(body[index - 1]),
                    body.get(index + 1).copied().or(snake.vacated()),
                ];
                let sides = joined.map(|other| board.direction(cell, other?));
                let links = sides
                    .into_iter()
                    .flatten()
                    .fold(Links::default(), Links::with);
                let runs_back = matches!(sides[0], Some(Direction::Left | Direction::Up));
                pieces[place(cell)] = Piece::Body {
                    seat,
                    links,
                    runs_back,
                };
            }
            pieces[place(snake.head())] = Piece::Head {
                seat,
                facing: view.facing[usize::from(seat)],
            };
        }
        for snake in game.snakes().iter().filter(|snake| snake.crash().is_some()) {
            let (dx, dy) = snake.heading().offset();
            let in_border =
                place(snake.head()).wrapping_add_signed(dy as isize * width as isize + dx as isize);
            pieces[board
                .adjacent(snake.head(), snake.heading())
                .map_or(in_border, place)] = Piece::Crash;
        }
        Self {
            width,
            pieces,
            wraps: board.walls() == Walls::Wrap,
        }
    }

    fn height(&self) -> usize {
        self.pieces.len() / self.width
    }

    pub fn room(&self, scale: Scale) -> Room {
        scale.room_for(self.width as u16, self.height() as u16)
    }

    /// Half the size. Of each four pieces, the one that matters most stays.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width.div_ceil(2), self.height().div_ceil(2));
        let block = |x: usize, y: usize| {
            let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
            corners
                .filter_map(|(dx, dy)| self.get(2 * x + dx, 2 * y + dy))
                .fold(Piece::Floor, weightier)
        };
        let pieces = (0..width * height)
            .map(|index| block(index % width, index / width))
            .collect();
        Self {
            width,
            pieces,
            wraps: self.wraps,
        }
    }

    fn get(&self, x: usize, y: usize) -> Option<Piece> {
        self.pieces
            .get(y * self.width + x)
            .copied()
            .filter(|_| x < self.width)
    }

    /// `frame` must have [`Picture::room`] at `corner`.
    pub fn draw(&self, frame: &mut Buffer, corner: Position, scale: Scale, style: &Style) {
        let room = self.room(scale);
        for row in 0..room.height {
            let start = frame.index_of(corner.x, corner.y + row);
            let spots = &mut frame.content[start..][..room.width.into()];
            let y = usize::from(row);
            for x in 0..self.width {
                match scale {
                    Scale::Wide => self.draw_wide(&mut spots[2 * x..][..2], x, y, style),
                    Scale::Narrow => {
                        let piece = self.pieces[y * self.width + x];
                        paint(
                            &mut spots[x],
                            glyphs::narrow(piece, style.look),
                            ink(piece, style),
                            style.palette.floor[0],
                        );
                    }
                    Scale::Halves | Scale::Dots => {
                        self.draw_pair(&mut spots[x], x, 2 * y, scale, style)
                    }
                }
            }
        }
    }

    fn draw_wide(&self, spots: &mut [Spot], x: usize, y: usize, style: &Style) {
        let piece = self.pieces[y * self.width + x];
        let is_border = x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height();
        let (glyphs, is_cut_out) = match glyphs::wide(piece, style.look, style.charset) {
            _ if is_border && self.wraps && matches!(piece, Piece::Wall) => ([':', ' '], false),
            shape => shape,
        };
        // Only the bare floor is chequered, which saves a change of colour on each tick.
        let is_bare = matches!(piece, Piece::Floor | Piece::Route | Piece::Food);
        let (ink, floor) = (
            ink(piece, style),
            style.palette.floor[usize::from(is_bare) * (x + y) % 2],
        );
        for (spot, glyph) in spots.iter_mut().zip(glyphs) {
            match (is_cut_out, ink) {
                // Where there is colour a wall is solid, and its shading is left for where there is none.
                (false, _) if matches!(glyph, '▒' | '░') => paint(spot, glyph, ink, ink),
                (false, _) => paint(spot, glyph, ink, floor),
                (true, Color::Reset) => spot.set_char(glyph).modifier = Modifier::REVERSED,
                (true, _) => paint(spot, glyph, floor, ink),
            }
        }
    }

    fn draw_pair(&self, spot: &mut Spot, x: usize, y: usize, scale: Scale, style: &Style) {
        let (upper, lower) = (self.pieces[y * self.width + x], self.get(x, y + 1));
        if scale == Scale::Dots {
            let lower = lower.unwrap_or(Piece::Floor);
            return paint(
                spot,
                glyphs::dots(upper, lower, style.palette.has_colour),
                ink(weightier(upper, lower), style),
                style.palette.floor[0],
            );
        }
        // With no room for gaps, two shades keep the body's path apart.
        let colour = |piece| match piece {
            Piece::Body {
                seat,
                runs_back: true,
                ..
            } => style.palette.shaded_bodies[usize::from(seat)],
            _ => ink(piece, style),
        };
        match (colour(upper), lower.map_or(Color::Reset, colour)) {
            (upper, lower) if upper == lower => paint(spot, ' ', Color::Reset, lower),
            // The terminal's own background cannot be a glyph's colour.
            (Color::Reset, lower) => paint(spot, '▄', lower, Color::Reset),
            (upper, lower) => paint(spot, '▀', upper, lower),
        }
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
        Piece::Wall => palette.wall,
        Piece::Route => palette.route,
        Piece::Food => palette.food,
        Piece::Crash => palette.alarm,
        Piece::Head { seat, .. } => palette.heads[usize::from(seat)],
        Piece::Body { seat, .. } => palette.bodies[usize::from(seat)],
    }
}

fn weightier(one: Piece, other: Piece) -> Piece {
    std::cmp::max_by_key(one, other, |piece| match piece {
        Piece::Floor | Piece::Route => 0,
        Piece::Wall => 1,
        Piece::Body { .. } => 2,
        Piece::Food => 3,
        Piece::Head { .. } | Piece::Crash => 4,
    })
}

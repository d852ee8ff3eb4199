//! The shapes on the board. Everything differs in shape, so that nothing depends on colour.

use super::locale::Charset;
use crate::{app::Look, game::Direction};

/// The sides on which a body cell joins the rest of its snake.
#[derive(Clone, Copy, Default)]
pub(super) struct Links(u8);

impl Links {
    pub fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    fn has(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }
}

/// What there is to draw on one cell.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    Floor,
    Route,
    Wall,
    Food,
    /// What a snake ran into.
    Crash,
    Head {
        seat: u8,
        facing: Direction,
    },
    Body {
        seat: u8,
        links: Links,
        /// Whether the head lies to the left or upward. Rows of body side by side mostly differ in this.
        runs_back: bool,
    },
}

/// Two columns, and whether they are cut out of a block of the piece's colour rather than drawn in it.
pub(super) type Shape = ([char; 2], bool);

pub(super) fn wide(piece: Piece, look: Look, charset: Charset) -> Shape {
    match (look, charset) {
        (Look::Smooth, Charset::Unicode) => blocks(piece),
        (Look::Smooth, Charset::Unambiguous) => tiles(piece),
        (Look::Outline, _) => (outlines(piece, charset), false),
        _ => (letters(piece, look), false),
    }
}

/// The body leaves a gap above and to the right of each cell, except where it goes on that way.
fn blocks(piece: Piece) -> Shape {
    use Direction::{Down, Right, Up};
    match piece {
        Piece::Wall => (['▒', '▒'], false),
        Piece::Food => (['●', ' '], false),
        Piece::Route => (['·', ' '], false),
        Piece::Head { seat: 0, facing } => (
            [['◄', ':'], [':', '►'], ['◢', '◣'], ['◥', '◤']][facing as usize],
            true,
        ),
        Piece::Body { seat: 0, links, .. } => {
            let right = match (links.has(Right), links.has(Up), links.has(Down)) {
                (true, ..) => '▆',
                (_, true, _) => '▌',
                (.., true) => '▖',
                _ => ' ',
            };
            ([if links.has(Up) { '█' } else { '▆' }, right], false)
        }
        Piece::Body { links, .. } => (pipe(links, ['═', '║', '╝', '╚', '╗', '╔']), true),
        Piece::Floor | Piece::Crash | Piece::Head { .. } => tiles(piece),
    }
}

/// No glyph here is of ambiguous width.
fn tiles(piece: Piece) -> Shape {
    match piece {
        Piece::Floor => ([' ', ' '], false),
        Piece::Route => (['.', ' '], false),
        Piece::Wall => (['░', '░'], false),
        Piece::Food => (['◉', ' '], false),
        Piece::Crash => (['>', '<'], true),
        Piece::Head { seat: 0, facing } => (
            [['<', ':'], [':', '>'], ['/', '\\'], ['\\', '/']][facing as usize],
            true,
        ),
        Piece::Head { facing, .. } => ([arrow(facing); 2], true),
        Piece::Body { seat: 0, links, .. } => (pipe(links, ['-', '|', '+', '+', '+', '+']), true),
        Piece::Body { links, .. } => (pipe(links, ['=', ':', 'o', 'o', 'o', 'o']), true),
    }
}

/// The parts are: across, upright, and the corners up-left, up-right, down-left and down-right.
fn pipe(links: Links, parts: [char; 6]) -> [char; 2] {
    let [left, right, up, down] = Direction::ALL.map(|side| links.has(side));
    let part = match (up || down, left || right) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => 2 + 2 * usize::from(down) + usize::from(right),
    };
    [parts[part], if right { parts[0] } else { ' ' }]
}

fn outlines(piece: Piece, charset: Charset) -> [char; 2] {
    match piece {
        Piece::Wall if charset != Charset::Ascii => ['░', '░'],
        Piece::Food => ['<', '>'],
        Piece::Head { seat, facing } => {
            let [open, close] = outlines(
                Piece::Body {
                    seat,
                    links: Links::default(),
                    runs_back: false,
                },
                charset,
            );
            if facing == Direction::Left {
                ['<', close]
            } else {
                [open, arrow(facing)]
            }
        }
        Piece::Body { seat: 0, .. } => ['[', ']'],
        Piece::Body { .. } => ['(', ')'],
        Piece::Floor | Piece::Route | Piece::Wall | Piece::Crash => letters(piece, Look::Console),
    }
}

fn letters(piece: Piece, look: Look) -> [char; 2] {
    let second = match piece {
        Piece::Head { facing, .. } => arrow(facing),
        Piece::Body { links, .. } if links.has(Direction::Right) => '-',
        Piece::Wall if look == Look::Console => '#',
        Piece::Crash => '!',
        _ => ' ',
    };
    [narrow(piece, look), second]
}

fn arrow(facing: Direction) -> char {
    ['<', '>', '^', 'v'][facing as usize]
}

/// One column: the characters of turn mode.
pub(super) fn narrow(piece: Piece, look: Look) -> char {
    match piece {
        Piece::Floor => ' ',
        Piece::Route => '.',
        Piece::Wall if look == Look::Console => '#',
        Piece::Wall => '*',
        Piece::Food => '$',
        Piece::Crash => '!',
        Piece::Head { seat, .. } => ['H', 'R'][usize::from(seat)],
        Piece::Body { seat, .. } => ['X', 'Y'][usize::from(seat)],
    }
}

/// Two cells, one above the other, as the upper and lower four dots of a Braille pattern.
pub(super) fn dots(upper: Piece, lower: Piece, has_colour: bool) -> char {
    // Top left, top right, bottom left, bottom right.
    let pattern = |piece| match piece {
        Piece::Floor | Piece::Route => [0, 0, 0, 0],
        // Colour tells these apart, and a single dot is easily missed.
        Piece::Food | Piece::Head { .. } if has_colour => [1, 1, 1, 1],
        Piece::Food => [1, 0, 0, 0],
        Piece::Wall | Piece::Crash => [1, 0, 0, 1],
        Piece::Head { facing, .. } => {
            [[1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]][facing as usize]
        }
        Piece::Body { seat: 0, .. } => [1, 1, 1, 1],
        Piece::Body { .. } => [1, 1, 0, 1],
    };
    let bits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
    let raised = pattern(upper)
        .into_iter()
        .chain(pattern(lower))
        .zip(bits)
        .map(|(dot, bit): (u32, u32)| dot * bit);
    match raised.sum() {
        0 => ' ',
        pattern => char::from_u32(0x2800 + pattern).unwrap_or(' '),
    }
}

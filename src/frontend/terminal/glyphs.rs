//! The shapes on the board. Everything differs in shape, so that nothing depends on colour.

use super::{
    locale::Charset,
    picture::{Links, Piece},
    style::Style,
};
use crate::{
    app::Look,
    frontend::letters,
    game::{Direction, MAX_SNAKES, level},
};

/// The line along the first three snakes' backs: across, upright, and the corners up-left, up-right,
/// down-left and down-right.
const SPINES: [[char; 6]; 3] = [
    ['─', '│', '╯', '╰', '╮', '╭'],
    ['═', '║', '╝', '╚', '╗', '╔'],
    ['━', '┃', '┛', '┗', '┓', '┏'],
];
/// By seat, the pattern of a snake that has no such line.
const MARKS: [char; MAX_SNAKES] = ['.', '=', '#', 'o', 'x', '+', '~', '%'];
const BRACKETS: [[char; 2]; MAX_SNAKES] = [
    ['[', ']'],
    ['(', ')'],
    ['{', '}'],
    ['[', 'o'],
    ['[', 'x'],
    ['[', '+'],
    ['[', '~'],
    ['[', '%'],
];

/// Two columns.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// Drawn in the piece's colour on the floor.
    Drawn([char; 2]),
    /// Cut out of a block of the piece's colour. A background leaves no seams, whatever the font.
    CutOut([char; 2]),
}

pub(super) fn wide(piece: Piece, style: &Style) -> Shape {
    match style.look {
        Look::Smooth => smooth(piece, style),
        Look::Outline => outlined(piece, style),
        Look::Console | Look::Ascii => Shape::Drawn(lettered(piece, style.look)),
    }
}

fn smooth(piece: Piece, style: &Style) -> Shape {
    use Shape::{CutOut, Drawn};
    let has_colour = style.palette.has_colour;
    // The first of each pair may be two columns wide in a CJK terminal.
    let either = |fancy, plain| if style.is_fancy() { fancy } else { plain };
    match piece {
        Piece::Floor => Drawn([' ', ' ']),
        Piece::Unlit | Piece::Wall if has_colour => CutOut([' ', ' ']),
        Piece::Unlit => Drawn([':', ':']),
        Piece::Wall => Drawn([either('▒', '░'); 2]),
        Piece::Edge => Drawn([letters::WRAPPING_BORDER, ' ']),
        Piece::Route => Drawn([either('·', '.'), ' ']),
        Piece::Food(flight) => Drawn([either('●', '◉'), flight.map_or(' ', arrow)]),
        Piece::LockedFood => CutOut(['[', ']']),
        Piece::Key => CutOut(['o', either('╖', '-')]),
        Piece::Bonus(points) => CutOut(['+', digit(points)]),
        Piece::Poison => CutOut(['!', '!']),
        Piece::Portal(pair) => CutOut(['@', digit(pair + 1)]),
        Piece::Crash => CutOut(['>', '<']),
        Piece::Head { facing, .. } => CutOut(match facing {
            Direction::Left => [either('◄', '<'), ':'],
            Direction::Right => [':', either('►', '>')],
            Direction::Up => [either('◢', '/'), either('◣', '\\')],
            Direction::Down => [either('◥', '\\'), either('◤', '/')],
        }),
        Piece::Body { seat, links, .. } => CutOut(match SPINES.get(seat) {
            Some(&parts) if style.is_fancy() => spine(links, parts),
            _ => [MARKS[seat], ' '],
        }),
    }
}

fn spine(links: Links, parts: [char; 6]) -> [char; 2] {
    let [left, right, up, down] = Direction::ALL.map(|side| links.has(side));
    let part = match (up || down, left || right) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => 2 + 2 * usize::from(down) + usize::from(right),
    };
    [parts[part], if right { parts[0] } else { ' ' }]
}

/// A little of a snake's body, to stand beside its score.
pub(super) fn sample(seat: usize, style: &Style) -> char {
    match (style.look, SPINES.get(seat)) {
        (Look::Console | Look::Ascii, _) => level::snake_letter(seat, true),
        (Look::Outline, _) => BRACKETS[seat][1],
        (Look::Smooth, Some(parts)) if style.is_fancy() => parts[0],
        (Look::Smooth, _) => MARKS[seat],
    }
}

fn outlined(piece: Piece, style: &Style) -> Shape {
    Shape::Drawn(match piece {
        Piece::Wall if style.charset != Charset::Ascii => ['░', '░'],
        Piece::Food(flight) => ['<', flight.map_or('>', arrow)],
        Piece::Head {
            seat,
            facing: Direction::Left,
            ..
        } => ['<', BRACKETS[seat][1]],
        Piece::Head { seat, facing, .. } => [BRACKETS[seat][0], arrow(facing)],
        Piece::Body { seat, .. } => BRACKETS[seat],
        _ => lettered(piece, Look::Console),
    })
}

fn lettered(piece: Piece, look: Look) -> [char; 2] {
    let first = narrow(piece, look);
    let second = match piece {
        Piece::Head { facing, .. } | Piece::Food(Some(facing)) => arrow(facing),
        Piece::Body { links, .. } if links.has(Direction::Right) => '-',
        Piece::Bonus(points) => digit(points),
        Piece::Wall if look == Look::Console => first,
        Piece::Crash => first,
        _ => ' ',
    };
    [first, second]
}

fn arrow(facing: Direction) -> char {
    ['<', '>', '^', 'v'][facing as usize]
}

fn digit(number: u8) -> char {
    char::from(b'0' + number)
}

/// One column: the letters of turn mode.
pub(super) fn narrow(piece: Piece, look: Look) -> char {
    match piece {
        Piece::Floor => level::FLOOR,
        Piece::Unlit => level::UNLIT,
        Piece::Route => letters::ROUTE,
        Piece::Wall => letters::wall(look == Look::Console),
        Piece::Edge => letters::WRAPPING_BORDER,
        Piece::Portal(pair) => digit(pair + 1),
        Piece::Food(_) => level::FOOD,
        Piece::LockedFood => level::LOCKED_FOOD,
        Piece::Bonus(_) => level::BONUS,
        Piece::Poison => level::POISON,
        Piece::Key => level::KEY,
        Piece::Crash => letters::CRASH,
        Piece::Head { seat, .. } => level::snake_letter(seat, true),
        Piece::Body { seat, .. } => level::snake_letter(seat, false),
    }
}

/// Two cells, one above the other, as the upper and lower four dots of a Braille pattern.
pub(super) fn dots(upper: Piece, lower: Piece, has_colour: bool) -> char {
    let raised = |piece| -> [u32; 4] {
        // Top left, top right, bottom left, bottom right.
        match piece {
            Piece::Floor | Piece::Unlit | Piece::Route => [0, 0, 0, 0],
            Piece::Wall | Piece::Edge | Piece::Crash => [1, 0, 0, 1],
            Piece::Body { seat: 0, .. } => [1, 1, 1, 1],
            Piece::Body { .. } => [1, 1, 0, 1],
            // Colour tells the rest apart, and a single dot is easily missed.
            _ if has_colour => [1, 1, 1, 1],
            Piece::Head { facing, .. } => {
                [[1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]][facing as usize]
            }
            Piece::Poison | Piece::LockedFood => [0, 1, 1, 0],
            Piece::Portal(_) => [0, 1, 1, 1],
            Piece::Food(_) | Piece::Bonus(_) | Piece::Key => [1, 0, 0, 0],
        }
    };
    let bits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
    let mut pattern = 0;
    for (dot, bit) in raised(upper).into_iter().chain(raised(lower)).zip(bits) {
        pattern += dot * bit;
    }
    match pattern {
        0 => ' ',
        _ => char::from_u32(0x2800 + pattern).unwrap_or(' '),
    }
}

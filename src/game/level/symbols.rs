//! What each character of a map means.

use super::drawing::{BODIES, BONUS, FLOOR, FOOD, HEADS, KEY, LOCKED_FOOD, POISON, WALL};

/// nSnake's head, which brings a body with it.
pub(super) const NSNAKE_HEAD: char = '@';
/// Floor that can be seen.
pub(super) const DOT: char = '.';

/// A character as [`draw`](super::draw) would write it, or `None` if it has no meaning in a map.
pub(super) fn symbol(typed: char) -> Option<char> {
    match narrow(typed) {
        '*' | '#' => Some(WALL),
        // Box-drawing characters, blocks and black squares.
        '\u{2500}'..='\u{25a0}' | '⬛' => Some(WALL),
        'h' | 'H' => Some(HEADS[0]),
        'x' | 'X' => Some(BODIES[0]),
        same @ (FLOOR | DOT | FOOD | NSNAKE_HEAD | '1'..='9') => Some(same),
        _ => None,
    }
}

/// The same for a board that a game printed. Its rivals and items are floor, since the rules bring those.
pub(super) fn symbol_from_game(typed: char) -> Option<char> {
    let is_rival = HEADS[1..].contains(&typed) || BODIES[1..].contains(&typed);
    match typed {
        LOCKED_FOOD => Some(FOOD),
        BONUS | POISON | KEY => Some(FLOOR),
        _ if is_rival => Some(FLOOR),
        _ => symbol(typed),
    }
}

/// A Chinese input method types full-width forms, and web pages hold no-break spaces.
pub(super) fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '\u{a0}' | '\u{3000}' => ' ',
        _ => typed,
    }
}

//! Boards as text. These letters are also those of the character themes.

use std::fmt;

use super::Level;
use crate::game::{Cell, Game, ItemKind, MAX_SNAKES, Size, Tile, Walls};

pub(super) const WALL: char = '*';
pub const FLOOR: char = ' ';
pub const FOOD: char = '$';
pub const LOCKED_FOOD: char = '%';
pub const BONUS: char = '+';
pub const POISON: char = '!';
pub const KEY: char = '?';
pub const UNLIT: char = ':';
/// By seat.
pub(super) const HEADS: [char; MAX_SNAKES] = ['H', 'R', 'A', 'B', 'C', 'D', 'E', 'F'];
pub(super) const BODIES: [char; MAX_SNAKES] = ['X', 'Y', 'a', 'b', 'c', 'd', 'e', 'f'];

/// The letter of a cell, as a player may see it.
pub fn letter(game: &Game, cell: Cell) -> char {
    match game.tile(cell) {
        Tile::Food if game.is_locked() => LOCKED_FOOD,
        Tile::Food => FOOD,
        Tile::Item(ItemKind::Bonus) => BONUS,
        Tile::Item(ItemKind::Poison) => POISON,
        Tile::Item(ItemKind::Key) => KEY,
        _ if !game.is_lit(cell) => UNLIT,
        Tile::Floor => FLOOR,
        Tile::Wall => WALL,
        Tile::Portal(pair) => portal_digit(pair.into()),
        Tile::Snake(seat) => {
            snake_letter(seat.into(), game.snakes()[usize::from(seat)].head() == cell)
        }
    }
}

/// The letter of a snake's head or body.
pub fn snake_letter(seat: usize, is_head: bool) -> char {
    if is_head { HEADS[seat] } else { BODIES[seat] }
}

fn portal_digit(pair: usize) -> char {
    char::from(b'1' + pair as u8)
}

/// The board's [letters](letter) inside its ring of wall, with a line end after each row.
pub fn draw(game: &Game) -> String {
    ringed(game.board().size(), |cell| letter(game, cell))
}

fn ringed(size: Size, symbol: impl Fn(Cell) -> char) -> String {
    let mut text = String::with_capacity((size.width() + 3) * (size.height() + 2));
    for y in -1..=size.height() as i32 {
        text.extend((-1..=size.width() as i32).map(|x| size.at(x, y).map_or(WALL, &symbol)));
        text.push('\n');
    }
    text
}

/// The map as [`draw`] would show it, which [`Level::parse`] reads back.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = vec![FLOOR; self.size.area()];
        let head = &self.snake[..self.snake.len().min(1)];
        for (cells, symbol) in [
            (&*self.obstacles, WALL),
            (&self.food, FOOD),
            (&self.snake, BODIES[0]),
            (head, HEADS[0]),
        ] {
            for &cell in cells {
                symbols[self.size.index(cell)] = symbol;
            }
        }
        for (pair, ends) in self.portals.iter().enumerate() {
            for &cell in ends {
                symbols[self.size.index(cell)] = portal_digit(pair);
            }
        }
        f.write_str(&ringed(self.size, |cell| symbols[self.size.index(cell)]))?;
        // Only a board from a game, known by its status line, may have a body that crosses the edge.
        if self.board(Walls::Kill).fits(&self.snake) {
            Ok(())
        } else {
            writeln!(f, "Score 0")
        }
    }
}

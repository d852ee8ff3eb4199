//! Boards as text.

use std::fmt;

use super::Level;
use crate::game::{Cell, Game, Size, Tile, Walls};

pub(super) const WALL: char = '*';
pub(super) const FLOOR: char = ' ';
pub(super) const FOOD: char = '$';
/// By seat.
pub(super) const HEADS: [char; 2] = ['H', 'R'];
pub(super) const BODIES: [char; 2] = ['X', 'Y'];

/// The board in `*` `H` `X` `$` inside its ring of wall, with a line end after each row. A rival is `R` and `Y`.
pub fn draw(game: &Game) -> String {
    ringed(game.board().size(), |cell| match game.tile(cell) {
        Tile::Floor => FLOOR,
        Tile::Wall => WALL,
        Tile::Food => FOOD,
        Tile::Snake(seat) => {
            let seat = usize::from(seat);
            if game.snakes()[seat].head() == cell {
                HEADS[seat]
            } else {
                BODIES[seat]
            }
        }
    })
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
            cells
                .iter()
                .for_each(|&cell| symbols[self.size.index(cell)] = symbol);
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

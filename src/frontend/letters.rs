//! What the character themes add to the [letters](level::letter) of turn mode, in the terminal and the window alike.

use crate::game::{Cell, Game, Tile, level};

pub(super) const CRASH: char = '@';
pub(super) const ROUTE: char = '.';
pub(super) const WRAPPING_BORDER: char = '~';

/// The console theme differs from the ascii one only in this.
pub(super) fn wall(is_console: bool) -> char {
    if is_console { '#' } else { '*' }
}

pub(super) fn of_cell(game: &Game, cell: Cell, is_console: bool) -> char {
    if game.tile(cell) == Tile::Wall && game.is_lit(cell) {
        wall(is_console)
    } else {
        level::letter(game, cell)
    }
}

/// The places that snakes ran into on the move that ended the game. They may lie in the border.
pub(super) fn crash_sites(game: &Game) -> Vec<(i32, i32)> {
    let mut sites = Vec::new();
    for snake in game.snakes() {
        if snake.crash().is_none() || !snake.is_on_board() {
            continue;
        }
        let (head, (dx, dy)) = (snake.head(), snake.heading().offset());
        sites.push(match game.board().adjacent(head, snake.heading()) {
            Some(cell) => (cell.x.into(), cell.y.into()),
            None => (i32::from(head.x) + dx, i32::from(head.y) + dy),
        });
    }
    sites
}

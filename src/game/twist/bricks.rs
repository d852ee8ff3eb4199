//! Every second meal adds a wall, where it can trap nobody.

use std::sync::Arc;

use crate::game::{Cell, Event, Game, Tile, paths};

const MEALS_PER_BRICK: usize = 2;

pub(super) fn after_move(game: &mut Game) {
    if super::ate_nth_meal(game, MEALS_PER_BRICK).is_none() {
        return;
    }
    let Some(cell) = game.draw_free_cell(suits) else {
        return;
    };
    game.occupy(cell, Tile::Wall);
    Arc::make_mut(&mut game.board).add_obstacle(cell);
    game.bricks.push(cell);
    game.events.push(Event::BrickFell { cell });
}

fn suits(game: &Game, cell: Cell) -> bool {
    let board = &game.board;
    let keeps_two_ways = |(_, beside)| board.neighbours(beside).count() > 2;
    let is_floor = |cell| !board.is_obstacle(cell);
    let is_empty = |cell| is_floor(cell) && !matches!(game.tile(cell), Tile::Snake(_));
    !super::is_near_a_head(game, cell)
        && !paths::has_jump(board, cell)
        && board.neighbours(cell).all(keeps_two_ways)
        && paths::can_be_spared(board.size(), cell, is_floor)
        // Nor may it close a gap between a wall and a body.
        && paths::can_be_spared(board.size(), cell, is_empty)
}

//! A bad fruit lies near the food, and moves at each meal. It costs points and length.

use crate::game::{Cell, Event, Game, Item, ItemKind, POISON_COST, Tile, paths};

/// It likes to lie within this many cells of a piece of food.
const NEAR_FOOD: usize = 3;

pub(super) fn after_move(game: &mut Game) {
    let mut was_eaten = false;
    for event in game.events.clone() {
        if let Event::PickedUp {
            seat,
            item: ItemKind::Poison,
            ..
        } = event
        {
            let length = game.snakes[seat].length().saturating_sub(POISON_COST);
            game.shorten_snake(seat, length);
            was_eaten = true;
        }
    }
    if was_eaten || super::has_new_food(game) {
        game.remove_item(ItemKind::Poison);
        let near_food =
            game.draw_free_cell(|game, cell| is_near_food(game, cell) && is_avoidable(game, cell));
        if let Some(cell) = near_food.or_else(|| game.draw_free_cell(is_avoidable)) {
            game.put_item(Item {
                kind: ItemKind::Poison,
                cell,
                timer: None,
            });
        }
    }
}

fn is_near_food(game: &Game, cell: Cell) -> bool {
    game.food()
        .iter()
        .any(|piece| piece.distance(cell) <= NEAR_FOOD)
}

/// Whether there is time to turn, and a way round it.
fn is_avoidable(game: &Game, cell: Cell) -> bool {
    let is_floor = |cell| !matches!(game.tile(cell), Tile::Wall | Tile::Portal(_));
    !super::is_near_a_head(game, cell)
        && !paths::has_jump(&game.board, cell)
        && paths::can_be_spared(game.rules.size, cell, is_floor)
}

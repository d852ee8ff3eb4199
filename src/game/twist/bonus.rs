//! Every fifth meal brings a golden fruit. It is worth more the sooner it is eaten, and adds no length.

use crate::game::{Event, Game, Item, ItemKind, Tile, Timer, paths};

const MEALS_PER_BONUS: usize = 5;
/// It stays for twice the moves of the shortest way there, and this many more to notice it.
const SPARE_MOVES: u32 = 16;

pub(super) fn after_move(game: &mut Game) {
    count_down(game);
    if let Some(seat) = super::ate_nth_meal(game, MEALS_PER_BONUS) {
        drop_fruit(game, seat);
    }
}

fn count_down(game: &mut Game) {
    let fruit = game
        .items
        .iter_mut()
        .find(|item| item.kind == ItemKind::Bonus);
    let Some(Item {
        cell,
        timer: Some(timer),
        ..
    }) = fruit
    else {
        return;
    };
    timer.left -= 1;
    if timer.left == 0 {
        game.events.push(Event::ItemExpired {
            item: ItemKind::Bonus,
            cell: *cell,
        });
        game.remove_item(ItemKind::Bonus);
    }
}

/// It falls where the snake that earned it has a clear way.
fn drop_fruit(game: &mut Game, seat: usize) {
    game.remove_item(ItemKind::Bonus);
    let size = game.rules.size;
    let is_clear = |cell| game.tile(cell) == Tile::Floor;
    let distances = paths::distances(&game.board, game.snakes[seat].head(), is_clear);
    let Some(cell) = game.draw_free_cell(|_, cell| distances[size.index(cell)].is_some()) else {
        return;
    };
    let total = 2 * distances[size.index(cell)].unwrap_or(0) + SPARE_MOVES;
    game.put_item(Item {
        kind: ItemKind::Bonus,
        cell,
        timer: Some(Timer { left: total, total }),
    });
}

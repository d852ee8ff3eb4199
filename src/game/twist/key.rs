//! Food is locked until its key has been fetched, and each meal locks it again.
//!
//! A head knocks locked food away to another cell. If it were solid, it could bar the only way to
//! the key.

use crate::game::{Game, Item, ItemKind};

impl Game {
    /// Whether food cannot be eaten, because a key lies on the board.
    #[inline]
    pub fn is_locked(&self) -> bool {
        self.item(ItemKind::Key).is_some()
    }
}

pub(super) fn after_move(game: &mut Game) {
    if super::has_new_food(game)
        && !game.is_locked()
        && let Some(cell) = game.draw_free_cell(|_, _| true)
    {
        game.put_item(Item {
            kind: ItemKind::Key,
            cell,
            timer: None,
        });
    }
}

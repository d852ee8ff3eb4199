//! Putting things on the floor and taking them off, so that the tiles and the free cells agree.

use super::{Cell, Event, Game, Item, ItemKind, Tile};

/// How many cells are drawn in search of one that suits.
const MOST_DRAWS: usize = 256;

impl Game {
    #[inline(always)]
    pub(super) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.rules.size.index(cell)] = tile;
    }

    /// `cell` must be free.
    pub(super) fn occupy(&mut self, cell: Cell, tile: Tile) {
        self.free.remove(cell);
        self.set_tile(cell, tile);
    }

    pub(super) fn vacate(&mut self, cell: Cell) {
        self.free.insert(cell);
        self.set_tile(cell, Tile::Floor);
    }

    /// A random free cell that suits, unless those are too rare to be found.
    pub(super) fn draw_free_cell(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let count = self.free.cells().len();
        if count == 0 {
            return None;
        }
        for _ in 0..MOST_DRAWS {
            let cell = self.free.cells()[self.random.below(count)];
            if suits(self, cell) {
                return Some(cell);
            }
        }
        None
    }

    pub(super) fn refill_food(&mut self) {
        // The last cells of the board go to food, so that it can be filled.
        if self.food().is_empty() && self.free.cells().is_empty() {
            while let Some(item) = self.items.pop() {
                self.vacate(item.cell);
            }
        }
        while self.food().len() < self.rules.food
            && let Some(cell) = self.draw_free_cell(|_, _| true)
        {
            self.put_food(cell);
        }
    }

    pub(super) fn put_food(&mut self, cell: Cell) {
        self.occupy(cell, Tile::Food);
        self.food.insert(cell);
    }

    /// The item of this kind, if one lies on the board.
    pub fn item(&self, kind: ItemKind) -> Option<&Item> {
        self.items.iter().find(|item| item.kind == kind)
    }

    pub(super) fn put_item(&mut self, item: Item) {
        self.occupy(item.cell, Tile::Item(item.kind));
        self.items.push(item);
        self.events.push(Event::ItemFell {
            item: item.kind,
            cell: item.cell,
        });
    }

    pub(super) fn remove_item(&mut self, kind: ItemKind) -> Option<Item> {
        let place = self.items.iter().position(|item| item.kind == kind)?;
        let item = self.items.remove(place);
        self.vacate(item.cell);
        Some(item)
    }

    /// Cuts a snake down to `length` cells, but leaves it its head.
    pub(super) fn shorten_snake(&mut self, seat: usize, length: usize) {
        while self.snakes[seat].body.len() > length.max(1)
            && let Some(tail) = self.snakes[seat].body.pop_back()
        {
            self.vacate(tail);
            self.snakes[seat].vacated = None;
        }
    }

    /// Takes a snake off the board. It keeps its body, to show where it was.
    pub(super) fn lift_snake(&mut self, seat: usize) {
        self.snakes[seat].is_on_board = false;
        for cell in self.snakes[seat].body.clone() {
            self.vacate(cell);
        }
    }
}

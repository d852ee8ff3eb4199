//! What any pilot can tell at a glance: what is worth fetching, and which steps are fatal.

use crate::game::{Cell, Direction, Item, ItemKind, Position, Twist, paths};

/// The item of this kind, if one lies on the board.
pub(super) fn item(position: &Position, kind: ItemKind) -> Option<&Item> {
    position.items.iter().find(|item| item.kind == kind)
}

/// Whether a bad fruit lies on the cell.
pub(super) fn is_poison(position: &Position, cell: Cell) -> bool {
    item(position, ItemKind::Poison).is_some_and(|poison| poison.cell == cell)
}

/// The food, or its key while it is locked, and any golden fruit.
pub(super) fn targets(position: &Position) -> Vec<Cell> {
    let mut targets = match item(position, ItemKind::Key) {
        Some(key) => vec![key.cell],
        None => position.food.clone(),
    };
    targets.extend(item(position, ItemKind::Bonus).map(|fruit| fruit.cell));
    targets
}

/// The parts of bodies that the next move must not enter. The own tail makes way, unless it is also
/// the neck. A rival's may stay to grow.
pub(super) fn solid_cells(position: &Position) -> impl Iterator<Item = Cell> + Clone {
    let you = &position.you;
    let solid = if you.len() > 2 {
        &you[..you.len() - 1]
    } else {
        you
    };
    solid
        .iter()
        .chain(position.rivals.iter().flatten())
        .copied()
}

/// A table of the cells that a rival's head can enter on the next move.
pub(super) fn contested(position: &Position) -> Vec<bool> {
    let board = &position.board;
    let steps = position
        .rivals
        .iter()
        .flat_map(|rival| board.neighbours(rival[0]));
    paths::marks(board, steps.map(|(_, cell)| cell))
}

/// The move of a snake that has no free step. In a peaceful game it bites where that costs least.
/// Otherwise it runs into a wall, which may only block it.
pub(super) fn last_resort(position: &Position) -> Direction {
    let Position { board, you, .. } = position;
    if position.twists.has(Twist::Peaceful) {
        let is_head = |cell| position.rivals.iter().any(|rival| rival[0] == cell);
        let cells_lost = |cell| you.iter().rev().position(|&part| part == cell);
        let bite = board
            .neighbours(you[0])
            .filter(|&(_, cell)| you.get(1) != Some(&cell) && !is_head(cell))
            .min_by_key(|&(_, cell)| cells_lost(cell));
        if let Some((direction, _)) = bite {
            return direction;
        }
    }
    let is_wall = |&direction: &Direction| board.step(you[0], direction).is_none();
    Direction::ALL
        .into_iter()
        .find(is_wall)
        .unwrap_or(Direction::Left)
}

//! What any pilot can tell at a glance: what is worth fetching, and which steps are fatal.

use std::ops::RangeInclusive;

use crate::game::{Cell, Direction, Drift, Item, ItemKind, Position, Twist, paths};

/// For how many steps the flight of winged food is worked out.
const FLIGHT_STEPS: usize = 12;

/// The item of this kind, if one lies on the board.
pub(super) fn item(position: &Position, kind: ItemKind) -> Option<&Item> {
    position.items.iter().find(|item| item.kind == kind)
}

/// Whether a bad fruit lies on the cell.
pub(super) fn is_poison(position: &Position, cell: Cell) -> bool {
    item(position, ItemKind::Poison).is_some_and(|poison| poison.cell == cell)
}

/// Whether food cannot be eaten until a key has been fetched.
pub(super) fn is_locked(position: &Position) -> bool {
    item(position, ItemKind::Key).is_some()
}

/// Where a piece of food is going to be, and on which moves a head would find it there, counted
/// from 1. Winged food is taken to bounce off walls only, and to rest after a while.
pub(super) fn flight(position: &Position, piece: usize) -> Vec<(Cell, RangeInclusive<u32>)> {
    let board = &position.board;
    let mut cell = position.food[piece];
    let mut first = 1;
    let mut stays = Vec::new();
    if let Some(drift) = position.drifts.get(piece) {
        let mut step = (i32::from(drift.dx), i32::from(drift.dy));
        let mut last = u32::from(drift.moves_left);
        while stays.len() < FLIGHT_STEPS {
            let landing = |(dx, dy): (i32, i32)| {
                let to = board
                    .size()
                    .at(i32::from(cell.x) + dx, i32::from(cell.y) + dy)?;
                (!board.is_obstacle(to)).then_some((to, (dx, dy)))
            };
            let (dx, dy) = step;
            let bounces = [(dx, dy), (dx, -dy), (-dx, dy), (-dx, -dy)];
            let Some(next) = bounces.into_iter().find_map(landing) else {
                break;
            };
            stays.push((cell, first..=last));
            (cell, step) = next;
            first = last + 1;
            last += u32::from(Drift::PERIOD);
        }
    }
    stays.push((cell, first..=u32::MAX));
    stays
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

/// The moves into a cell that is not [solid](solid_cells).
pub(super) fn free_steps(position: &Position) -> impl Iterator<Item = (Direction, Cell)> {
    let steps = position.board.neighbours(position.you[0]);
    steps.filter(|&(_, cell)| solid_cells(position).all(|solid| solid != cell))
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

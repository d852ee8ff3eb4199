//! Twists: rules that can be added to any game, in any mix. Each has a file of its own.

mod bonus;
mod bricks;
mod dark;
mod key;
mod peaceful;
mod poison;
mod portals;
mod set;
mod twin;
mod winged;

pub use dark::LIGHT_RADIUS;
pub(super) use peaceful::keep_peace;
pub(super) use portals::place_portals;
pub use set::Twists;
pub(super) use winged::Wings;

use super::{Cell, Event, Game};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Twist {
    /// Every fifth meal brings a golden fruit for a limited time.
    Bonus,
    /// A head that enters one cell of a pair comes out beyond the other.
    Portals,
    /// Every second meal adds a wall.
    Bricks,
    /// A bad fruit lies near the food.
    Poison,
    /// Food drifts and bounces.
    Winged,
    /// Head and tail swap at each meal.
    Twin,
    /// Food is locked until its key has been fetched.
    Key,
    /// Only what is near a head is lit.
    Dark,
    /// Nothing kills. Walls block, and a bite cuts the snake off there.
    Peaceful,
}

/// What a twist does at the opening and after each move.
type Hook = fn(&mut Game);

/// In the order in which they act. Stored replays depend on it.
const HOOKS: [(Twist, Hook); 6] = [
    // First, so that the others see where the heads are.
    (Twist::Twin, twin::after_move),
    (Twist::Winged, winged::after_move),
    (Twist::Bricks, bricks::after_move),
    (Twist::Poison, poison::after_move),
    (Twist::Key, key::after_move),
    // Last, so that nothing falls into the way to it.
    (Twist::Bonus, bonus::after_move),
];

/// Nothing harmful falls within this many cells of a head, nor twice as far straight ahead.
const REACTION_CELLS: usize = 3;

pub(super) fn apply(game: &mut Game) {
    for (twist, hook) in HOOKS {
        if game.rules.twists.has(twist) {
            hook(game);
        }
    }
}

/// Whether the game has just opened, or a snake has just eaten.
fn has_new_food(game: &Game) -> bool {
    game.last_meal == game.moves
}

/// The snake that has just eaten a meal whose number is a multiple of `nth`.
fn ate_nth_meal(game: &Game, nth: usize) -> Option<usize> {
    let mut number = game.meals;
    for event in game.events.iter().rev() {
        if let Event::Ate { seat, .. } = *event {
            if number.is_multiple_of(nth) {
                return Some(seat);
            }
            number -= 1;
        }
    }
    None
}

/// Whether a player would have too little time to see something on this cell and turn.
fn is_near_a_head(game: &Game, cell: Cell) -> bool {
    for snake in game.snakes.iter().filter(|snake| snake.is_on_board) {
        if snake.head().distance(cell) <= REACTION_CELLS {
            return true;
        }
        let ahead = |&from: &Cell| game.board.step(from, snake.heading);
        let mut line =
            std::iter::successors(Some(snake.head()), ahead).take(1 + 2 * REACTION_CELLS);
        if line.any(|next| next == cell) {
            return true;
        }
    }
    false
}

//! Actions as numbers.

use smart_snake::game::{Direction, Game};

/// The four absolute actions.
pub const CLOCKWISE: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];
/// The three relative actions, in quarter turns to the right: straight on, right, left.
const TURNS: [usize; 3] = [0, 1, 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Actions {
    Absolute,
    Relative,
}

/// A direction's place in [`CLOCKWISE`].
#[inline]
pub fn number(direction: Direction) -> usize {
    [3, 1, 0, 2][direction as usize]
}

impl Actions {
    pub fn count(self) -> usize {
        match self {
            Self::Absolute => CLOCKWISE.len(),
            Self::Relative => TURNS.len(),
        }
    }

    #[inline]
    pub fn direction(self, action: usize, game: &Game) -> Direction {
        match self {
            Self::Absolute => CLOCKWISE[action],
            Self::Relative => CLOCKWISE[(number(game.snake().heading()) + TURNS[action]) % 4],
        }
    }

    /// No relative action turns a snake round, which one of a single cell may want. It then takes the
    /// clear way that is nearest to the food.
    pub fn action(self, direction: Direction, game: &Game) -> usize {
        let cost = |&action: &usize| {
            let way = self.direction(action, game);
            let ahead = game.board().step(game.snake().head(), way);
            let to_food =
                ahead.and_then(|cell| game.food().iter().map(|food| food.distance(cell)).min());
            (way != direction, !game.is_clear(0, way), to_food)
        };
        (0..self.count()).min_by_key(cost).unwrap_or(0)
    }

    /// Marks the actions that lead to a free cell. Where none does, all are marked, since one must be taken.
    pub fn mask(self, game: &Game, mask: &mut [bool]) {
        for (action, is_allowed) in mask.iter_mut().enumerate() {
            *is_allowed = game.is_clear(0, self.direction(action, game));
        }
        if !mask.contains(&true) {
            mask.fill(true);
        }
    }
}

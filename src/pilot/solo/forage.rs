//! What a lone snake goes for under twists.
//!
//! They need no safety rule of their own. A loop is the same from either end, so it outlasts the swap
//! of head and tail, and an item on it at most shortens the snake.

use super::survival::Survival;
use crate::{
    game::{Cell, ItemKind, Position, Twist, paths},
    pilot::{glance, trail::Trail},
};

/// Whether anything can happen that the lanes do not allow for.
pub(super) fn is_called_for(position: &Position) -> bool {
    let is_harmless = |twist| matches!(twist, Twist::Dark | Twist::Peaceful | Twist::Portals);
    position.is_race || !position.twists.iter().all(is_harmless)
}

/// A safe route to a golden fruit, or else to the key, or else to where food will be.
pub(super) fn route(position: &Position, trail: &mut Trail, survival: &mut Survival) -> Vec<Cell> {
    let route = to_bonus(position, trail, survival)
        .unwrap_or_else(|| survival.route(trail, &goals(position, trail)));
    let Some(drift) = position.drifts.first() else {
        return route;
    };

    // Food may drift into a route and make it fatal, so the snake must be on a loop by then.
    let sure_moves = route.len().min(drift.moves_left.into());
    trail.follow(&route[..sure_moves]);
    trail.rewind(trail.first_meal().unwrap_or(sure_moves));
    let is_safe = survival.is_safe(trail);
    trail.rewind(0);
    if is_safe {
        route
    } else {
        survival.roam(trail, |_, _| 0).unwrap_or(route)
    }
}

fn to_bonus(position: &Position, trail: &mut Trail, survival: &mut Survival) -> Option<Vec<Cell>> {
    let fruit = glance::item(position, ItemKind::Bonus)?;
    let route = survival.meal(trail, &[fruit.cell])?;
    let is_in_time = fruit
        .timer
        .is_none_or(|timer| route.len() <= timer.left as usize);
    is_in_time.then_some(route)
}

/// The key, or else for each piece of food the first cell where the head can meet it.
pub(super) fn goals(position: &Position, trail: &Trail) -> Vec<Cell> {
    if let Some(key) = glance::item(position, ItemKind::Key) {
        return vec![key.cell];
    }
    if position.drifts.is_empty() {
        return position.food.clone();
    }
    let distances = paths::distances(trail.board, trail.head(), |cell| trail.opens(cell) == 0);
    let mut goals = Vec::new();
    for (piece, &cell) in position.food.iter().enumerate() {
        let meeting = glance::flight(position, piece)
            .into_iter()
            .find(|(cell, stay)| {
                distances[trail.index(*cell)].is_some_and(|moves| moves <= *stay.end())
            });
        goals.push(match meeting {
            Some((meeting, _)) if meeting != trail.head() => meeting,
            _ => cell,
        });
    }
    goals
}

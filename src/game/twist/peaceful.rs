//! Nothing kills. Walls and heads block, and a bite cuts the bitten snake off there.

use crate::game::{Cell, Event, Game};

/// Stands in for the crashes of a move, and leaves every target safe to enter.
#[cold]
pub(in crate::game) fn keep_peace(game: &mut Game, targets: &mut [Option<Cell>]) {
    let wanted = targets.to_vec();
    // Snakes that want the same cell take turns to have it, or both would wait there for ever.
    let priority = |seat: usize| (seat as u64 + game.moves) % wanted.len() as u64;
    for (seat, target) in targets.iter_mut().enumerate() {
        for (other, snake) in game.snakes.iter().enumerate() {
            let is_taken = *target == wanted[other] && priority(other) < priority(seat);
            if other != seat && (is_taken || *target == Some(snake.head())) {
                *target = None;
            }
        }
    }
    for &cell in targets.iter().flatten() {
        let Some(seat) = game.occupant(cell, targets) else {
            continue;
        };
        let body = &game.snakes[seat].body;
        let kept = body
            .iter()
            .rposition(|&part| part == cell)
            .unwrap_or(body.len());
        game.events.push(Event::Cut {
            seat,
            cell,
            lost: body.len() - kept,
        });
        game.shorten_snake(seat, kept);
    }
}

//! Where three or more snakes start: even seats on the left and odd ones on the right, each in a row
//! of its own, so that nobody who goes straight on meets a head.

use super::placing::{
    also_taken, heading, longest_that_fit, outside_the_room, resize, runway, safe_start,
};
use crate::game::{Board, Cell, RuleError, Rules};

/// A body for each seat, head first and equally long.
pub(super) fn bodies(rules: &Rules, board: &Board) -> Result<Vec<Vec<Cell>>, RuleError> {
    let drawn = rules.level.as_ref().map_or(&[][..], |level| level.snake());
    let outside = outside_the_room(board, drawn);
    let wish = rules.length.unwrap_or(rules.usual_length());
    longest_that_fit(rules, wish, &outside, |length| {
        place(board, &outside, rules.snakes, length)
    })
}

fn place(board: &Board, outside: &[bool], snakes: usize, length: usize) -> Option<Vec<Vec<Cell>>> {
    let size = board.size();
    let mut taken = outside.to_vec();
    // Runways too, for as long as there is room.
    let mut kept_clear = outside.to_vec();
    let mut bodies = Vec::new();
    for seat in 0..snakes {
        let left = (size.width() / 4).max(length - 1).min(size.width() - 1);
        let x = if seat % 2 == 0 {
            left
        } else {
            size.width() - 1 - left
        };
        let y = (2 * seat + 1) * size.height() / (2 * snakes);
        let near = Cell::new(x as u8, y as u8);
        let body = [&kept_clear, &taken].into_iter().find_map(|taken| {
            let start = safe_start(board, taken, length, near, seat)?;
            resize(board, taken, &start, length, seat)
        })?;
        taken = also_taken(board, &taken, &body);
        let ahead = runway(board, &taken, body[0], heading(board, &taken, &body, seat));
        kept_clear = also_taken(board, &kept_clear, &[&body[..], &ahead].concat());
        bodies.push(body);
    }
    Some(bodies)
}

//! Head and tail swap at each meal.

use crate::game::{Event, Game};

pub(super) fn after_move(game: &mut Game) {
    for (seat, snake) in game.snakes.iter_mut().enumerate() {
        if !snake.grew {
            continue;
        }
        snake.body.make_contiguous().reverse();
        let head = snake.body[0];
        snake.head = (head.x.into(), head.y.into());
        // A snake that has eaten has a neck.
        if let Some(heading) = game.board.direction(snake.body[1], head) {
            snake.heading = heading;
            snake.last_step = heading;
        }
        game.events.push(Event::Swapped { seat });
    }
}

//! Where one or two snakes start on a level.

use std::cell::OnceCell;

use super::placing::{
    RUNWAY, also_taken, heading, longest_that_fit, outside_the_room, resize, runway, safe_start,
};
use crate::game::{Board, Cell, Level, Random, RuleError, Rules, Start};

/// A body for each seat, head first and equally long.
pub(super) fn bodies(
    rules: &Rules,
    level: &Level,
    board: &Board,
    random: &mut Random,
) -> Result<Vec<Vec<Cell>>, RuleError> {
    let size = board.size();
    let outside = outside_the_room(board, level.snake());
    let random_cell = (rules.start == Start::Random).then(|| size.cell(random.below(size.area())));
    let pick = |length: usize| {
        let near = match (rules.start, random_cell) {
            (_, Some(cell)) if length == 1 => cell,
            (Start::Corner, _) => Cell::default(),
            _ => Cell::new(
                (size.width() / 4) as u8,
                (size.height() / (1 + rules.snakes)) as u8,
            ),
        };
        let taken = also_taken(board, &outside, level.food());
        safe_start(board, &taken, length, near, 0)
            .or_else(|| safe_start(board, &outside, 1, near, 0))
    };
    // A pick is slow and at most this long, so each is made once.
    let picks: [OnceCell<_>; 1 + RUNWAY] = Default::default();
    let picked = |length: usize| {
        picks[(length - 1).min(RUNWAY)]
            .get_or_init(|| pick(length))
            .as_deref()
    };

    let drawn = drawn_body(level, board);
    let wish = rules
        .length
        .or(drawn.map(<[Cell]>::len))
        .unwrap_or(rules.usual_length());
    longest_that_fit(rules, wish, &outside, |length| {
        let first = resize(
            board,
            &outside,
            drawn.or_else(|| picked(length))?,
            length,
            0,
        )?;
        if rules.snakes == 1 {
            return Some(vec![first]);
        }
        let second = rival_start(board, &outside, &first)?;
        Some(vec![first, second])
    })
}

/// The level's own snake. One that was drawn across the edge ends there, unless the edge wraps.
fn drawn_body<'a>(level: &'a Level, board: &Board) -> Option<&'a [Cell]> {
    level
        .snake()
        .chunk_by(|&cell, &next| board.direction(cell, next).is_some())
        .next()
}

/// The first snake's mirror image where the level has room for it, or else a safe start near there.
fn rival_start(board: &Board, outside: &[bool], first: &[Cell]) -> Option<Vec<Cell>> {
    let size = board.size();
    let taken = also_taken(board, outside, first);
    let lead_in = runway(board, &taken, first[0], heading(board, &taken, first, 0));
    let kept_clear = also_taken(board, &taken, &lead_in);

    let image = |cell: Cell, (flips_x, flips_y)| {
        let turned = size.mirror(cell);
        let x = if flips_x { turned.x } else { cell.x };
        let y = if flips_y { turned.y } else { cell.y };
        Cell::new(x, y)
    };
    let keeps_walls = |flip| {
        board
            .obstacles()
            .all(|cell| board.is_obstacle(image(cell, flip)))
    };
    let mut flips = [(true, true), (true, false), (false, true)];
    // A flip that leaves the walls as they are is wholly fair, so those come first.
    flips.sort_by_cached_key(|&flip| !keeps_walls(flip));
    for flip in flips {
        let mut needed = first.iter().chain(&lead_in);
        if needed.all(|&cell| !kept_clear[size.index(image(cell, flip))]) {
            return Some(first.iter().map(|&cell| image(cell, flip)).collect());
        }
    }
    [kept_clear, taken].iter().find_map(|taken| {
        let start = safe_start(board, taken, first.len(), size.mirror(first[0]), 1)?;
        resize(board, taken, &start, first.len(), 1)
    })
}

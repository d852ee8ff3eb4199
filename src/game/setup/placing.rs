//! Finding room for one snake among walls. `taken` marks the cells that it may not use.

use std::cmp::Reverse;

use crate::game::{Board, Cell, Direction, RuleError, Rules, Walls, paths};

/// How many cells ahead of a snake are kept clear, where there is room.
pub(super) const RUNWAY: usize = 4;

/// The directions that a seat likes best, in order. Odd seats like the opposite of even ones.
fn liked_headings(seat: usize) -> [Direction; 4] {
    let liked = [
        Direction::Right,
        Direction::Left,
        Direction::Down,
        Direction::Up,
    ];
    if seat.is_multiple_of(2) {
        liked
    } else {
        liked.map(Direction::opposite)
    }
}

/// Away from the neck. A lone head faces a way that is clear.
pub(super) fn heading(board: &Board, taken: &[bool], body: &[Cell], seat: usize) -> Direction {
    if let Some(heading) = body.get(1).and_then(|&neck| board.direction(neck, body[0])) {
        return heading;
    }
    let liked = liked_headings(seat);
    let mut best = (0, liked[0]);
    for way in liked {
        let ahead = paths::ray(board, taken, body[0], way).take(RUNWAY);
        let clear = ahead.take_while(|&cell| cell != body[0]).count();
        if clear == RUNWAY {
            return way;
        } else if clear > best.0 {
            best = (clear, way);
        }
    }
    best.1
}

/// The free cells straight ahead, up to [`RUNWAY`] of them.
pub(super) fn runway(board: &Board, taken: &[bool], head: Cell, heading: Direction) -> Vec<Cell> {
    paths::ray(board, taken, head, heading)
        .take_while(|&cell| cell != head)
        .take(RUNWAY)
        .collect()
}

/// A copy of `taken` that marks these cells too.
pub(super) fn also_taken(board: &Board, taken: &[bool], cells: &[Cell]) -> Vec<bool> {
    let mut taken = taken.to_vec();
    for &cell in cells {
        taken[board.size().index(cell)] = true;
    }
    taken
}

/// Marks all but the room to start in, which is that of the drawn snake or else the first of the largest.
pub(super) fn outside_the_room(board: &Board, drawn: &[Cell]) -> Vec<bool> {
    let mut is_seen = vec![false; board.size().area()];
    let mut room = Vec::new();
    if let Some(&head) = drawn.first() {
        room = board.flood(head, &mut is_seen);
    } else {
        for cell in board.floor() {
            let region = board.flood(cell, &mut is_seen);
            if region.len() > room.len() {
                room = region;
            }
        }
    }
    paths::marks(board, room)
        .into_iter()
        .map(|inside| !inside)
        .collect()
}

/// The bodies that `place` gives for the length `wish`. Where there are none it bisects for the greatest
/// length that fits, and takes that unless the rules insist on theirs.
pub(super) fn longest_that_fit(
    rules: &Rules,
    wish: usize,
    outside: &[bool],
    place: impl Fn(usize) -> Option<Vec<Vec<Cell>>>,
) -> Result<Vec<Vec<Cell>>, RuleError> {
    let room = outside.iter().filter(|&&is_outside| !is_outside).count();
    let longest = room.saturating_sub(1) / rules.snakes;
    let place = |length| {
        if (1..=longest).contains(&length) {
            place(length)
        } else {
            None
        }
    };
    if let Some(bodies) = place(wish) {
        return Ok(bodies);
    }
    let mut most = 0;
    let mut too_long = if wish == 0 {
        longest + 1
    } else {
        wish.min(longest + 1)
    };
    while most + 1 < too_long {
        let length = most.midpoint(too_long);
        if place(length).is_some() {
            most = length;
        } else {
            too_long = length;
        }
    }
    match place(most) {
        None => Err(RuleError::NoRoom),
        Some(_) if rules.length.is_some() => Err(RuleError::Length { most }),
        Some(shorter) => Ok(shorter),
    }
}

/// A straight snake, as near to `length` as a few cells allow, with room to turn round and a clear way
/// ahead.
pub(super) fn safe_start(
    board: &Board,
    taken: &[bool],
    length: usize,
    near: Cell,
    seat: usize,
) -> Option<Vec<Cell>> {
    // Nobody expects to start across an edge.
    let board = &Board::new(board.size(), Walls::Kill, board.obstacles());
    let free = |cell, way| paths::ray(board, taken, cell, way).next();
    let cells_behind = length.clamp(1, 1 + RUNWAY) - 1;
    let behind =
        |head, way: Direction| paths::ray(board, taken, head, way.opposite()).take(cells_behind);
    let can_turn_round = |head, way: Direction| {
        let Some(next) = free(head, way) else {
            return false;
        };
        let mut sides = Direction::ALL
            .into_iter()
            .filter(|&side| side != way && side != way.opposite());
        sides.any(|side| free(head, side).is_some() && free(next, side).is_some())
    };

    let mut best = None;
    for head in board
        .floor()
        .filter(|&cell| !taken[board.size().index(cell)])
    {
        for (rank, way) in liked_headings(seat).into_iter().enumerate() {
            let clear = paths::ray(board, taken, head, way).take(RUNWAY).count();
            let safety = (
                can_turn_round(head, way),
                clear > 0,
                behind(head, way).count(),
                clear,
            );
            let merit = (safety, Reverse(head.distance(near) + 2 * rank));
            if best.is_none_or(|(best_merit, _, _)| merit > best_merit) {
                best = Some((merit, head, way));
            }
        }
    }
    let (_, head, way) = best?;
    Some([head].into_iter().chain(behind(head, way)).collect())
}

/// The body cut or grown to `length`, with its head in the same place if that can be done safely.
pub(super) fn resize(
    board: &Board,
    taken: &[bool],
    body: &[Cell],
    length: usize,
    seat: usize,
) -> Option<Vec<Cell>> {
    if length <= body.len() {
        return Some(body[..length].to_vec());
    }
    let taken = also_taken(board, taken, body);
    let taken_with = |cells: &[Cell]| also_taken(board, &taken, cells);
    let head = body[0];
    let tail = body[body.len() - 1];
    let missing = length - body.len();
    let ahead = heading(board, &taken, body, seat);
    let before_tail = body.iter().nth_back(1);
    let back = before_tail
        .and_then(|&before| board.direction(before, tail))
        .unwrap_or(ahead.opposite());
    let lead_in = runway(board, &taken, head, ahead);

    // Best is to grow straight back.
    let straight: Vec<Cell> = paths::ray(board, &taken_with(&lead_in), tail, back)
        .take(missing)
        .collect();
    if straight.len() == missing {
        return Some([body, &straight].concat());
    }

    // Next best is a loop from the tail round to the runway, since a snake along a loop can always go on.
    for clear in (0..=lead_in.len()).rev() {
        let lead_in = &lead_in[..clear];
        let front = lead_in.last().copied().unwrap_or(head);
        if front == tail {
            continue;
        }
        let Some(between) = paths::between(board, &taken_with(lead_in), tail, front) else {
            continue;
        };
        let way = [&[tail], &between[..], &[front]].concat();
        let widened = paths::widen(board, &mut taken_with(&[&way, lead_in].concat()), &way);
        if missing + 2 <= widened.len() {
            return Some([body, &widened[1..=missing]].concat());
        }
    }

    // Otherwise the head moves forward, and keeps one cell clear.
    let still_missing = missing - straight.len();
    let forward: Vec<Cell> = paths::ray(board, &taken_with(&straight), head, ahead)
        .take(still_missing + 1)
        .collect();
    if forward.len() <= still_missing {
        return None;
    }
    Some(
        forward
            .iter()
            .rev()
            .skip(1)
            .chain(body)
            .chain(&straight)
            .copied()
            .collect(),
    )
}

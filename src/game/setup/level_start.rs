//! Where the snakes start on a level.

use std::{cell::OnceCell, cmp::Reverse};

use super::{RUNWAY, heading, liked_headings, runway};
use crate::game::{Board, Cell, Direction, Level, Random, RuleError, Rules, Start, Walls, paths};

/// A body for each seat, head first and equally long.
pub(super) fn bodies(
    rules: &Rules,
    level: &Level,
    board: &Board,
    random: &mut Random,
) -> Result<Vec<Vec<Cell>>, RuleError> {
    let drawn = level.snake();
    let region = drawn
        .first()
        .map_or_else(|| largest_region(board), |&head| board.reachable(head));
    // Sealed rooms are no place to start.
    let outside: Vec<bool> = region.iter().map(|&inside| !inside).collect();
    let size = board.size();
    let random_cell = (rules.start == Start::Random).then(|| size.cell(random.below(size.area())));
    let pick = |length: usize| {
        let mut taken = outside.clone();
        level
            .food()
            .iter()
            .for_each(|&cell| taken[size.index(cell)] = true);
        let near = match (rules.start, random_cell) {
            (_, Some(cell)) if length == 1 => cell,
            (Start::Corner, _) => Cell::default(),
            _ => Cell::new(
                (size.width() / 4) as u8,
                (size.height() / (1 + rules.seats())) as u8,
            ),
        };
        safe_start(board, &taken, length, near, 0)
            .or_else(|| safe_start(board, &outside, 1, near, 0))
    };
    // A body that was drawn across the edge ends there unless the edge wraps.
    let gap = drawn
        .windows(2)
        .position(|pair| board.direction(pair[0], pair[1]).is_none());
    let drawn = Some(&drawn[..gap.map_or(drawn.len(), |before| before + 1)])
        .filter(|body| !body.is_empty());
    let longest = region
        .iter()
        .filter(|&&inside| inside)
        .count()
        .saturating_sub(1)
        / rules.seats();
    // Longer snakes all grow from one pick.
    let picks: [OnceCell<_>; 1 + RUNWAY] = Default::default();
    let picked = |length: usize| {
        picks[(length - 1).min(RUNWAY)]
            .get_or_init(|| pick(length))
            .as_deref()
    };
    let place = |length: usize| {
        (1..=longest).contains(&length).then_some(())?;
        let first = resize(
            board,
            &outside,
            drawn.or_else(|| picked(length))?,
            length,
            0,
        )?;
        let second = if rules.rival.is_some() {
            Some(rival_start(board, &outside, &first)?)
        } else {
            None
        };
        Some([first].into_iter().chain(second).collect())
    };
    let wish = rules
        .length
        .or(drawn.map(<[Cell]>::len))
        .unwrap_or(rules.start.usual_length());
    if let Some(bodies) = place(wish) {
        return Ok(bodies);
    }
    let (mut most, mut too_long) = (
        0,
        if wish == 0 {
            longest + 1
        } else {
            wish.min(longest + 1)
        },
    );
    while most + 1 < too_long {
        let length = most.midpoint(too_long);
        *if place(length).is_some() {
            &mut most
        } else {
            &mut too_long
        } = length;
    }
    match place(most) {
        None => Err(RuleError::NoRoom),
        Some(_) if rules.length.is_some() => Err(RuleError::Length { most }),
        Some(shorter) => Ok(shorter),
    }
}

/// The first of the largest connected parts of the floor, as a table.
fn largest_region(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut seen = vec![false; size.area()];
    let mut largest = Vec::new();
    for first in board.floor() {
        let (mut region, mut frontier) = (Vec::new(), vec![first]);
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut seen[size.index(cell)], true) {
                region.push(cell);
                frontier.extend(board.neighbours(cell).map(|(_, next)| next));
            }
        }
        if region.len() > largest.len() {
            largest = region;
        }
    }
    paths::marks(board, largest)
}

/// A straight snake, as near to `length` as a few cells allow, with room to turn round and a clear way ahead.
fn safe_start(
    board: &Board,
    taken: &[bool],
    length: usize,
    near: Cell,
    seat: usize,
) -> Option<Vec<Cell>> {
    // Nobody expects to start across an edge.
    let board = &Board::new(board.size(), Walls::Kill, board.obstacles());
    let free = |cell, way| paths::ray(board, taken, cell, way).next();
    let behind = |head, way: Direction| {
        paths::ray(board, taken, head, way.opposite()).take(length.clamp(1, 1 + RUNWAY) - 1)
    };
    let heads = board
        .floor()
        .filter(|&cell| !taken[board.size().index(cell)]);
    let starts = heads.flat_map(|head| {
        liked_headings(seat)
            .into_iter()
            .enumerate()
            .map(move |(rank, way)| (head, rank, way))
    });
    let (head, _, way) = starts.min_by_key(|&(head, rank, way)| {
        let mut sides = Direction::ALL
            .into_iter()
            .filter(|&side| side != way && side != way.opposite());
        let can_turn = free(head, way)
            .is_some_and(|next| sides.any(|side| free(head, side).and(free(next, side)).is_some()));
        let clear = paths::ray(board, taken, head, way).take(RUNWAY).count();
        (
            Reverse((can_turn, clear > 0, behind(head, way).count(), clear)),
            head.distance(near) + 2 * rank,
        )
    })?;
    Some([head].into_iter().chain(behind(head, way)).collect())
}

/// The body cut or grown to `length`, with its head in the same place if that can be done safely.
fn resize(
    board: &Board,
    taken: &[bool],
    body: &[Cell],
    length: usize,
    seat: usize,
) -> Option<Vec<Cell>> {
    if length <= body.len() {
        return Some(body[..length].to_vec());
    }
    let size = board.size();
    let mut taken = taken.to_vec();
    body.iter().for_each(|&cell| taken[size.index(cell)] = true);
    let (head, tail, missing) = (body[0], body[body.len() - 1], length - body.len());
    let ahead = heading(board, &taken, body, seat);
    let back = body
        .iter()
        .nth_back(1)
        .and_then(|&before| board.direction(before, tail))
        .unwrap_or(ahead.opposite());
    let lead_in = runway(board, &taken, head, ahead);
    let taken_with = |cells: &[Cell]| {
        let mut taken = taken.clone();
        cells
            .iter()
            .for_each(|&cell| taken[size.index(cell)] = true);
        taken
    };

    let straight: Vec<Cell> = paths::ray(board, &taken_with(&lead_in), tail, back)
        .take(missing)
        .collect();
    if straight.len() == missing {
        return Some([body, &straight].concat());
    }
    // A snake that lies along a loop can always go on.
    let along_loop = (0..=lead_in.len()).rev().find_map(|clear| {
        let front = lead_in[..clear].last().copied().unwrap_or(head);
        let way = paths::between(board, &taken_with(&lead_in[..clear]), tail, front)
            .filter(|_| front != tail)?;
        let way = [&[tail], &way[..], &[front]].concat();
        let widened = paths::widen(
            board,
            &mut taken_with(&[&way, &lead_in[..clear]].concat()),
            &way,
        );
        (missing + 2 <= widened.len()).then(|| [body, &widened[1..=missing]].concat())
    });
    along_loop.or_else(|| {
        let still_missing = missing - straight.len();
        let forward: Vec<Cell> = paths::ray(board, &taken_with(&straight), head, ahead)
            .take(still_missing + 1)
            .collect();
        let slid = forward.iter().rev().skip(1).chain(body).chain(&straight);
        (forward.len() > still_missing).then(|| slid.copied().collect())
    })
}

/// The first snake's mirror image where the level has room for it, or else a safe start near there.
fn rival_start(board: &Board, outside: &[bool], first: &[Cell]) -> Option<Vec<Cell>> {
    let size = board.size();
    let mut taken = outside.to_vec();
    first
        .iter()
        .for_each(|&cell| taken[size.index(cell)] = true);
    let lead_in = runway(board, &taken, first[0], heading(board, &taken, first, 0));
    let mut kept_clear = taken.clone();
    lead_in
        .iter()
        .for_each(|&cell| kept_clear[size.index(cell)] = true);

    let image = |cell: Cell, (flips_x, flips_y)| {
        let turned = size.mirror(cell);
        Cell::new(
            if flips_x { turned.x } else { cell.x },
            if flips_y { turned.y } else { cell.y },
        )
    };
    let mut flips = [(true, true), (true, false), (false, true)];
    // A flip that leaves the walls as they are is wholly fair.
    flips.sort_by_cached_key(|&flip| {
        !board
            .obstacles()
            .all(|cell| board.is_obstacle(image(cell, flip)))
    });
    let has_room = |&flip: &_| {
        first
            .iter()
            .chain(&lead_in)
            .all(|&cell| !kept_clear[size.index(image(cell, flip))])
    };
    if let Some(flip) = flips.into_iter().find(has_room) {
        return Some(first.iter().map(|&cell| image(cell, flip)).collect());
    }
    [kept_clear, taken].iter().find_map(|taken| {
        let start = safe_start(board, taken, first.len(), size.mirror(first[0]), 1)?;
        resize(board, taken, &start, first.len(), 1)
    })
}

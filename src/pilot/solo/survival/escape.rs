//! For a snake that is on no loop: spending moves until a part of the body makes way.

use crate::{
    game::{Board, Cell, paths},
    pilot::trail::Trail,
};

/// How many parts of the body are tried as the door out of a pocket.
const MOST_DOORS: usize = 12;

/// Further moves that end in a cell which the snake has left, from where it can follow its own track.
/// Failing that within `work` tries, the moves that live longest. The trail is left as it was.
pub(super) fn to_loop(
    trail: &mut Trail,
    work: usize,
    may_eat: bool,
) -> Result<Vec<Cell>, Vec<Cell>> {
    let start = trail.moves().len();
    let found = by_filling_pocket(trail, false)
        .or_else(|| may_eat.then(|| by_filling_pocket(trail, true))?);
    let found = found.map_or_else(|| by_backtracking(trail, work, may_eat), Ok);
    trail.rewind(start);
    found
}

/// A long way through the free cells around the head, to a door that has opened by then.
fn by_filling_pocket(trail: &mut Trail, may_eat: bool) -> Option<Vec<Cell>> {
    let (board, head, start) = (trail.board, trail.head(), trail.moves().len());
    let pocket = Board::new(
        board.size(),
        board.walls(),
        board.obstacles().chain(trail.body().iter().copied()),
    )
    .reachable(head);
    let borders_pocket = |door: &Cell| {
        board
            .neighbours(*door)
            .any(|(_, cell)| cell != head && pocket[trail.index(cell)])
    };
    let doors: Vec<Cell> = trail
        .body()
        .iter()
        .copied()
        .filter(borders_pocket)
        .take(MOST_DOORS)
        .collect();
    let is_off_limits = |cell| trail.opens(cell) > 0 || trail.is_food(cell) && !may_eat;
    let off_limits: Vec<bool> = board.size().cells().map(is_off_limits).collect();
    doors
        .into_iter()
        .filter(|&door| door != head)
        .find_map(|door| {
            let mut taken = off_limits.clone();
            let way = [
                &[head],
                &paths::between(board, &taken, head, door)?[..],
                &[door],
            ]
            .concat();
            way.iter().for_each(|&cell| taken[trail.index(cell)] = true);
            let widened = paths::widen(board, &mut taken, &way).split_off(1);
            let is_in_time = trail.follow(&widened);
            trail.rewind(start);
            is_in_time.then_some(widened)
        })
}

/// Tries every order of moves, the snuggest first.
fn by_backtracking(trail: &mut Trail, work: usize, may_eat: bool) -> Result<Vec<Cell>, Vec<Cell>> {
    let start = trail.moves().len();
    let (mut untried, mut longest) = (Vec::new(), Vec::new());
    for _ in 0..work {
        let (made, first) = (trail.moves().len(), untried.len());
        if let Some(door) = trail.options().find(|&cell| trail.has_passed(cell)) {
            return Ok([&trail.moves()[start..], &[door]].concat());
        }
        untried.extend(
            trail
                .options()
                .filter(|&cell| may_eat || !trail.is_food(cell))
                .map(|cell| (made, cell)),
        );
        untried[first..].sort_by_key(|&(_, cell)| {
            std::cmp::Reverse((trail.is_food(cell), trail.elbow_room(cell)))
        });
        if untried.len() == first && made - start > longest.len() {
            longest = trail.moves()[start..].to_vec();
        }
        let Some((made, cell)) = untried.pop() else {
            break;
        };
        trail.rewind(made);
        trail.push(cell);
    }
    Err(longest)
}

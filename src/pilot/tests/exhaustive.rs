//! Every takeover and every fall of food on small boards.

use std::{collections::HashSet, sync::Arc};

use crate::{
    game::{Board, Cell, Position, Size, Walls, paths},
    pilot::{Effort, PilotKind},
};

/// Every body, head first, that has a way from its head to its tail.
fn bodies_on_a_loop(board: &Board) -> Vec<Vec<Cell>> {
    let mut bodies = Vec::from_iter(board.floor().map(|cell| vec![cell]));
    let mut done = 0;
    while let Some(body) = bodies.get(done).cloned() {
        done += 1;
        let next_cells = Vec::from_iter(board.neighbours(body[0]).map(|(_, cell)| cell));
        for cell in board.floor() {
            if next_cells.contains(&cell) && !body.contains(&cell) {
                bodies.push([&[cell], &body[..]].concat());
            }
        }
    }
    bodies.retain(|body| {
        let taken = paths::marks(board, body.iter().copied());
        body.len() > 2 && paths::between(board, &taken, body[0], body[body.len() - 1]).is_some()
    });
    bodies
}

/// Every way to bring the food up to so many pieces, as far as there is room.
fn falls(board: &Board, body: &[Cell], food: Vec<Cell>, pieces: usize) -> Vec<Vec<Cell>> {
    let free = Vec::from_iter(
        board
            .floor()
            .filter(|cell| !body.contains(cell) && !food.contains(cell)),
    );
    if food.len() == pieces || free.is_empty() {
        return vec![food];
    }
    let mut all = Vec::new();
    for cell in free {
        let mut more = [&food[..], &[cell]].concat();
        more.sort();
        all.extend(falls(board, body, more, pieces));
    }
    all.sort();
    all.dedup();
    all
}

/// Lets a new pilot play until its first meal, and returns the body then. `None` is a stall.
fn next_meal(board: &Arc<Board>, first: &[Cell], food: &[Cell]) -> Option<Vec<Cell>> {
    let mut pilot = PilotKind::Smart.pilot(Effort::Fast);
    let mut position = Position::new(Arc::clone(board), first.to_vec(), food.to_vec());
    let mut moves = 0;
    while moves < 10 * board.size().area() {
        for direction in pilot.route(&position) {
            moves += 1;
            let body = &mut position.you;
            let head = board
                .step(body[0], direction)
                .filter(|&head| head != body[1]);
            let eats = head.is_some_and(|head| food.contains(&head));
            if !eats {
                body.pop();
            }
            let head = head.filter(|head| !body.contains(head));
            let head = head.unwrap_or_else(|| panic!("{first:?} dies among {food:?} on {board:?}"));
            body.insert(0, head);
            if eats {
                return Some(position.you);
            }
        }
    }
    None
}

fn assert_never_dies(width: usize, height: usize, walls: Walls, pieces: usize) {
    let board = Arc::new(Board::new(Size::new(width, height).unwrap(), walls, []));
    let mut unplayed = Vec::from_iter(
        bodies_on_a_loop(&board)
            .into_iter()
            .map(|body| (body, Vec::new())),
    );
    let mut seen = HashSet::new();
    while let Some((body, old_food)) = unplayed.pop() {
        for food in falls(&board, &body, old_food, pieces) {
            if food.is_empty() || !seen.insert((body.clone(), food.clone())) {
                continue;
            }
            if let Some(after) = next_meal(&board, &body, &food) {
                let left = Vec::from_iter(food.into_iter().filter(|&piece| piece != after[0]));
                unplayed.push((after, left));
            }
        }
    }
    assert!(seen.len() > board.size().area());
}

#[test]
fn a_snake_that_can_reach_its_tail_never_dies_between_walls() {
    for (width, height, pieces) in [
        (3, 3, 1),
        (3, 3, 2),
        (3, 3, 3),
        (5, 2, 2),
        (5, 2, 3),
        (4, 3, 2),
    ] {
        assert_never_dies(width, height, Walls::Kill, pieces);
    }
}

#[test]
fn a_snake_that_can_reach_its_tail_never_dies_where_edges_wrap() {
    for (width, height, pieces) in [(3, 2, 2), (3, 2, 3), (4, 2, 3), (5, 2, 2)] {
        assert_never_dies(width, height, Walls::Wrap, pieces);
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_snake_that_can_reach_its_tail_never_dies_on_larger_boards() {
    for pieces in 1..=3 {
        for (width, height, walls) in [
            (4, 3, Walls::Kill),
            (5, 3, Walls::Kill),
            (3, 3, Walls::Wrap),
            (5, 2, Walls::Wrap),
        ] {
            assert_never_dies(width, height, walls, pieces);
        }
    }
}

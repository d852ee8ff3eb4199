use std::{collections::HashSet, sync::Arc};

use super::*;
use crate::game::{Game, Outcome, Random, Rules, Start, Walls};

fn open(width: usize, height: usize, walls: Walls) -> Arc<Board> {
    Arc::new(Board::new(Size::new(width, height).unwrap(), walls, []))
}

/// A board drawn with one character for each block of 2x2 cells.
fn blocks(rows: &[&str], walls: Walls) -> Arc<Board> {
    let size = Size::new(2 * rows[0].len(), 2 * rows.len()).unwrap();
    let is_wall =
        |cell: &Cell| rows[usize::from(cell.y / 2)].as_bytes()[usize::from(cell.x / 2)] == b'#';
    Arc::new(Board::new(size, walls, size.cells().filter(is_wall)))
}

fn position(board: &Arc<Board>, you: &[Cell], food: &[Cell]) -> Position {
    Position::new(Arc::clone(board), you.to_vec(), food.to_vec())
}

fn free_cells(board: &Board, body: &[Cell]) -> Vec<Cell> {
    board.floor().filter(|cell| !body.contains(cell)).collect()
}

/// Plays cells by the rules, and says whether the last was a meal.
fn walk(
    board: &Board,
    body: &mut Vec<Cell>,
    food: &[Cell],
    cells: impl IntoIterator<Item = Cell>,
) -> bool {
    let mut has_eaten = false;
    for cell in cells {
        assert!(
            !has_eaten && body.get(1) != Some(&cell) && board.direction(body[0], cell).is_some()
        );
        has_eaten = food.contains(&cell);
        body.insert(0, cell);
        body.truncate(body.len() - usize::from(!has_eaten));
        assert!(
            !board.is_obstacle(cell) && !body[1..].contains(&cell),
            "{body:?} with food at {food:?}"
        );
    }
    has_eaten
}

/// The body after the pilot's next meal, which takes at most two routes.
fn after_meal(
    pilot: &mut LanePilot,
    board: &Arc<Board>,
    body: &[Cell],
    food: &[Cell],
) -> Vec<Cell> {
    let mut body = body.to_vec();
    let mut moves = 0;
    for _ in 0..2 {
        assert!(
            pilot.holds(&body, food),
            "{body:?} with food at {food:?} on {}",
            board.size()
        );
        let route = pilot.route(&position(board, &body, food)).unwrap();
        moves += route.len();
        assert!(moves < 10 * board.size().area());
        let cells = route.into_iter().scan(body[0], |head, direction| {
            *head = board.step(*head, direction).unwrap();
            Some(*head)
        });
        if walk(board, &mut body, food, cells) {
            return body;
        }
    }
    panic!("no meal for {body:?} with food at {food:?}");
}

/// Every body, head first, that a layout carries.
fn carried_bodies(pilot: &LanePilot, board: &Board, layout: usize) -> Vec<Vec<Cell>> {
    let mut bodies: Vec<_> = board.floor().map(|cell| vec![cell]).collect();
    let mut done = 0;
    while let Some(body) = bodies.get(done).cloned() {
        done += 1;
        let longer = pilot
            .exits(layout, body[0])
            .filter(|cell| !body.contains(cell));
        let longer = longer.map(|cell| [&[cell], &body[..]].concat());
        bodies.extend(
            longer.filter(|body| pilot.layouts[layout].carries(&pilot.indices(body, &[]).0)),
        );
    }
    bodies
}

#[test]
fn the_lap_feeds_every_body_on_the_lanes_wherever_food_lies() {
    let sides = [
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 7),
        (3, 3),
        (3, 4),
        (4, 4),
        (5, 3),
        (4, 5),
        (5, 5),
        (6, 4),
    ];
    let boards = sides
        .into_iter()
        .map(|(width, height)| open(width, height, Walls::Kill));
    let wrapping = [(2, 2), (2, 4), (3, 3), (4, 3), (4, 4)]
        .map(|(width, height)| open(width, height, Walls::Wrap));
    let obstructed = [
        blocks(&["...", ".#.", "..."], Walls::Kill),
        blocks(&[".#.", "..."], Walls::Wrap),
    ];
    for board in boards.chain(wrapping).chain(obstructed) {
        let pilot = LanePilot::new(&board, Effort::Fast).unwrap();
        let size = board.size();
        let floor = board.floor().count();
        for (number, layout) in pilot.layouts.iter().enumerate() {
            for body in carried_bodies(&pilot, &board, number) {
                let free = free_cells(&board, &body);
                let mut placements: Vec<_> = free.iter().map(|&cell| vec![cell]).collect();
                if floor <= 9 {
                    let subset = |bits: usize| {
                        (0..free.len())
                            .filter(|at| bits >> at & 1 == 1)
                            .map(|at| free[at])
                            .collect()
                    };
                    placements = (1..1 << free.len()).map(subset).collect();
                }
                for food in placements {
                    let is_food: Vec<_> = size.cells().map(|cell| food.contains(&cell)).collect();
                    let route = lap::route(layout, &pilot.indices(&body, &[]).0, &is_food);
                    assert!(route.len() <= 2 * floor);
                    let mut body = body.clone();
                    assert!(walk(
                        &board,
                        &mut body,
                        &food,
                        route.into_iter().map(|cell| size.cell(cell))
                    ));
                    assert!(
                        body.len() == floor || layout.carries(&pilot.indices(&body, &[]).0),
                        "{body:?} on {size}"
                    );
                }
            }
        }
    }
}

/// Weights that mean nothing.
fn scrambled() -> Weights {
    let mut weights = weights::TUNED.clone();
    let mut random = Random::new(1);
    for stage in weights.0.as_flattened_mut() {
        for weight in stage.costs.iter_mut().chain(&mut stage.features) {
            *weight = random.below(21) as f32 - 10.0;
        }
    }
    weights
}

#[test]
fn every_game_on_a_small_board_is_won_whatever_the_weights() {
    let sides = [(2, 2), (3, 2), (2, 5), (3, 3), (4, 3), (4, 4), (3, 5)];
    let boards = sides
        .into_iter()
        .map(|(width, height)| open(width, height, Walls::Kill));
    let wrapping =
        [(2, 2), (2, 3), (3, 3), (4, 3)].map(|(width, height)| open(width, height, Walls::Wrap));
    for board in boards
        .chain(wrapping)
        .chain([blocks(&["...", "#.#"], Walls::Kill)])
    {
        // Random weights stray into far more positions, so the larger boards are spared them.
        let scrambled = (board.floor().count() <= 12).then(scrambled);
        for weights in [weights::TUNED.clone()].into_iter().chain(scrambled) {
            let mut pilot = LanePilot::new(&board, Effort::Fast)
                .unwrap()
                .with_weights(&weights);
            let mut unplayed: Vec<_> = board.floor().map(|cell| (vec![cell], None)).collect();
            let mut seen = HashSet::new();
            while let Some((body, tour)) = unplayed.pop() {
                for food in free_cells(&board, &body) {
                    pilot.last_tour.clone_from(&tour);
                    let after = after_meal(&mut pilot, &board, &body, &[food]);
                    unplayed.extend(
                        seen.insert(after.clone())
                            .then_some((after, pilot.last_tour.take())),
                    );
                }
            }
            assert!(seen.iter().any(|body| body.len() == board.floor().count()));
        }
    }
}

#[test]
fn boards_of_blocks_are_filled_with_any_number_of_foods() {
    let maze = ["..#...", "..#.#.", "....#.", "#.#...", "....##"];
    let mut random = Random::new(2);
    for (walls, pieces) in [
        (Walls::Kill, 1),
        (Walls::Wrap, 1),
        (Walls::Block, 3),
        (Walls::Wrap, 200),
    ] {
        let board = blocks(&maze, walls);
        let mut pilot = LanePilot::new(&board, Effort::Normal).unwrap();
        let mut body = vec![Cell::new(0, 0)];
        let mut food = Vec::new();
        while body.len() < board.floor().count() {
            let mut free = free_cells(&board, &[&body[..], &food].concat());
            while food.len() < pieces && !free.is_empty() {
                food.push(free.swap_remove(random.below(free.len())));
            }
            body = after_meal(&mut pilot, &board, &body, &food);
            food.retain(|&cell| cell != body[0]);
        }
    }
}

/// The moves of a game, which must be won.
fn moves_to_win(rules: Rules, seed: u64, effort: Effort) -> u64 {
    let mut game = Game::new(rules, seed).unwrap();
    let mut pilot = LanePilot::new(game.board(), effort).unwrap();
    while game.outcome().is_none() {
        let route = pilot
            .route(&game.position(0))
            .unwrap_or_else(|| panic!("no route in {:?}", game.rules()));
        for direction in route {
            game.step(direction);
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game.moves()
}

#[test]
fn the_usual_starts_are_won_on_every_shape() {
    for (width, height) in (2..=7).flat_map(|width| [2, 3, 4, 5, 9].map(|height| (width, height))) {
        for (seed, start) in (0..).zip([Start::Random, Start::Middle, Start::Corner]) {
            for (walls, food) in [(Walls::Kill, 1), (Walls::Wrap, 1), (Walls::Block, 4)] {
                // No lap passes straight through the middle of three rows.
                let is_on_no_lap =
                    start == Start::Middle && (height == 3 || width == 3) && food > 1;
                let rules = Rules {
                    size: Size::new(width, height).unwrap(),
                    walls,
                    start,
                    food,
                    ..Rules::default()
                };
                if !is_on_no_lap {
                    moves_to_win(rules, seed, Effort::Fast);
                }
            }
        }
    }
}

/// A change that is meant to leave the planner's choices alone must leave these alone, on every platform.
#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let rules = |side| Rules {
        size: Size::square(side),
        start: Start::Random,
        ..Rules::default()
    };
    let games = [
        (24, Effort::Fast),
        (12, Effort::Normal),
        (9, Effort::Normal),
        (6, Effort::Best),
    ];
    assert_eq!(
        games.map(|(side, effort)| moves_to_win(rules(side), 1, effort)),
        [16797, 1551, 611, 174]
    );
}

#[test]
fn a_tour_wins_without_the_planner_among_any_number_of_foods() {
    let mut random = Random::new(3);
    let mut tours = 0;
    for (side, walls) in [
        (4, Walls::Kill),
        (5, Walls::Kill),
        (5, Walls::Wrap),
        (6, Walls::Kill),
        (7, Walls::Kill),
    ] {
        let board = open(side, side, walls);
        let size = board.size();
        let pilot = LanePilot::new(&board, Effort::Fast).unwrap();
        for pieces in [1, 1, 1, 1, 1, 2, 5, 40].repeat(40) {
            let mut body = vec![size.cell(random.below(size.area()))];
            for _ in 0..2 * side {
                let (_, cell) = board
                    .neighbours(body[0])
                    .nth(random.below(4))
                    .unwrap_or((Direction::Up, body[0]));
                body.splice(..0, (!body.contains(&cell)).then_some(cell));
            }
            let Some(mut tour) = Tour::find(&pilot.terrain, &pilot.indices(&body, &[]).0, pieces)
            else {
                continue;
            };
            tours += 1;
            while body.len() < size.area() {
                let free = free_cells(&board, &body);
                let indices = pilot.indices(&body, &[]).0;
                let food = Vec::from_iter((0..pieces).map(|_| free[random.below(free.len())]));
                assert!(tour.holds(&indices));
                let route =
                    tour.follow(&pilot.terrain.moves, &indices, &pilot.indices(&[], &food).1);
                assert!(route.len() <= 3 * size.area());
                assert!(walk(
                    &board,
                    &mut body,
                    &food,
                    route.into_iter().map(|cell| size.cell(cell))
                ));
            }
        }
    }
    assert!(tours > 800, "{tours}");
}

#[test]
fn the_table_of_weights_reads_as_it_is_written() {
    let text = include_str!("weights.txt");
    assert!(weights::TUNED.to_string().lines().eq(text.lines()));
    assert!("10 kill cost.move 1 2".parse::<Weights>().is_err());
}

#[test]
fn lanes_need_a_connected_floor_of_whole_blocks() {
    let has_lanes = |board: &Board| LanePilot::new(board, Effort::Fast).is_some();
    assert!(has_lanes(&blocks(&[".#.", ".#."], Walls::Wrap)));
    assert!(!has_lanes(&blocks(&[".#.", ".#."], Walls::Kill)));
    assert!(!has_lanes(&blocks(&["#"], Walls::Kill)));
    assert!(!has_lanes(&Board::new(
        Size::square(6),
        Walls::Kill,
        [Cell::new(2, 2)]
    )));
}

#[test]
fn a_trapped_snake_or_one_with_a_rival_gets_no_route() {
    let board = open(6, 6, Walls::Kill);
    let mut pilot = LanePilot::new(&board, Effort::Fast).unwrap();
    let trapped = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (0, 3)].map(Cell::from);
    let food = [Cell::new(5, 5)];
    assert!(!pilot.holds(&trapped, &food));
    assert_eq!(pilot.route(&position(&board, &trapped, &food)), None);
    let alone = position(&board, &trapped[..1], &food);
    assert!(pilot.route(&alone).is_some());
    assert_eq!(
        pilot.route(&Position {
            rivals: vec![vec![Cell::new(3, 3)]],
            ..alone
        }),
        None
    );
}

#[test]
fn pockets_are_counted_to_the_cell() {
    let board = open(6, 6, Walls::Kill);
    let pilot = LanePilot::new(&board, Effort::Fast).unwrap();
    let layout = &pilot.layouts[0];
    let mut trace = trace::BodyTrace::default();
    let mut checked = 0;
    for body in carried_bodies(&pilot, &board, 0).iter().step_by(7) {
        let body = pilot.indices(body, &[]).0;
        trace.lay(layout, &body);
        let mut is_seen: Vec<_> = (0..36).map(|cell| body.contains(&cell)).collect();
        let mut frontier = vec![trace.head()];
        while let Some(cell) = frontier.pop() {
            let exits = graph::distinct(&layout.lanes.exits[cell]);
            frontier.extend(exits.filter(|&exit| !std::mem::replace(&mut is_seen[exit], true)));
        }
        if trace.pockets.iter().all(|pocket| pocket.first_touch > 1) {
            let sealed = is_seen.iter().filter(|&&is_seen| !is_seen).count() as i32;
            assert_eq!(
                trace.pockets.iter().map(|pocket| pocket.cells).sum::<i32>(),
                sealed,
                "{body:?}"
            );
            checked += usize::from(sealed > 0);
        }
    }
    assert!(checked > 100);
}

/// Each tour that is missed forbids a good route.
#[test]
fn a_tour_is_nearly_always_found_for_a_body_that_kept_to_lanes() {
    let mut random = Random::new(4);
    for side in [9, 10] {
        let board = open(side, side, Walls::Kill);
        let pilot = LanePilot::new(&board, Effort::Fast).unwrap();
        let mut found = 0;
        let mut tried = 0;
        let mut body = vec![Cell::new(0, 0)];
        while 3 * body.len() < 2 * side * side {
            let free = free_cells(&board, &body);
            let (indices, food) = pilot.indices(&body, &[free[random.below(free.len())]]);
            let route = lap::route(
                &pilot.layouts[0],
                &indices,
                &pilot.terrain.moves.mark(&food),
            );
            let after = Situation {
                terrain: &pilot.terrain,
                body: &indices,
                food: &food,
            }
            .body_after(&route);
            for piece in after
                .windows(after.len().div_ceil(2))
                .filter(|piece| piece.len() >= 3)
            {
                tried += 1;
                found += usize::from(Tour::find(&pilot.terrain, piece, 1).is_some());
            }
            body = after
                .iter()
                .rev()
                .map(|&cell| board.size().cell(cell))
                .collect();
        }
        assert!(
            100 * found >= 99 * tried,
            "{found} of {tried} on {side}x{side}"
        );
    }
}

#[test]
fn the_lanes_give_a_tour_to_every_body_on_an_odd_board() {
    for (width, height) in [(3, 3), (5, 3), (5, 5)] {
        let board = open(width, height, Walls::Kill);
        let pilot = LanePilot::new(&board, Effort::Fast).unwrap();
        for (number, layout) in pilot.layouts.iter().enumerate() {
            for body in carried_bodies(&pilot, &board, number) {
                let body = pilot.indices(&body, &[]).0;
                if body.len() < tour::SHORTEST_BODY {
                    continue;
                }
                let tour = Tour::along_lanes(&pilot.terrain, layout, &body).unwrap();
                let mut cells = tour.cells.clone();
                cells.push(cells[0]);
                let is_move = |pair: &[usize]| pilot.terrain.moves.leads(pair[0], pair[1]);
                assert!(cells.windows(2).all(is_move), "{body:?}");
                cells.push(tour.spare.unwrap().0);
                assert_eq!(HashSet::<usize>::from_iter(cells).len(), width * height);
            }
        }
    }
}

#[test]
fn a_head_is_trapped_unless_its_pocket_lasts_until_the_body_makes_way() {
    let pilot = LanePilot::new(&open(6, 6, Walls::Kill), Effort::Fast).unwrap();
    // From the tail on, it curls around the top left corner, which is the head's only free cell.
    let body = [14, 13, 12, 6, 7, 8, 2, 1];
    for (cut, is_trapped) in [(0, true), (1, true), (2, false), (3, false)] {
        let mut trace = trace::BodyTrace::default();
        trace.lay(&pilot.layouts[0], &body[cut..]);
        let mut flood = flood::Flood::default();
        flood.run(&pilot.terrain.moves, &trace, 0);
        assert_eq!(flood.is_trapped, is_trapped, "without {cut} cells");
    }
}

#[test]
fn a_cell_that_the_body_cuts_off_is_a_defect() {
    let pilot = LanePilot::new(&open(6, 6, Walls::Kill), Effort::Fast).unwrap();
    let along_the_wall = [12, 6, 0, 1, 2];
    let around_the_corner = [12, 6, 7, 1, 2];
    assert_eq!(Tour::defects(&pilot.terrain, &along_the_wall), 0);
    assert!(Tour::defects(&pilot.terrain, &around_the_corner) > 1);
}

//! Measurements for `docs/autopilot.md`. They are not part of the ordinary tests.

use std::{sync::Arc, time::Duration};

use cpu_time::ThreadTime;

use super::{LanePilot, lap};
use crate::{
    game::{Board, Position, Random, Size, Walls},
    pilot::Effort,
};

const MEALS: usize = 25;

/// Snakes of several lengths start along a lap, since to grow them on the largest board would take many minutes.
#[test]
#[ignore = "a measurement"]
fn time_for_one_plan() {
    for (side, effort) in [100, 256]
        .into_iter()
        .flat_map(|side| [Effort::Normal, Effort::Best].map(|effort| (side, effort)))
    {
        let size = Size::square(side);
        let board = Arc::new(Board::new(size, Walls::Kill, []));
        let mut pilot = LanePilot::new(&board, effort).unwrap();
        let mut random = Random::new(1);
        let mut times = Vec::new();
        let start = pilot.layouts[0].lanes.exits[0][0] as usize;
        let lap = lap::route(&pilot.layouts[0], &[start], &pilot.terrain.moves.mark(&[0]));
        for percent in [1, 30, 60, 90] {
            let mut you = Vec::from_iter(
                lap[..size.area() * percent / 100]
                    .iter()
                    .rev()
                    .map(|&cell| size.cell(cell)),
            );
            for _ in 0..MEALS {
                let is_taken = pilot.terrain.moves.mark(&pilot.indices(&you, &[]).0);
                let free = Vec::from_iter(size.cells().filter(|&cell| !is_taken[size.index(cell)]));
                let food = vec![free[random.below(free.len())]];
                let position = Position::new(Arc::clone(&board), you, food);
                let clock = ThreadTime::now();
                let route = pilot.route(&position).unwrap();
                times.push(clock.elapsed());
                let mut walk = Vec::from_iter(position.you.iter().rev().copied());
                for way in route {
                    walk.extend(board.step(walk[walk.len() - 1], way));
                }
                let length = position.you.len() + usize::from(walk.last() == position.food.first());
                you = walk.into_iter().rev().take(length).collect();
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!(
            "{size} {effort:?}: mean {mean:.1?}, longest {:.1?}",
            times.iter().max().unwrap()
        );
    }
}

//! A pilot of your own in Rust, measured beside greedy or served as a bot.
//!
//!     cargo run --release --example own_pilot
//!     snake watch --bot "target/release/examples/own_pilot serve"

use std::{env, io};

use smart_snake::{
    bots::{Contestant, Series, serve},
    game::{Cell, Direction, Position, Rules, Size},
    pilot::{Effort, Pilot, PilotKind},
};

/// Takes the step toward the food, unless that leaves too little room for its body.
struct Careful;

impl Pilot for Careful {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let cost = |&(_, cell): &(Direction, Cell)| {
            let room_lacking = position.you.len().saturating_sub(room(position, cell));
            (room_lacking, cell.distance(position.food[0]))
        };
        let best = position.board.neighbours(position.you[0]).min_by_key(cost);
        vec![best.map_or(Direction::Up, |(direction, _)| direction)]
    }
}

/// How many free cells can be reached from this one.
fn room(position: &Position, from: Cell) -> usize {
    let size = position.board.size();
    let mut is_taken = vec![false; size.area()];
    for &cell in position.you.iter().chain(position.rivals.iter().flatten()) {
        is_taken[size.index(cell)] = true;
    }
    position.board.flood(from, &mut is_taken).len()
}

fn main() -> anyhow::Result<()> {
    if env::args().any(|word| word == "serve") {
        return Ok(serve(io::stdin().lock(), io::stdout().lock(), || {
            Box::new(Careful)
        })?);
    }
    let rules = Rules {
        size: Size::square(10),
        ..Rules::of_benchmarks()
    };
    let series = Series::new(rules, 1, 100);
    let careful = Contestant::custom("careful", || Careful);
    let greedy = Contestant::Pilot(PilotKind::Greedy, Effort::Normal);
    for player in [careful, greedy] {
        let name = player.name();
        let summary = series.bench(&[player], || {})?.summary();
        println!("{name}: {:.1} points", summary.mean_score);
    }
    Ok(())
}

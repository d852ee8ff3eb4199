//! Tunes the lane pilot's weights by letting it play, and writes them back after each round.
//!
//!     cargo run --profile quick --no-default-features --example tune -- src/pilot/lanes/weights.txt --side 30
//!
//! A round fits the value of positions to the moves that followed them, and the costs to that value.

mod costs;
mod games;
mod regression;
mod values;

use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use smart_snake::{
    game::{Size, Walls},
    pilot::{
        Effort,
        lanes::{TUNED_BOARDS, Weights},
    },
};

use crate::{costs::CostFit, games::Player, values::ValueFit};

/// A thorough game rates so many routes that the costs need only one for this many others.
const GAMES_PER_THOROUGH_GAME: usize = 64;

#[derive(Parser)]
struct Options {
    /// The table of weights to improve
    file: PathBuf,
    /// The side of the board whose weights are tuned
    #[arg(long)]
    side: usize,
    /// Its walls
    #[arg(long, default_value = "kill")]
    walls: Walls,
    /// The size to play on, if it is not that square. An odd board leaves the last stages untrained
    #[arg(long)]
    play_on: Option<Size>,
    /// Games in a round
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(64..))]
    games: u16,
    /// The effort with which those games are played
    #[arg(long, default_value = "normal")]
    effort: Effort,
    #[arg(long, default_value_t = 12)]
    rounds: usize,
    /// The first seed. Keep it far from those of benchmarks
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let Options {
        file,
        side,
        walls,
        play_on,
        games,
        effort,
        rounds,
        seed,
    } = Options::parse();
    let board = TUNED_BOARDS
        .iter()
        .position(|&tuned| tuned == (side, walls));
    let board = board.with_context(|| format!("choose a side and walls among {TUNED_BOARDS:?}"))?;
    let text =
        fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut weights: Weights = text.parse().map_err(anyhow::Error::msg)?;
    let games = usize::from(games);
    let mut player = Player {
        size: play_on.unwrap_or(Size::square(side)),
        walls,
        next_seed: seed,
    };
    let mut costs = CostFit::new();
    let mut values = ValueFit::new();
    for round in 1..=rounds {
        let thorough = player.play(&weights, Effort::Best, games / GAMES_PER_THOROUGH_GAME);
        let played = player.play(&weights, effort, games);
        println!(
            "round {round}: about {:.0} moves a game",
            games::mean_moves(&played)
        );
        costs.improve(&mut weights.0[board], &thorough, side);
        values.improve(&mut weights.0[board], &played);
        fs::write(&file, weights.to_string())
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

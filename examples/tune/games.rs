//! Plays the games that the tuner learns from.

use std::{num::NonZero, thread};

use smart_snake::{
    game::{Game, Random, Rules, Size, Start, Walls},
    pilot::{
        Effort,
        lanes::{LanePilot, TrainingSample, Weights},
    },
};

/// One plan in this many takes a worse route. Without that, no game would show what the pilot is right to avoid.
const PLANS_PER_EXPERIMENT: usize = 10;
const MOST_PASSED_OVER: usize = 8;

pub struct Meal {
    /// Less what an experiment was expected to add.
    pub moves: f64,
    /// None where the route was not the planner's.
    pub sample: Option<TrainingSample>,
}

/// The meals of one game.
pub type Record = Vec<Meal>;

pub struct Player {
    pub size: Size,
    pub walls: Walls,
    pub next_seed: u64,
}

impl Player {
    /// Plays new seeds on all cores. Only games at [`Effort::Best`] keep their rated routes.
    pub fn play(&mut self, weights: &Weights, effort: Effort, games: usize) -> Vec<Record> {
        let rules = Rules {
            size: self.size,
            walls: self.walls,
            start: Start::Random,
            ..Rules::default()
        };
        let first = self.next_seed;
        self.next_seed += games as u64;
        let seeds = Vec::from_iter(first..self.next_seed);
        let play_all = |seeds: &[u64]| {
            Vec::from_iter(
                seeds
                    .iter()
                    .map(|&seed| play(weights, rules.clone(), effort, seed)),
            )
        };
        let share = games.div_ceil(thread::available_parallelism().map_or(1, NonZero::get));
        thread::scope(|scope| {
            let workers = Vec::from_iter(
                seeds
                    .chunks(share)
                    .map(|seeds| scope.spawn(move || play_all(seeds))),
            );
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("no game panics"))
                .collect()
        })
    }
}

fn play(weights: &Weights, rules: Rules, effort: Effort, seed: u64) -> Record {
    let mut game = Game::new(rules, seed).expect("an open square has room");
    let mut pilot = LanePilot::new(game.board(), effort)
        .expect("an open square has lanes")
        .with_weights(weights);
    let mut random = Random::new(!seed);
    let mut meals = Vec::new();
    while game.outcome().is_none() {
        let passed_over = if random.below(PLANS_PER_EXPERIMENT) == 0 {
            1 + random.below(MOST_PASSED_OVER)
        } else {
            0
        };
        let (route, sample) = pilot.explore(&game.position(0), passed_over);
        let last_meal = game.last_meal();
        for direction in route.expect("the win is certain") {
            game.step(direction);
        }
        if game.last_meal() > last_meal {
            let regret = sample.as_ref().map_or(0.0, |sample| sample.regret.into());
            meals.push(Meal {
                moves: (game.moves() - last_meal) as f64 - regret,
                sample,
            });
        }
    }
    meals
}

pub fn mean_moves(games: &[Record]) -> f64 {
    games.iter().flatten().map(|meal| meal.moves).sum::<f64>() / games.len() as f64
}

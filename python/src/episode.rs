//! One board: its game, its rivals, and the expert that advises on it.

use std::time::SystemTime;

use pyo3::prelude::*;
use smart_snake::{
    bots::{Deaths, Ending, Match, Played},
    game::{
        Direction, Game, Move, Outcome, Player, PlayerKind, Random, Rules,
        replay::{Mode, Recording, Replay},
    },
    pilot::{Pilot, PilotKind},
};

use crate::{options::Options, value_error};

pub struct Episode {
    pub game: Game,
    pub is_over: bool,
    moves: Vec<Move>,
    /// The seeds of the episodes to come.
    seeds: Random,
    deaths: Deaths,
    rivals: Option<Box<Match>>,
    expert: Option<Box<Expert>>,
}

struct Expert {
    pilot: Box<dyn Pilot>,
    /// The rest of its route, last move first. It holds for as long as the learner follows it.
    route: Vec<Direction>,
}

/// What a step has brought.
#[derive(Default)]
pub struct Transition {
    pub reward: f32,
    pub terminated: bool,
    pub truncated: bool,
}

impl Episode {
    pub fn new(options: &Options, seed: u64, swap_seats: bool) -> PyResult<Self> {
        let rules = Rules {
            swap_seats,
            ..options.rules.clone()
        };
        let mut episode = Self {
            game: Game::new(rules, seed).map_err(value_error)?,
            is_over: false,
            moves: Vec::new(),
            seeds: Random::new(!seed),
            deaths: Deaths::default(),
            rivals: None,
            expert: None,
        };
        episode.seat_rivals(options)?;
        Ok(episode)
    }

    /// Starts the next episode on this board.
    pub fn restart(&mut self, options: &Options) -> PyResult<()> {
        self.game
            .restart(self.seeds.below(usize::MAX) as u64)
            .map_err(value_error)?;
        self.is_over = false;
        self.moves.clear();
        self.deaths = Deaths::default();
        self.expert = None;
        self.seat_rivals(options)
    }

    fn seat_rivals(&mut self, options: &Options) -> PyResult<()> {
        if !options.rivals.is_empty() {
            let mut line_up = vec![None];
            line_up.extend(options.rivals.iter().cloned().map(Some));
            self.rivals = Some(Box::new(Match::start(&line_up).map_err(value_error)?));
        }
        Ok(())
    }

    #[inline]
    pub fn step(&mut self, direction: Direction, options: &Options) -> Transition {
        let mut next = Move::from(direction);
        if let Some(rivals) = &mut self.rivals {
            next = rivals
                .next_move(&self.game)
                .expect("built-in pilots never fail");
            next[0] = direction;
        }
        let score_before = self.game.snake().score();
        self.game.step(next);
        self.moves.push(next);
        self.game.call_stall();

        let game = &self.game;
        if let Some(expert) = &mut self.expert
            && (expert.route.pop() != Some(direction)
                || !game.events().is_empty()
                || self.rivals.is_some())
        {
            expert.route.clear();
        }
        let rewards = options.rewards;
        let mut transition = Transition {
            reward: rewards.step,
            ..Transition::default()
        };
        if game.events().is_empty() && game.outcome().is_none() {
            return transition;
        }

        let snake = game.snake();
        transition.reward += rewards.point * (snake.score() as f32 - score_before as f32);
        if snake.crashed_at() == Some(game.moves()) {
            self.deaths.count_last_move(game, 0);
            transition.reward += rewards.death;
        }
        let is_out = !snake.is_on_board() && !game.rules().is_race();
        transition.truncated = game.outcome() == Some(Outcome::Stalled) && !is_out;
        transition.terminated = (game.outcome().is_some() || is_out) && !transition.truncated;
        if transition.terminated && self.has_won() {
            transition.reward += rewards.win;
        }
        self.is_over = transition.terminated || transition.truncated;
        transition
    }

    #[inline]
    pub fn has_won(&self) -> bool {
        self.game.outcome().is_some() && Ending::of(&self.game, 0) == Ending::Won
    }

    /// The smart pilot's move. Asking twice gives the same answer.
    pub fn advice(&mut self, options: &Options) -> Direction {
        if self.is_over || !self.game.snake().is_on_board() {
            return self.game.snake().heading();
        }
        let expert = self.expert.get_or_insert_with(|| {
            let pilot = PilotKind::Smart.pilot(options.effort);
            Box::new(Expert {
                pilot,
                route: Vec::new(),
            })
        });
        if expert.route.is_empty() {
            expert.route = expert.pilot.route(&self.game.position(0));
            expert.route.reverse();
        }
        expert.route[expert.route.len() - 1]
    }

    pub fn played(&self) -> Played {
        Played::of(&self.game, 0, self.deaths)
    }

    pub fn replay(&self, options: &Options, name: &str) -> PyResult<Replay> {
        let opening =
            Game::new(self.game.rules().clone(), self.game.seed()).map_err(value_error)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut recording = Recording::new(opening, now.as_nanos() as u64);
        recording.assisted = true;
        recording.mode = Mode::Seeded;
        recording.players = vec![Player::named(PlayerKind::Bot, name)];
        recording
            .players
            .extend(options.rivals.iter().map(|rival| rival.player()));
        for &next in &self.moves {
            recording.step(next);
        }
        recording.call_stall();
        Ok(recording.replay())
    }
}

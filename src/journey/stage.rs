//! A stage of the journey, and its file.

use std::sync::{Arc, LazyLock};

use super::worlds::WORLDS;
use crate::{
    game::{
        Level, PlayerKind, Rules,
        replay::{Mode, Replay, Status},
    },
    msg,
    text::Lang,
};

pub const MOST_STARS: u8 = 3;

/// The most moves for two stars and for three, in percent of the autopilot's.
const PAR_PERCENT: [u64; 2] = [160, 125];

/// A map with rules and a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// As typed after `--stage`. Replays hold it, so it never changes.
    pub name: &'static str,
    /// Counted from 0.
    pub world: usize,
    pub rules: Rules,
    pub rivals: Vec<PlayerKind>,
    /// How many moves the autopilot takes to clear it, on average.
    pub autopilot_moves: u64,
    /// The most moves that earn two stars, and three.
    pub pars: [u64; 2],
}

impl Stage {
    /// Every stage, in the order of play.
    pub fn all() -> &'static [Self] {
        static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
            let mut stages = Vec::new();
            for (world, files) in WORLDS.iter().enumerate() {
                for &(name, file) in files {
                    let stage = Stage::parse(name, world, file);
                    stages.push(stage.expect("a test reads every stage"));
                }
            }
            stages
        });
        &STAGES
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|stage| stage.name.eq_ignore_ascii_case(name))
    }

    /// The stage that a replay is of.
    pub fn of(replay: &Replay) -> Option<&'static Self> {
        match &replay.mode {
            Mode::Stage(name) => Self::named(name),
            _ => None,
        }
    }

    /// The stage after it, unless it is the last.
    pub fn next(&self) -> Option<&'static Self> {
        Self::all()
            .iter()
            .skip_while(|stage| stage.name != self.name)
            .nth(1)
    }

    pub fn title(&self, lang: Lang) -> String {
        lang.say(msg!(format!("stage-{}", self.name)))
    }

    /// One line of advice, for before it starts.
    pub fn tip(&self, lang: Lang) -> String {
        lang.say(msg!(format!("stage-{}-tip", self.name)))
    }

    pub fn world_title(&self, lang: Lang) -> String {
        lang.say(msg!(format!("world-{}", self.world + 1)))
    }

    /// The stars that a game earns: none unless it cleared this stage without help.
    pub fn stars(&self, replay: &Replay) -> u8 {
        let is_this_stage = Self::of(replay).is_some_and(|stage| stage.name == self.name);
        if !is_this_stage || replay.assisted || replay.result.outcome != Status::Won {
            return 0;
        }
        let pars_met = self.pars.iter().filter(|&&par| replay.result.moves <= par);
        1 + pars_met.count() as u8
    }

    /// A stage's file has `key = value` lines, an empty line, and a map.
    fn parse(name: &'static str, world: usize, file: &str) -> Option<Self> {
        let (header, map) = file.split_once("\n\n")?;
        let level = Level::parse(name, map).ok()?;
        let mut rules = Rules {
            size: level.size(),
            level: Some(Arc::new(level)),
            ..Rules::default()
        };
        let mut rivals = Vec::new();
        let mut autopilot_moves = 0;
        for line in header.lines() {
            let (key, value) = line.split_once(" = ")?;
            match key {
                "goal" => rules.goal = Some(value.parse().ok()?),
                "speed" => rules.speed = value.parse().ok()?,
                "food" => rules.food = value.parse().ok()?,
                "walls" => rules.walls = value.parse().ok()?,
                "twist" => rules.twists.set(value.parse().ok()?, true),
                "rival" => rivals.push(value.parse().ok()?),
                "autopilot" => autopilot_moves = value.parse().ok()?,
                _ => return None,
            }
        }
        rules.snakes = 1 + rivals.len();
        // Round figures are easier to keep in mind.
        let pars =
            PAR_PERCENT.map(|percent| (autopilot_moves * percent / 100).next_multiple_of(10));
        Some(Self {
            name,
            world,
            rules,
            rivals,
            autopilot_moves,
            pars,
        })
    }
}

//! What kind of game is being played, and so what "play again" starts.

use std::time::Duration;

use super::{Config, Rival, SeedChoice};
use crate::{
    game::{
        Game, PlayerKind, RuleError, Rules,
        replay::{Category, Mode, Recording},
    },
    journey::{Daily, Stage},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Series {
    /// The player's own rules and rivals.
    Own,
    /// The autopilot plays by the player's rules.
    Autopilot,
    /// These rules and rivals, with a new seed each time.
    Match(Category),
    Stage(&'static Stage),
    Daily,
    Challenge(Challenge),
}

/// Somebody's game to play for oneself.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub category: Category,
    pub seed: u64,
    /// The score to beat.
    pub score: usize,
}

/// A game at its opening, with all that a round needs to know of it.
pub(super) struct NewGame {
    pub game: Game,
    pub rivals: Vec<Rival>,
    pub mode: Mode,
}

impl Series {
    /// The series that a stored game goes on in.
    pub fn of(recording: &Recording, config: &Config) -> Self {
        let replay = recording.replay();
        if let Some(stage) = Stage::of(&replay) {
            Self::Stage(stage)
        } else if replay.mode == Mode::Daily {
            Self::Daily
        } else if replay.players.len() > 1 && replay.players != config.players() {
            Self::Match(replay.category())
        } else {
            Self::Own
        }
    }

    /// Its next game. `seed` came from `seeds`, and is used unless the series has a seed of its own.
    pub fn new_game(
        &self,
        config: &Config,
        seeds: SeedChoice,
        seed: u64,
        now: Duration,
    ) -> Result<NewGame, RuleError> {
        let mode = seeds.mode();
        match self {
            Self::Own | Self::Autopilot => {
                let mut config = config.clone();
                if *self == Self::Autopilot {
                    config.rivals.retain(|rival| *rival != Rival::Human);
                    config.rules.snakes = 1 + config.rivals.len();
                }
                Ok(NewGame {
                    game: config.game_to_fit(seed)?,
                    rivals: config.rivals,
                    mode,
                })
            }
            Self::Match(category) => NewGame::by(&category.rules, &category.rivals, seed, mode),
            Self::Stage(stage) => {
                let mode = Mode::Stage(stage.name.into());
                NewGame::by(&stage.rules, &stage.rivals, seed, mode)
            }
            Self::Daily => {
                let daily = Daily::at(now);
                NewGame::by(&daily.rules(), &[], daily.seed(), Mode::Daily)
            }
            Self::Challenge(Challenge { category, seed, .. }) => {
                // Today's challenge counts as that, whoever has passed it on.
                let daily = Daily::at(now);
                let is_daily = *seed == daily.seed() && category.rules == daily.rules();
                let mode = if is_daily { Mode::Daily } else { Mode::Seeded };
                NewGame::by(&category.rules, &category.rivals, *seed, mode)
            }
        }
    }
}

impl NewGame {
    /// The smart pilot stands in for a bot, which is not known by its kind.
    fn by(rules: &Rules, rivals: &[PlayerKind], seed: u64, mode: Mode) -> Result<Self, RuleError> {
        let rival = |&kind: &PlayerKind| Rival::of(kind).or(Rival::of(PlayerKind::Smart));
        Ok(Self {
            game: Game::new(rules.clone(), seed)?,
            rivals: rivals.iter().filter_map(rival).collect(),
            mode,
        })
    }
}

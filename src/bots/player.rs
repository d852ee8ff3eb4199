//! One interface to a built-in pilot and to a bot in another process.

use std::time::Duration;

use super::{BotError, Ending, bot::Bot};
use crate::text::printable;
use crate::{
    game::{Direction, Game, Player, PlayerKind, Position},
    pilot::{Effort, Pilot, PilotKind},
};

/// Who is to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contestant {
    Pilot(PilotKind, Effort),
    /// A shell command that speaks the bot protocol, and the time it has for each answer.
    Bot {
        command: String,
        time_limit: Duration,
    },
}

impl Contestant {
    /// The built-in pilot of this kind, unless that is a person or a bot.
    pub fn of(kind: PlayerKind) -> Option<Self> {
        let pilot = kind.to_string().parse().ok()?;
        Some(Self::Pilot(pilot, Effort::default()))
    }

    /// The bot that this shell command starts.
    pub fn bot(command: String, time_limit: Duration) -> Self {
        Self::Bot {
            command,
            time_limit,
        }
    }

    /// How a replay names it.
    pub fn player(&self) -> Player {
        match self {
            Self::Pilot(pilot, _) => pilot.to_string().parse().unwrap_or(PlayerKind::Bot).into(),
            Self::Bot { command, .. } => Player::named(PlayerKind::Bot, command),
        }
    }

    /// Its name, safe to show on a terminal.
    pub fn name(&self) -> String {
        match self {
            Self::Pilot(PilotKind::Smart, effort) if *effort != Effort::default() => {
                format!("smart ({effort})")
            }
            Self::Pilot(kind, _) => kind.to_string(),
            Self::Bot { command, .. } => printable(command),
        }
    }

    /// A player for any number of games, one after another.
    pub fn start(&self) -> Result<Controller, BotError> {
        Ok(Controller(match *self {
            Self::Pilot(kind, effort) => Brain::Pilot {
                kind,
                effort,
                pilot: kind.pilot(effort),
            },
            Self::Bot {
                ref command,
                time_limit,
            } => Brain::Bot(Box::new(Bot::start(command, time_limit)?)),
        }))
    }
}

/// A contestant at play. Dropping it ends a bot and all that the bot started; one that does not exit at the end of its
/// input is given up to a second. [`stop_all`](super::stop_all) does not wait.
pub struct Controller(Brain);

enum Brain {
    Pilot {
        kind: PilotKind,
        effort: Effort,
        pilot: Box<dyn Pilot>,
    },
    Bot(Box<Bot>),
}

impl Controller {
    /// Announces a new game.
    pub fn begin(&mut self, game: &Game) -> Result<(), BotError> {
        match &mut self.0 {
            Brain::Pilot {
                kind,
                effort,
                pilot,
            } => *pilot = kind.pilot(*effort),
            Brain::Bot(bot) => bot.begin(game.board())?,
        }
        Ok(())
    }

    /// One or more moves from this position.
    pub fn route(&mut self, position: &Position) -> Result<Vec<Direction>, BotError> {
        match &mut self.0 {
            Brain::Pilot { pilot, .. } => Ok(pilot.route(position)),
            Brain::Bot(bot) => bot.route(position),
        }
    }

    /// Whether it has said that it sees no way to another meal.
    pub fn is_stuck(&self) -> bool {
        matches!(&self.0, Brain::Pilot { pilot, .. } if pilot.is_stuck())
    }

    /// Tells it how the game went for its seat.
    pub fn end(&mut self, game: &Game, seat: usize) {
        if let Brain::Bot(bot) = &mut self.0 {
            bot.end(Ending::of(game, seat), game.moves());
        }
    }

    /// Ends it as dropping does. Returns the end of what a bot wrote to its standard error, as one printable line.
    pub fn dismiss(self) -> Option<String> {
        match self.0 {
            Brain::Pilot { .. } => None,
            Brain::Bot(bot) => bot.dismiss(),
        }
    }
}

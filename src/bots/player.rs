//! One interface to a built-in pilot and to a bot in another process.

use std::time::Duration;

use super::{BotError, Ending, bot::Bot};
use crate::text::printable;
use crate::{
    game::{Board, Direction, Game, Position, Rival},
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
    /// The pilot behind a rival, unless that is a person.
    pub fn rival(rival: Rival) -> Option<Self> {
        match rival {
            Rival::Human => None,
            Rival::Greedy => Some(Self::Pilot(PilotKind::Greedy, Effort::default())),
            Rival::Smart => Some(Self::Pilot(PilotKind::Smart, Effort::default())),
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
    pub fn start(&self) -> Result<Player, BotError> {
        Ok(Player(match *self {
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
pub struct Player(Brain);

enum Brain {
    Pilot {
        kind: PilotKind,
        effort: Effort,
        pilot: Box<dyn Pilot>,
    },
    Bot(Box<Bot>),
}

impl Player {
    /// Announces a new game.
    pub fn begin(&mut self, board: &Board) -> Result<(), BotError> {
        match &mut self.0 {
            Brain::Pilot {
                kind,
                effort,
                pilot,
            } => *pilot = kind.pilot(*effort),
            Brain::Bot(bot) => bot.begin(board)?,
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

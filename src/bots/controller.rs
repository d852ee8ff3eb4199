//! One interface to a pilot and to a bot in another process.

use std::time::Duration;

use super::{BotError, Contestant, Ending, bot::Bot};
use crate::{
    game::{Direction, Game, Position},
    pilot::Pilot,
};

/// A contestant at play, for any number of games.
///
/// Dropping it ends a bot and all that the bot started. One that does not exit at the end of its
/// input is given up to a second.
pub struct Controller {
    contestant: Contestant,
    running: Running,
}

enum Running {
    Pilot(Box<dyn Pilot>),
    Bot(Box<Bot>),
}

impl Controller {
    pub(super) fn start(contestant: &Contestant) -> Result<Self, BotError> {
        let running = match contestant {
            Contestant::Pilot(kind, effort) => Running::Pilot(kind.pilot(*effort)),
            Contestant::Custom(pilot) => Running::Pilot((pilot.make)()),
            Contestant::Bot(command) => Running::Bot(Box::new(Bot::start(command)?)),
        };
        Ok(Self {
            contestant: contestant.clone(),
            running,
        })
    }

    /// Announces a game. A pilot is made anew for it, and so is a bot that has failed.
    pub(super) fn begin(&mut self, game: &Game) -> Result<(), BotError> {
        if self.bot().is_none() || self.failure().is_some() {
            *self = Self::start(&self.contestant)?;
        }
        match &mut self.running {
            Running::Pilot(_) => Ok(()),
            Running::Bot(bot) => bot.begin(game),
        }
    }

    /// One or more moves from this position.
    pub(super) fn route(&mut self, position: &Position) -> Result<Vec<Direction>, BotError> {
        match &mut self.running {
            Running::Pilot(pilot) => Ok(pilot.route(position)),
            Running::Bot(bot) => bot.route(position),
        }
    }

    /// Tells it how the game went for its seat.
    pub(super) fn end(&mut self, game: &Game, seat: usize) {
        if let Running::Bot(bot) = &mut self.running {
            bot.end(Ending::of(game, seat), game.moves());
        }
    }

    /// Ends a bot's input, gives it `grace` to exit, and kills what is left.
    pub(super) fn finish(&mut self, grace: Duration) {
        if let Running::Bot(bot) = &mut self.running {
            bot.finish(grace);
        }
    }

    /// Whether it has said that it sees no way to another meal.
    pub fn is_stuck(&self) -> bool {
        matches!(&self.running, Running::Pilot(pilot) if pilot.is_stuck())
    }

    /// How a bot has broken the protocol since this game began.
    pub fn failure(&self) -> Option<&BotError> {
        self.bot()?.failure()
    }

    /// The longest that a bot took to answer in this game. Its first answer after a start is left out.
    pub fn slowest_answer(&self) -> Option<Duration> {
        self.bot()?.slowest_answer()
    }

    pub(super) fn take_log(&mut self) -> Vec<String> {
        match &mut self.running {
            Running::Pilot(_) => Vec::new(),
            Running::Bot(bot) => bot.take_log(),
        }
    }

    fn bot(&self) -> Option<&Bot> {
        match &self.running {
            Running::Pilot(_) => None,
            Running::Bot(bot) => Some(bot),
        }
    }
}

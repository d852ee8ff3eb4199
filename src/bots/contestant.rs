//! Who is to play.

use std::{fmt, sync::Arc, time::Duration};

use super::BotCommand;
use crate::{
    game::{Player, PlayerKind},
    pilot::{Effort, Pilot, PilotKind},
    text::printable,
};

/// A program that can steer a snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contestant {
    Pilot(PilotKind, Effort),
    /// See [`Contestant::custom`].
    Custom(CustomPilot),
    Bot(BotCommand),
}

/// A named maker of pilots.
#[derive(Clone)]
pub struct CustomPilot {
    name: String,
    pub(super) make: Arc<dyn Fn() -> Box<dyn Pilot> + Send + Sync>,
}

impl Contestant {
    /// The built-in pilot of this kind, unless that is a person or a bot.
    pub fn of(kind: PlayerKind) -> Option<Self> {
        let pilot = kind.to_string().parse().ok()?;
        Some(Self::Pilot(pilot, Effort::default()))
    }

    /// A pilot of your own. `make` is called for each game.
    pub fn custom<P: Pilot + 'static>(
        name: &str,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self::Custom(CustomPilot {
            name: printable(name),
            make: Arc::new(move || Box::new(make())),
        })
    }

    /// The bot that this shell command starts.
    pub fn bot(command: String, time_limit: Duration) -> Self {
        Self::Bot(BotCommand {
            command,
            folder: None,
            time_limit,
        })
    }

    /// Whether it runs in a process of its own.
    pub fn is_bot(&self) -> bool {
        matches!(self, Self::Bot(_))
    }

    /// How a replay names it.
    pub fn player(&self) -> Player {
        match self {
            Self::Pilot(pilot, _) => pilot.to_string().parse().unwrap_or(PlayerKind::Bot).into(),
            Self::Custom(_) | Self::Bot(_) => Player::named(PlayerKind::Bot, &self.name()),
        }
    }

    /// Its name, safe to show on a terminal.
    pub fn name(&self) -> String {
        match self {
            Self::Pilot(PilotKind::Smart, effort) if *effort != Effort::default() => {
                format!("smart ({effort})")
            }
            Self::Pilot(kind, _) => kind.to_string(),
            Self::Custom(pilot) => pilot.name.clone(),
            Self::Bot(command) => command.name(),
        }
    }
}

impl fmt::Debug for CustomPilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl PartialEq for CustomPilot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.make, &other.make)
    }
}

impl Eq for CustomPilot {}

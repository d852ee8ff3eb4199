//! Who steers the snakes after the first.

use crate::{
    bots::Contestant,
    game::{Player, PlayerKind},
};

/// How many people can share a keyboard.
pub const MAX_PEOPLE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Rival {
    Human,
    Program(Contestant),
}

impl Rival {
    /// A person or a built-in pilot. A bot is not known by its kind alone.
    pub fn of(kind: PlayerKind) -> Option<Self> {
        match kind {
            PlayerKind::Human => Some(Self::Human),
            _ => Contestant::of(kind).map(Self::Program),
        }
    }

    /// The program, unless it is a person.
    pub fn contestant(&self) -> Option<&Contestant> {
        match self {
            Self::Human => None,
            Self::Program(contestant) => Some(contestant),
        }
    }

    /// How a replay names it.
    pub fn player(&self) -> Player {
        self.contestant()
            .map_or(PlayerKind::Human.into(), Contestant::player)
    }
}

//! Which sounds to play. How they sound is up to the front end.

use crate::game::{Event, ItemKind};

/// A short effect. The app lists none while it is muted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Sound {
    /// A person's snake has taken a turn. It is heard often, so it should be faint.
    Turn,
    Eat,
    RivalEat,
    /// A golden fruit has fallen.
    BonusFell,
    Bonus,
    Poison,
    /// The key has been fetched.
    Unlock,
    /// A head has run into locked food, or a snake has been bitten.
    Bump,
    Portal,
    Brick,
    Crash,
    /// A snake is back in a race.
    Return,
    /// One beat of the countdown.
    Count,
    /// The end of the countdown.
    Go,
    Win,
    /// A rival has won.
    Lose,
    /// A new best score.
    Best,
    /// The menu's selection or a value has changed.
    MenuMove,
    MenuChoose,
}

impl Sound {
    /// `is_ours` tells the seats that the listener steers or follows. Of the others, only meals and
    /// crashes are heard.
    pub(super) fn of(event: Event, is_ours: impl Fn(usize) -> bool) -> Option<Self> {
        match event {
            Event::Ate { seat, .. } if is_ours(seat) => Some(Self::Eat),
            Event::Ate { .. } => Some(Self::RivalEat),
            Event::PickedUp { seat, item, .. } => match item {
                ItemKind::Key => Some(Self::Unlock),
                ItemKind::Bonus if is_ours(seat) => Some(Self::Bonus),
                ItemKind::Bonus => Some(Self::RivalEat),
                ItemKind::Poison => is_ours(seat).then_some(Self::Poison),
            },
            Event::Bumped { seat, .. } | Event::Cut { seat, .. } => {
                is_ours(seat).then_some(Self::Bump)
            }
            Event::Crashed { seat, .. } if is_ours(seat) => Some(Self::Crash),
            Event::Crashed { .. } => Some(Self::Bump),
            Event::Returned { seat } => is_ours(seat).then_some(Self::Return),
            Event::Teleported { seat, .. } => is_ours(seat).then_some(Self::Portal),
            Event::ItemFell { item, .. } => (item == ItemKind::Bonus).then_some(Self::BonusFell),
            Event::BrickFell { .. } => Some(Self::Brick),
            Event::Swapped { .. } | Event::ItemExpired { .. } | Event::Drifted { .. } => None,
        }
    }
}

//! Which sounds to play. How they sound is up to the front end.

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

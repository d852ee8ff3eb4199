//! What a front end is to show. All of its texts are translated and safe to print.

use std::time::Duration;

use super::{Action, Theme};
use crate::game::{Cell, Direction, Game};

/// One picture of the app.
pub struct View<'a> {
    /// The game, or under a menu the opening that its choices would give.
    pub game: &'a Game,
    pub theme: &'a Theme,
    /// By seat, the way that the head points. It shows a queued turn before the turn is made.
    pub facing: Vec<Direction>,
    /// The cells ahead that the pilot means to pass, where the player has asked to see them.
    pub route: Vec<Cell>,
    pub motion: Motion,
    pub stats: Vec<Stat>,
    /// Who steers, or that this is a replay.
    pub badge: Option<String>,
    /// How far a replay has played, from 0 to 1.
    pub progress: Option<f32>,
    /// A prompt or a piece of news. It matters more than the hints, and must not hide the board.
    pub message: Option<String>,
    /// The keys that work now, the most useful first.
    pub hints: Vec<Hint>,
    pub overlay: Option<Overlay>,
}

/// What a front end needs to animate. [`Motion::STILL`] throughout where motion is reduced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// How far the snakes have come in their last move, from 0 to 1.
    pub glide: f32,
    pub since_meal: Option<Duration>,
    pub since_end: Option<Duration>,
}

impl Motion {
    pub const STILL: Self = Self {
        glide: 1.0,
        since_meal: None,
        since_end: None,
    };
}

/// A figure above the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: u64,
    /// The snake whose score this is, where there are two.
    pub seat: Option<usize>,
}

/// A key and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub key: String,
    pub label: String,
    /// What a click on it does.
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    /// Over the board, but clear of the heads.
    Banner(Banner),
    /// Beside the board, which is its preview.
    Menu(MenuPage),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: String,
    pub lines: Vec<String>,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuPage {
    pub title: String,
    /// There may be more than fit, so a front end scrolls to the selected one.
    pub rows: Vec<MenuRow>,
    pub selected: usize,
    /// A sentence under the rows, which may need several lines.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuRow {
    pub label: String,
    pub value: String,
    /// Whether steering left and right changes the value.
    pub is_adjustable: bool,
}

impl<'a> View<'a> {
    /// The board alone, at rest.
    pub fn of(game: &'a Game, theme: &'a Theme) -> Self {
        Self {
            game,
            theme,
            facing: game.snakes().iter().map(|snake| snake.heading()).collect(),
            route: Vec::new(),
            motion: Motion::STILL,
            stats: Vec::new(),
            badge: None,
            progress: None,
            message: None,
            hints: Vec::new(),
            overlay: None,
        }
    }
}

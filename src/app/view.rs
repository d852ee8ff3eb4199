//! What a front end is to show. All of its texts are translated and safe to print.

use std::time::Duration;

use super::{Action, Theme};
use crate::game::{Cell, Direction, Event, Game};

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
    /// What has happened in the last second, oldest first. It is empty where motion is reduced.
    pub effects: Vec<Effect>,
    /// Short labels that tell whose snake is whose, while play waits.
    pub tags: Vec<Tag>,
    /// 3, 2 or 1, shortly before play goes on. It must hide no snake and no food.
    pub countdown: Option<u8>,
    pub stats: Vec<Stat>,
    /// Who steers, which stage this is, or that this is a replay.
    pub badge: Option<String>,
    /// How far a replay has played, from 0 to 1.
    pub progress: Option<f32>,
    /// A prompt or a piece of news. It matters more than the hints, and must not hide the board.
    pub message: Option<String>,
    /// The keys that work now, the most useful first.
    pub hints: Vec<Hint>,
    /// Where a bot plays, the latest lines of its standard error, to be shown beside the board.
    pub log: Option<Log>,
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

/// An event, and how long ago it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub event: Event,
    pub age: Duration,
}

/// A label for the head of a snake, such as "You" or its keys. For a snake that waits to come back
/// into a race, it belongs at its place in the opening.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub seat: usize,
    pub text: String,
}

/// A figure above the board. There may be one for each of eight snakes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: u64,
    /// What it is to reach, shown as in 7/15.
    pub goal: Option<u64>,
    /// The snake whose score this is, where there are several.
    pub seat: Option<usize>,
}

/// A key and what it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// Empty on a touch screen, where the hint is a button.
    pub key: String,
    pub label: String,
    /// What a click on it does.
    pub action: Option<Action>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub title: String,
    /// Oldest first.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    /// Beside the board where there is room, and otherwise over it where it hides least.
    Banner(Banner),
    /// Beside the board, which is its preview.
    Menu(MenuPage),
}

/// A card, such as that at the end of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Banner {
    pub title: String,
    /// How many of three stars were earned.
    pub stars: Option<u8>,
    /// Something to celebrate, such as a new best score.
    pub celebration: Option<String>,
    pub lines: Vec<String>,
    /// What can be done next, by key or by click. The first is the usual choice.
    pub buttons: Vec<Hint>,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MenuPage {
    pub title: String,
    /// A line under the title, such as the rules of a table of scores.
    pub subtitle: Option<String>,
    /// There may be more than fit, so a front end scrolls to the selected one.
    pub rows: Vec<MenuRow>,
    pub selected: usize,
    /// The selected row's help, under the rows. It may need several lines.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MenuRow {
    pub label: String,
    pub value: String,
    /// Whether steering left and right changes the value.
    pub is_adjustable: bool,
    /// How many of three stars to show in place of a value.
    pub stars: Option<u8>,
    /// A heading over the rows that follow. It is never selected.
    pub is_heading: bool,
    /// Shown faint, such as a stage that is still locked.
    pub is_faint: bool,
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
            effects: Vec::new(),
            tags: Vec::new(),
            countdown: None,
            stats: Vec::new(),
            badge: None,
            progress: None,
            message: None,
            hints: Vec::new(),
            log: None,
            overlay: None,
        }
    }
}

//! What the keys mean, in the terminal and the window alike.

use std::str::FromStr;

use super::Lang;
use crate::game::Direction::{self, Down, Left, Right, Up};

/// A key press. Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    Home,
    End,
}

/// What a player asks for, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The seat matters only where two people play.
    Steer {
        seat: usize,
        direction: Direction,
    },
    Pause,
    Restart,
    Autopilot,
    Menu,
    Quit,
    Faster,
    Slower,
    Step,
    StepBack,
    Route,
    Confirm,
    /// Points at this row of the menu.
    Select(usize),
    /// Goes to this share of a replay, from 0 to 1.
    Seek(f64),
}

const fn steer(seat: usize, direction: Direction) -> Action {
    Action::Steer { seat, direction }
}

/// The actions that can be given other keys: the name in the settings file, and the usual keys.
pub const BINDABLE: [(&str, Action, &[Key]); 18] = [
    ("up", steer(0, Up), &[Key::Char('w')]),
    ("left", steer(0, Left), &[Key::Char('a')]),
    ("down", steer(0, Down), &[Key::Char('s')]),
    ("right", steer(0, Right), &[Key::Char('d')]),
    ("up2", steer(1, Up), &[Key::Char('k')]),
    ("left2", steer(1, Left), &[Key::Char('h')]),
    ("down2", steer(1, Down), &[Key::Char('j')]),
    ("right2", steer(1, Right), &[Key::Char('l')]),
    ("pause", Action::Pause, &[Key::Char(' '), Key::Char('p')]),
    ("restart", Action::Restart, &[Key::Char('r')]),
    ("autopilot", Action::Autopilot, &[Key::Tab]),
    ("menu", Action::Menu, &[Key::Esc]),
    ("quit", Action::Quit, &[Key::Char('q')]),
    ("faster", Action::Faster, &[Key::Char('+'), Key::Char('=')]),
    ("slower", Action::Slower, &[Key::Char('-'), Key::Char('_')]),
    ("step", Action::Step, &[Key::Char('.'), Key::Char('n')]),
    ("step_back", Action::StepBack, &[Key::Char(',')]),
    ("route", Action::Route, &[Key::Char('v')]),
];

impl Key {
    /// The key that types this character, in either case.
    pub fn typing(character: char) -> Self {
        Self::Char(character.to_lowercase().next().unwrap_or(character))
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Char(' ') => lang.say("key-space"),
            Self::Char(character) => character.into(),
            Self::Arrow(_) => lang.say("key-arrows"),
            Self::Enter => lang.say("key-enter"),
            Self::Esc | Self::Tab | Self::Home | Self::End => format!("{self:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut characters = name.chars();
        Ok(
            match (
                name.to_lowercase().as_str(),
                characters.next(),
                characters.next(),
            ) {
                ("space", ..) => Self::Char(' '),
                ("enter", ..) => Self::Enter,
                ("esc", ..) => Self::Esc,
                ("tab", ..) => Self::Tab,
                ("home", ..) => Self::Home,
                ("end", ..) => Self::End,
                (_, Some(only), None) if !only.is_control() => Self::typing(only),
                _ => {
                    return Err(
                        "a key is one character, or space, enter, esc, tab, home or end; the arrows always steer",
                    );
                }
            },
        )
    }
}

/// The usual keys, with the player's own in front of them.
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    own: Vec<(Key, Action)>,
}

impl Keymap {
    /// The action loses its usual keys, and the key its usual action.
    pub fn bind(&mut self, key: Key, action: Action) {
        self.own.push((key, action));
    }

    /// What the player has bound this key to, if anything.
    pub fn own_action(&self, key: Key) -> Option<Action> {
        self.own
            .iter()
            .find(|(own, _)| *own == key)
            .map(|&(_, action)| action)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.bindings()
            .find(|(bound, _)| *bound == key)
            .map(|(_, action)| action)
            .or(match key {
                Key::Arrow(direction) => Some(steer(1, direction)),
                Key::Enter => Some(Action::Confirm),
                Key::Home => Some(Action::Seek(0.0)),
                Key::End => Some(Action::Seek(1.0)),
                Key::Char(digit) => digit
                    .to_digit(10)
                    .map(|tenths| Action::Seek(f64::from(tenths) / 10.0)),
                Key::Esc | Key::Tab => None,
            })
    }

    /// The first key that does this.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.bindings()
            .find(|(_, bound)| *bound == action)
            .map(|(key, _)| key)
    }

    fn bindings(&self) -> impl Iterator<Item = (Key, Action)> {
        let usual = BINDABLE
            .iter()
            .flat_map(|&(_, action, keys)| keys.iter().map(move |&key| (key, action)));
        let kept = usual
            .filter(|&(key, action)| self.own.iter().all(|&own| own.0 != key && own.1 != action));
        self.own.iter().copied().chain(kept)
    }
}

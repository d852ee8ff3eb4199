//! What the keys mean, in every front end.

use std::{fmt, str::FromStr};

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

/// What a player asks for, by key, mouse or touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// `seat` counts the people at the keyboard. It matters only where several play.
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
    Mute,
    /// Watches the game that has just ended.
    Replay,
    Gif,
    Share,
    Help,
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
pub const BINDABLE: [(&str, Action, &[Key]); 31] = [
    ("up", steer(0, Up), &[Key::Char('w')]),
    ("left", steer(0, Left), &[Key::Char('a')]),
    ("down", steer(0, Down), &[Key::Char('s')]),
    ("right", steer(0, Right), &[Key::Char('d')]),
    ("up2", steer(1, Up), &[Key::Char('k')]),
    ("left2", steer(1, Left), &[Key::Char('h')]),
    ("down2", steer(1, Down), &[Key::Char('j')]),
    ("right2", steer(1, Right), &[Key::Char('l')]),
    ("up3", steer(2, Up), &[Key::Char('i')]),
    ("left3", steer(2, Left), &[Key::Char('j')]),
    ("down3", steer(2, Down), &[Key::Char('k')]),
    ("right3", steer(2, Right), &[Key::Char('l')]),
    ("up4", steer(3, Up), &[Key::Char('t')]),
    ("left4", steer(3, Left), &[Key::Char('f')]),
    ("down4", steer(3, Down), &[Key::Char('g')]),
    ("right4", steer(3, Right), &[Key::Char('h')]),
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
    ("mute", Action::Mute, &[Key::Char('m')]),
    ("replay", Action::Replay, &[Key::Char('b')]),
    ("gif", Action::Gif, &[Key::Char('g')]),
    ("share", Action::Share, &[Key::Char('c')]),
    ("help", Action::Help, &[Key::Char('?')]),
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
            Self::Esc => "Esc".into(),
            Self::Tab => "Tab".into(),
            Self::Home => "Home".into(),
            Self::End => "End".into(),
        }
    }
}

/// Its name in the settings file.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("space"),
            Self::Char(character) => write!(f, "{character}"),
            named => f.write_str(&named.label(Lang::En).to_lowercase()),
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
#[derive(Clone, Debug, Default, PartialEq)]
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

    /// Which key is meant where both its place on the keyboard and what it types are known. The usual
    /// keys go by place, so WASD works on any layout.
    pub fn meant(&self, placed: Option<Key>, typed: Option<Key>) -> Option<Key> {
        let is_own = |key: Option<Key>| key.is_some_and(|key| self.own_action(key).is_some());
        match typed {
            Some(Key::Char('+' | '-' | '?')) => typed,
            // A key of the player's own is wherever the layout has it, if it has Latin letters at all.
            _ if is_own(typed) => typed,
            Some(Key::Char(character)) if is_own(placed) && character.is_ascii() => typed,
            Some(Key::Char(_)) => placed.or(typed),
            _ => typed.or(placed),
        }
    }

    /// Makes `key` the only key of `action`. An action that is left without any gets the old one.
    pub fn rebind(&mut self, key: Key, action: Action) {
        let people = people_needed(action);
        let old_key = self.key(action, people);
        let displaced = self.bindings(people).find(|&(bound, _)| bound == key);
        self.own.retain(|&own| own.0 != key && own.1 != action);
        self.bind(key, action);
        if let (Some(old_key), Some((_, displaced))) = (old_key, displaced)
            && self.key(displaced, people).is_none()
        {
            self.bind(old_key, displaced);
        }
    }

    /// The player's own keys, under the names of [`BINDABLE`].
    pub fn own_bindings(&self) -> Vec<(&'static str, Vec<Key>)> {
        let mut bindings = Vec::new();
        for (name, action, _) in BINDABLE {
            let own = self.own.iter().filter(|own| own.1 == action);
            let keys: Vec<Key> = own.map(|own| own.0).collect();
            if !keys.is_empty() {
                bindings.push((name, keys));
            }
        }
        bindings
    }

    /// What a key does for one or two people.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.action_among(key, 1)
    }

    /// What a key does while this many people steer.
    pub fn action_among(&self, key: Key, people: usize) -> Option<Action> {
        if let Some((_, action)) = self.bindings(people).find(|&(bound, _)| bound == key) {
            return Some(action);
        }
        match key {
            Key::Arrow(direction) => Some(steer(1, direction)),
            Key::Enter => Some(Action::Confirm),
            Key::Home => Some(Action::Seek(0.0)),
            Key::End => Some(Action::Seek(1.0)),
            Key::Char(digit) => Some(Action::Seek(f64::from(digit.to_digit(10)?) / 10.0)),
            Key::Esc | Key::Tab => None,
        }
    }

    /// The first key that does this while this many people steer.
    pub fn key(&self, action: Action, people: usize) -> Option<Key> {
        let keys = self.bindings(people).map(|(key, _)| key);
        keys.chain([Key::Enter])
            .find(|&key| self.action_among(key, people) == Some(action))
    }

    /// The first binding of a key is the one that counts. The usual keys of a third and a fourth
    /// person have other uses, so they come early, and only while those people play.
    fn bindings(&self, people: usize) -> impl Iterator<Item = (Key, Action)> {
        let mut usual = Vec::new();
        for (_, action, keys) in BINDABLE {
            let is_rebound = self.own.iter().any(|own| own.1 == action);
            if !is_rebound && people_needed(action) <= people.max(2) {
                usual.extend(keys.iter().map(|&key| (key, action)));
            }
        }
        usual.sort_by_key(|&(_, action)| people_needed(action) <= 2);
        self.own.iter().copied().chain(usual)
    }
}

/// How many people must play for an action to have a use.
pub(super) fn people_needed(action: Action) -> usize {
    match action {
        Action::Steer { seat, .. } => seat + 1,
        _ => 1,
    }
}

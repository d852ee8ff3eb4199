//! Changing settings and keys, and having them remembered.

use crate::{
    app::{Action, App, Choice, Config, Key, Keymap, Scope, Setting, StoreRequest},
    game::Twist,
    msg,
};

/// A row whose value left and right step through.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dial {
    Setting(&'static Setting),
    Width,
    Height,
    Twist(Twist),
}

/// One step of a dial. A step the other way undoes it, and so returns even to a value that the menu
/// does not offer, such as one from a flag.
pub(super) struct Turn {
    dial: Dial,
    up: bool,
    choice: Choice,
    config_before: Config,
}

impl Dial {
    fn turned(self, config: &Config, up: bool) -> Choice {
        match self {
            Self::Setting(setting) => setting.turned(config, up),
            Self::Width => Choice::resized(config, true, up),
            Self::Height => Choice::resized(config, false, up),
            Self::Twist(twist) => {
                let mut twists = config.rules.twists;
                twists.set(twist, !twists.has(twist));
                Choice::twists(twists)
            }
        }
    }
}

impl App {
    pub(super) fn turn_dial(&mut self, dial: Dial, up: bool) {
        let is_undone = |last: &mut Turn| last.dial == dial && last.up != up;
        if let Some(undone) = self.menu_state.turns.pop_if(is_undone) {
            self.config = undone.config_before;
            return;
        }
        let choice = dial.turned(&self.config, up);
        let config_before = self.config.clone();
        let is_change = choice.value != choice.setting.value(&self.config);
        if is_change && self.apply(std::slice::from_ref(&choice)) {
            self.menu_state.turns.push(Turn {
                dial,
                up,
                choice,
                config_before,
            });
        }
    }

    /// Has the store remember where the last dial has come to rest.
    pub(in crate::app) fn remember_choices(&mut self) {
        if let Some(last) = self.menu_state.turns.pop() {
            self.outbox
                .store
                .push(StoreRequest::Remember(vec![last.choice]));
        }
        self.menu_state.turns.clear();
    }

    /// Applies and remembers the choices. Returns whether they could be made.
    pub(super) fn choose_all(&mut self, choices: Vec<Choice>) -> bool {
        self.remember_choices();
        let is_applied = self.apply(&choices);
        if is_applied {
            self.outbox.store.push(StoreRequest::Remember(choices));
        }
        is_applied
    }

    /// Refuses choices by which no game could be played.
    fn apply(&mut self, choices: &[Choice]) -> bool {
        let mut config = self.config.clone();
        for choice in choices {
            if let Err(refusal) = config.apply(choice) {
                self.tell(refusal);
                return false;
            }
        }
        if choices
            .iter()
            .any(|choice| choice.setting.scope == Scope::Rule)
        {
            let Ok(game) = config.game_to_fit(self.next_seed) else {
                self.tell("does-not-fit");
                return false;
            };
            if config.was_cut_for(&game) {
                self.tell("cut-to-fit");
            }
        }
        self.config = config;
        true
    }

    pub(in crate::app) fn toggle_sound(&mut self) {
        let key = if self.platform.is_terminal {
            "terminal_sound"
        } else {
            "sound"
        };
        self.choose_all(vec![Choice::new(key, !self.has_sound())]);
        self.tell(if self.has_sound() {
            "sound-is-on"
        } else {
            "sound-is-off"
        });
    }

    pub(in crate::app) fn rebind(&mut self, key: Key, action: Action) {
        match key {
            Key::Esc => {}
            // They are the way back to this page, whatever else is bound.
            Key::Arrow(_) | Key::Enter => self.tell(msg!("key-is-fixed")),
            _ => {
                let mut keys = self.config.keys.clone();
                keys.rebind(self.as_printed(key), action);
                self.set_keys(keys);
            }
        }
    }

    pub(super) fn set_keys(&mut self, keys: Keymap) {
        let mut named = Vec::new();
        for (action, own) in keys.own_bindings() {
            named.push((action.into(), own.iter().map(Key::to_string).collect()));
        }
        self.outbox.store.push(StoreRequest::RememberKeys(named));
        self.config.keys = keys;
    }
}

//! The keys that work now, named as they are bound and printed. On a touch screen they are buttons.

use crate::{
    app::{Action, App, Hint, Key, round::Phase, viewer::Viewer},
    game::Direction,
    msg,
};

impl App {
    pub(super) fn menu_hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        hints.extend(self.caption("key-up-down", "do-choose"));
        hints.extend(self.caption("key-left-right", "do-change"));
        hints.extend(self.caption("key-enter", "do-confirm"));
        hints.extend(self.hint(Action::Menu, "do-back"));
        hints.extend(self.hint(Action::Quit, "do-quit"));
        hints
    }

    pub(super) fn round_hints(&self) -> Vec<Hint> {
        let round = &self.round;
        let is_watching = round.pilot().is_some() && !round.has_people();
        let pause = match round.phase {
            Phase::Paused => self.hint(Action::Pause, "do-go-on"),
            _ => self.hint(Action::Pause, "do-pause"),
        };
        let pilot = match round.pilot() {
            Some(_) => self.hint(Action::Autopilot, "do-take-over"),
            None => self.hint(Action::Autopilot, "do-autopilot"),
        };

        let mut hints = Vec::new();
        if round.is_finished() {
            hints.extend(
                self.hint(Action::Restart, "do-restart")
                    .filter(|_| round.is_reviewed()),
            );
            if is_watching && !self.platform.is_touch {
                hints.push(self.step_hint());
            }
        } else if is_watching {
            hints.extend(self.speed_hints());
            hints.extend(pause);
            if !self.platform.is_touch {
                hints.push(self.step_hint());
                hints.extend(self.hint(Action::Route, "do-route"));
            }
            hints.extend(pilot);
        } else if round.phase == Phase::Ready {
            hints.extend(pilot);
        } else {
            hints.extend(
                self.caption("key-arrows", "do-steer")
                    .filter(|_| self.people() == 1),
            );
            hints.extend(pause);
            // A thumb that swipes must not find a button that ends the game.
            if !self.platform.is_touch || round.phase == Phase::Paused {
                hints.extend(self.hint(Action::Restart, "do-restart"));
                hints.extend(pilot);
            }
        }
        if !self.platform.is_touch {
            hints.extend(self.hint(Action::Menu, "do-menu"));
            hints.extend(self.hint(Action::Quit, "do-quit"));
            if !self.platform.is_terminal {
                let label = if self.has_sound() {
                    "do-mute"
                } else {
                    "do-unmute"
                };
                hints.extend(self.hint(Action::Mute, label));
            }
        }
        hints
    }

    pub(super) fn viewer_hints(&self, viewer: &Viewer) -> Vec<Hint> {
        let pause = if viewer.is_playing() {
            "do-pause"
        } else if viewer.is_at_end() {
            "do-rewind"
        } else {
            "do-go-on"
        };
        let leave = if viewer.is_first_screen {
            "do-menu"
        } else {
            "do-back"
        };
        let mut hints = Vec::from_iter(self.hint(Action::Pause, pause));
        hints.extend(self.caption("key-left-right", "do-seek"));
        if !self.platform.is_touch || viewer.is_playing() {
            hints.extend(self.speed_hints());
        }
        if !self.platform.is_touch {
            hints.push(self.step_hint());
            hints.extend(self.hint(Action::Menu, leave));
            hints.extend(self.hint(Action::Quit, "do-quit"));
        }
        if !self.platform.is_touch || !viewer.is_playing() {
            hints.extend(self.hint(Action::Gif, "button-gif"));
            hints.extend(self.hint(Action::Share, "do-share"));
        }
        hints
    }

    fn speed_hints(&self) -> Vec<Hint> {
        if self.platform.is_touch {
            vec![
                self.button(Action::Slower, "do-slower"),
                self.button(Action::Faster, "do-faster"),
            ]
        } else {
            vec![self.pair([Action::Faster, Action::Slower], "do-speed")]
        }
    }

    fn step_hint(&self) -> Hint {
        self.pair([Action::StepBack, Action::Step], "do-step")
    }

    /// It can be clicked even if it has no key.
    pub(super) fn button(&self, action: Action, label: &'static str) -> Hint {
        let key = self.key_label(action).filter(|_| !self.platform.is_touch);
        Hint {
            key: key.unwrap_or_default(),
            label: self.say(label),
            action: Some(action),
        }
    }

    fn hint(&self, action: Action, label: &'static str) -> Option<Hint> {
        let hint = self.button(action, label);
        let can_be_reached = self.platform.is_touch || !hint.key.is_empty();
        (can_be_reached && self.platform.offers(action)).then_some(hint)
    }

    /// A hint for keys that cannot be rebound.
    fn caption(&self, keys: &'static str, label: &'static str) -> Option<Hint> {
        (!self.platform.is_touch).then(|| Hint {
            key: self.say(keys),
            label: self.say(label),
            action: None,
        })
    }

    fn pair(&self, actions: [Action; 2], label: &'static str) -> Hint {
        let keys = actions.map(|action| self.key_label(action).unwrap_or_default());
        Hint {
            key: keys.join("/"),
            label: self.say(label),
            action: None,
        }
    }

    fn key_label(&self, action: Action) -> Option<String> {
        let label = self.key_label_among(action, self.people());
        label.or_else(|| (action == Action::Quit).then(|| "Ctrl-C".into()))
    }

    pub(in crate::app) fn key_label_among(&self, action: Action, people: usize) -> Option<String> {
        let key = self.config.keys.key(action, people)?;
        Some(self.as_printed(key).label(self.config.lang))
    }

    /// The usual keys go by their place, and the player's own by what is printed on them.
    pub(in crate::app) fn as_printed(&self, key: Key) -> Key {
        let label = self.key_labels.iter().find(|&&(placed, _)| placed == key);
        match label {
            Some(&(_, label)) if self.config.keys.own_action(key).is_none() => Key::typing(label),
            _ => key,
        }
    }

    /// How one of several people steers, such as "WASD".
    pub(super) fn steering_label(&self, person: usize) -> String {
        if self.platform.is_touch {
            return self.say(msg!("player-number", number = person + 1));
        }
        if person == 1 {
            return self.say("key-arrows");
        }
        let ways = [
            Direction::Up,
            Direction::Left,
            Direction::Down,
            Direction::Right,
        ];
        let key = |direction| {
            self.key_label(Action::Steer {
                seat: person,
                direction,
            })
        };
        ways.into_iter()
            .filter_map(key)
            .collect::<String>()
            .to_uppercase()
    }
}

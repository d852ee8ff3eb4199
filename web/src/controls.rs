//! Real buttons for a screen reader, which cannot find those that are painted.

use smart_snake::{
    app::{Action, MenuPage, Overlay},
    game::Direction,
    journey::MOST_STARS,
    msg,
};
use wasm_bindgen::prelude::*;

use crate::Page;

/// A label, and what pressing it does.
type Control = (String, Vec<Action>);

const WAYS: [(&str, Direction); 4] = [
    ("action-up", Direction::Up),
    ("action-left", Direction::Left),
    ("action-down", Direction::Down),
    ("action-right", Direction::Right),
];

fn steer(direction: Direction) -> Action {
    Action::Steer { seat: 0, direction }
}

#[wasm_bindgen]
impl Page {
    pub fn control_labels(&self) -> Vec<String> {
        self.controls()
            .into_iter()
            .map(|(label, _)| label)
            .collect()
    }

    pub fn use_control(&mut self, place: usize) {
        if let Some((_, actions)) = self.controls().into_iter().nth(place) {
            self.act(actions);
        }
    }
}

impl Page {
    fn controls(&self) -> Vec<Control> {
        let view = self.app.view(self.now);
        let lang = self.app.config().lang;
        let mut hints = view.hints;
        match view.overlay {
            Some(Overlay::Menu(page)) => return self.menu_controls(page),
            Some(Overlay::Banner(card)) => _ = hints.splice(..0, card.buttons),
            None => {}
        }
        let mut controls = vec![(lang.say("action-menu"), vec![Action::Menu])];
        for (label, direction) in WAYS {
            controls.push((lang.say(label), vec![steer(direction)]));
        }
        for hint in hints {
            if let Some(action) = hint.action.filter(|&action| action != Action::Menu) {
                controls.push((hint.label, vec![action]));
            }
        }
        controls
    }

    fn menu_controls(&self, page: MenuPage) -> Vec<Control> {
        let lang = self.app.config().lang;
        let mut controls = Vec::new();
        for (place, row) in page.rows.into_iter().enumerate() {
            let value = match row.stars {
                Some(stars) => lang.say(msg!("stars-of", stars = stars, all = MOST_STARS)),
                None => row.value,
            };
            let label = format!("{} {value}", row.label).trim_end().to_owned();
            let select = Action::Select(place);
            if row.is_adjustable {
                controls.push((
                    lang.say(msg!("next-value", row = label)),
                    vec![select, steer(Direction::Right)],
                ));
                controls.push((
                    lang.say(msg!("previous-value", row = row.label)),
                    vec![select, steer(Direction::Left)],
                ));
            } else if !row.is_heading {
                controls.push((label, vec![select, Action::Confirm]));
            }
        }
        controls
    }
}

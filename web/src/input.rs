//! Keys, the mouse, fingers and gamepads. Places are in the canvas's pixels.

use smart_snake::{
    app::{Action, Key, MenuPage, Overlay},
    frontend::paint::{Point, Target},
    game::Direction,
};
use wasm_bindgen::prelude::*;

use crate::{Page, swipe::Stroke};

/// What the key in this place types on a US keyboard.
fn by_place(code: &str) -> Option<Key> {
    let character = match code {
        "Space" => ' ',
        "Minus" => '-',
        "Equal" => '=',
        "Comma" => ',',
        "Period" => '.',
        _ => code
            .strip_prefix("Key")
            .or(code.strip_prefix("Digit"))?
            .chars()
            .next()?,
    };
    Some(Key::typing(character))
}

fn by_meaning(key: &str) -> Option<Key> {
    match key {
        "ArrowLeft" => Some(Key::Arrow(Direction::Left)),
        "ArrowRight" => Some(Key::Arrow(Direction::Right)),
        "ArrowUp" => Some(Key::Arrow(Direction::Up)),
        "ArrowDown" => Some(Key::Arrow(Direction::Down)),
        "Escape" => Some(Key::Esc),
        _ => key.parse().ok(),
    }
}

#[wasm_bindgen]
impl Page {
    /// Takes a keyboard event's `code` and `key`. Returns whether the game has a use for it.
    pub fn press(&mut self, code: &str, key: &str, is_repeat: bool) -> bool {
        let Some(key) = self
            .app
            .config()
            .keys
            .meant(by_place(code), by_meaning(key))
        else {
            return false;
        };
        self.set_touch(false);
        if !is_repeat || self.app.repeats(key) {
            self.app.press(key, self.now);
        }
        true
    }

    /// Says what is printed on the key in this place.
    pub fn label_key(&mut self, code: &str, label: &str) {
        if let (Some(placed), Some(Key::Char(label @ 'a'..='z'))) =
            (by_place(code), by_meaning(label))
        {
            self.app.label_key(placed, label);
        }
    }

    /// Returns whether the picture changes.
    pub fn mouse_moved(&mut self, x: f32, y: f32) -> bool {
        let actions = self.pointer.moved(Point { x, y });
        let has_changed = actions.is_some();
        self.act(actions.unwrap_or_default());
        has_changed
    }

    pub fn mouse_pressed(&mut self, x: f32, y: f32) {
        self.mouse_moved(x, y);
        let actions = self.pointer.pressed();
        self.act(actions);
    }

    pub fn mouse_released(&mut self) {
        self.pointer.released();
    }

    pub fn is_on_target(&self) -> bool {
        self.pointer.is_on_target()
    }

    /// Scrolls a menu down.
    pub fn scrolled(&mut self, pixels: f32) {
        if let Some(menu) = self.menu() {
            let action = self.pointer.scrolled_pixels(pixels, &menu);
            self.act([action]);
        }
    }

    pub fn finger_down(&mut self, finger: i32, x: f32, y: f32) {
        self.set_touch(true);
        self.strokes.retain(|stroke| stroke.finger != finger);
        self.strokes.push(Stroke::new(finger, Point { x, y }));
    }

    pub fn finger_moved(&mut self, finger: i32, x: f32, y: f32) {
        let Some(stroke) = self
            .strokes
            .iter_mut()
            .find(|stroke| stroke.finger == finger)
        else {
            return;
        };
        let at = Point { x, y };
        let (start, before) = (stroke.start, stroke.last);
        let turn = stroke.moved(at, self.density);
        if stroke.is_tap() {
            return;
        }
        if self.menu().is_some() {
            self.scrolled(before.y - y);
        } else if self.pointer.target_at(start) == Some(Target::Track) {
            self.act(self.pointer.seek(at));
        } else if let Some(direction) = turn {
            let seat = self.person_at(start);
            self.act([Action::Steer { seat, direction }]);
        }
    }

    pub fn finger_up(&mut self, finger: i32, is_cancelled: bool) {
        let Some(place) = self
            .strokes
            .iter()
            .position(|stroke| stroke.finger == finger)
        else {
            return;
        };
        let stroke = self.strokes.remove(place);
        if stroke.is_tap() && !is_cancelled {
            let actions = self.pointer.tapped(stroke.start);
            self.act(actions);
        }
    }

    /// A button of the standard gamepad layout. The pads steer the people's snakes in order.
    pub fn gamepad(&mut self, seat: usize, button: usize) {
        let steer = |direction| Action::Steer { seat, direction };
        self.act([match button {
            0 => Action::Confirm,
            1 | 8 => Action::Menu,
            2 => Action::Restart,
            3 => Action::Autopilot,
            4 => Action::Slower,
            5 => Action::Faster,
            9 => Action::Pause,
            12 => steer(Direction::Up),
            13 => steer(Direction::Down),
            14 => steer(Direction::Left),
            15 => steer(Direction::Right),
            _ => return,
        }]);
    }
}

impl Page {
    pub(crate) fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.app.act(action, self.now);
        }
    }

    fn menu(&self) -> Option<MenuPage> {
        match self.app.view(self.now).overlay {
            Some(Overlay::Menu(page)) => Some(page),
            _ => None,
        }
    }

    /// People share the screen's longer side: from the left, or from the bottom.
    fn person_at(&self, at: Point) -> usize {
        let (width, height) = (f32::from(self.size.0), f32::from(self.size.1));
        let share = if width > height {
            at.x / width
        } else {
            1.0 - at.y / height
        };
        let people = self.app.people();
        ((share * people as f32) as usize).min(people - 1)
    }
}

//! What a key means. The usual keys go by their place on the keyboard, so WASD works on any layout.

use winit::keyboard::{Key as Typed, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::{
    app::{Key, Keymap},
    game::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Press(Key),
    Quit,
    FullScreen,
}

pub(super) fn command(
    place: PhysicalKey,
    typed: &Typed,
    held: ModifiersState,
    keys: &Keymap,
) -> Option<Command> {
    if *typed == NamedKey::F11 {
        return Some(Command::FullScreen);
    }
    let (placed, typed) = (by_place(place), by_meaning(typed));
    if held.control_key() && [placed, typed].contains(&Some(Key::Char('c'))) {
        return Some(Command::Quit);
    }
    // Alt-Tab and the like are the desktop's.
    if held.intersects(!ModifiersState::SHIFT) {
        return None;
    }
    keys.meant(placed, typed).map(Command::Press)
}

/// Each key that goes by its place, with what is printed on it, as far as the system tells.
pub(super) fn labels() -> Vec<(Key, char)> {
    let (keys, codes): (Vec<Key>, Vec<KeyCode>) = us_layout().unzip();
    let mut labels = Vec::new();
    for (key, label) in keys
        .into_iter()
        .zip(super::labels::of(&codes).unwrap_or_default())
    {
        labels.extend(
            label
                .filter(char::is_ascii_graphic)
                .map(|label| (key, label)),
        );
    }
    labels
}

fn by_meaning(typed: &Typed) -> Option<Key> {
    Some(match typed {
        Typed::Character(text) => Key::typing(text.chars().next()?),
        Typed::Named(NamedKey::ArrowLeft) => Key::Arrow(Direction::Left),
        Typed::Named(NamedKey::ArrowRight) => Key::Arrow(Direction::Right),
        Typed::Named(NamedKey::ArrowUp) => Key::Arrow(Direction::Up),
        Typed::Named(NamedKey::ArrowDown) => Key::Arrow(Direction::Down),
        Typed::Named(NamedKey::Enter) => Key::Enter,
        Typed::Named(NamedKey::Escape) => Key::Esc,
        Typed::Named(NamedKey::Tab) => Key::Tab,
        Typed::Named(NamedKey::Home) => Key::Home,
        Typed::Named(NamedKey::End) => Key::End,
        _ => return None,
    })
}

/// What the key types on a US keyboard.
fn by_place(place: PhysicalKey) -> Option<Key> {
    us_layout()
        .find(|&(_, code)| place == code)
        .map(|(key, _)| key)
}

fn us_layout() -> impl Iterator<Item = (Key, KeyCode)> {
    use KeyCode::*;
    let rows: [(&str, &'static [KeyCode]); 4] = [
        (
            "1234567890-=",
            &[
                Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
                Minus, Equal,
            ],
        ),
        (
            "qwertyuiop",
            &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP],
        ),
        (
            "asdfghjkl;",
            &[
                KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon,
            ],
        ),
        (
            "zxcvbnm,./ ",
            &[
                KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash, Space,
            ],
        ),
    ];
    rows.into_iter().flat_map(|(characters, codes)| {
        characters.chars().map(Key::Char).zip(codes.iter().copied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::app::Action;

    const UP: Option<Command> = key('w');

    const fn key(character: char) -> Option<Command> {
        Some(Command::Press(Key::Char(character)))
    }

    fn press(code: KeyCode, typed: &str, held: ModifiersState, keys: &Keymap) -> Option<Command> {
        command(code.into(), &Typed::Character(typed.into()), held, keys)
    }

    fn tap(code: KeyCode, typed: &str) -> Option<Command> {
        press(code, typed, ModifiersState::empty(), &Keymap::default())
    }

    #[test]
    fn wasd_is_a_place_on_every_layout_and_under_an_input_method() {
        for typed in ["w", "W", "z", "ц", ","] {
            assert_eq!(tap(KeyCode::KeyW, typed), UP, "{typed}");
        }
        let swallowed = Typed::Named(NamedKey::Process);
        assert_eq!(
            command(
                KeyCode::KeyW.into(),
                &swallowed,
                ModifiersState::empty(),
                &Keymap::default()
            ),
            UP
        );
    }

    #[test]
    fn plus_and_minus_are_wherever_the_layout_has_them() {
        assert_eq!(tap(KeyCode::BracketRight, "+"), key('+'));
        assert_eq!(tap(KeyCode::NumpadAdd, "+"), key('+'));
        assert_eq!(tap(KeyCode::Digit6, "-"), key('-'));
    }

    #[test]
    fn a_key_of_the_players_own_goes_by_what_it_types() {
        let mut keys = Keymap::default();
        keys.bind(Key::Char('z'), Action::Pause);
        let tap = |code, typed| press(code, typed, ModifiersState::empty(), &keys);
        assert_eq!(tap(KeyCode::KeyW, "z"), key('z'));
        assert_eq!(tap(KeyCode::KeyZ, "y"), key('y'));
        assert_eq!(tap(KeyCode::KeyZ, "я"), key('z'));
    }

    #[test]
    fn ctrl_c_quits_on_any_layout_and_other_shortcuts_do_nothing() {
        let ctrl = |code, typed| press(code, typed, ModifiersState::CONTROL, &Keymap::default());
        assert_eq!(ctrl(KeyCode::KeyC, "с"), Some(Command::Quit));
        assert_eq!(ctrl(KeyCode::KeyI, "c"), Some(Command::Quit));
        assert_eq!(ctrl(KeyCode::KeyR, "r"), None);
        let tab = Typed::Named(NamedKey::Tab);
        assert_eq!(
            command(
                KeyCode::Tab.into(),
                &tab,
                ModifiersState::ALT,
                &Keymap::default()
            ),
            None
        );
    }
}

//! What is printed on the keys, so that hints can name them before any has been pressed.

use winit::keyboard::KeyCode;

/// For each key, the character that it types, where the system tells.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub(super) fn of(keys: &[KeyCode]) -> Option<Vec<Option<char>>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;

    // X counts keys from here.
    const FIRST: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection
        .get_keyboard_mapping(FIRST, 128)
        .ok()?
        .reply()
        .ok()?;
    let label = |key: &KeyCode| {
        let place = key.to_scancode()? as usize * usize::from(map.keysyms_per_keycode);
        // The symbols of Latin letters are their code points.
        char::from_u32(*map.keysyms.get(place)?)
    };
    Some(keys.iter().map(label).collect())
}

#[cfg(windows)]
pub(super) fn of(keys: &[KeyCode]) -> Option<Vec<Option<char>>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
    };
    use winit::platform::scancode::PhysicalKeyExtScancode;

    let label = |key: &KeyCode| {
        let scancode = key.to_scancode()?;
        // SAFETY: it takes no pointer.
        char::from_u32(unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
        })
    };
    Some(keys.iter().map(label).collect())
}

#[cfg(target_vendor = "apple")]
pub(super) fn of(_keys: &[KeyCode]) -> Option<Vec<Option<char>>> {
    None
}

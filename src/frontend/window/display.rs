//! Reaching the desktop, and saying plainly why that failed. The libraries' own errors quote their source paths.

use winit::event_loop::EventLoop;

use super::News;
use crate::msg;

pub(super) fn connect() -> anyhow::Result<EventLoop<News>> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(all(unix, not(target_vendor = "apple")))]
    choose_protocol(&mut builder)?;
    // Only the debug form names a missing library.
    builder
        .build()
        .map_err(|error| explain(&format!("{error:?}")))
}

/// Also looks for the libraries without which winit panics.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn choose_protocol(builder: &mut winit::event_loop::EventLoopBuilder<News>) -> anyhow::Result<()> {
    use winit::platform::x11::EventLoopBuilderExtX11;

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // winit's Wayland windows crash the compositor of WSL: https://github.com/microsoft/wslg/issues/1386
    let shuns_wayland = is_set("WSL_DISTRO_NAME") && is_set("DISPLAY");
    let is_wayland = (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")) && !shuns_wayland;
    if !is_wayland {
        builder.with_x11();
    }
    if !is_wayland && !is_set("DISPLAY") {
        Err(no_display())
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Err(missing("libxkbcommon.so.0"))
    } else if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(missing("libxkbcommon-x11.so.0"))
    } else {
        Ok(())
    }
}

fn explain(complaint: &str) -> anyhow::Error {
    let mut words = complaint.split([' ', '"', ':', '/']);
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => missing(library),
        None if complaint.contains("NoWaylandLib") => missing("libwayland-client.so.0"),
        None => no_display(),
    }
}

fn missing(library: &str) -> anyhow::Error {
    msg!("window-needs-library", library = library).into()
}

fn no_display() -> anyhow::Error {
    msg!("no-display").into()
}

pub(super) fn refused() -> anyhow::Error {
    msg!("display-refused").into()
}

pub(super) fn lost() -> anyhow::Error {
    msg!("display-lost").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named_and_no_source_path_is() {
        let complaint = r#"Os(OsError { file: "/src/linux/mod.rs", error: XNotSupported(LibraryOpenError(OpenError {
            kind: Library, detail: "libXcursor.so.1: cannot open shared object file" })) })"#;
        assert_eq!(
            explain(complaint).to_string(),
            "a window needs the library libXcursor.so.1: install it, or play in the terminal with 'snake'"
        );
    }
}

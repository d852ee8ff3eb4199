//! What the environment says that this terminal can show.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Charset {
    Ascii,
    /// UTF-8 where blocks and box lines may be two columns wide, as under a CJK locale.
    Unambiguous,
    Unicode,
}

#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    pub(super) charset: Charset,
    pub(super) has_colour: bool,
    /// Whether it knows more than a VT100's codes.
    pub(super) is_xterm: bool,
}

impl Capabilities {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = match ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable)
        {
            None if cfg!(windows) => sys_locale::get_locale().unwrap_or_default() + ".utf8",
            locale => locale.unwrap_or_default(),
        };
        let locale = locale.to_lowercase().replace('-', "");
        let name = variable("TERM").unwrap_or_default();
        let is_xterm = !name.starts_with("vt");
        // The fonts of these consoles have few glyphs.
        let is_old_windows = cfg!(windows) && name.is_empty() && variable("WT_SESSION").is_none();
        let is_console = name == "linux" || !is_xterm || is_old_windows;
        let charset = match locale.get(..2) {
            Some("zh") if is_old_windows => Charset::Unambiguous,
            _ if is_console || !locale.contains("utf8") => Charset::Ascii,
            Some("zh" | "ja" | "ko") => Charset::Unambiguous,
            _ => Charset::Unicode,
        };
        Self {
            charset,
            has_colour: is_xterm && variable("NO_COLOR").is_none(),
            is_xterm,
        }
    }

    /// Whether it can show more than ASCII.
    pub fn has_unicode(self) -> bool {
        self.charset != Charset::Ascii
    }
}

//! The settings file: commented TOML that people edit and the menu writes to.

mod read;
mod write;

use std::io::{self, ErrorKind};

use anyhow::anyhow;
use toml_edit::Table;
pub use write::create_settings;
pub(super) use write::remember;

use super::{
    Home,
    files::{self, shown},
    trouble::{cannot_read, set_aside},
};
use crate::app::{Config, Trouble};
use crate::text::printable;

const VERSION: i64 = 1;
const MAX_FILE_BYTES: u64 = 1 << 20;

/// Applies the player's settings. A file that this version cannot use is passed over, and named in the result.
pub fn load_settings(home: &Home, config: &mut Config) -> anyhow::Result<Option<Trouble>> {
    let path = home.settings();
    let text = match read_file(home) {
        // No editor writes this, so it is damage and not a mistake.
        Ok(Some(text)) if text.contains('\0') => return Ok(Some(set_aside(&path))),
        Ok(Some(text)) => with_plain_blanks(&text),
        Ok(None) => return Ok(None),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            return Err(anyhow!("{}: {error}", shown(&path)));
        }
        Err(error) => return Ok(Some(cannot_read(&error, &path))),
    };
    match read::apply(&text, home, config) {
        Ok(true) => Ok(None),
        Ok(false) => Ok(Some(Trouble::FromNewerVersion(shown(&path)))),
        Err(read::Mistake { at, cause }) => {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            Err(anyhow!(
                "{}, line {line}: {}",
                shown(&path),
                printable(&cause)
            ))
        }
    }
}

fn read_file(home: &Home) -> io::Result<Option<String>> {
    match files::read_text(&home.settings(), MAX_FILE_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        text => text.map(Some),
    }
}

/// TOML knows neither old Mac line ends nor the no-break spaces that come with text copied from a web page.
fn with_plain_blanks(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
}

/// A key without the differences that people make in typing it: `Speed-Up` is `speed_up`.
fn plain(key: &str) -> String {
    match key.to_lowercase().replace(['-', ' '], "_") {
        flag if flag == "lang" => "language".into(),
        key => key,
    }
}

fn is_from_newer_version(file: &Table) -> bool {
    file.iter().any(|(key, item)| {
        plain(key) == "version" && item.as_integer().is_some_and(|version| version > VERSION)
    })
}

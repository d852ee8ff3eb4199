//! The settings file: commented TOML that people edit and the menu writes to.

mod entry;
mod read;
mod template;
mod write;

use std::io::{self, ErrorKind};

use toml_edit::Table;

use super::{Archive, archive::is_missing};
use crate::{app::Config, msg, text::Message};

const VERSION: i64 = 1;
const MAX_FILE_BYTES: u64 = 1 << 20;

impl Archive {
    /// Applies the player's settings. A mistake in them is an error. A file that this version cannot use is passed
    /// over with a warning.
    pub fn load_settings(&mut self, config: &mut Config) -> Result<(), Message> {
        let path = self.home.settings();
        match self.settings_text() {
            // No editor writes this, so it is damage and not a mistake.
            Ok(Some(text)) if text.contains('\0') => self.set_aside(&path),
            Ok(Some(text)) => self.apply_settings(&text, config)?,
            Ok(None) => {}
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                let cause = msg!("over-limit", mib = MAX_FILE_BYTES >> 20);
                return Err(msg!("in-file", file = Message::path(&path), cause = cause));
            }
            Err(error) => self.cannot_read(&path, &error),
        }
        Ok(())
    }

    fn apply_settings(&mut self, text: &str, config: &mut Config) -> Result<(), Message> {
        let text = with_plain_blanks(text);
        let file = Message::path(&self.home.settings());
        read::apply(&text, self, config).map_err(|mistake| {
            let before = text.bytes().take(mistake.at);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            msg!("in-line", file = file, line = line, cause = mistake.cause)
        })
    }

    pub(super) fn settings_text(&self) -> io::Result<Option<String>> {
        match self.storage.read(&self.home.settings(), MAX_FILE_BYTES) {
            Err(error) if is_missing(&error) => Ok(None),
            text => text.map(Some),
        }
    }

    /// Stores a settings file from elsewhere, if it is sound and there is none here.
    pub(super) fn adopt_settings(&mut self, text: &str) {
        let mut trial = Config::new(Default::default(), Default::default());
        if matches!(self.settings_text(), Ok(None)) && self.apply_settings(text, &mut trial).is_ok()
        {
            self.storage.write(&self.home.settings(), text).ok();
        }
    }

    fn warn_of_newer_settings(&mut self) {
        self.warn(msg!(
            "from-newer",
            file = Message::path(&self.home.settings())
        ));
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
    let key = key.to_lowercase().replace(['-', ' '], "_");
    match key.as_str() {
        "lang" => "language".into(),
        "twists" => "twist".into(),
        "rivals" => "rival".into(),
        _ => key,
    }
}

fn is_from_newer_version(file: &Table) -> bool {
    file.iter().any(|(key, item)| {
        plain(key) == "version" && item.as_integer().is_some_and(|version| version > VERSION)
    })
}

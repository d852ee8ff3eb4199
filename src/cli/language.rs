//! Which language a command speaks: that of `--lang`, of the settings file, or of the system.

use std::env;

use clap::Args;

use super::one_of;
use crate::{frontend::terminal::Capabilities, text::Lang};

#[derive(Args, Clone, Default)]
pub(super) struct LangFlag {
    #[arg(long, value_parser = one_of::<Lang>(), ignore_case = true)]
    pub lang: Option<Lang>,
}

/// Sets the language of help and errors. It reads the words itself, since they may be what clap will refuse.
pub(super) fn choose_early() {
    let mut words = Vec::new();
    for argument in env::args_os() {
        words.extend(argument.to_string_lossy().splitn(2, '=').map(str::to_owned));
    }
    let flag = words.windows(2).find(|pair| pair[0] == "--lang");
    let typed = flag.and_then(|pair| pair[1].parse().ok());
    typed.unwrap_or_else(of_terminal).make_current();
}

pub(super) fn of_system() -> Lang {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Lang::of_locale(&locale).unwrap_or_default()
}

/// The system's language, if the terminal can show it.
fn of_terminal() -> Lang {
    match of_system() {
        lang if lang == Lang::En || Capabilities::detect().has_unicode() => lang,
        _ => Lang::En,
    }
}

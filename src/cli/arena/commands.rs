//! Commands that show a game again, ready to be pasted into this system's shell.

use std::{borrow::Cow, path::Path};

use crate::{bots::Played, text::printable};

/// `flags` are those of the rules and the players.
pub fn watch(game: &Played, flags: &[Vec<String>]) -> String {
    let mut words = vec!["watch".into(), "--seed".into(), game.seed.to_string()];
    if game.swap_seats {
        words.push("--swap-seats".into());
    }
    words.extend(flags.concat());
    command(&words)
}

pub fn replay(path: &Path, flags: &[&str]) -> String {
    let mut words = vec!["replay".to_owned(), path.to_string_lossy().into_owned()];
    words.extend(flags.iter().map(|&flag| flag.to_owned()));
    command(&words)
}

fn command(words: &[String]) -> String {
    let quote = if cfg!(windows) {
        quote_for_cmd
    } else {
        shell_words::quote
    };
    let words = Vec::from_iter(words.iter().map(|word| quote(word)));
    printable(&format!("snake {}", words.join(" ")))
}

/// `cmd` knows only double quotes, and a program reads two of them inside as one.
fn quote_for_cmd(word: &str) -> Cow<'_, str> {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_./\:=".contains(character);
    if word.chars().all(is_plain) {
        return word.into();
    }
    // A backslash before the closing quote would escape it.
    let backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{backslashes}\"", word.replace('"', "\"\"")).into()
}

#[cfg(test)]
mod tests {
    use super::quote_for_cmd;

    #[test]
    fn cmd_gets_double_quotes() {
        assert_eq!(quote_for_cmd(r"class\小明"), r"class\小明");
        assert_eq!(
            quote_for_cmd(r#"python "a&b.py""#),
            r#""python ""a&b.py""""#
        );
        assert_eq!(quote_for_cmd(r"my class\"), r#""my class\\""#);
    }
}

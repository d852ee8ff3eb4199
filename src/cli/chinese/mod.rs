//! Help and error messages in Chinese.
//!
//! They come from clap, the system and every layer of the library, so they are put into Chinese as finished text.

use std::env;

use super::start::{Stage, system_language};
use crate::app::Lang;

#[derive(Clone, Copy)]
struct Text {
    en: &'static str,
    zh: &'static str,
}

/// Pairs of lines, English and then Chinese. `{}` stands for any text, which is kept.
const PHRASES: &str = include_str!("phrases.txt");

/// By `--lang`, or else by the locale. It reads the words itself, since they may be what clap has refused.
pub(super) fn is_wanted() -> bool {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words
        .flat_map(|word| word.split('=').map(str::to_owned).collect::<Vec<_>>())
        .collect();
    let chosen = words
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .and_then(|pair| pair[1].parse().ok());
    chosen.unwrap_or_else(|| system_language(Stage::Terminal)) == Lang::Zh
}

pub(super) fn translate(english: &str) -> String {
    let mut lines = PHRASES.lines().filter(|line| !line.is_empty());
    let mut phrases: Vec<_> = std::iter::from_fn(|| {
        Some(Text {
            en: lines.next()?,
            zh: lines.next()?,
        })
    })
    .collect();
    // A short phrase may be a part of a long one.
    phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.en.len()));
    let translate_line = |line: &str| {
        phrases.iter().fold(line.to_owned(), |line, &phrase| {
            replace(&line, phrase).unwrap_or(line)
        })
    };
    // A full-width colon brings its own space.
    english
        .split_inclusive('\n')
        .map(translate_line)
        .collect::<String>()
        .replace("： ", "：")
}

fn replace(line: &str, phrase: Text) -> Option<String> {
    let (mut kept, mut rest) = (Vec::new(), line);
    for words in phrase.en.split("{}") {
        let (before, after) = rest.split_once(words)?;
        kept.push(before);
        rest = after;
    }
    let filled = kept[1..].iter().fold(phrase.zh.to_owned(), |text, value| {
        text.replacen("{}", value, 1)
    });
    Some([kept[0], &filled, rest].concat())
}

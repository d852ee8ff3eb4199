use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use strum::VariantArray;

use super::{Lang, Message};
use crate::msg;

/// Each message's id, with the names of its arguments.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in lang
        .source()
        .into_iter()
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split([' ', '=']).next().unwrap();
        }
        let arguments = messages.entry(id).or_default();
        for rest in line.split("{ $").skip(1) {
            arguments.extend(rest.split([' ', '}']).next());
        }
    }
    messages.remove("");
    messages
}

fn read_sources(folder: &Path, sources: &mut String) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_sources(&path, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            *sources += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments() {
    let english = messages(Lang::En);
    for &lang in Lang::VARIANTS {
        assert!(lang.try_say(&"score".into()).is_some());
        let translated = messages(lang);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(english.get(id), translated.get(id), "{id} in {lang}");
        }
    }
}

#[test]
fn every_id_that_the_code_spells_out_is_in_the_catalogue() {
    let mut sources = String::new();
    read_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut sources,
    );
    read_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src"),
        &mut sources,
    );
    sources.retain(|character| !character.is_whitespace());
    let english = messages(Lang::En);
    for call in ["msg!(", "say("] {
        for rest in sources.split(&format!("{call}\"")).skip(1) {
            let id = rest.split('"').next().unwrap();
            let is_id = id.starts_with(|first: char| first.is_ascii_lowercase());
            assert!(!is_id || english.contains_key(id), "{id}");
        }
    }
}

#[test]
fn a_users_text_is_never_translated() {
    assert_eq!(
        Lang::Zh.say(msg!("wins", name = "score { $x }")),
        "score { $x }获胜"
    );
    assert_eq!(Lang::Zh.say(msg!("wins", name = msg!("rival"))), "对手获胜");
    assert_eq!(Lang::Zh.say(Message::verbatim("Score")), "Score");
}

#[test]
fn a_large_number_keeps_every_digit() {
    assert_eq!(
        Lang::En.say(msg!("verbatim", text = u64::MAX)),
        u64::MAX.to_string()
    );
}

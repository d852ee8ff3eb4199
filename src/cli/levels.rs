//! `snake levels`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::{
    Usage, one_of,
    start::{Stage, system_language},
};
use crate::msg;
use crate::text::printable;
use crate::{
    app::{Lang, NamedLevel, wording},
    game::level::BUILT_IN,
    store::{Home, find_level, own_levels},
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  snake levels
  snake levels pillars > mine.txt   Start a map of your own ...
  snake --level mine.txt            ... and play it")]
pub(super) struct Flags {
    /// The level to print as a map
    #[arg(value_name = "NAME-or-FILE")]
    level: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The language [default: the system's]
    #[arg(long, value_parser = one_of::<Lang>(), ignore_case = true)]
    lang: Option<Lang>,
}

pub(super) fn find(wanted: &str) -> anyhow::Result<NamedLevel> {
    let unknown = || {
        Usage(format!(
            "there is no level or file '{wanted}': 'snake levels' lists the names"
        ))
    };
    find_level(&Home::find()?, wanted).ok_or_else(unknown)?
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    match flags.level.as_deref().map(find).transpose()? {
        Some(named) if flags.json => writeln!(out, "{}", to_json(&named))?,
        Some(named) => write!(out, "{}", named.level)?,
        None => list(&mut out, flags)?,
    }
    Ok(())
}

fn list(out: &mut impl Write, flags: &Flags) -> anyhow::Result<()> {
    let (home, lang) = (
        Home::find()?,
        flags
            .lang
            .unwrap_or_else(|| system_language(Stage::Terminal)),
    );
    let mut levels: Vec<_> = NamedLevel::built_in().collect();
    for level in own_levels(&home) {
        match level {
            Ok(level) => levels.push(level),
            Err(error) => writeln!(
                io::stderr(),
                "{}",
                lang.say(msg!("cannot-read", detail = error.to_string()))
            )?,
        }
    }
    if flags.json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::Value::from_iter(levels.iter().map(to_json))
        )?);
    }
    for named in &levels {
        let title =
            Some(wording::level(Some(&named.level), lang)).filter(|title| *title != named.name);
        let notes: Vec<_> = title
            .into_iter()
            .chain(is_fillable(named).then(|| lang.say("fillable")))
            .collect();
        let line = format!(
            "{:<16} {:<8} {}",
            named.name,
            named.level.size().to_string(),
            notes.join(&lang.say("comma"))
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(writeln!(
        out,
        "\n{}",
        lang.say(msg!(
            "own-levels",
            folder = printable(&home.levels().to_string_lossy())
        ))
    )?)
}

fn is_fillable(named: &NamedLevel) -> bool {
    BUILT_IN
        .iter()
        .any(|entry| entry.fillable && entry.name == named.name && entry.level() == *named.level)
}

fn to_json(named: &NamedLevel) -> serde_json::Value {
    let level = &named.level;
    json!({
        "name": named.name,
        "title": level.name(),
        "width": level.size().width(),
        "height": level.size().height(),
        "fillable": is_fillable(named),
        "map": level.to_string(),
    })
}

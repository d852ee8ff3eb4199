//! `snake levels`.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::Args;
use serde_json::json;

use super::{LangFlag, Usage};
use crate::{
    app::{Lang, NamedLevel},
    game::{Game, Rules},
    msg, pilot,
    store::{Disk, Home, Storage, find_level, own_levels},
    text::{Message, printable},
};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(value_name = "NAME-or-FILE")]
    level: Option<String>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LangFlag,
}

/// `none` is the open board.
pub(super) fn find_or_none(wanted: &str) -> anyhow::Result<Option<NamedLevel>> {
    if wanted.eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    find(wanted).map(Some)
}

fn find(wanted: &str) -> anyhow::Result<NamedLevel> {
    if let Some(level) = find_level(&Disk, &Home::find()?, wanted) {
        return Ok(level?);
    }
    // Windows hides the ending that Notepad adds.
    let with_ending = format!("{wanted}.txt");
    let name = printable(wanted);
    let message = if Disk.exists(Path::new(&with_ending)) {
        msg!(
            "level-has-ending",
            name = name,
            file = printable(&with_ending)
        )
    } else {
        msg!("no-such-level", name = name)
    };
    Err(Usage(message).into())
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    // Only for its language. A mistake in the file must not hide the names that would mend it.
    flags.lang.load().ok();
    let mut out = io::stdout().lock();
    match flags.level.as_deref().map(find).transpose()? {
        Some(named) if flags.json => writeln!(out, "{}", to_json(&named))?,
        Some(named) => write!(out, "{}", named.level)?,
        None => list(&mut out, flags.json, Lang::current())?,
    }
    Ok(())
}

fn list(out: &mut impl Write, as_json: bool, lang: Lang) -> anyhow::Result<()> {
    let home = Home::find()?;
    let mut levels: Vec<_> = NamedLevel::built_in().collect();
    for level in own_levels(&Disk, &home) {
        match level {
            Ok(level) => levels.push(level),
            Err(cause) => writeln!(io::stderr(), "{}", msg!("cannot-read", cause = cause))?,
        }
    }
    if as_json {
        let levels = serde_json::Value::from_iter(levels.iter().map(to_json));
        return Ok(writeln!(out, "{levels}")?);
    }
    for named in &levels {
        let mut notes = vec![named.level.title(lang)];
        notes.retain(|title| *title != named.name);
        notes.extend(is_fillable(named).then(|| lang.say("fillable")));
        let notes = notes.join(&lang.say("comma"));
        let size = named.level.size().to_string();
        let line = format!("{:<16} {size:<8} {notes}", named.name);
        writeln!(out, "{}", line.trim_end())?;
    }
    let folder = Message::path(&home.levels());
    writeln!(out, "\n{}", lang.say(msg!("own-levels", folder = folder)))?;
    Ok(())
}

fn is_fillable(named: &NamedLevel) -> bool {
    let rules = Rules {
        level: Some(named.level.clone()),
        ..Rules::default()
    };
    Game::new(rules, 0).is_ok_and(|game| pilot::is_certain_win(&game.position(0)))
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

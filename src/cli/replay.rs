//! `snake replay`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::Args;

use super::{
    Usage,
    start::{Frontend, LookFlags},
};
use crate::{
    app::{Launch, FirstScreen, SeedChoice},
    frontend::export,
    game::replay::Playback,
    store::{Home, read_replay, write_whole},
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  snake replay                      Watch your last game
  snake watch --record win.json     Record a game ...
  snake replay win.json --check     ... confirm its result
  snake replay win.json --gif win.gif")]
pub(super) struct Flags {
    /// A replay [default: the last game]
    file: Option<PathBuf>,
    /// Show it in a window
    #[arg(long, group = "output")]
    window: bool,
    /// Play it without a screen, and print its outcome, score and moves
    #[arg(long, group = "output")]
    check: bool,
    /// Write it to this file as an animated GIF of at most half a minute
    #[arg(long, value_name = "OUT", group = "output")]
    gif: Option<PathBuf>,
    #[command(flatten)]
    look: LookFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let path = match &flags.file {
        Some(path) => path.clone(),
        None => Some(Home::find()?.last_game())
            .filter(|last| last.exists())
            .context("no game has been played yet: play one, or name a replay file")?,
    };
    let playback = open(&path).with_context(|| format!("cannot replay {}", path.display()))?;
    if flags.check {
        return Ok(writeln!(io::stdout(), "{}", playback.replay().result)?);
    }
    if let Some(out) = &flags.gif {
        return write_gif(playback, &path, out, &flags.look);
    }
    let frontend = Frontend::of(flags.window);
    let (config, archive) = flags.look.load(frontend, |_| Ok(()))?;
    frontend.run(
        Launch {
            config,
            seeds: SeedChoice::Random,
            opening: FirstScreen::Replay(playback),
            watching: None,
        },
        archive,
    )
}

fn write_gif(
    mut playback: Playback,
    source: &Path,
    out: &Path,
    look: &LookFlags,
) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    // Only once its folders are there is it known where a path leads.
    out.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .with_context(cannot_write)?;
    if out
        .canonicalize()
        .is_ok_and(|out| source.canonicalize().is_ok_and(|source| source == out))
    {
        return Err(Usage(crate::text::Message::verbatim(format!(
            "{} is the replay itself: give the GIF another name",
            out.display()
        )))
        .into());
    }
    let (config, _) = look.load(Frontend::Window, |_| Ok(()))?;
    let bytes = export::gif(&mut playback, &config)?;
    write_whole(out, &bytes).with_context(cannot_write)
}

fn open(path: &Path) -> anyhow::Result<Playback> {
    Ok(Playback::new(read_replay(path)?.into())?)
}

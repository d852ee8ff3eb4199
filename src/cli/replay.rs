//! `snake replay`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::Args;

use super::start::{LookFlags, Stage};
use crate::{
    app::{Launch, Opening, SeedChoice},
    game::replay::Playback,
    store::{Home, read_replay},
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
    let stage = Stage::of(flags.window);
    let (config, archive) = flags.look.load(stage, |_| Ok(()))?;
    stage.run(Launch { config, seeds: SeedChoice::Random, opening: Opening::Replay(playback), watching: None }, archive)
}

fn open(path: &Path) -> anyhow::Result<Playback> {
    Ok(Playback::new(read_replay(path)?.into())?)
}

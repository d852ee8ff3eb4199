//! `snake replay`.

mod explain;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{ArgGroup, Args};

use super::{
    Usage,
    start::{Frontend, LookFlags},
};
use crate::{
    app::{FirstScreen, Launch, SeedChoice},
    frontend::export,
    game::replay::Playback,
    msg,
    store::{FileKind, Home, check_output, read_replay, write_whole},
    text::Message,
};

#[derive(Args)]
#[command(group = ArgGroup::new("moment").args(["explain", "png"]))]
pub(super) struct Flags {
    file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file")]
    watched: bool,
    #[arg(long, group = "output")]
    window: bool,
    #[arg(long, group = "output")]
    check: bool,
    #[arg(long, group = "output")]
    explain: bool,
    #[arg(long, value_name = "OUT", group = "output")]
    gif: Option<PathBuf>,
    #[arg(long, value_name = "OUT", group = "output")]
    png: Option<PathBuf>,
    #[arg(
        long,
        value_name = "MOVE",
        requires = "moment",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = parse_move)]
    at: Option<u64>,
    #[command(flatten)]
    look: LookFlags,
}

fn parse_move(text: &str) -> Result<u64, Message> {
    text.trim().parse().map_err(|_| msg!("give-move"))
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let path = match &flags.file {
        Some(path) => path.clone(),
        None => last_game(flags.watched)?,
    };
    if flags.check {
        return Ok(writeln!(io::stdout(), "{}", open(&path)?.replay().result)?);
    }
    let is_picture = flags.gif.is_some() || flags.png.is_some();
    let frontend = Frontend::of(flags.window || is_picture);
    let (config, archive) = flags.look.load(frontend, |_| Ok(()))?;
    let mut playback = open(&path)?;
    let moves = flags.at.unwrap_or(playback.moves());
    if moves > playback.moves() {
        return Err(Usage(msg!("no-such-move", last = playback.moves())).into());
    }

    if flags.explain {
        Ok(explain::print(
            &mut io::stdout().lock(),
            &mut playback,
            moves,
        )?)
    } else if let Some(out) = &flags.gif {
        check_output(out, FileKind::Gif).map_err(Usage)?;
        save(out, &export::gif(&mut playback, &config)?)
    } else if let Some(out) = &flags.png {
        check_output(out, FileKind::Png).map_err(Usage)?;
        save(out, &export::png(&mut playback, moves, &config)?)
    } else {
        let launch = Launch {
            config,
            seeds: SeedChoice::Random,
            opening: FirstScreen::Replay(playback),
            watching: None,
        };
        frontend.run(launch, archive)
    }
}

/// The last game that a person played, or else the last one watched.
fn last_game(only_watched: bool) -> anyhow::Result<PathBuf> {
    let home = Home::find()?;
    if !only_watched && home.last_game().exists() {
        Ok(home.last_game())
    } else if home.last_watched().exists() {
        Ok(home.last_watched())
    } else if only_watched {
        Err(msg!("nothing-watched").into())
    } else {
        Err(msg!("nothing-played").into())
    }
}

fn open(path: &Path) -> Result<Playback, Message> {
    let refusal = |cause: Message| msg!("cannot-replay", file = Message::path(path), cause = cause);
    let replay = read_replay(path).map_err(|error| refusal(error.into()))?;
    Playback::new(replay.into()).map_err(|error| refusal(error.into()))
}

fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_whole(path, bytes).map_err(|error| {
        msg!(
            "cannot-write",
            file = Message::path(path),
            cause = Message::of_io(&error)
        )
        .into()
    })
}

//! `snake turns`.

use clap::Args;

use super::{
    Usage,
    start::{Frontend, GameFlags},
};
use crate::{
    app::{Lang, Preset, Rival},
    frontend::turns,
};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long)]
    describe: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    play(&flags.game, flags.describe, |_| {})
}

/// `announce` is called once the flags have proved sound.
pub(super) fn play(
    flags: &GameFlags,
    describes: bool,
    announce: impl FnOnce(Lang),
) -> anyhow::Result<()> {
    let mut flags = flags.clone();
    flags.rules.or_preset(Preset::Classic);
    let (config, archive) = flags.load(Frontend::Terminal, |_| {})?;
    if config.rivals.contains(&Rival::Human) {
        return Err(Usage("turns-one-player".into()).into());
    }
    let game = flags.rules.first_game(&config)?;
    announce(config.lang);
    turns::run(game, flags.rules.mode(), &config, describes, archive)
}

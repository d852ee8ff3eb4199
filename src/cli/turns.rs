//! `snake turns`.

use clap::Args;

use super::{
    Usage,
    start::{GameFlags, Stage},
};
use crate::{
    app::{Lang, Preset, Rival},
    frontend::turns,
};

#[derive(Args)]
#[command(after_help = "\
Type w, a, s or d to move, several to a line if you like, and q to quit.
The rules are those of --preset classic unless you name another.

Examples:
  snake turns
  snake turns --describe
  echo ssdd | snake turns --seed 7")]
pub(super) struct Flags {
    /// Describe each position in a sentence in place of the board, for a screen reader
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
    flags.rules.preset.get_or_insert(Preset::Classic);
    let (config, archive) = flags.load(Stage::Terminal, |_| {})?;
    if config.rivals.contains(&Rival::Human) {
        return Err(
            Usage("turn mode has one player: choose --rival greedy or smart".into()).into(),
        );
    }
    let game = flags.rules.first_game(&config)?;
    announce(config.lang);
    turns::run(game, &config, describes, archive)
}

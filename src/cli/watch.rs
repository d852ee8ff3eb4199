//! `snake watch`.

use clap::Args;

use super::{
    Usage,
    player_flags::PlayerFlags,
    start::{Frontend, GameFlags},
};
use crate::{
    app::Watching,
    game::{Rules, Start},
};

#[derive(Args)]
#[command(after_help = "\
Keys: + and - change the speed, Space pauses, . makes one move, v shows the route, Tab takes over.

Examples:
  snake watch --size 30 --speed 10000    A whole game in a few seconds
  snake watch --loop --speed 60          A screensaver
  snake watch --bot ./bot --seed 12      The game that 'snake bench' played with this seed")]
pub(super) struct Flags {
    /// Show it in a window
    #[arg(long)]
    window: bool,
    /// Start a new game after each
    #[arg(long = "loop")]
    loops: bool,
    /// Start from the rival's place, as every other game of 'snake bench --rival' does
    #[arg(long, requires = "rival")]
    swap_seats: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    players: PlayerFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let Ok([contestant]) = <[_; 1]>::try_from(flags.players.contestants()) else {
        return Err(Usage(
            "watch shows one pilot or bot: name one, or compare them with 'snake bench'".into(),
        )
        .into());
    };
    let frontend = Frontend::of(flags.window);
    // A seed names a game of `snake bench`, which knows no settings.
    let is_seeded = flags.game.rules.seed().is_some();
    let (config, archive) = flags.game.load(frontend, |config| {
        let rules = if is_seeded {
            Rules::default()
        } else {
            config.rules.clone()
        };
        if is_seeded {
            config.rivals.clear();
        }
        config.rules = Rules {
            start: Start::Random,
            swap_seats: flags.swap_seats,
            ..rules
        };
    })?;
    frontend.run(
        flags.game.launch(
            config,
            Some(Watching {
                contestant,
                loops: flags.loops,
            }),
        )?,
        archive,
    )
}

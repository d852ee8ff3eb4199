//! `snake watch`.

use clap::Args;

use super::{
    Usage,
    player_flags::PlayerFlags,
    start::{Frontend, GameFlags},
};
use crate::{
    app::{Rival, Watching},
    game::{Rules, replay::Mode},
    msg,
};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long)]
    window: bool,
    #[arg(long = "loop")]
    loops: bool,
    #[arg(long)]
    swap_seats: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    players: PlayerFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let mut players = flags.players.contestants()?;
    let contestant = players.remove(0);
    let frontend = Frontend::of(flags.window);
    let (mut config, archive) = flags.game.load(frontend, |config| {
        // A seed names a game of `snake bench`, which knows no settings.
        if flags.game.rules.seed().is_some() {
            config.rules = Rules::of_benchmarks();
            config.rivals.clear();
        }
        // Nobody is there to steer a remembered person, and players that are named come instead.
        config
            .rivals
            .retain(|rival| *rival != Rival::Human && players.is_empty());
        config.rules.snakes = 1 + config.rivals.len();
        config.rules.start = Rules::of_benchmarks().start;
    })?;

    let is_stage = matches!(flags.game.rules.mode(), Mode::Stage(_));
    let mut rivals = Vec::from_iter(players.into_iter().map(Rival::Program));
    if rivals.is_empty() || !is_stage {
        rivals.extend(config.rivals.iter().map(|rival| flags.players.rival(rival)));
    }
    if flags.swap_seats && rivals.is_empty() {
        return Err(Usage(msg!("swap-needs-rival")).into());
    }
    config.set_rivals(rivals).map_err(Usage)?;
    config.rules.swap_seats = flags.swap_seats;

    let watching = Watching {
        contestant,
        loops: flags.loops,
    };
    frontend.run(flags.game.launch(config, Some(watching))?, archive)
}

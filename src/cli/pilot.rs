//! `snake pilot`.

use std::io::{self, ErrorKind, IsTerminal, Write};

use clap::Args;

use super::{LangFlag, one_of};
use crate::{
    bots::{ServeError, serve},
    game::{Direction, Position},
    msg,
    pilot::{Effort, Pilot, PilotKind},
};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = one_of::<PilotKind>())]
    pilot: PilotKind,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Effort>())]
    effort: Effort,
    #[arg(long)]
    race: bool,
    #[command(flatten)]
    lang: LangFlag,
}

/// Tells a pilot that its games are races, which the protocol does not.
struct Racer(Box<dyn Pilot>);

impl Pilot for Racer {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        let mut position = position.clone();
        position.is_race = true;
        self.0.route(&position)
    }
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "{}", msg!("pilot-waiting"))?;
    }
    let make = || -> Box<dyn Pilot> {
        let pilot = flags.pilot.pilot(flags.effort);
        if flags.race {
            Box::new(Racer(pilot))
        } else {
            pilot
        }
    };
    match serve(io::stdin().lock(), io::stdout().lock(), make) {
        Err(ServeError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

//! `snake pilot`.

use std::io::{self, IsTerminal, Write};

use clap::Args;

use super::one_of;
use crate::{
    bots::protocol::{Question, Reader, route_line},
    pilot::{Effort, PilotKind},
};

const EXAMPLES: &str = r"Examples:
  printf 'game 9 9 kill\nfood 1 6 7\nrival 0\nyou 2 1 0 0 0\n' | snake pilot
  snake bench --bot 'snake pilot --pilot greedy'

A game starts with the lines 'game WIDTH HEIGHT WALLS' and 'obstacles LIST'.
A question is the lines 'food LIST', 'rival LIST' and 'you LIST'.
A list is a count and that many 'x y' pairs, a snake's head first.
The answer is one line of w, a, s, d.";

const TYPING_HINT: &str = "Waiting for the bot protocol, such as 'game 9 9 kill'. To see the autopilot play, run 'snake watch' instead.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Flags {
    /// The autopilot that answers
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = one_of::<PilotKind>())]
    pilot: PilotKind,
    /// How hard the smart pilot searches
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Effort>())]
    effort: Effort,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "{TYPING_HINT}")?;
    }
    let mut out = io::stdout().lock();
    let mut pilot = flags.pilot.pilot(flags.effort);
    for question in Reader::new(io::stdin().lock()) {
        let Question {
            position,
            is_new_game,
        } = question?;
        if is_new_game {
            pilot = flags.pilot.pilot(flags.effort);
        }
        out.write_all(route_line(&pilot.route(&position)).as_bytes())?;
        out.flush()?;
    }
    Ok(())
}

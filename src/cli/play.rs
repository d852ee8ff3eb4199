//! `snake play` and `snake window`.

use std::io::{self, Write};

use super::{
    rule_flags::RuleFlags,
    start::{Frontend, GameFlags, has_terminal},
    turns,
};
use crate::app::FirstScreen;

pub(super) fn in_terminal(flags: &GameFlags) -> anyhow::Result<()> {
    if has_terminal() {
        return run(flags, Frontend::Terminal);
    }
    turns::play(flags, false, |lang| {
        _ = writeln!(io::stderr(), "{}", lang.say("no-terminal"))
    })
}

pub(super) fn run(flags: &GameFlags, frontend: Frontend) -> anyhow::Result<()> {
    let (config, mut archive) = flags.load(frontend, |_| {})?;
    let mut launch = flags.launch(config, None)?;
    if !matches!(launch.opening, FirstScreen::New(_)) {
        // A stage or a daily challenge brings its own rules, and the menu still offers the player's.
        launch.config = flags.look.load(frontend, |_| Ok(()))?.0;
    }
    if flags.rules == RuleFlags::default()
        && let Some(recording) = archive.resume()
    {
        launch.opening = FirstScreen::Resumed(recording);
    }
    frontend.run(launch, archive)
}

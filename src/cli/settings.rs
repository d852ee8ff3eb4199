//! `snake settings`.

use std::io::{self, Write};

use anyhow::Context;

use super::start::{LookFlags, Stage};
use crate::store::{Home, create_settings};
use crate::text::printable;

pub(super) fn run() -> anyhow::Result<()> {
    let home = Home::find()?;
    let path = printable(&home.settings().to_string_lossy());
    create_settings(&home).with_context(|| format!("cannot create {path}"))?;
    writeln!(io::stdout(), "{path}")?;
    // Loading it names any mistake.
    LookFlags::default()
        .load(Stage::Terminal, |_| Ok(()))
        .map(drop)
}

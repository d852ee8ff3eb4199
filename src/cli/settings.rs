//! `snake settings`.

use std::io::{self, Write};

use super::{LangFlag, start::print_warnings};
use crate::{
    msg,
    store::{Archive, Disk, Home},
    text::{Lang, Message},
};

pub(super) fn run(lang: &LangFlag) -> anyhow::Result<()> {
    let archive = Archive::new(Disk, Home::find()?);
    let file = Message::path(&archive.home().settings());
    if let Err(error) = archive.create_settings(Lang::current()) {
        return Err(msg!("cannot-write", file = file, cause = Message::of_io(&error)).into());
    }
    writeln!(io::stdout(), "{file}")?;
    // Loading it names any mistake.
    let (_, mut archive) = lang.load()?;
    Ok(print_warnings(&mut archive)?)
}

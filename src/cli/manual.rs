//! `snake completions` and `snake man`, which come from the flag definitions.

use std::io::{self, Write};

use clap::{Args, builder::Resettable};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{LangFlag, help};

#[derive(Args)]
pub(super) struct CompletionFlags {
    shell: Shell,
    #[command(flatten)]
    lang: LangFlag,
}

pub(super) fn completions(flags: &CompletionFlags) -> anyhow::Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut help::program(), "snake", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command.
pub(super) fn man_page() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let program = help::program();
    let page = Man::new(program.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        section(&page, &mut out)?;
    }
    for command in program
        .get_subcommands()
        .filter(|it| it.get_name() != "help")
    {
        writeln!(
            out,
            ".SH \"SNAKE {}\"\n{}",
            command.get_name().to_uppercase(),
            command.get_about().unwrap_or_default()
        )?;
        // Only the flags that the top of the page has not listed.
        let is_new = |flag: &&clap::Arg| {
            program
                .get_arguments()
                .all(|listed| listed.get_id() != flag.get_id())
        };
        let flags = command
            .get_arguments()
            .filter(is_new)
            .map(|flag| flag.clone().help_heading(None).requires(Resettable::Reset));
        let mut options = Vec::new();
        Man::new(
            clap::Command::new("snake")
                .disable_help_flag(true)
                .args(flags),
        )
        .render_options_section(&mut options)?;
        out.write_all(
            String::from_utf8(options)?
                .replace(".SH OPTIONS\n", "")
                .as_bytes(),
        )?;
    }
    Ok(page.render_extra_section(&mut out)?)
}

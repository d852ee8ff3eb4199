//! Gives every command and flag its help from the catalogues.
//!
//! | Message | Is |
//! | --- | --- |
//! | `command-NAME` | What the command does |
//! | `command-NAME-more` | Its notes and examples |
//! | `flag-COMMAND-NAME`, or else `flag-NAME` | What the flag does |
//! | `setting-NAME-help` | The same for a flag that comes from a setting |
//! | `heading-NAME` | The title of a group of flags |

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::{msg, text::Lang};

/// Prints the help or the version, whichever the arguments ask for.
pub(super) fn print() -> anyhow::Result<()> {
    if let Err(page) = program().try_get_matches() {
        page.print()?;
    }
    Ok(())
}

/// The whole command line, with its help in the current language.
pub(super) fn program() -> Command {
    let mut program = Cli::command();
    // This adds clap's own flags and its `help` command.
    program.build();
    with_help(program, Lang::current())
}

fn with_help(mut command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let say = |id: String| lang.try_say(&msg!(id));
    if let Some(about) = say(format!("command-{name}")) {
        command = command.about(about).long_about(None);
    }
    if let Some(more) = say(format!("command-{name}-more")) {
        command = command.after_help(more);
    }
    let usage = lang.say("heading-usage");
    command
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(lang.say("heading-commands"))
        .mut_args(|flag| flag_with_help(flag, &name, lang))
        .mut_subcommands(|command| with_help(command, lang))
}

fn flag_with_help(flag: Arg, command: &str, lang: Lang) -> Arg {
    let say = |id: String| lang.try_say(&msg!(id));
    let name = flag.get_long().unwrap_or(flag.get_id().as_str());
    let mut help = say(format!("flag-{command}-{name}"))
        .or_else(|| say(format!("flag-{name}")))
        .or_else(|| say(format!("setting-{name}-help")))
        .or_else(|| flag.get_help().map(ToString::to_string))
        .unwrap_or_default();

    // Clap would add these in English.
    let takes_value = flag.get_action().takes_values() && !flag.is_require_equals_set();
    let values = flag.get_possible_values();
    if takes_value && !values.is_empty() {
        let words: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        help += &lang.say(msg!("help-values", words = words.join(", ")));
    }
    if takes_value && let [value] = flag.get_default_values() {
        help += &lang.say(msg!("help-default", value = &*value.to_string_lossy()));
    }

    let usual = if flag.is_positional() {
        "arguments"
    } else {
        "options"
    };
    let heading = flag.get_help_heading().unwrap_or(usual).to_lowercase();
    let heading = say(format!("heading-{heading}")).unwrap_or(heading);
    let hides = flag.get_action().takes_values();
    flag.help(help)
        .long_help(None)
        .help_heading(heading)
        .hide_possible_values(hides)
        .hide_default_value(hides)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help() {
        let program = program();
        for command in program.get_subcommands().chain([&program]) {
            assert!(command.get_about().is_some(), "{command}");
            for flag in command.get_arguments() {
                let help = flag.get_help().unwrap().to_string();
                assert!(help.starts_with(char::is_alphabetic), "{command} {flag}");
            }
        }
    }
}

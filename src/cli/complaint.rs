//! What clap has refused, as a message: one line for the cause, and one for what to try.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::player_flags::quotes_tip;
use crate::{msg, text::Message};

pub(super) fn of(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let prior = context(ContextKind::PriorArg);
    let command = context(ContextKind::InvalidSubcommand);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => msg!("usage-no-value", flag = flag),
        ErrorKind::InvalidValue => {
            let advice = msg!("choose-from", words = context(ContextKind::ValidValue));
            msg!("usage-value", value = value, flag = flag, advice = advice)
        }
        ErrorKind::ValueValidation => {
            let advice = error.source().map(ToString::to_string).unwrap_or_default();
            msg!("usage-value", value = value, flag = flag, advice = advice)
        }
        ErrorKind::UnknownArgument => msg!("usage-unknown", word = flag),
        ErrorKind::InvalidSubcommand => msg!("usage-unknown", word = command.as_str()),
        ErrorKind::ArgumentConflict if !command.is_empty() => {
            msg!("usage-command-first", command = command.as_str())
        }
        ErrorKind::ArgumentConflict if flag == prior => msg!("usage-twice", flag = flag),
        ErrorKind::ArgumentConflict => msg!("usage-conflict", flag = flag, other = prior),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", flag = flag),
        ErrorKind::TooManyValues => msg!("usage-unknown", word = value),
        ErrorKind::InvalidUtf8 => msg!("usage-not-unicode"),
        _ => msg!("usage-other"),
    };
    let similar = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    let arguments =
        Vec::from_iter(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
    let stray = if command.is_empty() {
        context(ContextKind::InvalidArg)
    } else {
        command
    };
    let tip = if let Some(tip) = quotes_tip(&arguments, &stray) {
        tip
    } else if similar.is_empty() {
        msg!("usage-see-help")
    } else {
        msg!("usage-similar", word = similar)
    };
    msg!("two-lines", first = cause, second = tip)
}

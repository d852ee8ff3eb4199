//! The flag that a [`Setting`] describes.

use clap::{
    Arg, ArgAction, Command,
    builder::{PossibleValue, TypedValueParser},
};

use crate::{
    app::{Setting, Values},
    msg,
};

pub(super) fn flag_of(setting: &'static Setting) -> Arg {
    let flag = Arg::new(setting.key)
        .long(setting.dashed())
        .value_parser(SettingParser(setting));
    match setting.values {
        Values::Switch => as_switch(flag),
        Values::Number { .. } => flag.value_name("N").allow_negative_numbers(true),
        Values::ListOf(_) => flag.value_name("NAME").action(ArgAction::Append),
        Values::OneOf(_) | Values::Theme => flag.value_name("NAME"),
        Values::Size => flag.value_name("WxH").allow_negative_numbers(true),
        Values::Level => flag
            .value_name("NAME-or-FILE")
            .action(ArgAction::Append)
            .conflicts_with("size"),
    }
}

/// A flag that is on when given alone. `--flag=false` undoes what the settings file says.
fn as_switch(flag: Arg) -> Arg {
    flag.value_name("false")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
}

/// Checks a flag's value as the settings file's would be, and lists its words for help and completions.
#[derive(Clone)]
struct SettingParser(&'static Setting);

impl TypedValueParser for SettingParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        let setting = self.0;
        let check = move |text: &str| match setting.values.check(text) {
            Ok(_) => Ok(text.to_owned()),
            Err(advice) if setting.key == "rival" => Err(msg!("or-rival-bot", advice = advice)),
            Err(advice) => Err(advice),
        };
        check.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0.values.words();
        if words.is_empty() {
            return None;
        }
        Some(Box::new(words.into_iter().map(PossibleValue::new)))
    }
}

//! Lets Windows' `cmd` run a command that was written for `sh`, such as `./bot` or `python 'my bot.py'`.

const OPERATORS: [char; 2] = ['|', '&'];

/// The command with double quotes for single ones, and backslashes in the path of each program.
pub fn translate(command: &str) -> String {
    let mut translated = String::new();
    let mut open_quote = None;
    let mut is_in_program = true;
    let mut is_in_word = false;
    for character in command.chars() {
        // An apostrophe inside a word, as in O'Brien, opens no quotation.
        let opens_quote = character == '"' || (character == '\'' && !is_in_word);
        if open_quote == Some(character) {
            open_quote = None;
            translated.push('"');
        } else if open_quote.is_none() && opens_quote {
            open_quote = Some(character);
            translated.push('"');
        } else if is_in_program && character == '/' {
            translated.push('\\');
        } else {
            translated.push(character);
        }

        if open_quote.is_none() && OPERATORS.contains(&character) {
            is_in_program = true;
            is_in_word = false;
        } else if open_quote.is_none() && character.is_whitespace() {
            is_in_program &= !is_in_word;
            is_in_word = false;
        } else {
            is_in_word = true;
        }
    }
    translated
}

/// The program of a translated command, unless it runs several.
pub fn only_program(command: &str) -> Option<&str> {
    if command.contains(OPERATORS) {
        return None;
    }
    match command.trim_start().strip_prefix('"') {
        Some(rest) => rest.split('"').next(),
        None => command.split_whitespace().next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_from_the_manual_suit_cmd() {
        let cases = [
            ("./bot", r".\bot", Some(r".\bot")),
            (
                " ./bot /fast 2>a/b.log",
                r" .\bot /fast 2>a/b.log",
                Some(r".\bot"),
            ),
            (
                "python 'my bot.py'",
                r#"python "my bot.py""#,
                Some("python"),
            ),
            (
                "'my bots/bot' -x",
                r#""my bots\bot" -x"#,
                Some(r"my bots\bot"),
            ),
            (r#"node "it's.js""#, r#"node "it's.js""#, Some("node")),
            (
                r"O'Brien\bot.exe",
                r"O'Brien\bot.exe",
                Some(r"O'Brien\bot.exe"),
            ),
            ("tee in.txt | ./bot", r"tee in.txt | .\bot", None),
        ];
        for (typed, translated, program) in cases {
            assert_eq!(translate(typed), translated);
            assert_eq!(only_program(translated), program);
        }
    }
}

//! The lines of a map file that are no part of its picture.

const STATUS_WORDS: [&str; 2] = ["score ", "得分"];

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(';') || line.trim_start().starts_with("//")
}

/// Whether it is the line that turn mode prints under a board.
pub(super) fn is_status(line: &str) -> bool {
    STATUS_WORDS
        .iter()
        .any(|word| line.trim_start().to_lowercase().starts_with(word))
}

/// The name in a line such as `name = Maze`.
pub(super) fn value_of_name(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(['=', ':'])?;
    let value = value.trim().trim_matches('"');
    (["name", "title"]
        .iter()
        .any(|word| key.trim().eq_ignore_ascii_case(word))
        && !is_blank(value))
    .then_some(value)
}

/// The words of a heading, without its decoration.
pub(super) fn as_title(line: &str) -> Option<&str> {
    let title = line.trim_matches(|typed: char| typed.is_whitespace() || "#*=-".contains(typed));
    let is_other = is_comment(line)
        || is_status(line)
        || title.contains(['=', '`'])
        || title.eq_ignore_ascii_case("start");
    (!is_other && title.chars().any(char::is_alphanumeric)).then_some(title)
}

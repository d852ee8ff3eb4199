//! The lines of a map file that are no part of its picture.

use strum::VariantArray;

use super::line::Line;
use crate::text::Lang;

/// The level's name, from a line such as `name = Maze` or else from a heading.
pub(super) fn title<'a>(above: &'a [Line], below: &'a [Line]) -> Option<&'a str> {
    let named = above.iter().chain(below).find_map(value_of_name);
    let title = named.or_else(|| above.iter().find_map(heading))?;
    // A title in another encoding is only question marks.
    (!title.contains(char::REPLACEMENT_CHARACTER)).then_some(title)
}

/// Whether it is the line that turn mode prints under a board.
pub(super) fn is_status(line: &Line) -> bool {
    if !line.text.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let text = line.text.trim_start().to_lowercase();
    let starts_with_score = |lang: &Lang| text.starts_with(&lang.say("score").to_lowercase());
    Lang::VARIANTS.iter().any(starts_with_score)
}

fn value_of_name(line: &Line) -> Option<&str> {
    let (key, value) = line.text.split_once(['=', ':'])?;
    let value = value.trim().trim_matches('"');
    let is_name = matches!(&*key.trim().to_lowercase(), "name" | "title");
    (is_name && !value.trim().is_empty()).then_some(value)
}

/// The words of a heading, without its decoration.
pub(super) fn heading(line: &Line) -> Option<&str> {
    let is_decoration = |typed: char| typed.is_whitespace() || "#*=-".contains(typed);
    let words = line.text.trim_matches(is_decoration);
    let is_other = line.is_comment()
        || words.contains(['=', '`'])
        || words.eq_ignore_ascii_case("start")
        || is_status(line);
    (!is_other && words.chars().any(char::is_alphanumeric)).then_some(words)
}

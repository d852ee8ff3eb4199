//! Why a text is no level.

use crate::game::Size;

/// A fault and its place, counted from 1 in lines and characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub fault: LevelFault,
}

/// What is wrong with a map, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelFault {
    #[error("the file is too large: a level has at most 1 MiB")]
    FileTooLarge,
    #[error("there is no map: draw one with * or # for walls and a space or . for floor")]
    NoMap,
    #[error(
        "stray character {0:?}: use * or # for a wall, H for the head, X for the body, $ for food, a space or . for floor"
    )]
    Stray(char),
    #[error("a tab has no certain width: use spaces or dots for floor")]
    Tab,
    #[error("this row is {width} wide and the top wall is {expected}: make them the same")]
    Ragged { width: usize, expected: usize },
    #[error(
        "the map is too large: its floor has at most {} cells each way",
        Size::MAX_SIDE
    )]
    TooLarge,
    #[error(
        "the map is too small: its floor needs at least {} cells each way",
        Size::MIN_SIDE
    )]
    TooSmall,
    #[error("the map has no floor to play on: leave spaces or dots side by side between the walls")]
    NoFloor,
    #[error("a second head: a map has one H at most")]
    SecondHead,
    #[error("a body without a head: put an H at one end of the X cells")]
    NoHead,
    #[error(
        "the body is not one chain: the X cells must follow one another from the H, without gaps or branches"
    )]
    BrokenBody,
}

impl LevelFault {
    /// This fault at a line and column that are counted from 0.
    pub(super) fn at(self, line: usize, column: usize) -> LevelError {
        LevelError {
            line: line + 1,
            column: column + 1,
            fault: self,
        }
    }
}

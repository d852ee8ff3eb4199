//! From a map's text to a level.

use super::{
    Level, LevelError, LevelFault, captions, chain,
    drawing::{BODIES, FOOD, HEADS, WALL},
    line::Line,
    notations::in_own_characters,
    picture::Picture,
    span::picture_span,
    symbols::NSNAKE_HEAD,
    tidy_name,
};
use crate::game::{Board, Cell, Direction, Size, Start, Walls};

impl Level {
    /// Reads a map in any of the forms in docs/levels.md. A title in the text replaces `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, LevelError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(LevelFault::FileTooLarge.at(0, 0));
        }
        let lines = in_own_characters(Line::all_of(text));
        let span = picture_span(&lines).ok_or(LevelFault::NoMap.at(0, 0))?;
        let above = &lines[..span.start];
        let below = &lines[span.end..];
        let is_from_game = below.iter().any(captions::is_status);
        let picture = Picture::read(&lines, span, is_from_game)?;
        let size = picture.size()?;
        let mut level = Self {
            name: tidy_name(captions::title(above, below).unwrap_or(name)),
            size,
            obstacles: cells_with(&picture, size, &[WALL]),
            portals: portals(&picture, size)?,
            snake: Vec::new(),
            food: cells_with(&picture, size, &[FOOD]),
        };
        let board = level.board(Walls::Kill);
        if board
            .floor()
            .all(|cell| board.neighbours(cell).next().is_none())
        {
            return Err(picture.fault(LevelFault::NoFloor, Cell::default()));
        }
        level.snake = snake(&picture, &level, is_from_game)?;
        Ok(level)
    }
}

fn cells_with(picture: &Picture, size: Size, symbols: &[char]) -> Vec<Cell> {
    let has_one = |cell: &Cell| symbols.contains(&picture.symbol(*cell));
    size.cells().filter(has_one).collect()
}

fn portals(picture: &Picture, size: Size) -> Result<Vec<[Cell; 2]>, LevelError> {
    let mut pairs = Vec::new();
    for digit in '1'..='9' {
        match cells_with(picture, size, &[digit])[..] {
            [] => {}
            [first, second] => pairs.push([first, second]),
            [odd] | [_, _, odd, ..] => return Err(picture.fault(LevelFault::NoPair(digit), odd)),
        }
    }
    Ok(pairs)
}

/// Head first.
fn snake(picture: &Picture, level: &Level, is_from_game: bool) -> Result<Vec<Cell>, LevelError> {
    let body = cells_with(picture, level.size, &[BODIES[0]]);
    let head = match cells_with(picture, level.size, &[HEADS[0], NSNAKE_HEAD])[..] {
        [] if body.is_empty() => return Ok(Vec::new()),
        [] => return Err(picture.fault(LevelFault::NoHead, body[0])),
        [head] => head,
        [_, second, ..] => return Err(picture.fault(LevelFault::SecondHead, second)),
    };
    let board = level.board(Walls::Kill);
    if body.is_empty() && picture.symbol(head) == NSNAKE_HEAD {
        return Ok(trailing_left(&board, head, &level.food));
    }
    let mut chain = chain::through(&board, head, &body);
    if chain.is_err() && is_from_game {
        chain = chain::through(&level.board(Walls::Wrap), head, &body);
    }
    chain.map_err(|loose| picture.fault(LevelFault::BrokenBody, loose))
}

/// A snake of the usual length that heads right. It bends at a wall behind it, or ends there.
fn trailing_left(board: &Board, head: Cell, food: &[Cell]) -> Vec<Cell> {
    let mut snake = vec![head];
    let mut ways = &[Direction::Left][..];
    while snake.len() < Start::Middle.usual_length() {
        let tail = snake[snake.len() - 1];
        let mut behind = ways.iter().filter_map(|&way| board.step(tail, way));
        let Some(next) = behind.find(|cell| !snake.contains(cell) && !food.contains(cell)) else {
            break;
        };
        snake.push(next);
        ways = &[Direction::Left, Direction::Up, Direction::Down];
    }
    snake
}

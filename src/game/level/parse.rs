//! From a map's picture to a level.

use super::{
    Level, LevelError, LevelFault, chain,
    drawing::{BODIES, FOOD, HEADS, WALL},
    page::{NSNAKE_HEAD, Page},
    tidy_name,
};
use crate::game::{Board, Cell, Direction, Start, Walls};

impl Level {
    /// Reads a map in the game's own characters, or an `.nsnake` file. A title in the text replaces `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, LevelError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(LevelFault::FileTooLarge.at(0, 0));
        }
        let page = Page::read(text)?;
        let size = page.size()?;
        let symbol = |cell: Cell| page.symbol(cell.x.into(), cell.y.into());
        let fault = |fault, cell: Cell| page.fault(fault, cell.x.into(), cell.y.into());
        let cells_of = |wanted: &[char]| {
            Vec::from_iter(size.cells().filter(|&cell| wanted.contains(&symbol(cell))))
        };
        let name = tidy_name(page.title.unwrap_or(name));
        let mut level = Self {
            name,
            size,
            obstacles: cells_of(&[WALL]),
            snake: Vec::new(),
            food: cells_of(&[FOOD]),
        };

        // A rival on a board from a game is floor, since the rules decide whether there is one.
        if let (Some(&cell), false) = (cells_of(&[HEADS[1], BODIES[1]]).first(), page.is_from_game)
        {
            return Err(fault(LevelFault::Stray(symbol(cell)), cell));
        }
        let board = level.board(Walls::Kill);
        if board
            .floor()
            .all(|cell| board.neighbours(cell).next().is_none())
        {
            return Err(fault(LevelFault::NoFloor, Cell::default()));
        }
        let body = cells_of(&[BODIES[0]]);
        level.snake = match (&cells_of(&[HEADS[0], NSNAKE_HEAD])[..], &body[..]) {
            ([], []) => Vec::new(),
            ([], &[first, ..]) => return Err(fault(LevelFault::NoHead, first)),
            (&[_, second, ..], _) => return Err(fault(LevelFault::SecondHead, second)),
            (&[head], []) if symbol(head) == NSNAKE_HEAD => {
                trailing_left(&board, head, &level.food)
            }
            (&[head], _) => chain::through(&board, head, &body)
                .or_else(|loose| {
                    let wrapped = page
                        .is_from_game
                        .then(|| chain::through(&level.board(Walls::Wrap), head, &body));
                    wrapped.unwrap_or(Err(loose))
                })
                .map_err(|loose| fault(LevelFault::BrokenBody, loose))?,
        };
        Ok(level)
    }
}

/// A snake of the usual length that heads right. It bends at a wall behind it, or ends there.
fn trailing_left(board: &Board, head: Cell, food: &[Cell]) -> Vec<Cell> {
    let mut snake = vec![head];
    while snake.len() < Start::Middle.usual_length() {
        let ways = if snake.len() == 1 {
            &[Direction::Left][..]
        } else {
            &[Direction::Left, Direction::Up, Direction::Down]
        };
        let is_empty = |cell: &Cell| !snake.contains(cell) && !food.contains(cell);
        let Some(next) = ways
            .iter()
            .find_map(|&way| board.step(snake[snake.len() - 1], way).filter(is_empty))
        else {
            break;
        };
        snake.push(next);
    }
    snake
}

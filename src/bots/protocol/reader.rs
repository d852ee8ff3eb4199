//! The bot's side of the protocol: lines in, checked positions out.

use std::{
    io::{self, BufRead, Read},
    str::SplitAsciiWhitespace,
    sync::Arc,
};

use super::{MAX_LINE, excerpt};
use crate::game::{Board, Cell, Position, Size};
use crate::text::decode;

/// A position that needs an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    /// Whether it is the first since a `game` or an `obstacles` line.
    pub is_new_game: bool,
}

/// Why the game's lines could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("line {line} of the input: {mistake}")]
    Invalid { line: u64, mistake: Mistake },
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

/// What is wrong with a line, and how it should be.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("it is longer than the limit of 1 MiB: end each list with a newline")]
    TooLong,
    #[error("it starts with {}: a line starts with game, obstacles, food, rival, you or end", excerpt(.0))]
    UnknownWord(String),
    #[error("no game is under way: start one with a line such as `game 9 9 kill`")]
    NoGame,
    #[error(
        "a game starts with `game WIDTH HEIGHT WALLS`: each side from 2 to 256, and kill, block or wrap"
    )]
    Game,
    #[error("{} is not a count or a coordinate: write whole numbers from 0 up", excerpt(.0))]
    NotANumber(String),
    #[error("a list is a count and then exactly that many `x y` pairs, such as `food 1 6 7`")]
    Count,
    #[error("the cell {x} {y} is off the {size} board: count from 0 0 at the top left")]
    OffBoard { x: usize, y: usize, size: Size },
    #[error("the cell {} {} is taken twice: obstacles, food and snakes each need their own", .0.x, .0.y)]
    Overlap(Cell),
    #[error("the cells {} {} and {} {} are not neighbours: list a snake from head to tail", .0.x, .0.y, .1.x, .1.y)]
    Gap(Cell, Cell),
    #[error("the question has no food: send a line such as `food 1 6 7` before each `you` line")]
    NoFood,
    #[error("the snake has no cells: list at least its head")]
    NoSnake,
}

/// Reads questions until the input ends. Blank lines, letter case and line ends do not matter, and the `obstacles`,
/// `rival` and `end` lines may be left out.
///
/// ```
/// use smart_snake::{bots::protocol::Reader, game::Cell};
///
/// let mut reader = Reader::new("game 9 9 kill\nfood 1 6 7\nyou 2 1 0 0 0\n".as_bytes());
/// assert_eq!(reader.next().unwrap()?.position.food, [Cell::new(6, 7)]);
/// assert!(reader.next().is_none());
/// # Ok::<(), smart_snake::bots::protocol::ReadError>(())
/// ```
pub struct Reader<R> {
    input: R,
    line: Vec<u8>,
    line_number: u64,
    told: Told,
}

/// What the lines so far have said about the next question.
#[derive(Default)]
struct Told {
    board: Option<Arc<Board>>,
    is_new_game: bool,
    food: Option<Vec<Cell>>,
    rival: Vec<Cell>,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            line: Vec::new(),
            line_number: 0,
            told: Told::default(),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Question, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.line.clear();
            self.line_number += 1;
            let heard = match self
                .input
                .by_ref()
                .take(MAX_LINE as u64 + 1)
                .read_until(b'\n', &mut self.line)
            {
                Err(error) => return Some(Err(ReadError::Io(error))),
                Ok(0) => return None,
                Ok(length) if length > MAX_LINE && !self.line.ends_with(b"\n") => {
                    Err(Mistake::TooLong)
                }
                Ok(_) => self.told.hear(&decode(&self.line)),
            };
            if let Some(result) = heard.transpose() {
                return Some(result.map_err(|mistake| ReadError::Invalid {
                    line: self.line_number,
                    mistake,
                }));
            }
        }
    }
}

impl Told {
    fn hear(&mut self, line: &str) -> Result<Option<Question>, Mistake> {
        let mut words = line.split_ascii_whitespace();
        let Some(first_word) = words.next() else {
            return Ok(None);
        };
        match first_word.to_ascii_lowercase().as_str() {
            "game" => {
                let board = parse_game(&Vec::from_iter(words.take(4))).ok_or(Mistake::Game)?;
                *self = Self {
                    board: Some(Arc::new(board)),
                    is_new_game: true,
                    ..Self::default()
                };
            }
            "obstacles" => {
                let board = self.board()?;
                self.board = Some(Arc::new(Board::new(
                    board.size(),
                    board.walls(),
                    parse_list(words, board.size())?,
                )));
                self.is_new_game = true;
            }
            "food" => self.food = Some(parse_list(words, self.board()?.size())?),
            "rival" => self.rival = self.snake(words)?,
            "you" => return self.question(self.snake(words)?).map(Some),
            "end" => *self = Self::default(),
            _ => return Err(Mistake::UnknownWord(first_word.to_owned())),
        }
        Ok(None)
    }

    fn board(&self) -> Result<&Arc<Board>, Mistake> {
        self.board.as_ref().ok_or(Mistake::NoGame)
    }

    fn snake(&self, words: SplitAsciiWhitespace) -> Result<Vec<Cell>, Mistake> {
        let board = self.board()?;
        let body = parse_list(words, board.size())?;
        match body
            .windows(2)
            .find(|pair| board.direction(pair[0], pair[1]).is_none())
        {
            Some(pair) => Err(Mistake::Gap(pair[0], pair[1])),
            None => Ok(body),
        }
    }

    fn question(&mut self, you: Vec<Cell>) -> Result<Question, Mistake> {
        if you.is_empty() {
            return Err(Mistake::NoSnake);
        }
        let board = Arc::clone(self.board()?);
        let food = self.food.take().ok_or(Mistake::NoFood)?;
        let rival = std::mem::take(&mut self.rival);
        let mut is_taken = vec![false; board.size().area()];
        for &cell in you.iter().chain(&rival).chain(&food) {
            if board.is_obstacle(cell)
                || std::mem::replace(&mut is_taken[board.size().index(cell)], true)
            {
                return Err(Mistake::Overlap(cell));
            }
        }
        Ok(Question {
            position: Position {
                rivals: Vec::from_iter((!rival.is_empty()).then_some(rival)),
                ..Position::new(board, you, food)
            },
            is_new_game: std::mem::take(&mut self.is_new_game),
        })
    }
}

fn parse_game(words: &[&str]) -> Option<Board> {
    let [width, height, walls] = words else {
        return None;
    };
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
    Some(Board::new(size, walls.parse().ok()?, []))
}

fn parse_list(words: SplitAsciiWhitespace, size: Size) -> Result<Vec<Cell>, Mistake> {
    let mut numbers = words.map(|word| {
        word.parse::<usize>()
            .map_err(|_| Mistake::NotANumber(word.to_owned()))
    });
    let mut number = || numbers.next().unwrap_or(Err(Mistake::Count));
    let count = number()?;
    let mut cells = Vec::with_capacity(count.min(size.area()));
    for _ in 0..count {
        let (x, y) = (number()?, number()?);
        if x >= size.width() || y >= size.height() {
            return Err(Mistake::OffBoard { x, y, size });
        }
        cells.push(Cell::new(x as u8, y as u8));
    }
    numbers.next().map_or(Ok(cells), |_| Err(Mistake::Count))
}

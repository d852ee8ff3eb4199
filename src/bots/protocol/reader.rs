//! The bot's side of the protocol: lines in, checked positions out.

use std::{
    collections::HashSet,
    io::{BufRead, Read},
    mem,
    str::SplitAsciiWhitespace as Words,
    sync::Arc,
};

use super::{
    MAX_LINE,
    mistake::{Mistake, ServeError},
};
use crate::{
    game::{Board, Cell, Drift, Item, ItemKind, MAX_SNAKES, Position, Size, Timer, Twist, Twists},
    text::decode,
};

/// Each step through a portal looks through all of them, so their number has a limit.
const MOST_PORTAL_CELLS: usize = 64;
/// No way on any board takes more moves.
const LONGEST_TIMER: u32 = 1 << 20;

/// A position that needs an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub is_new_game: bool,
}

/// Reads questions until the input ends. Blank lines, letter case and line ends do not matter, and only
/// the `game`, `food` and `you` lines are needed.
pub struct Reader<R> {
    input: R,
    line: Vec<u8>,
    line_number: u64,
    told: Told,
}

/// What the lines so far have said.
#[derive(Default)]
struct Told {
    // Of the game.
    board: Option<Arc<Board>>,
    twists: Twists,
    is_new_game: bool,
    // Of the next question.
    food: Option<Vec<Cell>>,
    drifts: Vec<Drift>,
    items: Vec<Item>,
    rivals: Vec<Vec<Cell>>,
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
    type Item = Result<Question, ServeError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.line.clear();
            self.line_number += 1;
            let mut limited = self.input.by_ref().take(MAX_LINE as u64 + 1);
            let heard = match limited.read_until(b'\n', &mut self.line) {
                Err(error) => return Some(Err(error.into())),
                Ok(0) => return None,
                Ok(length) if length > MAX_LINE && !self.line.ends_with(b"\n") => {
                    Err(Mistake::TooLong)
                }
                Ok(_) => self.told.hear(&decode(&self.line)),
            };
            let line = self.line_number;
            match heard {
                Ok(None) => {}
                Ok(Some(question)) => return Some(Ok(question)),
                Err(mistake) => return Some(Err(ServeError::Invalid { line, mistake })),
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
                let board = parse_game(words).ok_or(Mistake::Game)?;
                *self = Self::default();
                self.board = Some(Arc::new(board));
                self.is_new_game = true;
            }
            "obstacles" => self.hear_obstacles(words)?,
            "twists" => self.twists = parse_twists(words)?,
            "portals" => self.hear_portals(words)?,
            "food" => self.food = Some(self.cells(words)?),
            "drift" => self.drifts = parse_drifts(words).ok_or(Mistake::Drift)?,
            "bonus" => self.hear_item(ItemKind::Bonus, words)?,
            "poison" => self.hear_item(ItemKind::Poison, words)?,
            "key" => self.hear_item(ItemKind::Key, words)?,
            "timer" => {
                let fruit = self
                    .items
                    .iter_mut()
                    .find(|item| item.kind == ItemKind::Bonus);
                let timer = parse_timer(words).ok_or(Mistake::Timer)?;
                fruit.ok_or(Mistake::Timer)?.timer = Some(timer);
            }
            "rival" => self.hear_rival(words)?,
            "you" => return self.question(self.snake(words)?).map(Some),
            "end" => *self = Self::default(),
            _ => return Err(Mistake::UnknownWord(first_word.to_owned())),
        }
        Ok(None)
    }

    fn hear_obstacles(&mut self, words: Words) -> Result<(), Mistake> {
        let old = self.board()?;
        let board = Board::new(old.size(), old.walls(), self.cells(words)?);
        self.board = Some(Arc::new(board.with_portals(old.portals().to_vec())));
        // Only bricks change the board within a game.
        self.is_new_game |= !self.twists.has(Twist::Bricks);
        Ok(())
    }

    fn hear_portals(&mut self, words: Words) -> Result<(), Mistake> {
        let cells = self.cells(words)?;
        let (pairs, unpaired) = cells.as_chunks();
        let are_distinct = HashSet::<&Cell>::from_iter(&cells).len() == cells.len();
        if !unpaired.is_empty() || !are_distinct || cells.len() > MOST_PORTAL_CELLS {
            return Err(Mistake::Portals);
        }
        let old = self.board()?;
        let board = Board::new(old.size(), old.walls(), old.obstacles());
        self.board = Some(Arc::new(board.with_portals(pairs.to_vec())));
        self.is_new_game = true;
        Ok(())
    }

    fn hear_item(&mut self, kind: ItemKind, words: Words) -> Result<(), Mistake> {
        self.items.retain(|item| item.kind != kind);
        match self.cells(words)?[..] {
            [] => {}
            [cell] => self.items.push(Item {
                kind,
                cell,
                timer: None,
            }),
            _ => return Err(Mistake::Items),
        }
        Ok(())
    }

    fn hear_rival(&mut self, words: Words) -> Result<(), Mistake> {
        let body = self.snake(words)?;
        if !body.is_empty() {
            self.rivals.push(body);
        }
        if self.rivals.len() >= MAX_SNAKES {
            return Err(Mistake::Rivals);
        }
        Ok(())
    }

    fn board(&self) -> Result<&Arc<Board>, Mistake> {
        self.board.as_ref().ok_or(Mistake::NoGame)
    }

    fn cells(&self, words: Words) -> Result<Vec<Cell>, Mistake> {
        parse_list(words, self.board()?.size())
    }

    fn snake(&self, words: Words) -> Result<Vec<Cell>, Mistake> {
        let board = self.board()?;
        let body = self.cells(words)?;
        for pair in body.windows(2) {
            if board.direction(pair[0], pair[1]).is_none() {
                return Err(Mistake::Gap(pair[0], pair[1]));
            }
        }
        Ok(body)
    }

    fn question(&mut self, you: Vec<Cell>) -> Result<Question, Mistake> {
        if you.is_empty() {
            return Err(Mistake::NoSnake);
        }
        let board = Arc::clone(self.board()?);
        let food = self.food.take().ok_or(Mistake::NoFood)?;
        let mut position = Position::new(board, you, food);
        position.twists = self.twists;
        position.drifts = mem::take(&mut self.drifts);
        position.items = mem::take(&mut self.items);
        position.rivals = mem::take(&mut self.rivals);
        if !position.drifts.is_empty() && position.drifts.len() != position.food.len() {
            return Err(Mistake::Drift);
        }
        check_overlaps(&position)?;
        Ok(Question {
            position,
            is_new_game: mem::take(&mut self.is_new_game),
        })
    }
}

fn check_overlaps(position: &Position) -> Result<(), Mistake> {
    let size = position.board.size();
    let snakes = position.you.iter().chain(position.rivals.iter().flatten());
    let items = position.items.iter().map(|item| &item.cell);
    let mut is_taken = vec![false; size.area()];
    for &cell in snakes.chain(&position.food).chain(items) {
        if position.board.is_obstacle(cell) || is_taken[size.index(cell)] {
            return Err(Mistake::Overlap(cell));
        }
        is_taken[size.index(cell)] = true;
    }
    Ok(())
}

fn parse_game(words: Words) -> Option<Board> {
    let [width, height, walls] = Vec::from_iter(words.take(4))[..] else {
        return None;
    };
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
    Some(Board::new(size, walls.parse().ok()?, []))
}

fn parse_twists(words: Words) -> Result<Twists, Mistake> {
    let names = words
        .flat_map(|word| word.split(','))
        .filter(|name| !name.is_empty());
    names
        .map(|name| {
            name.parse::<Twist>()
                .or(Err(Mistake::UnknownTwist(name.to_owned())))
        })
        .collect()
}

fn parse_timer(words: Words) -> Option<Timer> {
    let [left, total] = Vec::from_iter(words.take(3))[..] else {
        return None;
    };
    let timer = Timer {
        left: left.parse().ok()?,
        total: total.parse().ok()?,
    };
    ((1..=timer.total).contains(&timer.left) && timer.total <= LONGEST_TIMER).then_some(timer)
}

fn parse_drifts(mut words: Words) -> Option<Vec<Drift>> {
    let count: usize = words.next()?.parse().ok()?;
    let mut drifts = Vec::new();
    for _ in 0..count {
        let drift = Drift {
            dx: words.next()?.parse().ok()?,
            dy: words.next()?.parse().ok()?,
            moves_left: words.next()?.parse().ok()?,
        };
        let is_diagonal = matches!((drift.dx, drift.dy), (1 | -1, 1 | -1));
        if !is_diagonal || !(1..=Drift::PERIOD).contains(&drift.moves_left) {
            return None;
        }
        drifts.push(drift);
    }
    words.next().is_none().then_some(drifts)
}

fn parse_list(mut words: Words, size: Size) -> Result<Vec<Cell>, Mistake> {
    let mut number = || {
        let word = words.next().ok_or(Mistake::Count)?;
        word.parse::<usize>()
            .map_err(|_| Mistake::NotANumber(word.to_owned()))
    };
    let count = number()?;
    let mut cells = Vec::with_capacity(count.min(size.area()));
    for _ in 0..count {
        let (x, y) = (number()?, number()?);
        if x >= size.width() || y >= size.height() {
            return Err(Mistake::OffBoard { x, y, size });
        }
        cells.push(Cell::new(x as u8, y as u8));
    }
    words.next().map_or(Ok(cells), |_| Err(Mistake::Count))
}

//! A game in progress: what it holds, and what can be asked of it.

use std::sync::Arc;

use super::{
    Board, Cell, Direction, Event, Item, ItemKind, Opening, Outcome, Position, Random, RuleError,
    Rules, Snake, SnakeStart,
    cell_set::CellSet,
    setup,
    twist::{self, Wings},
};

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// An obstacle or a brick.
    Wall,
    /// A cell of this pair of [`Board::portals`].
    Portal(u8),
    Food,
    Item(ItemKind),
    /// A part of the snake in this seat.
    Snake(u8),
}

/// A game. Without twists, a move and the placing of food take constant time, whatever the snake's
/// length.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    seed: u64,
    opening: Arc<Opening>,
    pub(super) random: Random,
    pub(super) board: Arc<Board>,
    pub(super) tiles: Vec<Tile>,
    /// The empty cells within the snakes' reach, where food may fall.
    pub(super) free: CellSet,
    pub(super) food: CellSet,
    pub(super) items: Vec<Item>,
    pub(super) bricks: Vec<Cell>,
    pub(super) wings: Wings,
    pub(super) snakes: Vec<Snake>,
    pub(super) events: Vec<Event>,
    pub(super) moves: u64,
    pub(super) meals: usize,
    pub(super) last_meal: u64,
    /// The move from which a stall is counted.
    pub(super) last_progress: u64,
    pub(super) outcome: Option<Outcome>,
}

impl Game {
    /// The opening position, or the reason why these rules allow none.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, RuleError> {
        let rules = rules.checked()?;
        let opening = setup::opening(&rules, seed)?;
        Self::from_opening(rules, seed, opening)
    }

    /// A game that starts from a given position, such as a stored one.
    pub(super) fn from_opening(
        rules: Rules,
        seed: u64,
        opening: Opening,
    ) -> Result<Self, RuleError> {
        let rules = rules.checked()?;
        let size = rules.size;
        let board = opening.board(&rules).ok_or(RuleError::Opening)?;
        let is_reachable = board.reachable(opening.snakes[0].body[0]);
        let is_in_reach = |snake: &SnakeStart| is_reachable[size.index(snake.body[0])];
        if !opening.snakes.iter().all(is_in_reach) {
            return Err(RuleError::Opening);
        }
        let mut tiles = vec![Tile::Floor; size.area()];
        for cell in board.obstacles() {
            tiles[size.index(cell)] = match board.portal_at(cell) {
                Some(pair) => Tile::Portal(pair as u8),
                None => Tile::Wall,
            };
        }
        let mut random = Random::new(seed);
        random.skip(opening.draws);

        let mut game = Self {
            rules,
            seed,
            opening: Arc::default(),
            random,
            board: Arc::new(board),
            tiles,
            free: CellSet::new(size),
            food: CellSet::new(size),
            items: Vec::new(),
            bricks: Vec::new(),
            wings: Wings::default(),
            snakes: Vec::new(),
            events: Vec::new(),
            moves: 0,
            meals: 0,
            last_meal: 0,
            last_progress: 0,
            outcome: None,
        };
        game.put_snakes(&opening);
        for cell in size.cells() {
            if is_reachable[size.index(cell)] && game.tile(cell) == Tile::Floor {
                game.free.insert(cell);
            }
        }
        game.put_first_food(opening)?;
        Ok(game)
    }

    /// Becomes what [`Game::new`] gives for these rules and another seed. A learner starts millions
    /// of games, so a lone snake on a bare board keeps that board and its memory.
    pub fn restart(&mut self, seed: u64) -> Result<(), RuleError> {
        if self.snakes.len() > 1
            || self.board.has_obstacles()
            || self.rules.level.is_some()
            || !self.rules.twists.is_empty()
        {
            *self = Self::new(self.rules.clone(), seed)?;
            return Ok(());
        }
        self.seed = seed;
        self.random = Random::new(seed);
        self.moves = 0;
        self.meals = 0;
        self.last_meal = 0;
        self.outcome = None;
        self.tiles.fill(Tile::Floor);
        self.snakes.clear();
        self.food.clear();

        let opening = setup::bare_opening(&self.rules, &self.board, &mut self.random)?;
        self.put_snakes(&opening);
        self.free.fill_but_for(&opening.snakes[0].body);
        self.put_first_food(opening)
    }

    fn put_snakes(&mut self, opening: &Opening) {
        for (seat, start) in opening.snakes.iter().enumerate() {
            for &cell in &start.body {
                self.set_tile(cell, Tile::Snake(seat as u8));
            }
            self.snakes.push(Snake::new(start));
        }
    }

    fn put_first_food(&mut self, opening: Opening) -> Result<(), RuleError> {
        for &cell in &opening.food {
            if self.rules.size.contains(cell) && self.free.contains(cell) {
                self.put_food(cell);
            }
        }
        self.refill_food();
        if self.food().is_empty() {
            return Err(RuleError::NoRoom);
        }
        *Arc::make_mut(&mut self.opening) = Opening {
            food: self.food().to_vec(),
            draws: self.random.draws(),
            ..opening
        };
        twist::apply(self);
        self.last_progress = 0;
        self.note_progress();
        self.events.clear();
        Ok(())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The position before the first move.
    pub fn opening(&self) -> &Arc<Opening> {
        &self.opening
    }

    /// The board changes only when a brick falls.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.rules.size.index(cell)]
    }

    /// The snake in the first seat.
    pub fn snake(&self) -> &Snake {
        &self.snakes[0]
    }

    /// The snakes by seat, with those that have left the board: see [`Snake::is_on_board`].
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn food(&self) -> &[Cell] {
        self.food.cells()
    }

    /// What the twists have put on the board.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The walls that have fallen during play, oldest first.
    pub fn bricks(&self) -> &[Cell] {
        &self.bricks
    }

    /// What happened on the last move. After a plain step it is empty.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The meals of all snakes together.
    pub fn meals(&self) -> usize {
        self.meals
    }

    /// The moves so far, with those spent waiting at a wall and the fatal one.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The value of [`Game::moves`] at the latest meal, or 0 before the first.
    pub fn last_meal(&self) -> u64 {
        self.last_meal
    }

    /// Whether the snake in `seat` can step this way: into no wall and no snake, but for its own tail
    /// where that makes way.
    pub fn is_clear(&self, seat: usize, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        self.board
            .step(snake.head(), direction)
            .is_some_and(|cell| {
                let is_own_tail = cell == snake.tail() && snake.length() > 2;
                is_own_tail || !matches!(self.tile(cell), Tile::Snake(_))
            })
    }

    /// What the snake in `seat` may know.
    pub fn position(&self, seat: usize) -> Position {
        let mut rivals = Vec::new();
        for (other, snake) in self.snakes.iter().enumerate() {
            if other != seat && snake.is_on_board() {
                rivals.push(snake.body.clone().into());
            }
        }
        Position {
            board: Arc::clone(&self.board),
            you: self.snakes[seat].body.clone().into(),
            rivals,
            food: self.food().to_vec(),
            twists: self.rules.twists,
            items: self.items.clone(),
            drifts: self
                .food()
                .iter()
                .map_while(|&cell| self.drift(cell))
                .collect(),
            is_race: self.rules.is_race(),
        }
    }
}

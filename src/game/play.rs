//! A game in progress, and the rules of a move.

use std::{array, cmp::Ordering, hint, sync::Arc};

use super::{
    Board, Cell, Crash, Direction, Position, Random, RuleError, Rules, Snake, Walls,
    cell_set::CellSet,
    setup::{self, Opening},
};

const STALL_MOVES_PER_CELL: u64 = 10;

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Food,
    /// A part of the snake in this seat.
    Snake(u8),
}

/// How a game ended. With a rival, [`Game::leader`] tells who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every cell within reach is filled.
    Won,
    /// A snake crashed.
    Died,
}

/// A direction for each seat. Without a rival the second is ignored, and one [`Direction`] converts into a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub [Direction; 2]);

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self([direction; 2])
    }
}

/// A game. A move and the placing of food take constant time, whatever the snake's length.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    seed: u64,
    random: Random,
    board: Arc<Board>,
    tiles: Vec<Tile>,
    /// Where food may fall.
    free: CellSet,
    food: CellSet,
    snakes: Vec<Snake>,
    moves: u64,
    last_meal: u64,
    outcome: Option<Outcome>,
}

impl Game {
    /// The opening position, or the reason why these rules allow none.
    pub fn new(mut rules: Rules, seed: u64) -> Result<Self, RuleError> {
        if rules.food == 0 {
            return Err(RuleError::NoFood);
        }
        if !(1..=Rules::MAX_SPEED).contains(&rules.speed) {
            return Err(RuleError::Speed);
        }
        rules.size = rules
            .level
            .as_ref()
            .map_or(rules.size, |level| level.size());
        let size = rules.size;
        let mut random = Random::new(seed);
        let Opening {
            board,
            mut snakes,
            food: first_food,
        } = setup::opening(&rules, &mut random)?;
        if rules.swap_seats {
            snakes.reverse();
        }

        let mut tiles: Vec<_> = size
            .cells()
            .map(|c| {
                if board.is_obstacle(c) {
                    Tile::Wall
                } else {
                    Tile::Floor
                }
            })
            .collect();
        for (seat, snake) in snakes.iter().enumerate() {
            snake
                .body
                .iter()
                .for_each(|&cell| tiles[size.index(cell)] = Tile::Snake(seat as u8));
        }
        let mut free = CellSet::new(size);
        let reachable = board.reachable(snakes[0].head());
        let is_free = |tiles: &[Tile], cell| {
            reachable[size.index(cell)] && tiles[size.index(cell)] == Tile::Floor
        };
        size.cells()
            .filter(|&cell| is_free(&tiles, cell))
            .for_each(|cell| free.insert(cell));

        let (board, food) = (Arc::new(board), CellSet::new(size));
        let mut game = Self {
            rules,
            seed,
            random,
            board,
            tiles,
            free,
            food,
            snakes,
            moves: 0,
            last_meal: 0,
            outcome: None,
        };
        for cell in first_food {
            if is_free(&game.tiles, cell) {
                game.put_food(cell);
            }
        }
        game.refill_food();
        if game.food().is_empty() {
            Err(RuleError::NoRoom)
        } else {
            Ok(game)
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.rules.size.index(cell)]
    }

    /// The snake in the first seat, which is the only one without a rival.
    pub fn snake(&self) -> &Snake {
        &self.snakes[0]
    }

    /// The snakes, by seat.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn food(&self) -> &[Cell] {
        self.food.cells()
    }

    /// The meals of all snakes together.
    pub fn meals(&self) -> usize {
        self.snakes.iter().map(Snake::score).sum()
    }

    /// The moves so far, with those spent waiting at a wall and the fatal one.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The value of [`Game::moves`] at the latest meal, or 0 before the first.
    pub fn last_meal(&self) -> u64 {
        self.last_meal
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether nothing was eaten for ten moves per cell. That ends a program's game; people may take their time.
    pub fn is_stalled(&self) -> bool {
        self.moves - self.last_meal >= STALL_MOVES_PER_CELL * self.rules.size.area() as u64
    }

    /// Counts towards a stall from this move on, for a program that takes over from a person.
    pub fn restart_stall_count(&mut self) {
        self.last_meal = self.moves;
    }

    /// The seat that wins a game of two if it ends now: the only survivor, or else the higher score. `None` is a draw.
    pub fn leader(&self) -> Option<usize> {
        let standing = |seat: usize| {
            self.snakes
                .get(seat)
                .map(|snake| (snake.crash.is_none(), snake.score))
        };
        match standing(0).cmp(&standing(1)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// What the snake in `seat` may know.
    pub fn position(&self, seat: usize) -> Position {
        let body = |seat: usize| {
            self.snakes
                .get(seat)
                .map_or_else(Vec::new, |snake| snake.body.clone().into())
        };
        let mut position = Position::new(Arc::clone(&self.board), body(seat), self.food().to_vec());
        position
            .rivals
            .extend((self.snakes.len() > 1).then(|| body(1 - seat)));
        position
    }

    /// Moves every snake at once. A direction back into the neck means straight on.
    /// On a fatal move nothing changes its place, and after the end a move does nothing.
    #[inline]
    pub fn step(&mut self, directions: impl Into<Move>) {
        let Move([first, second]) = directions.into();
        match (self.outcome, self.snakes.len()) {
            (Some(_), _) => {}
            (None, 1) => self.step_seats([first]),
            (None, _) => self.step_seats([first, second]),
        }
    }

    #[inline]
    fn step_seats<const SEATS: usize>(&mut self, directions: [Direction; SEATS]) {
        self.moves += 1;
        let targets: [Option<Cell>; SEATS] = array::from_fn(|seat| {
            let snake = &mut self.snakes[seat];
            let mut heading = directions[seat];
            if Some(heading) == snake.backward() {
                // As a branch, the rest of the move need not wait for this comparison.
                hint::cold_path();
                heading = snake.last_step;
            }
            (snake.heading, snake.vacated, snake.grew) = (heading, None, false);
            self.board.step(snake.head(), heading)
        });
        let eats = targets.map(|target| target.is_some_and(|cell| self.tile(cell) == Tile::Food));
        let crashes: [Option<Crash>; SEATS] =
            array::from_fn(|seat| self.crash(seat, &targets, &eats));
        if crashes.iter().any(Option::is_some) {
            self.snakes
                .iter_mut()
                .zip(crashes)
                .for_each(|(snake, crash)| snake.crash = crash);
            self.outcome = Some(Outcome::Died);
            return;
        }
        // All tails leave before any head arrives, so that no seat moves first.
        let tails: [Option<Cell>; SEATS] = array::from_fn(|seat| {
            (targets[seat].is_some() && !eats[seat]).then(|| self.pull_tail(seat))
        });
        let heads = || (0..SEATS).filter_map(|seat| Some((seat, targets[seat]?)));
        if let (&[Some(tail)], &[Some(head)]) = (&tails[..], &targets[..]) {
            self.free.exchange(head, tail);
        } else {
            tails
                .into_iter()
                .flatten()
                .for_each(|tail| self.free.insert(tail));
            heads().for_each(|(seat, head)| {
                if eats[seat] {
                    &mut self.food
                } else {
                    &mut self.free
                }
                .remove(head)
            });
        }
        for (seat, head) in heads() {
            self.push_head(seat, head, eats[seat]);
        }
        if eats.contains(&true) {
            self.last_meal = self.moves;
            self.refill_food();
            self.outcome = self.food().is_empty().then_some(Outcome::Won);
        }
    }

    #[inline(always)]
    fn crash(&self, seat: usize, targets: &[Option<Cell>], eats: &[bool]) -> Option<Crash> {
        let Some(target) = targets[seat] else {
            return (self.rules.walls != Walls::Block).then_some(Crash::Wall);
        };
        if let Some(&Some(rival_target)) = targets.get(1 - seat) {
            let swaps =
                target == self.snakes[1 - seat].head() && rival_target == self.snakes[seat].head();
            if swaps || target == rival_target {
                return Some(Crash::HeadOn);
            }
        }
        let Tile::Snake(owner) = self.tile(target) else {
            return None;
        };
        let owner = usize::from(owner);
        let tail_leaves =
            target == self.snakes[owner].tail() && targets[owner].is_some() && !eats[owner];
        (!tail_leaves).then_some(if owner == seat {
            Crash::Itself
        } else {
            Crash::Rival
        })
    }

    #[inline(always)]
    fn pull_tail(&mut self, seat: usize) -> Cell {
        let snake = &mut self.snakes[seat];
        let tail = snake.body.pop_back().expect("a snake has a cell");
        snake.vacated = Some(tail);
        self.tiles[self.rules.size.index(tail)] = Tile::Floor;
        tail
    }

    #[inline(always)]
    fn push_head(&mut self, seat: usize, cell: Cell, eats: bool) {
        let snake = &mut self.snakes[seat];
        snake.body.push_front(cell);
        snake.head = (cell.x.into(), cell.y.into());
        snake.last_step = snake.heading;
        snake.grew = eats;
        snake.score += usize::from(eats);
        self.tiles[self.rules.size.index(cell)] = Tile::Snake(seat as u8);
    }

    #[cold]
    fn refill_food(&mut self) {
        while self.food().len() < self.rules.food && !self.free.cells().is_empty() {
            let drawn = self.random.below(self.free.cells().len());
            self.put_food(self.free.cells()[drawn]);
        }
    }

    fn put_food(&mut self, cell: Cell) {
        self.free.remove(cell);
        self.food.insert(cell);
        self.tiles[self.rules.size.index(cell)] = Tile::Food;
    }
}

//! A game as bytes.
//!
//! Each cell of a snake is marked in the plane of the way that it will go. That gives the body's
//! order, and a move changes only its two ends.

use smart_snake::game::{Cell, Direction, Game, ItemKind, Size, Snake, Twist};

use crate::actions::{Actions, number};

const SNAKE_PLANES: [&str; 5] = ["head", "up", "right", "down", "left"];
const HEAD: usize = 0;
const FIRST_WAY: usize = 1;
const FOOD: usize = 5;
const WALL: usize = 6;
const FIRST_EXTRA: usize = 7;

/// Those of the best-known tutorials, in their order.
#[rustfmt::skip]
const FEATURES: [&str; 11] = [
    "danger_straight", "danger_right", "danger_left",
    "heading_left", "heading_right", "heading_up", "heading_down",
    "food_left", "food_right", "food_up", "food_down",
];

#[derive(Clone)]
pub enum Observation {
    Board(Vec<Extra>),
    Features,
}

/// A plane that only some rules need.
#[derive(Clone, Copy)]
pub enum Extra {
    /// One of the five planes that all rivals share.
    Rival(usize),
    Item(ItemKind),
    /// It holds the number of the pair.
    Portal,
}

/// What a plain move takes off the board.
pub struct Before {
    head: Cell,
    heading: Direction,
    tail: Cell,
}

impl Before {
    #[inline]
    pub fn of(snake: &Snake) -> Self {
        Self {
            head: snake.head(),
            heading: snake.heading(),
            tail: snake.tail(),
        }
    }
}

impl Observation {
    pub fn board(game: &Game) -> Self {
        let twists = game.rules().twists;
        let mut extras = Vec::new();
        if game.snakes().len() > 1 {
            extras.extend((0..SNAKE_PLANES.len()).map(Extra::Rival));
        }
        for (twist, kind) in [
            (Twist::Bonus, ItemKind::Bonus),
            (Twist::Poison, ItemKind::Poison),
            (Twist::Key, ItemKind::Key),
        ] {
            if twists.has(twist) {
                extras.push(Extra::Item(kind));
            }
        }
        if twists.has(Twist::Portals) || !game.board().portals().is_empty() {
            extras.push(Extra::Portal);
        }
        Self::Board(extras)
    }

    pub fn parts(&self) -> Vec<(String, u8)> {
        let flag = |name: &str| (name.to_owned(), 1);
        let Self::Board(extras) = self else {
            return FEATURES.map(flag).into();
        };
        let mut parts = Vec::from(SNAKE_PLANES.map(flag));
        parts.extend(["food", "wall"].map(flag));
        for extra in extras {
            parts.push(match extra {
                Extra::Rival(plane) => flag(&format!("rival_{}", SNAKE_PLANES[*plane])),
                Extra::Item(kind) => flag(&kind.to_string()),
                Extra::Portal => ("portal".to_owned(), 9),
            });
        }
        parts
    }

    pub fn shape(&self, size: Size) -> Vec<usize> {
        match self {
            Self::Board(extras) => vec![FIRST_EXTRA + extras.len(), size.height(), size.width()],
            Self::Features => vec![FEATURES.len()],
        }
    }

    pub fn write(&self, game: &Game, bytes: &mut [u8]) {
        match self {
            Self::Board(extras) => write_board(game, extras, bytes),
            Self::Features => write_features(game, bytes),
        }
    }

    /// Like [`Observation::write`], for bytes that show the game one move ago.
    #[inline]
    pub fn update(&self, game: &Game, before: &Before, bytes: &mut [u8]) {
        let is_plain = game.snakes().len() == 1 && game.rules().twists.is_empty();
        if !is_plain || matches!(self, Self::Features) {
            return self.write(game, bytes);
        }
        let size = game.rules().size;
        let snake = game.snake();
        let mut set = |plane: usize, cell: Cell, value: u8| {
            bytes[plane * size.area() + size.index(cell)] = value
        };
        let way = FIRST_WAY + number(snake.heading());
        set(HEAD, before.head, 0);
        set(FIRST_WAY + number(before.heading), before.head, 0);
        set(way, before.head, 1);
        if snake.tail() != before.tail {
            for plane in FIRST_WAY..FOOD {
                set(plane, before.tail, 0);
            }
        }
        set(HEAD, snake.head(), 1);
        set(way, snake.head(), 1);
        if snake.grew() {
            set(FOOD, snake.head(), 0);
            for &cell in game.food() {
                set(FOOD, cell, 1);
            }
        }
    }
}

fn write_board(game: &Game, extras: &[Extra], bytes: &mut [u8]) {
    let board = game.board();
    let size = board.size();
    bytes.fill(0);
    let mut set =
        |plane: usize, cell: Cell, value: u8| bytes[plane * size.area() + size.index(cell)] = value;

    for (seat, snake) in game
        .snakes()
        .iter()
        .enumerate()
        .filter(|(_, snake)| snake.is_on_board())
    {
        let first_plane = if seat == 0 { 0 } else { FIRST_EXTRA };
        set(first_plane + HEAD, snake.head(), 1);
        let mut ahead = None;
        for &cell in snake.body() {
            let way = ahead.and_then(|ahead| board.direction(cell, ahead));
            set(
                first_plane + FIRST_WAY + number(way.unwrap_or(snake.heading())),
                cell,
                1,
            );
            ahead = Some(cell);
        }
    }
    for &cell in game.food() {
        set(FOOD, cell, 1);
    }
    if board.has_obstacles() {
        for cell in board
            .obstacles()
            .filter(|&cell| board.portal_at(cell).is_none())
        {
            set(WALL, cell, 1);
        }
    }
    for (plane, extra) in (FIRST_EXTRA..).zip(extras) {
        match *extra {
            Extra::Rival(_) => {}
            Extra::Item(kind) => {
                if let Some(item) = game.item(kind) {
                    set(plane, item.cell, 1);
                }
            }
            Extra::Portal => {
                for (pair, &[one, other]) in (1..).zip(board.portals()) {
                    set(plane, one, pair);
                    set(plane, other, pair);
                }
            }
        }
    }
}

fn write_features(game: &Game, bytes: &mut [u8]) {
    let head = game.snake().head();
    let nearest = game
        .food()
        .iter()
        .copied()
        .min_by_key(|food| food.distance(head));
    let key = game.item(ItemKind::Key).map(|key| key.cell);
    let target = key.or(nearest).unwrap_or(head);
    let dangers =
        [0, 1, 2].map(|action| !game.is_clear(0, Actions::Relative.direction(action, game)));
    let headings = Direction::ALL.map(|way| way == game.snake().heading());
    let sides = [
        target.x < head.x,
        target.x > head.x,
        target.y < head.y,
        target.y > head.y,
    ];
    for (byte, is_so) in bytes
        .iter_mut()
        .zip(dangers.into_iter().chain(headings).chain(sides))
    {
        *byte = is_so.into();
    }
}

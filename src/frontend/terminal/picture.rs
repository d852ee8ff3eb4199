//! What lies on each cell of a board and its border, whatever its size on screen.

use crate::{
    app::View,
    frontend::letters,
    game::{Cell, Direction, Game, ItemKind, MAX_SNAKES, Tile, Walls},
};

/// The sides on which a cell of a snake joins the rest of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Links(u8);

impl Links {
    pub fn has(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }
}

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Floor,
    Unlit,
    Route,
    Wall,
    /// A border that wraps.
    Edge,
    Portal(u8),
    /// Winged food is on its way up or down.
    Food(Option<Direction>),
    LockedFood,
    /// With the points that it is worth now.
    Bonus(u8),
    Poison,
    Key,
    /// What a snake ran into.
    Crash,
    Head {
        seat: usize,
        links: Links,
        facing: Direction,
    },
    Body {
        seat: usize,
        links: Links,
        /// Whether the head lies to the left or upward. Rows of body side by side mostly differ in this.
        runs_back: bool,
    },
}

/// More than all else that a card could hide.
pub(super) const HEAD_WEIGHT: u32 = 10_000;

impl Piece {
    /// How much it matters that it is seen.
    pub fn weight(self) -> u32 {
        match self {
            Self::Floor | Self::Unlit | Self::Route => 0,
            Self::Wall | Self::Edge => 1,
            Self::Body { .. } | Self::Portal(_) => 10,
            Self::Food(_) | Self::LockedFood | Self::Bonus(_) | Self::Poison | Self::Key => 40,
            Self::Head { seat: 0, .. } => MAX_SNAKES as u32 * HEAD_WEIGHT,
            Self::Head { .. } | Self::Crash => HEAD_WEIGHT,
        }
    }

    pub fn or_weightier(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |piece| piece.weight())
    }
}

/// The pieces, row by row.
pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pieces: Vec<Piece>,
}

impl Picture {
    pub fn of(view: &View) -> Self {
        let game = view.game;
        let size = game.board().size();
        let border = match game.board().walls() {
            Walls::Wrap => Piece::Edge,
            _ => Piece::Wall,
        };
        let mut picture = Self {
            width: size.width() + 2,
            height: size.height() + 2,
            pieces: vec![border; (size.width() + 2) * (size.height() + 2)],
        };
        for cell in size.cells() {
            picture.set(cell, ground(game, cell));
        }
        for &cell in &view.route {
            if game.tile(cell) == Tile::Floor {
                picture.set(cell, Piece::Route);
            }
        }
        for item in game.items() {
            let piece = match item.kind {
                ItemKind::Bonus => Piece::Bonus(item.points() as u8),
                ItemKind::Poison => Piece::Poison,
                ItemKind::Key => Piece::Key,
            };
            picture.set(item.cell, piece);
        }
        for (seat, snake) in game.snakes().iter().enumerate() {
            if snake.is_on_board() {
                picture.add_snake(view, seat);
            }
        }
        for (x, y) in letters::crash_sites(game) {
            picture.pieces[(y + 1) as usize * picture.width + (x + 1) as usize] = Piece::Crash;
        }
        picture
    }

    fn set(&mut self, cell: Cell, piece: Piece) {
        self.pieces[(usize::from(cell.y) + 1) * self.width + usize::from(cell.x) + 1] = piece;
    }

    fn add_snake(&mut self, view: &View, seat: usize) {
        let game = view.game;
        let body = game.snakes()[seat].body();
        for (index, &cell) in body.iter().enumerate() {
            let side_of = |other: usize| game.board().direction(cell, *body.get(other)?);
            let ahead = index.checked_sub(1).and_then(side_of);
            let mut links = Links::default();
            for side in [ahead, side_of(index + 1)].into_iter().flatten() {
                links.0 |= 1 << side as u8;
            }
            if index == 0 {
                let facing = view.facing[seat];
                self.set(
                    cell,
                    Piece::Head {
                        seat,
                        links,
                        facing,
                    },
                );
            } else if game.is_lit(cell) {
                let runs_back = matches!(ahead, Some(Direction::Left | Direction::Up));
                self.set(
                    cell,
                    Piece::Body {
                        seat,
                        links,
                        runs_back,
                    },
                );
            }
        }
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Piece> {
        (x < self.width && y < self.height).then(|| self.pieces[y * self.width + x])
    }

    /// Half the size. Of each four pieces, the one that matters most stays.
    pub fn halved(&self) -> Self {
        let width = self.width.div_ceil(2);
        let height = self.height.div_ceil(2);
        let mut pieces = vec![Piece::Floor; width * height];
        for (index, &piece) in self.pieces.iter().enumerate() {
            let place = index / self.width / 2 * width + index % self.width / 2;
            pieces[place] = pieces[place].or_weightier(piece);
        }
        Self {
            width,
            height,
            pieces,
        }
    }
}

/// The piece on a cell, but for snakes and items.
fn ground(game: &Game, cell: Cell) -> Piece {
    match game.tile(cell) {
        Tile::Food if game.is_locked() => Piece::LockedFood,
        Tile::Food => {
            let rises = game.drift(cell).map(|drift| drift.dy < 0);
            Piece::Food(rises.map(|rises| {
                if rises {
                    Direction::Up
                } else {
                    Direction::Down
                }
            }))
        }
        _ if !game.is_lit(cell) => Piece::Unlit,
        Tile::Wall => Piece::Wall,
        Tile::Portal(pair) => Piece::Portal(pair),
        Tile::Floor | Tile::Item(_) | Tile::Snake(_) => Piece::Floor,
    }
}

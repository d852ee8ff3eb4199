//! The make and unmake of the search: two snakes try out a move, and take it back.
//!
//! Any further snakes are bystanders, whose heads stand still while their tails move on. Cells are
//! numbered by [`Size::index`](crate::game::Size::index). A test holds these rules to the engine's.

use super::prizes::{Prize, Prizes};
use crate::{
    game::{
        Board, Cell, Direction, ItemKind, MAX_SNAKES, POISON_COST, Position, Twist, Walls, paths,
    },
    pilot::glance,
};

pub(super) const ME: usize = 0;
pub(super) const RIVAL: usize = 1;

/// Who passed a cell last.
#[derive(Clone, Copy, Default)]
struct Mark {
    seat: u8,
    /// The cell's place in that seat's track, counted from 1.
    stamp: u32,
}

/// The numbers that a move changes. To take it back, they are copied back.
#[derive(Clone, Copy, Default)]
struct Counters {
    moves: u32,
    /// How many cells at the start of each track the tail has left.
    left_behind: [usize; MAX_SNAKES],
    is_locked: bool,
    /// What each of the two has picked up, in half points.
    gains: [i32; 2],
    /// The difference of the gains after each move, summed.
    haste: i32,
}

pub(super) struct Undo {
    counters: Counters,
    track_lengths: [usize; 2],
    taken: [Option<(usize, Prize)>; 2],
}

pub(super) struct Field {
    /// By direction. A wall leads back to the same cell.
    exits: Vec<[u16; 4]>,
    /// Whether a move into a wall is a way to wait.
    can_wait: bool,
    swaps_ends: bool,
    relocks: bool,
    /// For each seat the first body, tail first, and then its moves.
    tracks: Vec<Vec<usize>>,
    marks: Vec<Mark>,
    /// The marks that moves have written over, oldest first.
    old_marks: Vec<Mark>,
    prizes: Prizes,
    counters: Counters,
}

impl Field {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let exits = |cell| {
            Direction::ALL.map(|way| size.index(board.step(cell, way).unwrap_or(cell)) as u16)
        };
        Self {
            exits: size.cells().map(exits).collect(),
            can_wait: false,
            swaps_ends: false,
            relocks: false,
            tracks: Vec::new(),
            marks: vec![Mark::default(); size.area()],
            old_marks: Vec::new(),
            prizes: Prizes::default(),
            counters: Counters::default(),
        }
    }

    /// Takes in a position that has rivals. The one whose head is nearest becomes [`RIVAL`].
    pub fn set(&mut self, position: &Position) {
        let Position { board, you, .. } = position;
        let mut bodies: Vec<&Vec<Cell>> = position.rivals.iter().collect();
        bodies.sort_by_key(|rival| rival[0].distance(you[0]));
        bodies.insert(ME, you);
        bodies.truncate(MAX_SNAKES);

        self.marks.fill(Mark::default());
        self.tracks = vec![Vec::new(); bodies.len()];
        for (seat, body) in bodies.iter().enumerate() {
            for &cell in body.iter().rev() {
                self.lay(seat, board.size().index(cell));
            }
        }
        self.old_marks.clear();
        self.prizes.set(position);
        self.can_wait = board.walls() == Walls::Block || position.twists.has(Twist::Peaceful);
        self.swaps_ends = position.twists.has(Twist::Twin);
        self.relocks = position.twists.has(Twist::Key);
        self.counters = Counters {
            is_locked: glance::is_locked(position),
            ..Counters::default()
        };
        for bystander in &bodies[RIVAL + 1..] {
            let is_free = |cell| self.opens(board.size().index(cell)) == 0;
            let distances = paths::distances(board, bystander[0], is_free);
            self.prizes.concede(&distances);
        }
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    pub fn seats(&self) -> usize {
        self.tracks.len()
    }

    #[inline]
    pub fn exits(&self, cell: usize) -> [usize; 4] {
        self.exits[cell].map(usize::from)
    }

    pub fn head(&self, seat: usize) -> usize {
        self.tracks[seat][self.tracks[seat].len() - 1]
    }

    pub fn length(&self, seat: usize) -> usize {
        self.tracks[seat].len() - self.counters.left_behind[seat]
    }

    /// By how many cells it is longer than the rival.
    pub fn lead(&self) -> i32 {
        self.length(ME) as i32 - self.length(RIVAL) as i32
    }

    /// How many half points it has gained on the rival by the moves tried.
    pub fn gain(&self) -> i32 {
        self.counters.gains[ME] - self.counters.gains[RIVAL]
    }

    /// Grows with every move for which a gain has been held, so that a meal is not put off.
    pub fn haste(&self) -> i32 {
        self.counters.haste
    }

    /// How many moves have been made.
    pub fn moves(&self) -> u32 {
        self.counters.moves
    }

    pub fn is_locked(&self) -> bool {
        self.counters.is_locked
    }

    /// What a head that needs so many moves to a cell can get there, and after how many.
    #[inline]
    pub fn prize_within(&self, cell: usize, moves: u32) -> Option<(Prize, u32)> {
        let now = self.counters.moves;
        let (prize, on_move) = self.prizes.awaited(cell, now + moves)?;
        Some((prize, on_move - now))
    }

    /// On which move from now a tail leaves the cell, if nothing is eaten. It is 0 for a free cell.
    #[inline]
    pub fn opens(&self, cell: usize) -> usize {
        let Mark { seat, stamp } = self.marks[cell];
        let left_behind = self.counters.left_behind[usize::from(seat) % MAX_SNAKES];
        (stamp as usize).saturating_sub(left_behind)
    }

    /// The moves that a seat might live through, each with its cell, or else one that is fatal.
    pub fn options(&self, seat: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let head = self.head(seat);
        let track = &self.tracks[seat];
        let neck = (self.length(seat) > 1).then(|| track[track.len() - 2]);
        let mut steps = [None; 4];
        let mut wait = None;
        let mut fatal = None;
        for way in Direction::ALL {
            let to = self.exits(head)[way as usize];
            if Some(to) == neck {
                continue;
            }
            if to != head && self.opens(to) <= 1 {
                steps[way as usize] = Some((way, to));
            } else if to == head && self.can_wait {
                wait.get_or_insert((way, to));
            } else {
                fatal.get_or_insert((way, to));
            }
        }
        let is_cornered = wait.is_none() && steps == [None; 4];
        let fatal = fatal.filter(|_| is_cornered);
        steps.into_iter().chain([wait, fatal]).flatten()
    }

    /// Which of the two crash if they move to these cells.
    pub fn crashes(&self, targets: [usize; 2]) -> [bool; 2] {
        let waits = [ME, RIVAL].map(|seat| targets[seat] == self.head(seat));
        let trade_places = targets == [self.head(RIVAL), self.head(ME)];
        [ME, RIVAL].map(|seat| {
            if waits[seat] {
                return !self.can_wait;
            }
            let target = targets[seat];
            let other = 1 - seat;
            let is_head_on = trade_places || (target == targets[other] && !waits[other]);
            let tail_leaves = match usize::from(self.marks[target].seat) {
                owner @ (ME | RIVAL) if waits[owner] => !self.can_wait,
                owner @ (ME | RIVAL) => !self.is_meal(targets[owner]),
                // A bystander may eat.
                _ => false,
            };
            is_head_on || self.opens(target) > usize::from(tail_leaves)
        })
    }

    fn is_meal(&self, cell: usize) -> bool {
        let prize = self.prizes.at(cell, self.counters.moves + 1);
        matches!(prize, Some((_, Prize::Food))) && !self.counters.is_locked
    }

    /// Makes a move in which nobody crashes. A snake whose target is its head waits.
    pub fn make(&mut self, targets: [usize; 2]) -> Undo {
        let mut undo = Undo {
            counters: self.counters,
            track_lengths: [ME, RIVAL].map(|seat| self.tracks[seat].len()),
            taken: [None; 2],
        };
        let eats = targets.map(|target| self.is_meal(target));
        self.counters.moves += 1;
        for seat in [ME, RIVAL] {
            if targets[seat] != self.head(seat) {
                undo.taken[seat] = self.prizes.at(targets[seat], self.counters.moves);
                self.lay(seat, targets[seat]);
                if !eats[seat] {
                    self.shorten(seat, 1);
                }
            }
            if let Some((number, prize)) = undo.taken[seat] {
                self.prizes.take(number);
                self.collect(seat, prize, eats[seat]);
            }
        }
        for bystander in RIVAL + 1..self.seats() {
            self.shorten(bystander, 1);
        }
        self.counters.haste += self.gain();
        undo
    }

    pub fn unmake(&mut self, undo: Undo) {
        for seat in [RIVAL, ME] {
            for cell in self.tracks[seat].drain(undo.track_lengths[seat]..).rev() {
                self.marks[cell] = self.old_marks.pop().expect("each cell laid left a mark");
            }
            if let Some((number, prize)) = undo.taken[seat] {
                self.prizes.put_back(number, prize);
            }
        }
        self.counters = undo.counters;
    }

    fn collect(&mut self, seat: usize, prize: Prize, eats: bool) {
        match prize {
            Prize::Food if eats => {
                self.counters.gains[seat] += 2;
                self.counters.is_locked = self.relocks;
                if self.swaps_ends {
                    self.turn_round(seat);
                }
            }
            Prize::Food => {}
            // It scores nothing, but somebody has to fetch it.
            Prize::Item(ItemKind::Key, _) => {
                self.counters.gains[seat] += 1;
                self.counters.is_locked = false;
            }
            Prize::Item(kind, points) => {
                self.counters.gains[seat] += 2 * points;
                if kind == ItemKind::Poison {
                    self.shorten(seat, POISON_COST);
                }
            }
        }
    }

    /// Puts a seat's head on a cell.
    fn lay(&mut self, seat: usize, cell: usize) {
        self.tracks[seat].push(cell);
        self.old_marks.push(self.marks[cell]);
        self.marks[cell] = Mark {
            seat: seat as u8,
            stamp: self.tracks[seat].len() as u32,
        };
    }

    /// The head always stays.
    fn shorten(&mut self, seat: usize, cells: usize) {
        self.counters.left_behind[seat] += cells.min(self.length(seat) - 1);
    }

    /// Lays the body again, from the head to the tail.
    fn turn_round(&mut self, seat: usize) {
        let end = self.tracks[seat].len();
        for place in (self.counters.left_behind[seat]..end).rev() {
            self.lay(seat, self.tracks[seat][place]);
        }
        self.counters.left_behind[seat] = end;
    }
}

//! Two snakes that try out moves and take them back. Cells are numbered by [`Size::index`](crate::game::Size::index).

use crate::game::{Board, Direction, Position, Walls};

pub(super) const ME: usize = 0;
pub(super) const RIVAL: usize = 1;

/// Who passed a cell last.
#[derive(Clone, Copy, Default)]
struct Mark {
    seat: u8,
    /// The cell's place in that seat's track, counted from 1.
    stamp: u32,
}

/// For each seat that moved, the mark that it replaced and whether it ate.
pub(super) struct Undo([Option<(Mark, bool)>; 2]);

pub(super) struct Field {
    /// By direction. A wall leads back to the same cell.
    exits: Vec<[u16; 4]>,
    /// Whether a move into a wall is a way to wait.
    can_wait: bool,
    /// For each seat the first body, tail first, and then its moves.
    tracks: [Vec<usize>; 2],
    /// How many cells at the start of each track the tail has left.
    left_behind: [usize; 2],
    marks: Vec<Mark>,
    is_food: Vec<bool>,
    /// The lead after each move so far, summed.
    lead_sum: i32,
    first_lead: i32,
}

impl Field {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let exits = |cell| {
            Direction::ALL.map(|way| size.index(board.step(cell, way).unwrap_or(cell)) as u16)
        };
        Self {
            exits: size.cells().map(exits).collect(),
            can_wait: board.walls() == Walls::Block,
            tracks: Default::default(),
            left_behind: [0; 2],
            marks: vec![Mark::default(); size.area()],
            is_food: vec![false; size.area()],
            lead_sum: 0,
            first_lead: 0,
        }
    }

    pub fn set(
        &mut self,
        Position {
            board,
            you,
            rivals,
            food,
            ..
        }: &Position,
    ) {
        let rival = &rivals[0];
        let size = board.size();
        self.tracks =
            [you, rival].map(|body| body.iter().rev().map(|&cell| size.index(cell)).collect());
        self.marks.fill(Mark::default());
        for (seat, track) in (0..).zip(&self.tracks) {
            (1..)
                .zip(track)
                .for_each(|(stamp, &cell)| self.marks[cell] = Mark { seat, stamp });
        }
        self.is_food.fill(false);
        food.iter()
            .for_each(|&cell| self.is_food[size.index(cell)] = true);
        self.first_lead = self.lead();
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub fn exits(&self, cell: usize) -> [usize; 4] {
        self.exits[cell].map(usize::from)
    }

    pub fn head(&self, seat: usize) -> usize {
        self.tracks[seat][self.tracks[seat].len() - 1]
    }

    pub fn length(&self, seat: usize) -> usize {
        self.tracks[seat].len() - self.left_behind[seat]
    }

    /// By how many cells it is longer than the rival.
    pub fn lead(&self) -> i32 {
        self.length(ME) as i32 - self.length(RIVAL) as i32
    }

    /// Grows with every move for which a gain on the rival has been held, so that a meal is not put off.
    pub fn haste(&self) -> i32 {
        self.lead_sum
    }

    #[inline]
    pub fn is_food(&self, cell: usize) -> bool {
        self.is_food[cell]
    }

    /// On which move from now a tail leaves the cell, if nothing is eaten. It is 0 for a free cell.
    #[inline]
    pub fn opens(&self, cell: usize) -> usize {
        let Mark { seat, stamp } = self.marks[cell];
        (stamp as usize).saturating_sub(self.left_behind[usize::from(seat & 1)])
    }

    /// The moves that a seat might live through, each with its cell, or else one that is fatal.
    pub fn options(&self, seat: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let (head, track) = (self.head(seat), &self.tracks[seat]);
        let neck = (self.length(seat) > 1).then(|| track[track.len() - 2]);
        let moves = Direction::ALL.map(|way| (way, self.exits(head)[way as usize]));
        let steps = moves.map(|step| {
            Some(step).filter(|&(_, to)| to != head && Some(to) != neck && self.opens(to) <= 1)
        });
        let wait = moves
            .into_iter()
            .find(|&(_, to)| to == head && self.can_wait);
        let is_cornered = wait.is_none() && steps.iter().all(Option::is_none);
        let fatal = moves
            .into_iter()
            .find(|&(_, to)| is_cornered && Some(to) != neck);
        steps.into_iter().chain([wait, fatal]).flatten()
    }

    /// Which seats crash if they move to these cells.
    pub fn crashes(&self, targets: [usize; 2]) -> [bool; 2] {
        let waits = [ME, RIVAL].map(|seat| targets[seat] == self.head(seat));
        let swaps = targets == [self.head(RIVAL), self.head(ME)];
        [ME, RIVAL].map(|seat| {
            let (target, owner) = (targets[seat], usize::from(self.marks[targets[seat]].seat));
            let tail_leaves = !waits[owner] && !self.is_food[targets[owner]];
            let is_head_on = swaps || target == targets[1 - seat] && !waits[1 - seat];
            if waits[seat] {
                !self.can_wait
            } else {
                is_head_on || self.opens(target) > usize::from(tail_leaves)
            }
        })
    }

    /// Makes a move in which nobody crashes.
    pub fn advance(&mut self, targets: [usize; 2]) -> Undo {
        let undo = [ME, RIVAL].map(|seat| {
            let cell = Some(targets[seat]).filter(|&cell| cell != self.head(seat))?;
            let eats = std::mem::take(&mut self.is_food[cell]);
            self.tracks[seat].push(cell);
            self.left_behind[seat] += usize::from(!eats);
            let mark = Mark {
                seat: seat as u8,
                stamp: self.tracks[seat].len() as u32,
            };
            Some((std::mem::replace(&mut self.marks[cell], mark), eats))
        });
        self.lead_sum += self.lead() - self.first_lead;
        Undo(undo)
    }

    pub fn retreat(&mut self, Undo(undo): Undo) {
        self.lead_sum -= self.lead() - self.first_lead;
        for seat in [RIVAL, ME] {
            if let Some((mark, ate)) = undo[seat] {
                let cell = self.head(seat);
                self.tracks[seat].pop();
                self.left_behind[seat] -= usize::from(!ate);
                (self.marks[cell], self.is_food[cell]) = (mark, ate);
            }
        }
    }
}

//! The Voronoi partition: each cell goes to the snake that can be there first.

use super::{
    field::{Field, ME, RIVAL},
    prizes::Prize,
};
use crate::game::{ItemKind, MAX_SNAKES};

/// What one snake can reach before any other.
#[derive(Clone, Copy, Default)]
pub(super) struct Territory {
    pub cells: usize,
    pub moves_to_food: Option<u32>,
    pub moves_to_key: Option<u32>,
    /// The moves to a golden fruit, and its points.
    pub bonus: Option<(u32, i32)>,
    /// Whether it would use these cells up before any part of a body beside them makes way.
    pub is_trapped: bool,
}

/// A cell, the seat that has claimed it, and the moves that it needs to get there.
#[derive(Clone, Copy)]
struct Claim {
    cell: u16,
    seat: u16,
    moves: u32,
}

pub(super) struct Voronoi {
    /// Cells visited since this was last reset.
    pub work: usize,
    is_claimed: Vec<bool>,
    queue: Vec<Claim>,
}

impl Voronoi {
    pub fn new(area: usize) -> Self {
        Self {
            work: 0,
            is_claimed: vec![false; area],
            queue: Vec::with_capacity(area),
        }
    }

    /// A breadth-first search from all heads at once. It returns the territories by seat.
    pub fn divide(&mut self, field: &Field, wins_ties: bool) -> [Territory; MAX_SNAKES] {
        let mut territories = [Territory::default(); MAX_SNAKES];
        // For each seat, the first move on which a body beside its territory makes way.
        let mut first_door = [usize::MAX; MAX_SNAKES];
        self.is_claimed.fill(false);
        self.queue.clear();
        for seat in 0..field.seats() {
            self.claim(field.head(seat), seat, 0);
        }
        if !wins_ties {
            self.queue.swap(ME, RIVAL);
        }

        let mut done = 0;
        while let Some(&Claim { cell, seat, moves }) = self.queue.get(done) {
            done += 1;
            let seat = usize::from(seat) % MAX_SNAKES;
            let arrival = moves + 1;
            for next in field.exits(cell.into()) {
                if self.is_claimed[next] {
                    continue;
                }
                let opens = field.opens(next);
                if opens > arrival as usize {
                    first_door[seat] = first_door[seat].min(opens);
                    continue;
                }
                if opens > 0 {
                    first_door[seat] = 0;
                }
                self.claim(next, seat, arrival);
                territories[seat].add(field.prize_within(next, arrival));
            }
        }
        self.work += done;

        for seat in [ME, RIVAL] {
            let territory = &mut territories[seat];
            // Not every cell of a pocket can be used.
            let moves_in_hand = territory.cells * 3 / 4;
            let moves_needed = first_door[seat].min(field.length(seat));
            territory.is_trapped = moves_in_hand < moves_needed || territory.cells == 0;
        }
        territories
    }

    #[inline]
    fn claim(&mut self, cell: usize, seat: usize, moves: u32) {
        self.is_claimed[cell] = true;
        self.queue.push(Claim {
            cell: cell as u16,
            seat: seat as u16,
            moves,
        });
    }
}

impl Territory {
    /// Adds a cell, with what can be had there after how many moves.
    #[inline]
    fn add(&mut self, prize: Option<(Prize, u32)>) {
        self.cells += 1;
        match prize {
            Some((Prize::Food, moves)) => {
                self.moves_to_food = Some(moves.min(self.moves_to_food.unwrap_or(moves)));
            }
            Some((Prize::Item(ItemKind::Key, _), moves)) => self.moves_to_key = Some(moves),
            Some((Prize::Item(ItemKind::Bonus, points), moves)) => {
                self.bonus = Some((moves, points));
            }
            _ => {}
        }
    }
}

//! Divides the board by which snake can be in each cell first.

use super::field::{Field, ME, RIVAL};

/// What one snake can reach before the other.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    pub cells: usize,
    pub food_distance: Option<usize>,
    /// Whether it would use these cells up before any part of a body beside them makes way.
    pub is_trapped: bool,
}

pub(super) struct Territory {
    /// Cells visited since this was last reset.
    pub work: usize,
    is_claimed: Vec<bool>,
    /// The cells in the order of their claiming, each with the seat and the moves that it takes.
    queue: Vec<(u16, u16, u32)>,
}

impl Territory {
    pub fn new(area: usize) -> Self {
        Self {
            work: 0,
            is_claimed: vec![false; area],
            queue: Vec::with_capacity(area),
        }
    }

    /// A cell that both reach at once goes to the one that would win a meeting there, or else to the rival.
    pub fn divide(&mut self, field: &Field) -> [Claim; 2] {
        let mut claims = [Claim::default(); 2];
        let mut first_door = [usize::MAX; 2];
        let order = if field.lead() > 0 {
            [ME, RIVAL]
        } else {
            [RIVAL, ME]
        };
        self.is_claimed.fill(false);
        self.queue.clear();
        for seat in order {
            self.is_claimed[field.head(seat)] = true;
            self.queue.push((field.head(seat) as u16, seat as u16, 0));
        }
        let mut done = 0;
        while let Some(&(cell, seat, moves)) = self.queue.get(done) {
            done += 1;
            let (side, arrival) = (usize::from(seat & 1), moves as usize + 1);
            for next in field.exits(cell.into()) {
                if self.is_claimed[next] {
                    continue;
                }
                let opens = field.opens(next);
                if opens > 0 {
                    first_door[side] =
                        first_door[side].min(if opens <= arrival { 0 } else { opens });
                    if opens > arrival {
                        continue;
                    }
                }
                self.is_claimed[next] = true;
                self.queue.push((next as u16, seat, moves + 1));
                claims[side].cells += 1;
                if field.is_food(next) {
                    claims[side].food_distance.get_or_insert(arrival);
                }
            }
        }
        self.work += done;
        for (seat, claim) in claims.iter_mut().enumerate() {
            // Not every cell of a pocket can be used.
            claim.is_trapped =
                claim.cells * 3 / 4 < first_door[seat].min(field.length(seat)) || claim.cells == 0;
        }
        claims
    }
}

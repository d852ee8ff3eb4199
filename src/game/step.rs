//! The rules of a move. All snakes move at once, in stages:
//!
//! 1. Each aims at a cell.
//! 2. Those that crash leave the board, or end the game.
//! 3. Tails leave, and then heads arrive and take what lies there.
//! 4. Food falls, the twists act, and the game may be won.

use std::{hint, ops};

use super::{Cell, Crash, Direction, Event, Game, MAX_SNAKES, Outcome, Tile, Twist, race, twist};

/// A direction for each seat. Those of empty seats are ignored.
///
/// It is made from one [`Direction`] for all, or from an array with one for each of the first seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move([Direction; MAX_SNAKES]);

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self([direction; MAX_SNAKES])
    }
}

impl<const SEATS: usize> From<[Direction; SEATS]> for Move {
    fn from(directions: [Direction; SEATS]) -> Self {
        let mut all = [Direction::Right; MAX_SNAKES];
        all[..SEATS].copy_from_slice(&directions);
        Self(all)
    }
}

impl ops::Index<usize> for Move {
    type Output = Direction;

    fn index(&self, seat: usize) -> &Direction {
        &self.0[seat]
    }
}

impl ops::IndexMut<usize> for Move {
    fn index_mut(&mut self, seat: usize) -> &mut Direction {
        &mut self.0[seat]
    }
}

impl Game {
    /// The move on which every snake keeps its heading.
    pub fn straight_on(&self) -> Move {
        let mut next = Move::from(Direction::Right);
        for (seat, snake) in self.snakes.iter().enumerate() {
            next[seat] = snake.heading;
        }
        next
    }

    /// Moves every snake at once. A direction back into the neck means straight on.
    /// On the move that ends the game by a crash nothing changes its place, and after the end a move
    /// does nothing.
    #[inline]
    pub fn step(&mut self, directions: impl Into<Move>) {
        if self.outcome.is_some() {
            return;
        }
        // The same code is compiled twice, so that a lone snake pays for no loop.
        match self.snakes.len() {
            1 => self.step_seats::<1>(1, directions.into()),
            _ => self.step_several(directions.into()),
        }
    }

    #[inline(never)]
    fn step_several(&mut self, directions: Move) {
        self.step_seats::<MAX_SNAKES>(self.snakes.len(), directions);
    }

    #[inline(always)]
    fn step_seats<const MOST: usize>(&mut self, seats: usize, directions: Move) {
        let seats = if MOST == 1 { 1 } else { seats };
        self.moves += 1;
        self.events.clear();

        // A snake without a target stays where it is.
        let mut targets = [None; MOST];
        for (seat, target) in targets[..seats].iter_mut().enumerate() {
            if seats == 1 || self.snakes[seat].is_on_board {
                *target = self.aim(seat, directions[seat]);
            }
        }

        let is_peaceful = self.rules.twists.has(Twist::Peaceful);
        if is_peaceful || (0..seats).any(|seat| self.crash(seat, &targets[..seats]).is_some()) {
            // Only a copy is lent, so that the targets of a plain move can stay in registers.
            let mut settled = targets;
            if is_peaceful {
                twist::keep_peace(self, &mut settled[..seats]);
            } else {
                self.settle_crashes(&mut settled[..seats]);
            }
            targets = settled;
            if self.outcome.is_some() {
                return;
            }
        }

        self.advance::<MOST>(&targets[..seats]);
        if seats > 1 || !self.events.is_empty() || !self.rules.twists.is_empty() {
            self.finish_move();
        }
    }

    /// Turns the head, and returns the cell ahead of it unless that is a wall.
    #[inline(always)]
    fn aim(&mut self, seat: usize, mut heading: Direction) -> Option<Cell> {
        let snake = &mut self.snakes[seat];
        if Some(heading) == snake.backward() {
            // As a branch, the rest of the move need not wait for this comparison.
            hint::cold_path();
            heading = snake.last_step;
        }
        snake.heading = heading;
        snake.vacated = None;
        snake.grew = false;
        self.board.step(snake.head(), heading)
    }

    #[inline(always)]
    fn can_eat(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Food && !self.is_locked()
    }

    /// The seat of the snake that still lies on `cell` once the tails have left.
    #[inline(always)]
    pub(super) fn occupant(&self, cell: Cell, targets: &[Option<Cell>]) -> Option<usize> {
        let Tile::Snake(owner) = self.tile(cell) else {
            return None;
        };
        let owner = usize::from(owner);
        let tail_leaves = match targets[owner] {
            Some(target) => !self.can_eat(target),
            // It waits at a wall, or runs into it.
            None => !self.rules.walls_block(),
        };
        if tail_leaves && cell == self.snakes[owner].tail() {
            None
        } else {
            Some(owner)
        }
    }

    #[inline(always)]
    fn crash(&self, seat: usize, targets: &[Option<Cell>]) -> Option<Crash> {
        let Some(target) = targets[seat] else {
            let hits_wall = self.snakes[seat].is_on_board && !self.rules.walls_block();
            return hits_wall.then_some(Crash::Wall);
        };
        for (other, &other_target) in targets.iter().enumerate() {
            if other == seat {
                continue;
            }
            let trade_places = target == self.snakes[other].head()
                && other_target == Some(self.snakes[seat].head());
            if trade_places || other_target == Some(target) {
                return Some(Crash::HeadOn);
            }
        }
        let owner = self.occupant(target, targets)?;
        Some(if owner == seat {
            Crash::Itself
        } else {
            Crash::Rival
        })
    }

    #[cold]
    fn settle_crashes(&mut self, targets: &mut [Option<Cell>]) {
        let mut crashed = Vec::new();
        for seat in 0..targets.len() {
            if let Some(crash) = self.crash(seat, targets) {
                let snake = &mut self.snakes[seat];
                snake.crash = Some(crash);
                snake.crashed_at = Some(self.moves);
                self.events.push(Event::Crashed {
                    seat,
                    cell: snake.head(),
                    crash,
                });
                crashed.push(seat);
            }
        }
        let survivors = self
            .snakes
            .iter()
            .filter(|snake| snake.crash.is_none())
            .count();
        if survivors <= 1 && !self.rules.is_race() {
            self.outcome = Some(Outcome::Died);
            return;
        }
        for seat in crashed {
            targets[seat] = None;
            self.lift_snake(seat);
        }
    }

    /// All tails leave before any head arrives, so that no seat moves first.
    #[inline(always)]
    fn advance<const MOST: usize>(&mut self, targets: &[Option<Cell>]) {
        let tails = &mut [None; MOST][..targets.len()];
        for (seat, &target) in targets.iter().enumerate() {
            match target {
                Some(cell) if self.can_eat(cell) => self.snakes[seat].grew = true,
                Some(_) => tails[seat] = Some(self.pull_tail(seat)),
                None => {}
            }
        }
        if let (&[Some(tail)], &[Some(head)]) = (&*tails, targets)
            && self.tile(head) == Tile::Floor
        {
            self.free.exchange(head, tail);
            self.push_head(0, head);
            return;
        }
        for &tail in tails.iter().flatten() {
            self.free.insert(tail);
        }
        for (seat, &target) in targets.iter().enumerate() {
            if let Some(cell) = target {
                self.take_cell(seat, cell);
                self.push_head(seat, cell);
            }
        }
    }

    #[inline(always)]
    fn pull_tail(&mut self, seat: usize) -> Cell {
        let snake = &mut self.snakes[seat];
        let tail = snake.body.pop_back().expect("a snake has a cell");
        snake.vacated = Some(tail);
        self.set_tile(tail, Tile::Floor);
        tail
    }

    /// Clears a cell for a head, which gets what lies there.
    fn take_cell(&mut self, seat: usize, cell: Cell) {
        match self.tile(cell) {
            Tile::Food if self.snakes[seat].grew => {
                self.food.remove(cell);
                self.snakes[seat].score += 1;
                self.meals += 1;
                self.last_meal = self.moves;
                self.events.push(Event::Ate { seat, cell });
            }
            Tile::Food => {
                self.food.remove(cell);
                self.events.push(Event::Bumped { seat, cell });
            }
            Tile::Item(kind) => {
                let points = self.remove_item(kind).map_or(0, |item| item.points());
                self.free.remove(cell);
                let snake = &mut self.snakes[seat];
                snake.score = snake.score.saturating_add_signed(points as isize);
                self.events.push(Event::PickedUp {
                    seat,
                    item: kind,
                    cell,
                    points,
                });
            }
            _ => self.free.remove(cell),
        }
    }

    #[inline(always)]
    fn push_head(&mut self, seat: usize, cell: Cell) {
        let snake = &mut self.snakes[seat];
        let from = snake.head();
        snake.body.push_front(cell);
        snake.head = (cell.x.into(), cell.y.into());
        snake.last_step = snake.heading;
        if !self.board.portals().is_empty()
            && self.board.adjacent(from, snake.heading) != Some(cell)
        {
            self.events.push(Event::Teleported {
                seat,
                from,
                to: cell,
            });
        }
        self.set_tile(cell, Tile::Snake(seat as u8));
    }

    #[inline(never)]
    fn finish_move(&mut self) {
        self.refill_food();
        twist::apply(self);
        if self.rules.is_race() {
            race::bring_snakes_back(self);
        }
        self.note_progress();
        if self.is_goal_reached() || self.food().is_empty() {
            self.outcome = Some(Outcome::Won);
        }
    }
}

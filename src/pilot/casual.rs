//! The easy, medium and hard rivals, which play as a person does. `docs/survival.md` has their figures.
//!
//! Each takes the shortest way to the food, and keeps out of pockets and away from other heads. It
//! needs a moment to notice new food, and some of its turns come late, now and then fatally.

use std::collections::BTreeMap;

use super::{Pilot, glance};
use crate::game::{Cell, Direction, Position, Random, Twist, paths};

/// How often a pilot errs.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// For how many moves new food goes unnoticed.
    moves_to_notice: u32,
    /// Of 1000 turns, how many come a move late.
    late_turns: usize,
    /// The same for turns that avoid a crash, which get more attention.
    fatal_lapses: usize,
}

impl Skill {
    pub const EASY: Self = Self {
        moves_to_notice: 4,
        late_turns: 250,
        fatal_lapses: 30,
    };
    pub const MEDIUM: Self = Self {
        moves_to_notice: 2,
        late_turns: 200,
        fatal_lapses: 20,
    };
    pub const HARD: Self = Self {
        moves_to_notice: 1,
        late_turns: 20,
        fatal_lapses: 3,
    };
}

/// What speaks against a step, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// It would rather crash alone than take a rival with it.
    is_contested: bool,
    /// By how many cells the room there is too small for the snake.
    room_lacking: usize,
    is_poison: bool,
    moves_to_target: u32,
    is_turn: bool,
}

pub(super) struct Casual {
    skill: Skill,
    /// For each target, how many moves ago it fell.
    ages: BTreeMap<Cell, u32>,
    /// A hash of all that it has seen. Its lapses come from that, and not from the game's numbers.
    seed: u64,
    /// Its latest move, which is the heading of a snake that has no neck.
    last_move: Direction,
}

impl Casual {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            ages: BTreeMap::new(),
            seed: 0,
            last_move: Direction::Right,
        }
    }

    /// Takes in a position, and returns the targets that it has noticed by now.
    fn notice(&mut self, position: &Position) -> Vec<Cell> {
        let size = position.board.size();
        let mut ages = BTreeMap::new();
        let mut noticed = Vec::new();
        for cell in glance::targets(position) {
            let mut earlier = self.ages.get(&cell);
            if !position.drifts.is_empty() {
                // The eye follows winged food over its diagonal step.
                for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                    let from = size.at(i32::from(cell.x) + dx, i32::from(cell.y) + dy);
                    earlier = earlier.or(from.and_then(|from| self.ages.get(&from)));
                }
            }
            let age = earlier.map_or(0, |age| age.saturating_add(1));
            ages.insert(cell, age);
            if age >= self.skill.moves_to_notice {
                noticed.push(cell);
            }
        }
        self.ages = ages;
        for cell in self.ages.keys().chain(&position.you[..1]) {
            self.seed = fnv1a(self.seed, [cell.x, cell.y]);
        }
        noticed
    }

    fn choose(&mut self, position: &Position) -> Direction {
        let Position { board, you, .. } = position;
        let index = |cell| board.size().index(cell);
        let targets = self.notice(position);
        let is_solid = paths::marks(board, glance::solid_cells(position));
        let is_contested = glance::contested(position);
        let straight = you
            .get(1)
            .and_then(|&neck| board.direction(neck, you[0]))
            .unwrap_or(self.last_move);

        let is_head = |cell| position.rivals.iter().any(|rival| rival[0] == cell);
        let lapses = match board.step(you[0], straight) {
            // Not even a lapse takes it into the way of another head.
            Some(ahead) if is_contested[index(ahead)] || is_head(ahead) => 0,
            Some(ahead) if !is_solid[index(ahead)] && !glance::is_poison(position, ahead) => {
                self.skill.late_turns
            }
            _ => self.skill.fatal_lapses,
        };
        if Random::new(self.seed).below(1000) < lapses {
            return straight;
        }

        let cost = |&(direction, cell): &(Direction, Cell)| {
            let is_clear = |next| !is_solid[index(next)] && !glance::is_poison(position, next);
            let distances = paths::distances(board, cell, is_clear);
            let to_targets = targets.iter().filter_map(|&to| distances[index(to)]);
            let room = if swaps_ends(position, cell) {
                let tail = you[you.len() - 1];
                let is_clear = |next| is_clear(next) && next != cell;
                reached(&paths::distances(board, tail, is_clear))
            } else {
                reached(&distances)
            };
            Cost {
                is_contested: is_contested[index(cell)],
                room_lacking: you.len().saturating_sub(room),
                is_poison: glance::is_poison(position, cell),
                moves_to_target: to_targets.min().unwrap_or(u32::MAX),
                is_turn: direction != straight,
            }
        };
        match glance::free_steps(position).min_by_key(cost) {
            Some((direction, _)) => direction,
            None => glance::last_resort(position),
        }
    }
}

impl Pilot for Casual {
    fn route(&mut self, position: &Position) -> Vec<Direction> {
        self.last_move = self.choose(position);
        vec![self.last_move]
    }
}

/// Whether a step to this cell is a meal after which the tail leads.
fn swaps_ends(position: &Position, cell: Cell) -> bool {
    let is_meal = position.food.contains(&cell) && !glance::is_locked(position);
    is_meal && position.twists.has(Twist::Twin)
}

fn reached(distances: &[Option<u32>]) -> usize {
    distances.iter().flatten().count()
}

/// Adds bytes to an FNV-1a hash, which is the same on every platform.
fn fnv1a(mut hash: u64, bytes: [u8; 2]) -> u64 {
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}

//! The easy, medium and hard rivals, which play as a person does. `docs/rivals.md` has their figures.
//!
//! Each takes the shortest way to the food, and keeps out of pockets and away from other heads. It
//! needs a moment to notice new food, and some of its turns come late, now and then fatally.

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
        moves_to_notice: 5,
        late_turns: 350,
        fatal_lapses: 35,
    };
    pub const MEDIUM: Self = Self {
        moves_to_notice: 2,
        late_turns: 200,
        fatal_lapses: 20,
    };
    pub const HARD: Self = Self {
        moves_to_notice: 1,
        late_turns: 50,
        fatal_lapses: 5,
    };
}

/// A target, and for how many moves it has been in sight.
#[derive(Clone, Copy)]
struct Sighting {
    cell: Cell,
    age: u32,
}

/// What speaks against a step, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    is_pocket: bool,
    is_contested: bool,
    is_poison: bool,
    moves_to_target: u32,
    is_turn: bool,
}

pub(super) struct Casual {
    skill: Skill,
    sightings: Vec<Sighting>,
    /// A hash of all that it has seen. Its lapses come from that, and not from the game's numbers.
    seed: u64,
    /// Its latest move, which is the heading of a snake that has no neck.
    last_move: Direction,
}

impl Casual {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            sightings: Vec::new(),
            seed: 0,
            last_move: Direction::Right,
        }
    }

    /// Takes in a position, and returns the targets that it has noticed by now.
    fn notice(&mut self, position: &Position) -> Vec<Cell> {
        let targets = glance::targets(position);
        // The eye follows winged food over its diagonal step.
        let drift = if position.drifts.is_empty() { 0 } else { 2 };
        let mut sightings = Vec::new();
        for &cell in &targets {
            let earlier = self
                .sightings
                .iter()
                .find(|seen| seen.cell.distance(cell) <= drift);
            let age = earlier.map_or(0, |seen| seen.age.saturating_add(1));
            sightings.push(Sighting { cell, age });
        }
        self.sightings = sightings;

        for cell in targets.iter().chain(&position.you[..1]) {
            self.seed = fnv1a(self.seed, [cell.x, cell.y]);
        }
        self.sightings
            .iter()
            .filter(|seen| seen.age >= self.skill.moves_to_notice)
            .map(|seen| seen.cell)
            .collect()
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

        let lapses = match board.step(you[0], straight) {
            // Not even a lapse takes it into the way of another head.
            Some(ahead) if is_contested[index(ahead)] => 0,
            Some(ahead) if !is_solid[index(ahead)] && !glance::is_poison(position, ahead) => {
                self.skill.late_turns
            }
            _ => self.skill.fatal_lapses,
        };
        if Random::new(self.seed).below(1000) < lapses {
            return straight;
        }

        let cost = |&(direction, cell): &(Direction, Cell)| {
            let distances = paths::distances(board, cell, |next| !is_solid[index(next)]);
            let to_targets = targets.iter().filter_map(|&to| distances[index(to)]);
            let room = if swaps_ends(position, cell) {
                let tail = you[you.len() - 1];
                let is_clear = |next| !is_solid[index(next)] && next != cell;
                reached(&paths::distances(board, tail, is_clear))
            } else {
                reached(&distances)
            };
            Cost {
                is_pocket: room < you.len(),
                is_contested: is_contested[index(cell)],
                is_poison: glance::is_poison(position, cell),
                moves_to_target: to_targets.min().unwrap_or(u32::MAX),
                is_turn: direction != straight,
            }
        };
        let best = board
            .neighbours(you[0])
            .filter(|&(_, cell)| !is_solid[index(cell)])
            .min_by_key(cost);
        best.map_or_else(|| glance::last_resort(position), |(direction, _)| direction)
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
    position.twists.has(Twist::Twin) && position.food.contains(&cell)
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

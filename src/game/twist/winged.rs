//! Food drifts diagonally, slower than a snake, and bounces off whatever is in its way.

use crate::game::{Cell, Drift, Event, Game};

/// For each cell, the step of the food on it. It is empty in a game without the twist.
#[derive(Clone, Debug, Default)]
pub(in crate::game) struct Wings(Vec<Option<(i8, i8)>>);

impl Game {
    /// How the food on this cell flies, if it is winged.
    pub fn drift(&self, food: Cell) -> Option<Drift> {
        let (dx, dy) = (*self.wings.0.get(self.rules.size.index(food))?)?;
        let moves_left = Drift::PERIOD - (self.moves % u64::from(Drift::PERIOD)) as u8;
        Some(Drift { dx, dy, moves_left })
    }
}

pub(super) fn after_move(game: &mut Game) {
    let size = game.rules.size;
    game.wings.0.resize(size.area(), None);
    for event in &game.events {
        if let Event::Ate { cell, .. } | Event::Bumped { cell, .. } = *event {
            game.wings.0[size.index(cell)] = None;
        }
    }
    let is_due = game.moves.is_multiple_of(Drift::PERIOD.into());
    for cell in game.food().to_vec() {
        match game.wings.0[size.index(cell)] {
            Some(step) if is_due => fly(game, cell, step),
            Some(_) => {}
            None => {
                let steps = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
                game.wings.0[size.index(cell)] = Some(steps[game.random.below(steps.len())]);
            }
        }
    }
}

/// Food that is shut in on all four corners rests.
fn fly(game: &mut Game, from: Cell, (dx, dy): (i8, i8)) {
    let size = game.rules.size;
    for step in [(dx, dy), (dx, -dy), (-dx, dy), (-dx, -dy)] {
        let to = size.at(
            i32::from(from.x) + i32::from(step.0),
            i32::from(from.y) + i32::from(step.1),
        );
        if let Some(to) = to.filter(|&to| game.free.contains(to)) {
            game.food.remove(from);
            game.vacate(from);
            game.put_food(to);
            game.wings.0[size.index(from)] = None;
            game.wings.0[size.index(to)] = Some(step);
            game.events.push(Event::Drifted { from, to });
            return;
        }
    }
}

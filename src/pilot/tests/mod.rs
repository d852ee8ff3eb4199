//! Whole games, played by the pilots. The figures in `docs/survival.md` come from the ignored tests in `figures`.

mod baselines;
mod exhaustive;
mod figures;
mod maps;
mod rivals;
mod smart;
mod tangles;
mod twists;

use std::sync::Arc;

use super::{Effort, Pilot, PilotKind};
use crate::game::{Game, Level, Position, Rules, Size};

fn open(width: usize, height: usize) -> Rules {
    Rules {
        size: Size::new(width, height).unwrap(),
        ..Rules::default()
    }
}

/// The map has a `/` between its rows.
fn on_map(map: &str) -> Rules {
    Rules {
        level: Some(Arc::new(
            Level::parse("map", &map.replace('/', "\n")).unwrap(),
        )),
        ..Rules::default()
    }
}

fn position(map: &str) -> Position {
    Game::new(on_map(map), 1).unwrap().position(0)
}

fn goes_on(game: &Game) -> bool {
    game.outcome().is_none() && !game.is_stalled()
}

/// Plays one answer as the game would.
fn play_route(game: &mut Game, pilot: &mut dyn Pilot) {
    let route = pilot.route(&game.position(0));
    assert!(!route.is_empty());
    for direction in route {
        game.step(direction);
        if !game.events().is_empty() || !goes_on(game) {
            break;
        }
    }
}

/// Plays to the end. Returns the game, and whether the pilot said that it was stuck.
fn play(mut game: Game, kind: PilotKind) -> (Game, bool) {
    let mut pilot = kind.pilot(Effort::Fast);
    while goes_on(&game) {
        play_route(&mut game, &mut *pilot);
    }
    (game, pilot.is_stuck())
}

/// Plays to the end, with a pilot in each seat.
fn play_match(mut game: Game, kinds: &[PilotKind]) -> Game {
    let mut pilots: Vec<_> = kinds.iter().map(|kind| kind.pilot(Effort::Fast)).collect();
    while goes_on(&game) {
        let mut next = game.straight_on();
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            if game.snakes()[seat].is_on_board() {
                next[seat] = pilot.route(&game.position(seat))[0];
            }
        }
        game.step(next);
    }
    game
}

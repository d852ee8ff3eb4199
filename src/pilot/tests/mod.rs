//! Whole games, played by the pilots. The figures in `docs/survival.md` come from the ignored tests in `figures`.

mod baselines;
mod figures;
mod smart;
mod tangles;

use std::sync::Arc;

use super::{Effort, Pilot, PilotKind};
use crate::game::{Game, Level, Move, Position, Rules, Size};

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
        if game.last_meal() == game.moves() || !goes_on(game) {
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

/// Plays smart in `seat` against greedy to the end.
fn race(mut game: Game, seat: usize, effort: Effort) -> Game {
    let mut pilots = [0, 1].map(|at| {
        if at == seat {
            PilotKind::Smart
        } else {
            PilotKind::Greedy
        }
        .pilot(effort)
    });
    while goes_on(&game) {
        game.step(Move::from(
            [0, 1].map(|seat| pilots[seat].route(&game.position(seat))[0]),
        ));
    }
    game
}

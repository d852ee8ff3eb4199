//! Moves a second of the engine alone, and the cost of stored games.

mod support;

use std::{hint::black_box, sync::Arc};

use smart_snake::{
    bots::{Contestant, Match},
    game::{
        Direction, Game, Random, Rules, Size, Start,
        replay::{Playback, Recording, Replay},
    },
    pilot::{Effort, PilotKind},
};
use support::{median, time};

fn main() {
    for (side, length) in [(20, 3), (20, 300), (256, 3), (256, 30_000), (256, 65_400)] {
        moves_a_second(side, length);
    }
    stored("a won 30x30 game", &autopilot_game());
    stored("ten million moves on 256x256", &long_game());
}

/// The directions round the board's lap, from the head of a snake that starts in the corner.
fn laps(game: &Game) -> impl Iterator<Item = Direction> + Clone + use<> {
    let lap = game.rules().size.lap();
    let next = |place: usize| {
        game.board()
            .direction(lap[place], lap[(place + 1) % lap.len()])
            .unwrap()
    };
    (0..lap.len())
        .map(next)
        .collect::<Vec<_>>()
        .into_iter()
        .cycle()
        .skip(game.snake().length() - 1)
}

fn cornered(side: usize, length: usize) -> Game {
    Game::new(
        Rules {
            size: Size::square(side),
            start: Start::Corner,
            length: Some(length),
            ..Rules::default()
        },
        1,
    )
    .unwrap()
}

/// Meals and new food are part of the work.
fn moves_a_second(side: usize, length: usize) {
    let opening = cornered(side, length);
    let mut trial = opening.clone();
    let goes_on = |&direction: &Direction| {
        trial.step(direction);
        trial.outcome().is_none()
    };
    let directions: Vec<_> = laps(&opening).take(200_000).take_while(goes_on).collect();
    let taken = median((0..101).map(|_| {
        let mut game = opening.clone();
        let taken = time(|| {
            directions
                .iter()
                .for_each(|&direction| game.step(black_box(direction)))
        });
        assert_eq!(game.moves(), directions.len() as u64);
        taken
    }));
    let millions = directions.len() as f64 / taken.as_secs_f64() / 1e6;
    println!("{side}x{side}, length {length}: {millions:.0} million moves a second");
}

fn autopilot_game() -> Replay {
    let mut game = Game::new(
        Rules {
            size: Size::square(30),
            start: Start::Random,
            ..Rules::default()
        },
        2027,
    )
    .unwrap();
    let mut recording = Recording::new(game.clone(), 0);
    let mut driver =
        Match::start(&[Some(Contestant::Pilot(PilotKind::Smart, Effort::Normal))]).unwrap();
    driver.begin(&game).unwrap();
    while game.outcome().is_none() {
        driver
            .play_route(&mut game)
            .unwrap()
            .into_iter()
            .for_each(|next| recording.step(next));
    }
    recording.replay()
}

fn long_game() -> Replay {
    let mut recording = Recording::new(cornered(256, 3), 0);
    laps(recording.game())
        .take(10_000_000)
        .for_each(|direction| recording.step(direction.into()));
    recording.replay()
}

fn stored(name: &str, replay: &Replay) {
    let json = replay.to_json();
    let check =
        median((0..11).map(|_| time(|| Replay::from_json(&json).unwrap().check().unwrap())));
    let (mut playback, mut random) = (
        Playback::new(Arc::new(replay.clone())).unwrap(),
        Random::new(1),
    );
    let mut seek = || {
        let target = random.below(playback.moves() as usize) as u64;
        time(|| playback.seek(target))
    };
    let slowest_seek = (0..200).map(|_| seek()).max().unwrap();
    let result = &replay.result;
    println!(
        "{name} ({result}): {} bytes, read and checked in {check:.1?}, slowest seek {slowest_seek:.1?}",
        json.len()
    );
}

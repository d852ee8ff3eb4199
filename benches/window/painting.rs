//! Frames and GIFs, without a display.

use std::time::Duration;

use cpu_time::ThreadTime;
use smart_snake::{
    app::{Config, Lang, View, scoreboard},
    bots::{Contestant, Match},
    frontend::{
        export,
        paint::{Canvas, Mouse, Scene, Viewport},
    },
    game::{
        Game, MAX_SNAKES, Rules, Size, Start, Twist,
        replay::{Playback, Recording},
    },
    pilot::{Effort, PilotKind},
};

use strum::VariantArray;

use crate::support::median;

const FRAMES: u64 = 200;
const FRAMES_A_MOVE: u64 = 8;

pub fn all() {
    let mut won = played(
        PilotKind::Smart,
        Rules {
            size: Size::square(30),
            ..Rules::default()
        },
        u64::MAX,
    );
    while won.game().snake().length() < 800 {
        won.seek(won.game().moves() + 1);
    }
    let coiled = won.game().moves();
    for viewport in [Viewport::new(1920, 1080), Viewport::new(3840, 2160)] {
        frames(
            "30x30, 800 cells as the autopilot coils them",
            &mut won,
            coiled,
            viewport,
        );
    }
    let crowded = Rules {
        size: Size::square(256),
        food: 500,
        length: Some(30_000),
        ..Rules::default()
    };
    for (name, rules) in [
        ("256x256, 30,000 cells, 500 foods", crowded.clone()),
        (
            "100x100, 5,000 cells, 500 foods",
            Rules {
                size: Size::square(100),
                length: Some(5000),
                ..crowded
            },
        ),
        (
            "4x4",
            Rules {
                size: Size::square(4),
                ..Rules::default()
            },
        ),
    ] {
        frames(
            name,
            &mut played(PilotKind::Cycle, rules, FRAMES),
            0,
            Viewport::new(1920, 1080),
        );
    }

    let race = Rules {
        size: Size::new(30, 20).unwrap(),
        snakes: MAX_SNAKES,
        goal: Some(999),
        twists: Twist::VARIANTS.iter().copied().collect(),
        ..Rules::default()
    };
    let mut race = played(PilotKind::Hard, race, 1000);
    frames(
        "30x20, eight snakes, every twist",
        &mut race,
        900,
        Viewport::new(1920, 1080),
    );

    export("a won 30x30 game", &mut won);
    let mut long = played(
        PilotKind::Cycle,
        Rules {
            size: Size::square(90),
            ..Rules::default()
        },
        10_000_000,
    );
    export("a long 90x90 game", &mut long);
}

/// Processor time, which other programs on the machine do not add to.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// A pilot's game, up to its end or about `most` moves.
fn played(pilot: PilotKind, rules: Rules, most: u64) -> Playback {
    let mut game = Game::new(
        Rules {
            start: Start::Random,
            ..rules
        },
        1,
    )
    .unwrap();
    let mut recording = Recording::new(game.clone(), 0);
    let line_up = vec![Some(Contestant::Pilot(pilot, Effort::Normal)); game.snakes().len()];
    let mut driver = Match::start(&line_up).unwrap();
    driver.begin(&game).unwrap();
    while game.moves() < most && game.outcome().is_none() && !game.is_stalled() {
        for step in driver.play_route(&mut game).unwrap() {
            recording.step(step);
        }
    }
    Playback::new(recording.replay().into()).unwrap()
}

/// From a view to its pixels: as in play, and with a change of theme before each frame so that no pixel can be kept.
fn frames(name: &str, playback: &mut Playback, first_move: u64, viewport: Viewport) {
    let themes = Config::new(Rules::default(), Lang::En).themes;
    let mut run = |theme_count: u64| -> Vec<Duration> {
        let mut canvas = Canvas::default();
        let frame = |frame: u64| {
            playback.seek(first_move + 1 + frame / FRAMES_A_MOVE);
            time(|| {
                let mut view = View::of(playback.game(), &themes[(frame % theme_count) as usize]);
                view.stats =
                    scoreboard(playback.game(), &playback.replay().players, true, Lang::En);
                view.motion.glide = (frame % FRAMES_A_MOVE) as f32 / FRAMES_A_MOVE as f32;
                canvas.paint(&Scene::of(&view, viewport, Mouse::default()))
            })
        };
        (0..FRAMES).map(frame).collect()
    };
    let (in_play, whole) = (run(1), run(2));
    println!(
        "{name} at {}x{}: a frame in play {:.2?}, every pixel anew {:.2?}, the very first {:.1?}",
        viewport.width,
        viewport.height,
        median(in_play.iter().copied()),
        median(whole),
        in_play[0],
    );
}

fn export(name: &str, playback: &mut Playback) {
    let mut bytes = 0;
    let taken = time(|| {
        bytes = export::gif(playback, &Config::new(Rules::default(), Lang::En))
            .unwrap()
            .len()
    });
    println!(
        "GIF of {name}, {} moves: {:.2} MB in {taken:.2?}",
        playback.moves(),
        bytes as f64 / 1e6
    );
}

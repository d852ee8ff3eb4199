//! Random keys, pauses and resizes against the app, its files and the terminal's layout together.

use std::{sync::Arc, time::Duration};

use ratatui_core::{buffer::Buffer, layout::Rect};
use strum::VariantArray;

use super::{Capabilities, compose, locale::Charset, palette::Palette, style::Style};
use crate::{
    app::{
        App, Config, FirstScreen, Key, Lang, Launch, PilotWorker, Platform, SeedChoice,
        StoreRequest, Watching,
    },
    bots::Contestant,
    game::{Direction, Random, Rules, Size, Twist, replay::Replay},
    pilot::{Effort, PilotKind},
    store::{Archive, Home, Memory},
};

fn random_key(random: &mut Random) -> Key {
    const OTHERS: &str = "wasdhjkl  prv+++-.,5é";
    match random.below(20) {
        0..10 => Key::Arrow(Direction::ALL[random.below(4)]),
        10..13 => Key::Enter,
        13 => Key::Esc,
        14 => [Key::Tab, Key::Home, Key::End][random.below(3)],
        _ => Key::Char(
            OTHERS
                .chars()
                .cycle()
                .nth(random.below(OTHERS.len()))
                .unwrap(),
        ),
    }
}

/// Returns every game that the app stored.
fn rampage(seed: u64) -> Vec<Arc<Replay>> {
    let mut random = Random::new(seed);
    let size = Size::new(2 + random.below(12), 2 + random.below(12)).unwrap();
    let config = Config::new(
        Rules {
            size,
            twists: Twist::VARIANTS
                .iter()
                .copied()
                .filter(|_| seed % 2 == 1 && random.below(3) == 0)
                .collect(),
            ..Rules::default()
        },
        Lang::En,
    );
    let opening = FirstScreen::New(config.game_to_fit(seed).unwrap());
    let contestant = Contestant::Pilot(PilotKind::Greedy, Effort::Fast);
    let watching = seed.is_multiple_of(4).then_some(Watching {
        contestant,
        loops: true,
    });
    let mut now = Duration::from_secs(1_800_000_000);
    let mut app = App::new(
        Launch {
            config,
            seeds: SeedChoice::Random,
            opening,
            watching,
        },
        Platform::desktop(true),
        Box::<PilotWorker>::default(),
        now,
    );
    let charset = [Charset::Ascii, Charset::Unambiguous, Charset::Unicode][random.below(3)];
    let capabilities = Capabilities {
        charset,
        has_colour: random.below(3) > 0,
        is_xterm: true,
    };
    let mut palette = Palette::new(app.config().theme(), capabilities.has_colour);
    let mut stored = Vec::new();
    let mut archive = Archive::new(Memory::default(), Home::at("home".into()));
    for _ in 0..400 {
        app.press(random_key(&mut random), now);
        now += Duration::from_millis([0, 40, 130, 130, 130, 900][random.below(6)]);
        app.advance(now);
        assert!(
            app.deadline().is_none_or(|deadline| deadline > now),
            "seed {seed} would spin"
        );
        for request in app.take_store_requests() {
            if let StoreRequest::Autosave(replay) | StoreRequest::File { replay, .. } = &request {
                stored.push(Arc::new(replay.clone()));
            }
            for reply in archive.answer(request) {
                app.receive(reply);
            }
        }
        if !palette.is_for(app.config().theme()) {
            palette = Palette::new(app.config().theme(), capabilities.has_colour);
        }
        let mut frame = Buffer::empty(Rect::new(
            0,
            0,
            1 + random.below(120) as u16,
            1 + random.below(40) as u16,
        ));
        compose::frame(
            &mut frame,
            &app.view(now),
            &Style::new(&palette, capabilities, app.config()),
        );
    }
    stored
}

#[test]
fn random_keys_and_sizes_never_panic_and_every_stored_game_checks_out() {
    let stored: Vec<_> = (0..40).flat_map(rampage).collect();
    assert!(
        stored.len() > 200,
        "only {} games were played",
        stored.len()
    );
    for replay in stored {
        Replay::from_json(&replay.to_json())
            .unwrap()
            .check()
            .unwrap();
    }
}

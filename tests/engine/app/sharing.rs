//! Several copies of the program on one folder.

use std::{collections::HashMap, time::Duration};

use smart_snake::{
    app::{Action, FirstScreen, StoreRequest},
    game::{
        Direction, Random,
        replay::{Replay, Status},
    },
    store::{Archive, Home, Memory},
};

use super::rig::{Rig, Setup, TICK};

/// Starts a copy as `snake` does. Food is everywhere, so nearly every move scores.
fn start(files: &Memory, now: Duration) -> Rig {
    let mut archive = Archive::new(files.clone(), Home::at("home".into()));
    let setup = Setup {
        first: archive.resume().map(FirstScreen::Resumed),
        files: files.clone(),
        now,
        ..Setup::with(&[("size", "8"), ("food", "20"), ("walls", "wrap")])
    };
    let mut rig = setup.start();
    rig.archive = archive;
    rig
}

/// Answers a copy's requests, and notes each game that it has handed to the store.
fn serve(rig: &mut Rig, handed: &mut Vec<(Replay, bool)>) {
    for request in rig.app.take_store_requests() {
        match &request {
            StoreRequest::Autosave(replay) => handed.push((replay.clone(), false)),
            StoreRequest::File { replay, .. } => handed.push((replay.clone(), true)),
            _ => {}
        }
        for reply in rig.archive.answer(request) {
            rig.app.receive(reply);
        }
    }
}

/// Random keys, quits and kills in three copies. Returns what they stored, and whether it was filed.
fn interleave(files: &Memory, random: &mut Random) -> Vec<(Replay, bool)> {
    let mut now = Duration::from_secs(1_800_000_000);
    let mut copies: [Option<Rig>; 3] = [None, None, None];
    let mut handed = Vec::new();
    let mut restarts = 0;
    for _ in 0..150 {
        now += TICK * (1 + random.below(3) as u32);
        let copy = &mut copies[random.below(3)];
        let rig = copy.get_or_insert_with(|| start(files, now));
        let key = random.below(24);
        match key {
            // Only the last few games given up are promised to stay.
            0 if restarts < 5 => {
                restarts += 1;
                rig.app.act(Action::Restart, now);
            }
            1 => rig.app.act(Action::Autopilot, now),
            2 => rig.app.act(Action::Pause, now),
            3 | 4 => _ = rig.app.close().unwrap(),
            _ => {
                let direction = Direction::ALL[random.below(4)];
                rig.app.act(Action::Steer { seat: 0, direction }, now);
            }
        }
        for _ in 0..random.below(12) * usize::from(!matches!(key, 3 | 4)) {
            now += TICK;
            rig.app.advance(now);
        }
        serve(rig, &mut handed);
        // The last of these is a kill.
        if matches!(key, 3..=5) {
            *copy = None;
        }
    }
    handed
}

#[test]
fn no_games_furthest_state_or_best_unaided_score_is_ever_lost() {
    let mut games = 0;
    for seed in 0..60 {
        let files = Memory::default();
        let handed = interleave(&files, &mut Random::new(seed));
        let mut archive = Archive::new(files, Home::at("home".into()));
        let unfinished = archive.unfinished(usize::MAX);
        let mut scores = HashMap::new();
        for table in archive.tables() {
            for game in archive.scores(&table.id, usize::MAX) {
                scores.insert(game.replay.started, game.replay.score());
            }
        }
        for (replay, is_filed) in handed.iter().filter(|(replay, _)| replay.result.moves > 0) {
            let ends_it = |(later, _): &(Replay, bool)| {
                later.result.outcome != Status::Unfinished && later.continues(replay)
            };
            let can_go_on = unfinished.iter().any(|game| game.replay.continues(replay));
            assert!(
                can_go_on || handed.iter().any(ends_it),
                "seed {seed}: {}",
                replay.to_json()
            );
            if *is_filed && replay.counts() {
                assert!(
                    scores.get(&replay.started) >= Some(&replay.score()),
                    "seed {seed}"
                );
            }
            games += 1;
        }
        assert_eq!(archive.take_warnings(), []);
    }
    assert!(games > 1000, "only {games} states were stored");
}

//! A class of bots: tournaments, grades, and why a bot died.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::Value;

use crate::support::{Run, SNAKE, Scratch};

fn snake(scratch: &Scratch, args: &str) -> Run {
    scratch.run(&Vec::from_iter(args.split_whitespace()), "")
}

/// Two bots that play, one that only goes up, one that crashes, and a folder without a bot.
fn class() -> Scratch {
    let scratch = Scratch::new();
    let up = "while read -r word rest; do [ $word = you ] && echo w; done";
    for (name, script) in [
        ("小明", format!("exec '{SNAKE}' pilot --effort fast")),
        ("=greedy()", format!("exec '{SNAKE}' pilot --pilot greedy")),
        ("up", up.into()),
        ("crash", "exit 3".into()),
    ] {
        let path = format!("class/{name}/run");
        scratch.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(scratch.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    }
    scratch.write("class/empty/notes.txt", "");
    scratch
}

fn names(report: &Value) -> Vec<&str> {
    let players = report["players"].as_array().unwrap();
    players
        .iter()
        .map(|player| player["player"].as_str().unwrap())
        .collect()
}

#[test]
fn a_tournament_ranks_every_player_and_is_the_same_for_any_jobs() {
    let scratch = class();
    let play = |jobs: usize| -> Value {
        let args = format!(
            "tournament --bots class --size 7 --games 6 --seed 1 --time-limit 60 --json --jobs {jobs}"
        );
        serde_json::from_str(&snake(&scratch, &args).ok()).unwrap()
    };
    let report = play(1);
    assert_eq!(names(&report)[..3], ["小明", "=greedy()", "up"]);
    for (place, player) in report["players"].as_array().unwrap().iter().enumerate() {
        let count = |key: &str| player[key].as_u64().unwrap();
        assert_eq!(count("wins") + count("draws") + count("losses"), 24);
        assert_eq!(count("faults"), if place < 3 { 0 } else { 24 });
    }
    assert_eq!(play(3)["players"], report["players"]);
}

#[test]
fn a_tournament_takes_races_and_twists_and_names_its_final() {
    let scratch = Scratch::new();
    let args = "tournament --pilot easy --pilot hard --pilot greedy --size 9 --goal 5 --twist bonus,key --games 4 --replays games";
    let out = snake(&scratch, args).ok();
    assert!(
        out.contains("Rating") && out.contains("To watch the final"),
        "{out}"
    );
    assert_eq!(scratch.files("games").len(), 12);
    for file in scratch.files("games") {
        scratch
            .run(&["replay", "--check", file.to_str().unwrap()], "")
            .ok();
    }
}

#[test]
fn grades_keep_every_player_and_open_in_a_spreadsheet() {
    let scratch = class();
    let args = "bench --bots class --level pond --level pillars --goal 5 --games 4 --seed 1 --time-limit 60 --json --csv grades.csv";
    let run = snake(&scratch, args);
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.status, names(&report).len()), (Some(1), 5));
    let sheet = fs::read_to_string(scratch.path("grades.csv")).unwrap();
    assert!(sheet.starts_with('\u{feff}') && sheet.contains("小明"));
    assert_eq!(sheet.lines().count(), 1 + 5 * 2 * 4);
    assert!(
        sheet
            .lines()
            .all(|row| !row.trim_start_matches('"').starts_with('=')),
        "{sheet}"
    );

    scratch.write("marks.csv", "name,mark\n");
    snake(&scratch, "bench --games 1 --csv marks.csv").fails(2, "would be lost");
}

#[test]
fn a_death_is_counted_by_cause_explained_and_pictured() {
    let scratch = class();
    let args = "bench --bot class/up --size 5 --length 2 --games 1 --seed 1 --time-limit 60 --json --replays games";
    let report: Value = serde_json::from_str(&snake(&scratch, args).ok()).unwrap();
    assert_eq!(report["deaths"]["wall"], 1);
    let replay = scratch.files("games").remove(0);
    let replay = replay.to_str().unwrap();
    let story = scratch.run(&["replay", replay, "--explain"], "").ok();
    assert!(
        story.contains("Move 3: up (H) went up (w)") && story.contains("the edge of the board"),
        "{story}"
    );
    scratch
        .run(&["replay", replay, "--png", "end.png", "--at", "2"], "")
        .ok();
    assert!(
        fs::read(scratch.path("end.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn a_bot_in_the_wrong_flag_or_without_quotes_gets_the_right_one() {
    let scratch = Scratch::new();
    snake(&scratch, "bench --rival ./bot").fails(2, "--rival-bot");
    snake(&scratch, "bench --bot python3 bot.py").fails(2, r#"--bot "python3 bot.py""#);
}

#[test]
fn watch_shows_a_bots_standard_error_and_steps_back() {
    let scratch = class();
    let bot = "#!/bin/sh\nwhile read -r word rest; do [ $word = you ] && echo \"at $rest\" >&2 && echo w; done";
    scratch.write("class/up/run", bot);
    let mut pty = scratch.terminal("watch --bot class/up --size 12 --length 1 --start middle --seed 1 --speed 60 --time-limit 60");
    pty.expect("Game over")
        .send(",,")
        .expect("Moves 5")
        .expect("at 1 3 1")
        .quit();
}

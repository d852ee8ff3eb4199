//! Resuming, and what the menu does with stored games and settings.

use std::fs;

use rustix::process::Signal;

use crate::{pty::Pty, support::Scratch};

/// Every cell holds food, so the score is the number of moves. The snake stops at the wall with 3.
const FEAST: &str = "--size 6 --food 99 --walls block --theme ascii";

fn three_meals(scratch: &Scratch) -> Pty {
    let mut pty = scratch.terminal(FEAST);
    pty.expect("quit").send("d").expect("Score 3");
    pty
}

fn scores(scratch: &Scratch) -> Vec<u64> {
    scratch
        .scores()
        .iter()
        .map(|entry| entry["score"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_quit_game_counts_comes_back_paused_and_stays_one_score() {
    let scratch = Scratch::new();
    three_meals(&scratch).quit();
    assert_eq!(scores(&scratch), [3]);
    scratch
        .terminal("--theme ascii")
        .expect("Paused")
        .expect("Score 3")
        .send("s")
        .expect("Score 5")
        .quit();
    assert_eq!(scores(&scratch), [5]);
    assert_eq!(scratch.files("home/unfinished").len(), 1);
}

#[test]
fn r_starts_afresh_by_the_usual_rules_and_keeps_the_score() {
    let scratch = Scratch::new();
    three_meals(&scratch).quit();
    scratch
        .terminal("")
        .expect("Paused")
        .send("r")
        .expect("Press an arrow key")
        .quit();
    assert!(
        !scratch
            .terminal("")
            .expect("quit")
            .text()
            .contains("Paused")
    );
    assert_eq!(scores(&scratch), [3]);
}

#[test]
fn a_killed_game_comes_back() {
    let scratch = Scratch::new();
    let mut pty = three_meals(&scratch);
    while !scratch
        .files("home/unfinished")
        .iter()
        .any(|path| path.extension().is_some_and(|end| end == "json"))
    {
        pty.settle();
    }
    pty.signal(Signal::KILL).exit();
    scratch.terminal("").expect("Paused").expect("Score 3");
}

#[test]
fn another_game_does_not_destroy_the_saved_one() {
    let scratch = Scratch::new();
    three_meals(&scratch).quit();
    scratch
        .terminal("--size 4 --speed 50")
        .expect("quit")
        .send("w")
        .expect("Game over")
        .quit();
    scratch.terminal("").expect("Score 3").quit();
    scratch
        .terminal("--size 9 --walls wrap")
        .expect("quit")
        .send("w")
        .expect("pause")
        .quit();
    let mut pty = scratch.terminal("");
    pty.expect("Paused")
        .choose(&["Unfinished games", "3 points"])
        .expect("Score 3");
}

#[test]
fn the_best_score_is_shown_and_any_score_can_be_watched_from_the_menu() {
    let scratch = Scratch::new();
    three_meals(&scratch).quit();
    scratch.run(&["turns", "--food", "99"], "ss").ok();
    let mut pty = scratch.terminal(FEAST);
    pty.expect("Best 3")
        .choose(&["Scores"])
        .expect("6x6")
        .click("9x9")
        .click("1. ");
    pty.expect("Replay")
        .expect("Score 2")
        .send("\x1b")
        .expect("turn mode");
}

#[test]
fn menu_choices_are_remembered_around_the_players_comments() {
    let scratch = Scratch::new();
    scratch.write(
        "home/settings.toml",
        "# Mine\r\nTheme = \"neon\"  # bright\r\n\r\n[Rules]\r\n# slow\r\nspeed = 3\r\n",
    );
    let mut pty = scratch.terminal("--food 5");
    pty.choose(&["Settings", "neon"])
        .expect("paper")
        .click("Back")
        .click("Rules");
    pty.click("Speed").expect("gentle 4").quit();
    assert_eq!(
        fs::read_to_string(scratch.path("home/settings.toml")).unwrap(),
        "# Mine\r\nTheme = \"paper\"  # bright\r\nversion = 1\r\n\r\n[Rules]\r\n# slow\r\nspeed = 4\r\n"
    );
}

#[test]
fn comments_in_another_encoding_are_never_garbled() {
    let (scratch, settings) = (Scratch::new(), b"# \xc9\xe8\xd6\xc3\ntheme = \"neon\"\n");
    scratch.write("home/settings.toml", settings);
    scratch
        .terminal("")
        .choose(&["Settings", "neon", "Back"])
        .expect("not UTF-8")
        .quit();
    assert_eq!(
        fs::read(scratch.path("home/settings.toml")).unwrap(),
        settings
    );
}

/// From the top row. Against a rival a key shows at once, but the move waits for the rival's.
fn move_down_and_quit(pty: &mut Pty) {
    let top = pty
        .expect("Press an arrow key")
        .expect(":►")
        .find(":►")
        .unwrap()
        .1;
    pty.send("s")
        .until("a move", |pty| {
            pty.find("◥◤").is_some_and(|(_, row)| row > top)
        })
        .quit();
}

#[test]
fn every_rule_that_the_menu_writes_is_read_back() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("");
    pty.choose(&["Rules"]);
    for row in [
        "Width",
        "Height",
        "Walls",
        "Speed ",
        "Speed-up",
        "Food",
        "Length",
        "Start",
        "Obstacles",
        "Rival",
        "Goal",
    ] {
        pty.click(row);
    }
    pty.click("Twists").click("bonus").send("r");
    move_down_and_quit(&mut pty);
    let settings = fs::read_to_string(scratch.path("home/settings.toml")).unwrap();
    assert!(settings.contains("\nspeed = 10\n") && !settings.contains("# speed ="));
    let chosen = scratch.json("home/last.json")["rules"].clone();
    assert_eq!(
        (&chosen["size"], &chosen["rival"]),
        (&"21x21".into(), &"easy".into())
    );
    move_down_and_quit(&mut scratch.terminal("--seed 1"));
    let again = scratch.json("home/last.json");
    assert_eq!((&again["rules"], &again["seed"]), (&chosen, &1.into()));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let scratch = Scratch::new();
    scratch.write("home", "a file in the folder's place stops even root");
    let mut pty = three_meals(&scratch);
    pty.expect("Cannot save")
        .send("s")
        .expect("Score 5")
        .send("r")
        .expect("Score 0")
        .quit();
    assert!(
        !pty.text().contains("Cannot save") && !pty.text().contains("is saved"),
        "{}",
        pty.text()
    );
}

//! Ordinary keys and flags that must never cost a person a file or a game.

use std::{fs, os::unix::fs::symlink, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::Scratch;

#[test]
fn a_named_file_is_never_replaced_by_another_kind_or_by_nothing() {
    let scratch = Scratch::new();
    let map = "*****\n*H  *\n*   *\n*****\n";
    scratch.write("mine.txt", map);
    scratch.write("notes", "Buy milk");
    for args in [
        &["turns", "--level", "mine.txt", "--record", "mine.txt"][..],
        &["turns", "--record", "notes"],
    ] {
        let run = scratch.run(args, "d");
        assert!(run.status != Some(0) && run.out.is_empty(), "{args:?}");
    }
    assert_eq!(fs::read_to_string(scratch.path("mine.txt")).unwrap(), map);
    assert_eq!(
        fs::read_to_string(scratch.path("notes")).unwrap(),
        "Buy milk"
    );

    scratch.run(&["turns", "--record", "keep.json"], "ss").ok();
    scratch.terminal("--record keep.json").expect("quit").quit();
    assert_eq!(scratch.json("keep.json")["result"]["moves"], 2);
    scratch
        .run(&["replay", "--gif", "keep.json"], "")
        .fails(2, "keep.json");
    scratch
        .run(&["replay", "--gif", "out.png"], "")
        .fails(2, ".gif");
}

#[test]
fn watching_leaves_the_persons_last_game() {
    let scratch = Scratch::new();
    scratch.run(&["turns"], "ss").ok();
    scratch
        .terminal("watch --size 4 --speed 5000")
        .expect("Board filled!")
        .quit();
    assert!(
        scratch
            .run(&["replay", "--check"], "")
            .ok()
            .ends_with(" 2 moves\n")
    );
    assert!(
        scratch
            .run(&["replay", "--check", "--watched"], "")
            .ok()
            .starts_with("won")
    );
}

#[test]
fn a_remembered_level_that_is_gone_gives_a_notice_and_the_open_board() {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", "[rules]\nlevel = \"yard\"\n");
    scratch.terminal("").expect("\"yard\" is gone").quit();
    scratch.run(&["scores"], "").ok();
}

#[test]
fn a_replay_with_an_unknown_rule_is_from_a_newer_version() {
    let scratch = Scratch::new();
    scratch.run(&["turns"], "ss").ok();
    let mut replay = scratch.json("home/last.json");
    replay["rules"]["portals"] = 3.into();
    scratch.write("home/last.json", replay.to_string());
    scratch.run(&["replay", "--check"], "").fails(1, "newer");
    scratch.run(&["turns"], "s").ok();
    assert_eq!(scratch.json("home/last.json"), replay);
}

#[test]
fn a_dangling_link_to_the_settings_stays_a_link() {
    let scratch = Scratch::new();
    scratch.write("home/notes", "");
    symlink(
        scratch.path("dotfiles.toml"),
        scratch.path("home/settings.toml"),
    )
    .unwrap();
    scratch
        .terminal("")
        .choose(&["Settings", "garden"])
        .expect("meadow")
        .quit();
    assert!(scratch.path("home/settings.toml").is_symlink());
    assert!(
        fs::read_to_string(scratch.path("dotfiles.toml"))
            .unwrap()
            .contains("meadow")
    );
}

#[test]
fn flags_undo_what_the_menu_remembered() {
    let scratch = Scratch::new();
    scratch.write(
        "home/settings.toml",
        "[rules]\nrival = \"human\"\nspeed_up = true\ntwist = \"dark\"\n",
    );
    let args = "watch --size 4 --speed 5000 --speed-up=false --twist none";
    scratch.terminal(args).expect("Board filled!").quit();
    let rules = &scratch.json("home/last-watched.json")["rules"];
    assert!(rules["speed_up"] == false && rules["rival"].is_null() && rules["twists"].is_null());
}

#[test]
fn a_signal_files_a_turn_game_whose_output_nobody_reads() {
    let scratch = Scratch::new();
    scratch.write("keys", "d".repeat(100_000));
    let mut command = scratch.command(&["turns", "--walls", "wrap"]);
    let mut snake = command
        .stdin(fs::File::open(scratch.path("keys")).unwrap())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(snake.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    thread::sleep(Duration::from_millis(100));
    kill_process(Pid::from_child(&snake), Signal::TERM).unwrap();
    assert!(snake.wait().unwrap().success());
    assert!(scratch.json("home/last.json")["result"]["moves"].as_u64() > Some(0));
}

#[test]
fn nohup_keeps_a_game_alive_through_a_hang_up() {
    let scratch = Scratch::new();
    let mut snake = scratch
        .shell("trap '' HUP; exec \"$SNAKE\" turns")
        .spawn()
        .unwrap();
    std::io::Read::read_exact(snake.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    kill_process(Pid::from_child(&snake), Signal::HUP).unwrap();
    thread::sleep(Duration::from_millis(100));
    std::io::Write::write_all(snake.stdin.as_mut().unwrap(), b"ssq").unwrap();
    assert!(snake.wait().unwrap().success());
    assert_eq!(scratch.json("home/last.json")["result"]["moves"], 2);
}

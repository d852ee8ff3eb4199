//! `snake watch`, Tab, and the replay viewer.

use crate::support::Scratch;

#[test]
fn watch_plays_the_very_game_that_bench_plays_whatever_the_settings() {
    let scratch = Scratch::new();
    scratch.write(
        "home/settings.toml",
        "[rules]\nfood = 3\nwalls = \"wrap\"\n",
    );
    let bench = scratch
        .run(
            &[
                "bench", "--size", "8", "--seed", "5", "--games", "1", "--json",
            ],
            "",
        )
        .ok();
    let moves = serde_json::from_str::<serde_json::Value>(&bench).unwrap()["mean_moves"]
        .as_f64()
        .unwrap();
    scratch
        .terminal("watch --size 8 --seed 5 --speed 5000 --record w.json")
        .expect("Board filled!")
        .quit();
    assert_eq!(
        scratch.run(&["replay", "--check", "w.json"], "").ok(),
        format!("won, score 63, {moves} moves\n")
    );
    assert_eq!(scratch.run(&["scores", "--json"], "").ok(), "[]\n");
}

#[test]
fn a_game_lost_from_the_second_seat_can_be_watched() {
    let scratch = Scratch::new();
    let bench = |seed: u64| {
        let args =
            format!("bench --pilot greedy --rival greedy --size 8 --games 2 --json --seed {seed}");
        let report = scratch.run(&Vec::from_iter(args.split(' ')), "").ok();
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["watch"]
            .as_str()
            .map(str::to_owned)
    };
    let command = (0..50)
        .filter_map(bench)
        .find(|command| command.contains("--swap-seats"))
        .unwrap();
    scratch
        .terminal(&format!(
            "{} --speed 5000",
            command.trim_start_matches("snake ")
        ))
        .expect("Rival wins")
        .quit();
    assert!(
        scratch
            .run(&["replay", "--check"], "")
            .ok()
            .contains(" to ")
    );
}

#[test]
fn keys_pause_step_show_the_route_and_change_the_speed() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("watch --theme ascii --speed 1 --seed 3");
    pty.expect("Moves 1 ").send(" ").expect("go on").settle();
    let moves = (1..)
        .find(|moves| pty.text().contains(&format!("Moves {moves} ")))
        .unwrap();
    pty.send(".")
        .expect(&format!("Moves {} ", moves + 1))
        .send("v")
        .expect(" . ");
    pty.send("++")
        .expect("Speed 4")
        .send("-")
        .expect("Speed 2")
        .send("\t")
        .expect("Your turn")
        .quit();
}

#[test]
fn a_loop_starts_the_next_game_by_itself() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("watch --size 4 --speed 50 --seed 7 --loop");
    pty.expect("Board filled!")
        .until("a new game", |pty| pty.find("Board filled!").is_none())
        .expect("Board filled!")
        .quit();
    assert_eq!(scratch.json("home/last-watched.json")["seed"], 8);
}

#[test]
fn tab_hands_a_persons_game_to_the_autopilot() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("--size 6 --walls block");
    pty.expect("quit")
        .send("wa")
        .expect("pause")
        .send("\t")
        .expect("Autopilot")
        .send("++++++++");
    pty.expect("Board filled!")
        .expect("Assisted, so no high score.")
        .quit();
    assert_eq!(scratch.run(&["scores", "--json"], "").ok(), "[]\n");
}

#[test]
fn keys_work_while_a_bot_thinks_and_its_noise_stays_off_the_screen() {
    let scratch = Scratch::new();
    scratch.write("bot.sh", "printf '\\033[2Jnoise' >&2; sleep 600");
    std::fs::set_permissions(
        scratch.path("bot.sh"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let mut pty = scratch.terminal("watch --bot ./bot.sh --time-limit 600");
    pty.expect("./bot.sh").send("+").expect("Speed 15").quit();
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("noise"));
}

#[test]
fn a_bot_that_fails_is_named_on_a_restored_terminal() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("watch --bot ./missing");
    assert_eq!(pty.exit(), 1);
    assert!(
        pty.is_restored() && pty.text().contains("./missing"),
        "{}",
        pty.text()
    );
}

#[test]
fn a_bot_that_only_circles_is_stopped() {
    let scratch = Scratch::new();
    scratch.write(
        "bot.sh",
        "while read -r word rest; do [ \"$word\" = you ] && echo w; done",
    );
    std::fs::set_permissions(
        scratch.path("bot.sh"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    scratch
        .terminal("watch --bot ./bot.sh --size 4 --walls block --speed 5000")
        .expect("No meal for 160 moves.");
}

#[test]
fn a_game_recorded_at_top_speed_is_replayed_slowly_enough_to_see() {
    let scratch = Scratch::new();
    scratch
        .terminal("watch --size 6 --speed 100000")
        .expect("Board filled!")
        .quit();
    scratch.terminal("replay").expect("Speed 60 ");
}

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways() {
    let scratch = Scratch::new();
    scratch
        .run(
            &["turns", "--walls", "wrap", "--speed", "1", "--seed", "1"],
            &"d".repeat(100),
        )
        .ok();
    let mut pty = scratch.terminal("replay");
    pty.expect("Replay")
        .send(" 5")
        .expect("Moves 50")
        .send(".")
        .expect("Moves 51")
        .send(",,")
        .expect("Moves 49");
    pty.send("d")
        .expect("Moves 54")
        .send("aa")
        .expect("Moves 44")
        .send("\x1b[F")
        .expect("Moves 100");
    pty.send("0++++++ ")
        .expect("Speed 60")
        .expect("Space again")
        .quit();
}

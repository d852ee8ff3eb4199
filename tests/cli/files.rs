//! Scores, replays and settings on disk, and the faults that they must survive.

use std::{fs, io::Write, path::Path, thread, time::Duration};

use serde_json::json;

use crate::support::{Run, Scratch};

/// Every cell holds food, so each move scores.
const FEAST: [&str; 5] = ["turns", "--size", "30", "--food", "999"];

fn score(scratch: &Scratch, points: usize) -> Run {
    scratch.run(&FEAST, &"s".repeat(points))
}

#[test]
fn scores_are_kept_by_rules_with_the_replay_behind_each() {
    let scratch = Scratch::new();
    assert!(scratch.run(&["scores"], "").ok().contains("No scores yet"));
    [2, 7, 0]
        .into_iter()
        .for_each(|points| _ = score(&scratch, points).ok());
    scratch.run(&["turns", "--food", "99"], "sww").ok();
    let scores = scratch.scores();
    let summary: Vec<_> = scores
        .iter()
        .map(|entry| json!([entry["score"], entry["rules"]["size"]]))
        .collect();
    assert_eq!(
        summary,
        [json!([7, "30x30"]), json!([2, "30x30"]), json!([1, "9x9"])]
    );
    let proof = scratch
        .run(
            &["replay", "--check", scores[0]["replay"].as_str().unwrap()],
            "",
        )
        .ok();
    assert_eq!(proof, "unfinished, score 7, 7 moves\n");
    assert!(
        scratch
            .run(&["scores"], "")
            .ok()
            .starts_with("30x30, turn mode, food 999, start corner\n   1.  Score 7 ")
    );
}

#[test]
fn sixteen_games_that_end_at_once_all_keep_their_scores() {
    let scratch = Scratch::new();
    let mut games: Vec<_> = (0..16)
        .map(|_| {
            scratch
                .command(&FEAST)
                .stdout(std::process::Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    games
        .iter_mut()
        .for_each(|game| game.stdin.as_mut().unwrap().write_all(b"sss").unwrap());
    games.iter_mut().for_each(|game| drop(game.stdin.take()));
    games
        .iter_mut()
        .for_each(|game| assert!(game.wait().unwrap().success()));
    assert_eq!(scratch.scores().len(), 16);
}

#[test]
fn a_kill_at_any_moment_leaves_only_whole_files() {
    let scratch = Scratch::new();
    score(&scratch, 1).ok();
    for delay in 0..40 {
        let mut game = scratch.command(&FEAST).spawn().unwrap();
        game.stdin.take().unwrap().write_all(b"ss").unwrap();
        thread::sleep(Duration::from_micros(delay * 250));
        game.kill().and_then(|()| game.wait()).unwrap();
        scratch.run(&["replay", "--check"], "").ok();
    }
    assert_eq!(scratch.run(&["scores"], "").err, "");
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_never_overwritten() {
    let scratch = Scratch::new();
    for damage in ["first", "second"] {
        scratch.write("home/last.json", damage);
        assert!(score(&scratch, 3).err.contains("set aside as"));
    }
    let read = |name| fs::read_to_string(scratch.path(name)).unwrap();
    assert_eq!(
        [
            read("home/last.json.damaged"),
            read("home/last.json.damaged-2")
        ],
        ["first", "second"]
    );

    let forged = scratch.scores()[0]["replay"].as_str().unwrap().to_owned();
    fs::write(
        &forged,
        fs::read_to_string(&forged).unwrap().replace("[3]", "[300]"),
    )
    .unwrap();
    assert!(scratch.run(&["scores"], "").err.contains("set aside as"));
    assert!(Path::new(&(forged + ".damaged")).exists());
    assert_eq!(scratch.scores().len(), 1);
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let scratch = Scratch::new();
    let newer = [
        ("home/last.json", "{\"version\": 3, \"moves\": 5}"),
        ("home/scores/9x9-0/5-5.json", "{\"version\": 3}"),
        ("home/settings.toml", "version = 2\nwalls = \"bouncy\"\n"),
    ];
    newer
        .into_iter()
        .for_each(|(name, text)| scratch.write(name, text));
    assert_eq!(score(&scratch, 3).err.matches("newer version").count(), 2);
    assert_eq!(
        scratch
            .run(&["scores"], "")
            .err
            .matches("newer version")
            .count(),
        2
    );
    scratch
        .run(&["replay", "--check"], "")
        .fails(1, "update the program");
    for (name, text) in newer {
        assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once() {
    let scratch = Scratch::new();
    scratch.write("home", "a file in the folder's place stops even root");
    let run = score(&scratch, 3);
    assert!(
        run.err.starts_with("Cannot save") && run.err.lines().count() == 1,
        "{}",
        run.err
    );
    assert!(run.ok().ends_with("Score 3  Length 8  Moves 3\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_told_once_and_spares_the_old_files() {
    let scratch = Scratch::new();
    score(&scratch, 2).ok();
    // With no room for a file of any size, each write fails as on a full disk.
    let script = format!(
        "trap '' XFSZ; ulimit -f 0; echo sss | \"$SNAKE\" {}",
        FEAST.join(" ")
    );
    let output = scratch.shell(&script).output().unwrap();
    assert!(output.status.success());
    assert_eq!(
        String::from_utf8(output.stderr)
            .unwrap()
            .matches("Cannot save")
            .count(),
        1
    );
    assert_eq!(
        scratch.run(&["replay", "--check"], "").ok(),
        "unfinished, score 2, 2 moves\n"
    );
    scratch
        .run(&["turns", "--record", "/dev/full"], "s")
        .fails(1, "cannot write /dev/full");
}

#[test]
fn a_recording_holds_its_level_and_is_checked() {
    let scratch = Scratch::new();
    scratch.write("map.txt", "******\n*XH$ *\n*  * *\n******\n");
    scratch
        .run(
            &["turns", "--level", "map.txt", "--record", "game.json"],
            "ds",
        )
        .ok();
    fs::remove_file(scratch.path("map.txt")).unwrap();
    assert_eq!(
        scratch.run(&["replay", "--check", "game.json"], "").ok(),
        "died, score 1, 2 moves\n"
    );
    scratch.write(
        "forged.json",
        fs::read_to_string(scratch.path("game.json"))
            .unwrap()
            .replace("died", "won"),
    );
    scratch
        .run(&["replay", "--check", "forged.json"], "")
        .fails(1, "but its moves give \"died, score 1, 2 moves\"");
    scratch
        .run(&["replay", "--check", "missing.json"], "")
        .fails(1, "missing.json");
    scratch
        .run(&["turns", "--record", "no/such/folder.json"], "")
        .fails(1, "cannot write");
}

#[test]
fn a_file_past_its_limit_is_refused() {
    let scratch = Scratch::new();
    scratch.write("home/levels/.keep", "");
    let sparse = |name, bytes: u64| {
        fs::File::create(scratch.path(name))
            .unwrap()
            .set_len(bytes + 1)
            .unwrap()
    };
    sparse("big.json", 256 << 20);
    scratch
        .run(&["replay", "--check", "big.json"], "")
        .fails(1, "limit of 256 MiB");
    sparse("big.txt", 1 << 20);
    scratch
        .run(&["levels", "big.txt"], "")
        .fails(1, "limit of 1 MiB");
    sparse("home/settings.toml", 1 << 20);
    scratch.run(&["turns"], "").fails(1, "limit of 1 MiB");
}

#[test]
fn own_levels_are_listed_found_by_name_and_never_reach_the_terminal_raw() {
    let scratch = Scratch::new();
    scratch.write(
        "home/levels/Mine.nsnake",
        "name = \x1b[2JEvil\nstart\n#####\n# @ #\n#   #\n#####\nend\n",
    );
    scratch.write("home/levels/broken.txt", "*****\n*H ?*\n*   *\n*****\n");
    let run = scratch.run(&["levels"], "");
    assert!(
        run.err.contains("broken.txt, line 2, column 4"),
        "{}",
        run.err
    );
    let list = run.ok();
    assert!(
        list.contains("pillars")
            && list.contains("Mine")
            && list.contains("Evil")
            && !list.contains('\x1b')
    );
    assert_eq!(scratch.run(&["levels", "mine"], "").ok().lines().count(), 4);
    scratch
        .run(&["turns", "--level", "broken"], "")
        .fails(1, "broken.txt, line 2, column 4");
}

/// The files in tests/fixtures never change.
#[test]
fn files_of_format_1_still_open() {
    let scratch = Scratch::new();
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1");
    copy_folder(&home, &scratch.path("home"));
    for (name, result) in [
        ("won.json", "won, score 35, 363 moves\n"),
        ("rival.json", "died, score 7 to 8, 44 moves\n"),
        ("level.json", "unfinished, score 1, 324 moves\n"),
        ("obstacles.json", "died, score 18, 239 moves\n"),
    ] {
        assert_eq!(
            scratch
                .run(&["replay", "--check", &format!("home/{name}")], "")
                .ok(),
            result,
            "{name}"
        );
    }
    // A new score joins the stored table, and the stored settings choose the language.
    assert!(score(&scratch, 9).ok().contains("得分 9"));
    let listed = scratch.run(&["scores", "--lang", "en"], "").ok();
    assert!(
        listed.contains("1.  Score 9 ") && listed.contains("2.  Score 4 "),
        "{listed}"
    );
    assert!(
        scratch
            .run(&["levels", "--json"], "")
            .ok()
            .contains("\"name\":\"yard\"")
    );
    #[cfg(unix)]
    scratch.terminal("").expect("已暂停").expect("得分 3");
}

#[test]
fn files_of_format_2_still_open() {
    let scratch = Scratch::new();
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-2");
    copy_folder(&home, &scratch.path("home"));
    let race = scratch.run(&["replay", "--check", "home/race.json"], "");
    assert_eq!(race.ok(), "won, score 7 to 1 to 2, 39 moves\n");
    let listed = scratch.run(&["scores", "--lang", "en"], "").ok();
    assert!(listed.contains("Daily 2027-01-08"), "{listed}");
    assert_eq!(listed.matches("1.  Score 3 ").count(), 2, "{listed}");
    let journey = scratch.run(&["journey", "--json"], "").ok();
    assert_eq!(journey.matches("\"stars\":3").count(), 1, "{journey}");
    #[cfg(unix)]
    scratch.terminal("").expect("已暂停").expect("得分 3");
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

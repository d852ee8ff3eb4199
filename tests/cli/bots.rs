//! The bot protocol: `snake pilot` as a bot, and bots that misbehave.

use crate::{
    bench::figures,
    support::{SNAKE, Scratch},
};

#[test]
fn the_pilot_answers_any_position_game_after_game() {
    let input = "game 9 9 kill\nobstacles 1 5 0\nfood 1 6 0\nrival 0\nyou 2 4 0 3 0\n\
                 food 1 0 8\nrival 1 7 8\nyou 1 8 8\nend died 2\n\
                 game 2 2 kill\nobstacles 0\nfood 1 0 1\nrival 0\nyou 3 1 1 1 0 0 0\n";
    assert_eq!(
        Scratch::new()
            .run(&["pilot", "--pilot", "greedy"], input)
            .ok(),
        "s\nw\na\n"
    );
}

#[test]
fn the_pilot_names_the_line_that_it_cannot_understand() {
    let run = |input: &str| Scratch::new().run(&["pilot"], input);
    run("game 9 9 kill\nfood 1 9 0\n")
        .fails(1, "line 2 of the input: the cell 9 0 is off the 9x9 board");
    run("\x1b[2Jhello\n").fails(1, r"\u{1b}[2Jhello");
    run(&"0 ".repeat(1 << 20)).fails(1, "1 MiB");
    assert_eq!(run("").ok(), "");
}

#[test]
fn a_pilot_plays_the_same_games_through_the_protocol() {
    let scratch = Scratch::new();
    let bot = shell_words::quote(&format!("\"{SNAKE}\" pilot --effort fast")).into_owned();
    for rules in [
        "--size 6",
        "--size 5x4 --walls wrap --food 3",
        "--size 7 --obstacles 4",
        "--size 7 --rival greedy",
    ] {
        let flags = format!(
            "{rules} --seed 1 --games 6 --effort fast --time-limit 60 --bot {bot} --pilot smart"
        );
        let mut report = figures(&scratch, &flags);
        let players = report["players"].as_array_mut().unwrap();
        assert_eq!(
            players[1]["player"], "smart (fast)",
            "they keep the order typed"
        );
        for player in players.iter_mut() {
            player.as_object_mut().unwrap().retain(|key, _| {
                !["player", "seconds", "slowest_seconds", "watch"].contains(&key.as_str())
            });
        }
        assert_eq!(players[0], players[1], "{rules}");
    }
}

#[cfg(unix)]
mod shell_scripts {
    use std::{
        fs::{self, File},
        io::Read,
        process::Command,
    };

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::{bench::bench, support::Run};

    /// A bot that runs `action` for each question.
    fn on_cue(action: &str) -> String {
        format!("while read -r word rest; do if [ $word = you ]; then {action}; fi; done")
    }

    /// The time limit is generous unless `flags` sets one.
    fn play(scratch: &Scratch, bot: &str, flags: &str) -> Run {
        let time_limit = if flags.contains("--time-limit") {
            ""
        } else {
            "--time-limit 60"
        };
        scratch.write("bot.sh", bot);
        bench(
            scratch,
            &format!("--seed 1 --jobs 1 --bot '. ./bot.sh' {time_limit} {flags}"),
        )
    }

    /// What a bot that always gives this answer is sent in one game.
    fn heard(answer: &str, flags: &str) -> Vec<String> {
        let scratch = Scratch::new();
        play(
            &scratch,
            &format!("tee heard | {}", on_cue(&format!("printf '{answer}'"))),
            flags,
        )
        .ok();
        fs::read_to_string(scratch.path("heard"))
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect()
    }

    #[test]
    fn a_bot_hears_the_game_each_question_and_the_end() {
        let mut lines = heard(r"ww\n", "--size 5 --length 2 --games 1");
        lines.retain(|line| !line.starts_with("food 1 "));
        let questions = ["rival 0", "you 2 1 2 0 2", "rival 0", "you 2 1 0 1 1"];
        assert_eq!(
            lines,
            [
                &["game 5 5 kill", "obstacles 0"][..],
                &questions,
                &["end died 3"]
            ]
            .concat()
        );
    }

    #[test]
    fn a_route_stops_at_a_meal_at_a_stall_and_against_a_rival() {
        let heads = |lines: &[String]| {
            Vec::from_iter(lines.iter().filter(|line| line.starts_with("you")).cloned())
        };
        let full_of_food = heard(r"ddd\n", "--size 4 --length 2 --food 99 --games 1");
        assert_eq!(
            heads(&full_of_food),
            [
                "you 2 1 2 0 2",
                "you 3 2 2 1 2 0 2",
                "you 4 3 2 2 2 1 2 0 2"
            ]
        );

        let blocked = heard(
            &format!(r"{}\n", "w".repeat(99)),
            "--size 2 --length 2 --walls block --preset classic --games 1",
        );
        assert_eq!(
            (heads(&blocked).len(), blocked.last().unwrap().as_str()),
            (1, "end stalled 40")
        );

        let race = heard(r"wwww\n", "--size 7 --length 2 --rival greedy --games 1");
        assert_eq!(
            (heads(&race).len(), race.last().unwrap().as_str()),
            (3, "end died 3")
        );
    }

    #[test]
    fn case_blanks_and_line_ends_do_not_matter_in_an_answer() {
        let flags = "--size 9 --games 3";
        for answer in [r"WD\r\n", r" w\td \n", r"\nwd\n\n", r"\357\273\277wd\n"] {
            assert_eq!(heard(answer, flags), heard(r"wd\n", flags), "{answer}");
        }
    }

    #[test]
    fn each_fault_is_named() {
        let cases = [
            ("./absent".into(), "was not found"),
            ("./bot.sh".into(), "cannot be run"),
            ("true".into(), "exited without answering: it must"),
            (
                "echo oops >&2; exit 3".into(),
                "(exit status: 3): find and fix what makes it fail\n  Its standard error ended with:\n    oops",
            ),
            ("kill -s KILL $$".into(), "SIGKILL"),
            ("exec >&-; sleep 60".into(), "closed its standard output"),
            (
                on_cue(r"printf '\033[2Jup\n'"),
                r#"answered "\u{1b}[2Jup", which is not a route"#,
            ),
            (
                on_cue(r"printf 'w\ndone\n'"),
                "more than one line for one question, the second being \"done\"",
            ),
            (
                on_cue("echo w; read -r a; read -r b; exit"),
                "seed 1, move 2: the bot",
            ),
            ("yes w".into(), "answered before it had read the question"),
            (r"yes w | tr -d '\n'".into(), "limit of 1 MiB"),
            ("yes ''".into(), "empty line"),
        ];
        for (bot, cause) in cases {
            play(&Scratch::new(), &bot, "--length 2").faults(cause);
        }
        // The first question is larger than a pipe.
        play(&Scratch::new(), "exit 3", "--size 256 --length 60000").faults("exit status: 3");
    }

    #[test]
    fn each_way_of_being_late_is_named() {
        let cases = [
            ("cat >/dev/null".into(), "", " s: flush"),
            (
                "read -r game; sleep 60".into(),
                "--size 256 --length 60000",
                "did not read its input",
            ),
            (
                on_cue("echo w; cat >/dev/null"),
                "--length 2",
                "though it did before: look for an endless loop",
            ),
            (on_cue("printf w"), "", "wrote \"w\" and no end of line"),
            (on_cue("echo"), "", "empty line"),
            ("sleep 60 & exit 3".into(), "", "exit status: 3"),
        ];
        std::thread::scope(|scope| {
            for (bot, flags, cause) in &cases {
                scope.spawn(move || {
                    play(
                        &Scratch::new(),
                        bot,
                        &format!("--time-limit 1 --games 1 {flags}"),
                    )
                    .faults(cause)
                });
            }
        });
    }

    #[test]
    fn a_broken_bot_leaves_the_others_their_results() {
        let run = play(&Scratch::new(), "exit 3", "--pilot cycle --size 4");
        assert!(run.out.contains("\ncycle       100 "), "{}", run.out);
        run.faults("exit status: 3");
    }

    #[test]
    fn standard_error_is_drained_and_its_end_shown_as_text() {
        let bot = format!(
            r"yes | head -n 500000 >&2; {}; printf '\033[2Jbye' >&2",
            on_cue("echo w")
        );
        let run = play(&Scratch::new(), &bot, "--games 2");
        assert!(
            run.err.contains("    y\n    ?[2Jbye\n") && run.err.contains("2>>debug.log"),
            "{}",
            run.err
        );
        assert!(
            run.ok()
                .contains("snake watch --seed 1 --bot '. ./bot.sh' --time-limit 60")
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn not_even_a_zombie_is_left() {
        for ending in ["exit 3", "kill -s TERM $PPID; sleep 600"] {
            let scratch = Scratch::new();
            play(
                &scratch,
                &format!("read -r game; sleep 600 >&- & echo $! >pid; {ending}"),
                "",
            );
            let pid = fs::read_to_string(scratch.path("pid")).unwrap();
            assert!(
                !fs::exists(format!("/proc/{}", pid.trim())).unwrap(),
                "{ending}"
            );
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_descendant_in_a_group_of_its_own_is_killed_too() {
        let scratch = Scratch::new();
        play(
            &scratch,
            "timeout 600 sh -c 'echo $$ >pid; echo nonsense; exec sleep 600' & wait",
            "",
        )
        .faults("nonsense");
        let pid = fs::read_to_string(scratch.path("pid")).unwrap();
        assert!(!fs::exists(format!("/proc/{}", pid.trim())).unwrap());
    }

    #[test]
    fn no_descendant_is_left_however_the_benchmark_ends() {
        let waits = "sleep 600".to_owned();
        let endings = [
            (on_cue("echo w"), None),
            (on_cue("echo nonsense"), None),
            (waits.clone(), Some(Signal::INT)),
            (waits.clone(), Some(Signal::TERM)),
            (waits, Some(Signal::KILL)),
        ];
        for (bot, signal) in endings {
            let scratch = Scratch::new();
            assert!(
                Command::new("mkfifo")
                    .arg(scratch.path("alive"))
                    .status()
                    .unwrap()
                    .success()
            );
            // A grandchild holds the named pipe open for as long as it lives.
            let bot = format!(
                "read -r game; trap '' INT TERM HUP; exec 3>alive; (sleep 600 &); echo >&3; {bot}"
            );
            let flags = [
                "bench",
                "--games",
                "1",
                "--time-limit",
                "600",
                "--bot",
                &bot,
            ];
            let mut snake = scratch.command(&flags).spawn().unwrap();
            let mut alive = File::open(scratch.path("alive")).unwrap();
            alive.read_exact(&mut [0]).unwrap();
            if let Some(signal) = signal {
                kill_process(Pid::from_child(&snake), signal).unwrap();
            }
            let (report, ended) = std::sync::mpsc::channel();
            std::thread::spawn(move || report.send(alive.read(&mut [0]).unwrap()));
            assert_eq!(
                ended.recv_timeout(std::time::Duration::from_secs(60)),
                Ok(0),
                "{bot} {signal:?}"
            );
            snake.wait().unwrap();
        }
    }
}

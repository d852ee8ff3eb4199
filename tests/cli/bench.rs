//! `snake bench` with the built-in pilots.

use serde_json::{Value, json};

use crate::support::{Run, Scratch};

pub fn bench(scratch: &Scratch, flags: &str) -> Run {
    let flags = shell_words::split(flags).unwrap();
    scratch.run(
        &Vec::from_iter(
            ["bench"]
                .into_iter()
                .chain(flags.iter().map(String::as_str)),
        ),
        "",
    )
}

/// The JSON report without its time, which differs from run to run.
#[track_caller]
pub fn figures(scratch: &Scratch, flags: &str) -> Value {
    let mut report: Value =
        serde_json::from_str(&bench(scratch, &format!("--json {flags}")).ok()).unwrap();
    assert!(
        report
            .as_object_mut()
            .unwrap()
            .remove("seconds")
            .unwrap()
            .is_f64()
    );
    report
}

#[test]
fn the_smart_pilot_is_the_default_and_fills_the_board_from_one_cell() {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", "length = 9");
    let report = figures(&scratch, "--size 6 --games 5");
    let outcome = json!([
        report["player"],
        report["games"],
        report["won"],
        report["died"],
        report["stalled"]
    ]);
    assert_eq!(outcome, json!(["smart", 5, 5, 0, 0]));
    assert_eq!(
        (&report["mean_score"], &report["lost_seeds"]),
        (&json!(35.0), &json!([]))
    );
    assert_eq!(
        figures(
            &scratch,
            &format!("--size 6 --games 5 --seed {}", report["seed"])
        ),
        report
    );
}

#[test]
fn results_do_not_depend_on_the_jobs() {
    let scratch = Scratch::new();
    for flags in [
        "--size 6",
        "--size 3x4 --pilot greedy",
        "--size 6 --pilot greedy --rival smart",
    ] {
        let [one, many] = [1, 7].map(|jobs| {
            figures(
                &scratch,
                &format!("{flags} --seed 3 --games 21 --jobs {jobs}"),
            )
        });
        assert_eq!(one, many);
    }
}

#[test]
fn a_series_is_its_games_played_one_by_one() {
    let scratch = Scratch::new();
    let play = |seed, games| {
        figures(
            &scratch,
            &format!("--size 3x4 --pilot greedy --seed {seed} --games {games}"),
        )
    };
    let (mut moves, mut lost_seeds) = (Vec::new(), Vec::new());
    for seed in 10..40 {
        match play(seed, 1)["mean_moves"].as_f64() {
            Some(count) => moves.push(count),
            None => lost_seeds.push(seed),
        }
    }
    assert!(moves.len() > 1 && !lost_seeds.is_empty());
    let series = play(10, 30);
    assert_eq!(
        (&series["won"], &series["lost_seeds"]),
        (&json!(moves.len()), &json!(lost_seeds))
    );
    assert_eq!(
        series["mean_moves"],
        moves.iter().sum::<f64>() / moves.len() as f64
    );
    assert_eq!(
        series["quantiles"]["max"].as_f64(),
        moves.into_iter().reduce(f64::max)
    );
}

#[test]
fn seeds_go_on_past_the_largest() {
    let report = figures(
        &Scratch::new(),
        &format!("--pilot greedy --games 3 --seed {}", u64::MAX),
    );
    assert_eq!(
        (&report["lost_seeds"], &report["mean_moves"]),
        (&json!([u64::MAX, 0, 1]), &Value::Null)
    );
}

#[test]
fn several_players_share_a_table_and_the_seeds() {
    let scratch = Scratch::new();
    let rules = "--size 10 --walls wrap --speed-up --seed 5 --games 7";
    let run = bench(&scratch, &format!("{rules} --pilot greedy --pilot cycle"));
    assert_eq!(run.err, "", "there is no progress bar on a pipe");
    let out = run.ok();
    let lines = Vec::from_iter(out.lines());
    let start_of = |line: usize| Vec::from_iter(lines[line].split_whitespace().take(5)).join(" ");
    let cycle = figures(&scratch, &format!("{rules} --pilot cycle"));
    assert_eq!(
        lines[0],
        "7 games on 10x10, walls wrap, speed-up, seeds 5 to 11"
    );
    assert_eq!(
        [start_of(2), start_of(4)],
        ["Player Won Died Stalled Moves", "greedy 0 7 0 -"]
    );
    assert_eq!(
        start_of(3),
        format!("cycle 7 0 0 {:.1}", cycle["mean_moves"].as_f64().unwrap())
    );
    assert_eq!(lines[10], "greedy lost seeds 5, 6, 7, 8, 9 and 2 more");
    assert_eq!(
        lines[11],
        "  To see why: snake watch --seed 5 --speed-up --size 10 --walls wrap --pilot greedy"
    );

    let both = figures(&scratch, &format!("{rules} --pilot greedy --pilot cycle"));
    assert_eq!(
        (&both["player"], &both["died"]),
        (&json!("greedy"), &json!(7))
    );
    assert_eq!(both["players"][1]["mean_moves"], cycle["mean_moves"]);
}

#[test]
fn a_pilot_against_itself_wins_as_often_as_it_loses() {
    let report = figures(
        &Scratch::new(),
        "--size 8 --pilot greedy --rival greedy --seed 1 --games 60",
    );
    let [wins, draws, losses] =
        ["wins", "draws", "losses"].map(|key| report[key].as_u64().unwrap());
    assert!(wins > 0 && draws > 0);
    assert_eq!((wins, wins + draws + losses), (losses, 60));
}

#[test]
fn a_wrong_call_names_the_fix() {
    let cases = [
        ("--rival human", "--rival greedy"),
        ("--games 0", "from 1 to 10000000"),
        ("--jobs 9999", "from 1 to 256"),
        ("--time-limit nan", "from 0.001"),
        ("--time-limit -1", "from 0.001"),
        ("--bot ' '", "such as ./bot"),
        ("--pilot clever", "smart, greedy, cycle"),
        ("--size 3 --length 9", "from 1 to 8"),
    ];
    for (flags, fix) in cases {
        bench(&Scratch::new(), flags).fails(2, fix);
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_progress_and_then_only_the_report() {
    let scratch = Scratch::new();
    let variables = [("BOT", "sh bot.sh"), ("SNAKE", crate::support::SNAKE)];
    scratch.write(
        "bot.sh",
        r#"until [ -e go ]; do sleep 0.05; done; exec "$SNAKE" pilot"#,
    );
    let mut pty = scratch.terminal_with(
        &variables,
        "bench --size 4 --games 3 --time-limit 60 --bot $BOT",
    );
    pty.expect("] 0/3 games");
    scratch.write("go", "");
    assert!(
        pty.expect("Player").text().starts_with("3 games on 4x4"),
        "{}",
        pty.text()
    );
}

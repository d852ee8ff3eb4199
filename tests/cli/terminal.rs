//! The real-time game, with a test for each trouble that players have with other Snake games.

use std::{collections::HashSet, thread, time::Duration};

use rustix::process::Signal;
use unicode_width::UnicodeWidthStr;

use crate::{pty::Pty, support::Scratch};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
/// The snake can run for ever.
const ENDLESS: &str = "--theme ascii --walls wrap --seed 1";

/// Starts a game and waits until the snake has moved to the right.
fn running(scratch: &Scratch, args: &str) -> Pty {
    let mut pty = scratch.terminal(args);
    let start = pty.expect("Press an arrow key").expect("H>").find("H>");
    pty.send(RIGHT).expect("pause").until("a move", |pty| {
        pty.find("H>").is_some_and(|at| Some(at) != start)
    });
    pty
}

/// The ways that the last game went, without their counts.
fn course(scratch: &Scratch) -> String {
    let mut letters: Vec<_> = scratch.json("home/last.json")["moves"][0]
        .as_str()
        .unwrap()
        .chars()
        .collect();
    letters.retain(char::is_ascii_alphabetic);
    letters.dedup();
    letters.into_iter().collect()
}

#[test]
fn the_default_game_fits_80x24_with_its_figures_and_keys() {
    let scratch = Scratch::new();
    let rows = scratch
        .terminal_with(&[("NO_COLOR", "1")], "")
        .expect("q quit")
        .rows();
    assert!(
        rows[0].contains("Score 0") && rows[0].contains("Length 3"),
        "{rows:#?}"
    );
    assert!(
        rows[1..23].iter().all(|row| row.trim().width() == 44),
        "{rows:#?}"
    );
    assert!(rows[23].contains("Press an arrow key") && rows[23].contains("Esc menu"));
}

#[test]
fn arrows_wasd_and_hjkl_steer_in_either_case() {
    for keys in [
        [UP, LEFT, DOWN],
        ["w", "a", "s"],
        ["W", "A", "S"],
        ["k", "h", "j"],
        ["K", "H", "J"],
    ] {
        let scratch = Scratch::new();
        scratch
            .terminal("--size 4 --length 2 --speed 5")
            .expect("quit")
            .send(&keys.concat())
            .expect("Game over")
            .quit();
        assert_eq!(course(&scratch), "was");
    }
}

#[test]
fn two_quick_turns_are_both_made() {
    let scratch = Scratch::new();
    running(&scratch, "--theme ascii --size 20x4 --speed 5 --seed 1")
        .send("wa")
        .expect("hit the wall")
        .quit();
    assert_eq!(course(&scratch), "dwa");
}

#[test]
fn a_held_key_neither_hurries_the_snake_nor_delays_the_next_turn() {
    let scratch = Scratch::new();
    let mut pty = running(&scratch, "--theme ascii --size 30x2 --speed 2 --seed 1");
    pty.send(&"d".repeat(200))
        .send("s")
        .expect("hit the wall")
        .quit();
    assert_eq!(course(&scratch), "ds");
    assert!(
        scratch.json("home/last.json")["result"]["moves"]
            .as_u64()
            .unwrap()
            < 10
    );
}

#[test]
fn the_head_shows_a_queued_turn_before_the_move() {
    let scratch = Scratch::new();
    let mut pty = running(&scratch, &format!("{ENDLESS} --speed 1"));
    let row = pty.find("H>").unwrap().1;
    assert_eq!(pty.send(UP).expect("H^").find("H^").unwrap().1, row);
}

#[test]
fn cells_are_as_large_as_the_terminal_allows() {
    let scratch = Scratch::new();
    for (size, columns, rows) in [
        ("5", 42, 21),
        ("9", 44, 22),
        ("10", 24, 12),
        ("30", 32, 16),
        ("78x21", 80, 12),
    ] {
        let mut pty = scratch.terminal(&format!("--size {size}"));
        let screen = pty.expect("quit").screen();
        let is_painted = |x, y| {
            screen
                .cell(y, x)
                .is_some_and(|c| c.bgcolor() != vt100::Color::Default || c.contents() == "▀")
        };
        let painted = (0..24)
            .flat_map(|y| (0..80).map(move |x| (x, y)))
            .filter(|&(x, y)| is_painted(x, y));
        let (xs, ys): (HashSet<_>, HashSet<_>) = painted.unzip();
        assert_eq!((xs.len(), ys.len()), (columns, rows), "{size}");
    }
}

#[test]
fn play_waits_for_a_key_after_every_kind_of_break() {
    let breaks: [fn(&mut Pty) -> &mut Pty; 6] = [
        |pty| pty.send(" "),
        |pty| pty.send("\x1b[O"),
        // No shell could wake it here, so these stop it only for a moment.
        |pty| pty.send("\x1a"),
        |pty| pty.signal(Signal::TSTP),
        |pty| pty.signal(Signal::STOP).settle().signal(Signal::CONT),
        |pty| {
            pty.resize(40, 8)
                .expect("needs a terminal of")
                .resize(80, 24)
        },
    ];
    for interrupt in breaks {
        let scratch = Scratch::new();
        let mut pty = running(&scratch, ENDLESS);
        interrupt(&mut pty).expect("Paused").settle();
        assert_eq!(
            pty.read(Duration::from_millis(200)),
            None,
            "a paused game wrote something"
        );
        pty.send(DOWN)
            .expect("Hv")
            .until("no banner", |pty| pty.find("Paused").is_none())
            .quit();
    }
}

#[test]
fn a_board_that_does_not_fit_says_what_it_needs_and_never_moves() {
    let scratch = Scratch::new();
    scratch
        .terminal("--size 100 --record game.json")
        .expect("a terminal of 102x52")
        .send("d")
        .settle()
        .quit();
    assert_eq!(scratch.json("game.json")["result"]["moves"], 0);
}

#[test]
fn without_colour_every_piece_has_a_shape_of_its_own() {
    let scratch = Scratch::new();
    for (theme, shapes) in [
        ("garden", [":►", "────", "●", "▒▒", "◄:", "◄:═══"]),
        ("outline", ["[>", "[]", "<>", "░░", "<)", "()"]),
        ("ascii", ["H>", "X-", "$", "* *", "R<", "Y-"]),
        ("console", ["H>", "X-", "$", "##", "R<", "Y-"]),
    ] {
        let mut pty = scratch.terminal_with(
            &[("NO_COLOR", "1")],
            &format!("--rival human --theme {theme}"),
        );
        shapes.into_iter().for_each(|shape| _ = pty.expect(shape));
        assert!(
            !String::from_utf8_lossy(&pty.bytes).contains("8;5;"),
            "{theme} used colour"
        );
    }
}

#[test]
fn a_body_beside_itself_shows_its_path() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal_with(&[("NO_COLOR", "1")], "--size 4 --length 9 --seed 1");
    pty.expect("▒▒──────╮ ▒▒").expect("╭───╯ ▒▒").expect("╰─:►");
}

#[test]
fn every_twist_has_a_shape_of_its_own_and_eight_snakes_fit_the_figures() {
    let scratch = Scratch::new();
    let rivals = "--rival easy ".repeat(7);
    let args = format!("--twist portals,poison,key --goal 9 --seed 1 {rivals}");
    let mut pty = scratch.terminal_with(&[("NO_COLOR", "1")], &args);
    for shape in ["@1", "!!", "o╖", "[]", "You 0/9", "%% 0"] {
        pty.expect(shape);
    }
    scratch
        .terminal_with(&[("NO_COLOR", "1")], "--twist dark")
        .expect("::::::");
}

#[test]
fn pastes_chords_and_replies_are_no_keys_and_one_ctrl_c_ends_any_of_them() {
    let paste = format!("\x1b[200~{}", "rq ".repeat(1000));
    for noise in [
        "\x1br",
        "\x1b]11;rgb:0/0/0\x07",
        &paste,
        &format!("{paste}\x1b[201~"),
    ] {
        let scratch = Scratch::new();
        let mut pty = running(&scratch, ENDLESS);
        assert_eq!(pty.send(noise).send("\x03").exit(), 0);
        assert!(pty.text().contains("Your game is saved"), "{}", pty.text());
        assert_eq!(scratch.files("home/given-up").len(), 0);
    }
}

#[test]
fn ctrl_z_stops_the_script_that_started_the_game_too() {
    let scratch = Scratch::new();
    let script = r#"set -m; sh -c '"$SNAKE"; echo over'; echo stopped; sleep 1; fg"#;
    let mut pty = scratch.terminal_running(scratch.shell(script));
    pty.expect("quit")
        .send("\x1a")
        .expect("stopped")
        .until("the shell's screen", Pty::is_restored);
    pty.expect("Press an arrow key").quit();
    pty.expect("over");
}

#[test]
fn sigterm_saves_and_exits_while_the_terminals_output_is_stopped() {
    let scratch = Scratch::new();
    let mut pty = running(&scratch, &format!("{ENDLESS} --speed 60"));
    let terminal = pty.stop_output();
    thread::sleep(Duration::from_millis(200));
    assert_eq!(pty.signal(Signal::TERM).wait(), 0);
    assert_eq!(scratch.files("home/unfinished").len(), 1);
    drop(terminal);
}

#[test]
fn letters_of_another_script_get_a_hint() {
    Scratch::new()
        .terminal("")
        .expect("quit")
        .send("ц")
        .expect("Latin letters");
}

#[test]
fn steering_keys_do_not_skip_the_game_over_screen_and_one_key_restarts() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("--theme ascii --size 6 --speed 50");
    pty.expect("quit")
        .send(UP)
        .expect("You hit the wall.")
        .expect("@@");
    pty.send(&[UP, LEFT, "wasd"].concat());
    thread::sleep(Duration::from_millis(500));
    assert!(pty.send(DOWN).settle().text().contains("Game over"));
    pty.send("r").expect("Press an arrow key");
}

#[test]
fn the_terminal_is_restored_on_every_way_out() {
    let ways_out: [fn(&mut Pty) -> &mut Pty; 5] = [
        |pty| pty.send("q"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::TERM),
        // Half an escape sequence leaves the reader waiting.
        |pty| pty.send("\x1b[").signal(Signal::TERM),
    ];
    for leave in ways_out {
        let scratch = Scratch::new();
        let mut pty = running(&scratch, ENDLESS);
        assert!(!pty.is_restored());
        assert_eq!(leave(&mut pty).exit(), 0);
        assert!(
            pty.is_restored() && pty.text().contains("Your game is saved"),
            "{}",
            pty.text()
        );
    }
}

#[test]
fn a_game_that_was_sent_to_the_background_still_restores_the_terminal() {
    let scratch = Scratch::new();
    // The script stands in for a shell that edits its command line with modes of its own.
    let script = "set -m; \"$SNAKE\"; modes=$(stty -g); stty -echo -icanon; bg; sleep 0.3; stty \"$modes\"; echo back; fg";
    let mut pty = scratch.terminal_running(scratch.shell(script));
    pty.expect("quit")
        .send("\x1a")
        .until("the game again", |pty| {
            String::from_utf8_lossy(&pty.bytes)
                .split_once("back")
                .is_some_and(|(_, after)| after.contains("quit"))
        });
    pty.quit();
    assert!(pty.is_restored());
    assert!(
        usize::from(pty.screen().cursor_position().0) > pty.find("back").unwrap().1,
        "the prompt would cover old lines"
    );
}

#[test]
fn a_game_whose_terminal_closes_saves_and_exits_with_or_without_sighup() {
    for controlling in ["yes", "no"] {
        let scratch = Scratch::new();
        let mut pty = scratch.terminal_with(&[("CONTROLLING_TTY", controlling)], ENDLESS);
        assert_eq!(
            pty.expect("quit")
                .send(RIGHT)
                .expect("pause")
                .hang_up()
                .exit(),
            0
        );
        scratch.terminal("").expect("unfinished game");
    }
}

#[test]
fn glyphs_suit_the_locale_on_every_screen() {
    type IsFit = fn(&str) -> bool;
    let locales: [(&str, &str, IsFit); 4] = [
        ("zh_CN.UTF-8", "退出", |row| {
            row.width() == row.width_cjk()
        }),
        ("ja_JP.utf8", "quit", |row| row.width() == row.width_cjk()),
        ("C", "quit", str::is_ascii),
        ("zh_CN.GBK", "quit", str::is_ascii),
    ];
    for (locale, last_word, is_fit) in locales {
        for args in [
            "--rival human --obstacles 9",
            "--size 30",
            "--theme outline",
            "--size 60x20",
        ] {
            let scratch = Scratch::new();
            let mut pty = scratch.terminal_with(&[("LANG", locale)], &format!("{args} --speed 60"));
            pty.expect(last_word)
                .send("w \x1b")
                .until("the menu", |pty| pty.text().contains("0/108"))
                .quit();
            let written = String::from_utf8(pty.bytes.clone()).unwrap();
            assert!(
                written.split('\x1b').all(is_fit),
                "{locale} {args}: {written:?}"
            );
        }
    }
}

#[test]
fn keys_can_be_rebound_and_the_arrows_still_work() {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", "[keys]\nup = \"z\"\nleft = \"q\"\n");
    let mut pty = scratch.terminal("--size 4 --length 2 --speed 5");
    pty.expect("Ctrl-C quit")
        .send(&["wzq", DOWN].concat())
        .expect("Game over")
        .send("\x03")
        .exit();
    assert_eq!(course(&scratch), "was");
}

#[test]
fn an_ordinary_tick_is_under_100_bytes() {
    for args in [
        "--size 20",
        "--size 20 --length 150",
        "--size 40x38 --length 500",
    ] {
        let scratch = Scratch::new();
        let mut pty = scratch.terminal(&format!(
            "{args} --walls wrap --seed 2 --speed 20 --record game.json"
        ));
        pty.expect("quit").send(DOWN).expect("pause");
        let start = pty.bytes.len();
        (0..8).for_each(|_| _ = pty.read(Duration::from_secs(60)));
        let written = pty.bytes.len() - start;
        pty.quit();
        let moves = scratch.json("game.json")["result"]["moves"]
            .as_u64()
            .unwrap() as usize;
        assert!(
            written <= 100 * (moves - 1),
            "{args}: {written} bytes for {moves} moves"
        );
    }
}

#[test]
fn the_menu_reaches_rules_levels_themes_and_the_language() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("");
    pty.choose(&["Settings", "English"])
        .expect("中文")
        .send("a")
        .click("garden")
        .send("aa")
        .expect("ascii");
    pty.click("Back")
        .click("Rules")
        .click("Walls")
        .click("Walls")
        .expect("wrap");
    pty.click("Level")
        .click("pillars")
        .expect("Press an arrow key")
        .expect("H");
    pty.send("d").expect("pause").quit();
    let rules = &scratch.json("home/last.json")["rules"];
    assert_eq!(
        (rules["walls"].as_str(), rules["level"]["name"].as_str()),
        (Some("wrap"), Some("pillars"))
    );
}

#[test]
fn two_people_see_both_scores_and_who_won() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("--rival human --speed 30");
    pty.expect("Player one: WASD")
        .send("w")
        .expect("Player two wins")
        .expect("Player one hit the wall.")
        .expect("Player two 0");
}

#[test]
fn a_computer_rival_outlives_a_player_who_runs_into_the_wall() {
    for rival in ["greedy", "smart"] {
        Scratch::new()
            .terminal(&format!("--rival {rival} --speed 30 --seed 1"))
            .expect("quit")
            .send("w")
            .expect("Rival wins");
    }
}

#[test]
fn turn_mode_redraws_in_place_at_a_terminal() {
    let scratch = Scratch::new();
    let mut pty = scratch.terminal("turns --seed 1");
    pty.expect("then Enter")
        .send("ss\n")
        .expect("Moves 2")
        .send("w\n")
        .expect("neck");
    assert_eq!(pty.text().matches('H').count(), 1);
}

#[test]
fn no_stage_hides_the_snake_under_its_card_at_80x24() {
    let scratch = Scratch::new();
    let listed = scratch.run(&["journey", "--json"], "").ok();
    let stages: Vec<serde_json::Value> = serde_json::from_str(&listed).unwrap();
    for stage in stages {
        let name = stage["name"].as_str().unwrap();
        let mut pty = scratch.terminal(&format!("--theme ascii --stage {name}"));
        let text = pty.expect("q quit").text();
        let heads = ["H>", "<H", "H^", "Hv"];
        assert!(heads.iter().any(|head| text.contains(head)), "{text}");
        pty.quit();
    }
}

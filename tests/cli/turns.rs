//! Turn mode through pipes.

use std::io::Write;

use crate::support::Scratch;

const FIRST_BOARD: &str = "\
***********
*XXXXH    *
*         *
*         *
*         *
*         *
*         *
*         *
*         *
*         *
***********
";

fn turns(flags: &[&str], input: &str) -> String {
    Scratch::new()
        .run(&[&["turns", "--seed", "1"], flags].concat(), input)
        .ok()
}

#[test]
fn the_first_board_is_the_classic_one() {
    let out = turns(&[], "");
    assert_eq!(out.matches('$').count(), 1);
    assert_eq!(
        out.replace('$', " "),
        format!("{FIRST_BOARD}Score 0  Length 5  Moves 0\n")
    );
}

#[test]
fn case_blanks_and_line_ends_make_no_difference() {
    assert_eq!(turns(&[], "S d\r\n\r\n\tD"), turns(&[], "s\nd\nd\n"));
    assert!(turns(&[], "sdd").ends_with("Moves 3\n"));
}

#[test]
fn q_quits_at_once() {
    assert_eq!(turns(&[], "sQss"), turns(&[], "s"));
}

#[test]
fn a_reversal_or_a_stray_letter_moves_nothing_and_gets_a_hint() {
    for (typed, hint) in [
        ("a", "neck"),
        ("z", "w (up)"),
        ("蛇", "w (up)"),
        ("\x1b", "w (up)"),
    ] {
        let run = Scratch::new().run(&["turns", "--seed", "1"], typed);
        assert!(
            run.err.contains(hint) && run.err.lines().count() == 1,
            "{}",
            run.err
        );
        assert_eq!(run.ok(), turns(&[], ""));
    }
}

#[test]
fn a_fatal_move_prints_the_score_in_place_of_a_board() {
    let ending = "Game over\nYou hit the wall.\nScore 0  Length 5  Moves 1\n";
    assert_eq!(turns(&[], "wdd"), turns(&[], "") + ending);
    assert!(turns(&[], "saw").contains("You ran into yourself."));
    assert!(turns(&["--lang", "zh"], "w").contains("游戏结束\n你撞到了墙。"));
}

#[test]
fn a_full_board_wins() {
    assert!(turns(&["--size", "2"], "sawdsawd").contains("You win!"));
}

#[test]
fn describe_gives_a_sentence_in_place_of_each_board() {
    let scratch = Scratch::new();
    scratch.write("map.txt", "*******\n*XH   *\n*     *\n*   $ *\n*******\n");
    assert_eq!(
        scratch
            .run(&["turns", "--describe", "--level", "map.txt"], "s")
            .ok(),
        "Heading right; food is 2 right and 2 down; clear for 3 right, 0 up, 2 down; score 0.\n\
         Heading down; food is 2 right and 1 down; clear for 1 left, 3 right, 1 down; score 0.\n"
    );
}

#[test]
fn a_printed_board_is_a_level() {
    let scratch = Scratch::new();
    scratch.write("board.txt", turns(&[], ""));
    assert_eq!(
        scratch.run(&["turns", "--level", "board.txt"], "").ok(),
        turns(&[], "")
    );
}

#[test]
fn without_a_terminal_plain_snake_says_so_and_plays_turn_mode() {
    let run = Scratch::new().run(&["--seed", "1"], "s");
    assert_eq!(run.err, "No terminal here, so this is turn mode.\n");
    assert_eq!(run.ok(), turns(&[], "s"));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let scratch = Scratch::new();
    let mut child = scratch
        .command(&["turns", "--walls", "wrap"])
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(&[b'd'; 1000]).ok();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn impossible_flags_say_what_to_do() {
    let cases: [(&[&str], &str); 14] = [
        (&["--size", "1x5"], "from 2 to 256"),
        (&["--size", "257"], "from 2 to 256"),
        (&["--size", "big"], "such as 20x20"),
        (&["--length", "0"], "from 1 to"),
        (&["--length", "81"], "from 1 to 80"),
        (&["--speed", "0"], "from 1 to 100000"),
        (&["--speed", "-3"], "whole number"),
        (&["--speed", "99999999999"], "from 1 to 100000"),
        (&["--food", "0"], "from 1 to"),
        (&["--walls", "soft"], "kill, block, wrap"),
        (&["--theme", "\x1b[2J"], "garden"),
        (&["--level", "nowhere"], "snake levels"),
        (&["--rival", "human"], "--rival easy"),
        (&["--sise", "5"], "--size"),
    ];
    for (flags, advice) in cases {
        Scratch::new()
            .run(&[&["turns"], flags].concat(), "")
            .fails(2, advice);
    }
}

//! The window, as far as it can be tried without a display. `.ci/play-window` plays in a real one.

use crate::support::Scratch;

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn without_a_display_each_command_says_so_in_one_line_and_points_to_the_terminal() {
    let scratch = Scratch::new();
    scratch.run(&["turns", "--record", "game.json"], "ddd").ok();
    for args in [
        &["window"][..],
        &["watch", "--window"],
        &["replay", "game.json", "--window"],
    ] {
        let run = scratch.run(args, "");
        assert!(
            run.err.lines().count() == 1 && run.err.contains("in the terminal with 'snake'"),
            "{}",
            run.err
        );
        run.fails(
            1,
            if cfg!(feature = "window") {
                "there is no display"
            } else {
                "this build has no window"
            },
        );
    }
}

#[test]
fn wrong_rules_are_refused_before_a_window_is_tried() {
    Scratch::new()
        .run(&["window", "--size", "1"], "")
        .fails(2, "from 2 to 256");
}

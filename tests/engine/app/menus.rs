use smart_snake::{
    app::{Action, Key, Overlay, Platform, PlatformRequest},
    game::{
        Direction::{Down, Left, Right, Up},
        Twist, Walls,
    },
};

use super::rig::{Rig, Setup};

fn phone() -> Platform {
    Platform {
        is_touch: true,
        can_share: true,
        rows: &["menu-daily"],
        ..Platform::default()
    }
}

/// Calls `visit` on the page on screen, and on every page that it leads to.
fn visit_pages(rig: &mut Rig, visit: &mut impl FnMut(&mut Rig)) {
    visit(rig);
    let title = rig.page().title;
    for (place, row) in rig.page().rows.iter().enumerate() {
        if row.is_adjustable || row.is_heading {
            continue;
        }
        rig.act(&[Action::Select(place)]);
        rig.steer(&[Right]);
        if rig.page().title != title {
            visit_pages(rig, visit);
            rig.act(&[Action::Menu]);
        }
    }
}

#[test]
fn what_players_want_is_one_step_from_esc() {
    let mut rig = Rig::new(&[]);
    rig.press(Key::Esc);
    for label in [
        "Journey",
        "Daily",
        "Race",
        "Two players",
        "Watch the autopilot",
        "Scores",
        "Help",
    ] {
        rig.select(label);
    }
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn every_row_has_a_label_and_a_line_of_help_in_every_language() {
    for language in ["en", "zh"] {
        let mut rig = Rig::new(&[("language", language)]);
        rig.act(&[Action::Menu]);
        let mut rows_seen = 0;
        visit_pages(&mut rig, &mut |rig| {
            for _ in rig.page().rows {
                rig.steer(&[Down]);
                let page = rig.page();
                let row = &page.rows[page.selected];
                let is_id = |text: &str| {
                    text.len() > 1
                        && text.contains('-')
                        && text.chars().all(|c| c == '-' || c.is_ascii_lowercase())
                };
                let note = page.note.unwrap();
                assert!(!row.is_heading && !note.is_empty(), "{row:?}");
                assert!(
                    ![&row.label, &row.value, &note]
                        .iter()
                        .any(|text| is_id(text)),
                    "{row:?} {note}"
                );
                rows_seen += 1;
            }
        });
        assert!(rows_seen > 120, "{rows_seen}");
    }
}

#[test]
fn after_a_crash_the_menu_offers_another_game_first() {
    let mut rig = Rig::running(&[]);
    rig.run_out();
    rig.act(&[Action::Menu]);
    assert_eq!(rig.lit_label(), "Play again");
    rig.act(&[Action::Confirm]);
    assert_eq!((rig.game().moves(), rig.view().overlay), (0, None));
}

#[test]
fn new_rules_start_a_game_and_keep_the_old_one() {
    let mut rig = Rig::running(&[]);
    rig.choose(&["Rules", "Walls", "Walls", "Twists", "dark"]);
    rig.act(&[Action::Menu; 3]);
    assert_eq!(
        (rig.game().moves(), rig.game().rules().walls),
        (0, Walls::Wrap)
    );
    let mut rig = rig.quit().start();
    assert!(rig.game().rules().twists.has(Twist::Dark));
    rig.choose(&["Unfinished games", "0 points"]);
    assert_eq!(
        (rig.game().moves(), rig.game().rules().walls),
        (1, Walls::Kill)
    );
}

#[test]
fn right_and_then_left_changes_nothing_on_any_row() {
    for level in [None, Some("pond")] {
        let mut rig = Rig::new(&[("size", "13x11"), ("speed", "7"), ("rival", "easy,hard")]);
        if let Some(level) = level {
            rig.choose(&["Rules", "Level", level]);
        }
        rig.steer(&[Right]);
        let rules = rig.app.config().rules.clone();
        let settings = rig.archive.export();
        rig.choose(&["Rules"]);
        // The last rows are Default rules and Back, where Left leaves the page.
        for place in 0..rig.labels().len() - 2 {
            rig.act(&[Action::Select(place)]);
            rig.steer(&[Right, Right, Left]);
            if rig.page().title == "Rules" && rig.page().rows[place].is_adjustable {
                rig.steer(&[Left]);
            }
            if rig.page().title != "Rules" {
                rig.act(&[Action::Menu]);
            }
            assert_eq!(rig.app.config().rules, rules, "row {place}");
        }
        rig.act(&[Action::Menu; 2]);
        assert_eq!(rig.game().moves(), 1);
        let before_games = |export: &str| export.split("\"scores\"").next().unwrap().to_owned();
        assert_eq!(before_games(&rig.archive.export()), before_games(&settings));
    }
}

#[test]
fn sizes_and_speeds_have_plain_names() {
    let mut rig = Rig::new(&[]);
    rig.choose(&["Rules"]);
    assert_eq!(
        [rig.select("Board"), rig.select("Speed")],
        ["medium 20x20", "normal 8"]
    );
}

#[test]
fn a_key_is_rebound_in_the_menu_swapped_if_taken_and_remembered() {
    let mut rig = Rig::new(&[]);
    rig.choose(&["Settings", "Keys", "Up"]);
    rig.type_keys("q");
    assert!(!rig.app.wants_to_quit());
    assert_eq!([rig.select("Up"), rig.select("Quit")], ["q", "w"]);
    rig.act(&[Action::Confirm]);
    rig.press(Key::Esc);
    assert_eq!(rig.select("Quit"), "w");

    let mut rig = rig.quit().start();
    assert!(
        rig.view()
            .hints
            .iter()
            .any(|hint| (&*hint.key, &*hint.label) == ("w", "quit"))
    );
    rig.type_keys("q");
    assert_eq!(rig.game().snake().heading(), Up);
    rig.choose(&["Settings", "Keys", "Default keys"]);
    assert_eq!(
        rig.quit().start().app.action_of(Key::Char('q')),
        Some(Action::Quit)
    );
}

#[test]
fn hints_name_keys_as_they_are_printed() {
    let mut rig = Rig::new(&[("rival", "human")]);
    for (place, printed) in [('q', 'a'), ('a', 'q'), ('w', 'z')] {
        rig.app.label_key(Key::Char(place), printed);
    }
    assert_eq!(rig.message(), "Player one: ZQSD, Player two: Arrows");
    assert!(
        rig.view()
            .hints
            .iter()
            .any(|hint| (&*hint.key, &*hint.label) == ("a", "quit"))
    );
}

#[test]
fn on_a_touch_screen_nothing_names_a_key() {
    let mut rig = Setup {
        platform: phone(),
        ..Setup::with(&[])
    }
    .start();
    let check = |rig: &mut Rig| {
        let view = rig.view();
        let mut hints = view.hints;
        if let Some(Overlay::Banner(card)) = view.overlay {
            hints.extend(card.buttons);
        }
        assert!(
            hints
                .iter()
                .all(|hint| hint.key.is_empty() && hint.action.is_some())
        );
        let status = rig.app.status(rig.now);
        assert!(
            !["arrow", "Press", "Enter,", "Esc"]
                .iter()
                .any(|key| status.contains(key)),
            "{status}"
        );
    };
    check(&mut rig);
    for action in [
        Action::Confirm,
        Action::Pause,
        Action::Autopilot,
        Action::Autopilot,
    ] {
        rig.act(&[action]);
        check(&mut rig);
    }
    rig.act(&[Action::Confirm]);
    rig.run_out();
    check(&mut rig);
    rig.act(&[Action::Replay]);
    check(&mut rig);
    rig.act(&[Action::Menu, Action::Menu]);
    visit_pages(&mut rig, &mut |rig| {
        for _ in rig.page().rows {
            rig.steer(&[Down]);
            check(rig);
        }
    });
}

#[test]
fn a_platform_has_rows_of_its_own_and_may_have_no_way_to_quit() {
    let mut rig = Setup {
        platform: phone(),
        ..Setup::with(&[])
    }
    .start();
    rig.type_keys("q");
    rig.act(&[Action::Menu]);
    rig.steer(&[Up]);
    rig.act(&[Action::Confirm]);
    assert!(!rig.app.wants_to_quit());
    assert!(matches!(
        rig.app.take_platform_requests()[..],
        [PlatformRequest::Row("menu-daily")]
    ));
}

#[test]
fn the_status_tells_the_screen_and_always_the_score() {
    let mut rig = Rig::new(&[]);
    let status = |rig: &Rig| rig.app.status(rig.now);
    assert!(
        status(&rig).starts_with("Press an arrow key to start. Score 0. Heading right; food is")
    );
    rig.eat(1);
    assert_eq!(status(&rig), "Score 1.");
    rig.act(&[Action::Menu]);
    assert_eq!(
        status(&rig),
        "Continue. Go back to the game. Smart Snake 1 of 12. Score 1."
    );
}

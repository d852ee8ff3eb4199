use smart_snake::{
    app::{Action, PlatformRequest, SeedChoice, Sound},
    game::Direction::Right,
};

use super::rig::{Rig, Setup};

const SMALL: &[(&str, &str)] = &[("size", "10")];

#[test]
fn a_game_given_up_by_key_or_by_menu_can_be_taken_up_again() {
    for by_key in [true, false] {
        let mut rig = Rig::new(SMALL);
        rig.eat(2);
        let moves = rig.game().moves();
        if by_key {
            rig.type_keys("r");
        } else {
            rig.choose(&["New game"]);
        }
        assert!(rig.message().contains("in the menu"));
        let mut rig = rig.quit().start();
        rig.choose(&["Unfinished games", "2 points"]);
        assert_eq!((rig.game().moves(), rig.app.deadline()), (moves, None));
    }
}

#[test]
fn the_score_before_a_hand_over_counts_and_no_later_one() {
    let mut rig = Rig::new(SMALL);
    rig.eat(3);
    rig.act(&[Action::Autopilot]);
    while rig.game().snake().score() < 5 {
        rig.tick();
    }
    rig.act(&[Action::Autopilot]);
    assert_eq!(
        (rig.app.deadline(), rig.view().badge),
        (None, Some("Assisted".into()))
    );
    assert_eq!(rig.stat("Best"), 3);
    let mut rig = rig.quit().start();
    rig.choose(&["Scores"]);
    assert_eq!(rig.select("10x10"), "3");
}

#[test]
fn a_new_best_is_celebrated_and_an_equal_score_is_not() {
    let mut rig = Rig::new(SMALL);
    rig.eat(2);
    rig.run_out();
    let best = rig.stat("Score");
    assert_eq!(rig.card().celebration.unwrap(), "A new best score!");
    assert!(rig.app.take_sounds().contains(&Sound::Best));
    rig.act(&[Action::Confirm]);
    assert_eq!(rig.stat("Best"), best);
    rig.eat(2);
    rig.run_out();
    assert_eq!((rig.stat("Score"), rig.card().celebration), (best, None));
}

#[test]
fn a_best_score_is_not_celebrated_beside_a_rivals_win() {
    let mut rig = Rig::new(&[("size", "12"), ("rival", "smart"), ("goal", "6")]);
    rig.eat(1);
    rig.run_out();
    assert!(rig.stat("You") > 0);
    assert_eq!(
        (rig.card().title.as_str(), rig.card().celebration),
        ("Rival wins", None)
    );
}

#[test]
fn a_table_leads_with_scores_and_marks_those_of_a_chosen_seed() {
    let mut rig = Rig::new(SMALL);
    rig.eat(1);
    let again = Setup::with(SMALL).choices;
    let mut rig = Setup {
        seeds: SeedChoice::Random,
        choices: again,
        ..rig.quit()
    }
    .start();
    rig.eat(2);
    rig.type_keys("r");
    rig.choose(&["Scores", "10x10"]);
    assert_eq!(rig.labels(), ["1. 2 points", "2. 1 point, seeded", "Back"]);
    assert_eq!(rig.page().subtitle.unwrap(), "10x10");
    assert_eq!(rig.game().snake().score(), 2);

    rig.act(&[Action::Confirm]);
    assert_eq!(rig.view().badge.unwrap(), "Replay");
    rig.act(&[Action::Menu]);
    assert_eq!(rig.lit_label(), "1. 2 points");
}

#[test]
fn the_last_cards_buttons_replay_export_and_play_again() {
    let mut rig = Rig::new(SMALL);
    rig.steer(&[Right]);
    rig.run_out();
    let moves = rig.game().moves();
    let buttons = rig.card().buttons;
    let named: Vec<_> = buttons
        .iter()
        .map(|it| format!("{} {}", it.key, it.label))
        .collect();
    assert_eq!(named, ["r Play again", "b Replay", "g GIF"]);

    rig.act(&[buttons[1].action.unwrap()]);
    assert_eq!((rig.game().moves(), rig.view().progress), (0, Some(0.0)));
    rig.act(&[Action::Menu, buttons[2].action.unwrap()]);
    let requests = rig.app.take_platform_requests();
    assert!(
        matches!(&requests[..], [PlatformRequest::SaveGif(replay)] if replay.result.moves == moves)
    );
    rig.act(&[buttons[0].action.unwrap()]);
    assert_eq!(rig.game().moves(), 0);
}

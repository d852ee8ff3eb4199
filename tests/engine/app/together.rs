use smart_snake::{
    app::{Action, Key, SeedChoice},
    game::Direction::{self, Down, Left, Right, Up},
    pilot::{Effort, PilotKind},
};

use super::rig::{Rig, Setup};

fn headings(rig: &Rig) -> Vec<Direction> {
    rig.game()
        .snakes()
        .iter()
        .map(|snake| snake.heading())
        .collect()
}

#[test]
fn two_people_get_a_countdown_and_a_queue_each() {
    let mut rig = Rig::running(&[("rival", "human")]);
    assert_eq!((rig.view().countdown, rig.game().moves()), (Some(3), 0));
    rig.tick();
    rig.type_keys("wjla");
    rig.tick();
    assert_eq!(headings(&rig), [Up, Down]);
    rig.tick();
    assert_eq!(headings(&rig), [Left, Right]);
}

#[test]
fn four_people_each_have_keys_of_their_own() {
    let mut rig = Rig::new(&[("size", "30"), ("rival", "human,human,easy,human")]);
    let tags: Vec<_> = rig
        .view()
        .tags
        .into_iter()
        .map(|tag| (tag.seat, tag.text))
        .collect();
    let keys = [(0, "WASD"), (1, "Arrows"), (2, "IJKL"), (4, "TFGH")];
    assert_eq!(tags, keys.map(|(seat, text)| (seat, text.into())));
    rig.type_keys("wkt");
    rig.press(Key::Arrow(Down));
    rig.tick();
    let ways = headings(&rig);
    assert_eq!([ways[0], ways[1], ways[2], ways[4]], [Up, Down, Down, Up]);
}

#[test]
fn rounds_are_tallied_until_another_kind_of_game_starts() {
    let mut rig = Rig::new(&[]);
    rig.choose(&["Two players", "Start"]);
    let mut tallies = Vec::new();
    // Whoever turns to the near wall crashes first.
    for keys in ["w", "w", "j"] {
        rig.act(&[Action::Confirm]);
        rig.tick();
        rig.type_keys(keys);
        rig.run_out();
        tallies.push(rig.card().lines.pop().unwrap());
        rig.type_keys("r");
    }
    assert_eq!(tallies[0], "Rounds won: Player one 0, Player two 1");
    assert_eq!(tallies[2], "Rounds won: Player one 1, Player two 2");
    rig.choose(&["New game"]);
    assert_eq!(rig.game().snakes().len(), 1);
}

#[test]
fn player_twos_best_score_is_celebrated() {
    let mut rig = Rig::new(&[
        ("size", "10"),
        ("rival", "human"),
        ("goal", "2"),
        ("walls", "wrap"),
    ]);
    let mut pilot = PilotKind::Greedy.pilot(Effort::Fast);
    rig.act(&[Action::Confirm]);
    while rig.game().outcome().is_none() {
        let direction = pilot.route(&rig.game().position(1))[0];
        rig.press(Key::Arrow(direction));
        rig.tick();
    }
    assert_eq!(rig.card().title, "Player two wins");
    assert_eq!(rig.card().celebration.unwrap(), "A new best score!");
}

#[test]
fn a_race_of_eight_is_set_up_in_the_menu_and_leaves_the_rules_alone() {
    let mut rig = Rig::new(&[]);
    rig.choose(&["Race"]);
    rig.select("Rivals");
    rig.steer(&[Left]);
    assert_eq!(rig.game().snakes().len(), 8);
    rig.choose(&["Start"]);
    rig.steer(&[Right]);
    rig.run_out();
    assert!(rig.game().is_goal_reached());
    assert!(rig.card().title.starts_with("Rival "));
    assert_eq!(rig.view().stats[7].goal, Some(15));
    assert_eq!(rig.quit().start().game().snakes().len(), 1);
}

#[test]
fn a_person_who_is_out_gets_the_card_while_the_others_play_on() {
    let mut rig = Rig::new(&[("size", "14"), ("rival", "greedy,greedy")]);
    rig.steer(&[Up]);
    while rig.game().snake().is_on_board() {
        rig.tick();
    }
    assert_eq!(
        rig.card().lines[..2],
        ["You hit the wall.", "The others play on."]
    );
    rig.run_out();
    assert!(rig.card().title.starts_with("Rival "));
    rig.act(&[Action::Menu]);
    assert!(!rig.labels().contains(&"Unfinished games".into()));
}

#[test]
fn a_saved_race_goes_on_with_its_rivals_and_is_followed_by_another() {
    let mut rig = Setup {
        seeds: SeedChoice::Random,
        ..Setup::with(&[])
    }
    .start();
    rig.choose(&["Race", "Start"]);
    rig.steer(&[Right]);
    let mut rig = rig.quit().start();
    rig.choose(&["Unfinished games", "0 points"]);
    rig.steer(&[Right]);
    rig.run_out();
    assert_eq!(rig.card().title, "Rival wins");
    rig.type_keys("r");
    assert!(rig.game().rules().is_race());
}

use std::time::Duration;

use strum::VariantArray;

use super::{
    colour::{Colour, Shades},
    geometry::point,
    layout::PageLayout,
    *,
};
use crate::{
    app::{
        Action, Banner, Effect, Hint, Log, MenuPage, MenuRow, Mood, Motion, Overlay, Stat, Tag,
        Theme, View,
    },
    game::{
        Cell, Direction, Event, Game, MAX_SNAKES, Random, Rules, Size, Tile, Twist, Twists, Walls,
    },
};

fn theme(name: &str) -> &'static Theme {
    Theme::built_in().find(|theme| theme.name == name).unwrap()
}

fn viewport() -> Viewport {
    Viewport::new(480, 520)
}

fn after(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, 1).unwrap();
    moves
        .chars()
        .for_each(|letter| game.step(Direction::from_letter(letter).unwrap()));
    game
}

fn small(walls: Walls) -> Rules {
    Rules {
        size: Size::square(9),
        walls,
        length: Some(4),
        ..Rules::default()
    }
}

fn pixels(view: &View, viewport: Viewport) -> Vec<u32> {
    let mut canvas = Canvas::default();
    canvas.paint(&Scene::of(view, viewport, Mouse::default()));
    canvas.pixels().to_vec()
}

/// The colour this many cells from the centre of a cell.
fn colour_at(view: &View, cell: Cell, offset: Point) -> Colour {
    let layout = PageLayout::of(view, viewport());
    let at = layout.centre(cell) + offset * layout.cells(1.0);
    Colour(pixels(view, viewport())[at.y as usize * usize::from(viewport().width) + at.x as usize])
}

fn is_green(Colour(colour): Colour) -> bool {
    let [_, red, green, _] = colour.to_be_bytes();
    green > 140 && green > red
}

fn gliding(game: &Game, glide: f32) -> View<'_> {
    View {
        motion: Motion {
            glide,
            ..Motion::STILL
        },
        ..View::of(game, theme("garden"))
    }
}

fn menu(rows: usize, selected: usize) -> Overlay {
    let row = |place| MenuRow {
        label: format!("Row {place}"),
        value: "值".repeat(place),
        is_adjustable: place == 1,
        ..MenuRow::default()
    };
    Overlay::Menu(MenuPage {
        title: "Menu".into(),
        rows: (0..rows).map(row).collect(),
        selected,
        note: Some("a ".repeat(99)),
        subtitle: None,
    })
}

fn banner() -> Overlay {
    Overlay::Banner(Banner {
        title: "Game over".into(),
        lines: vec!["You hit the wall.".into(); 3],
        mood: Mood::Bad,
        ..Banner::default()
    })
}

fn buttons() -> Vec<Hint> {
    let button = |label: &str| Hint {
        key: "k".into(),
        label: label.into(),
        action: Some(Action::Pause),
    };
    ["next stage", "again", "replay", "GIF"]
        .map(button)
        .to_vec()
}

fn full_card() -> Overlay {
    Overlay::Banner(Banner {
        title: "Stage cleared!".into(),
        stars: Some(2),
        celebration: Some("A new best score!".into()),
        lines: vec!["Twelve points in 143 moves.".into(); 3],
        buttons: buttons(),
        mood: Mood::Good,
    })
}

/// Every target on the viewport, from the top left.
fn targets(view: &View, viewport: Viewport) -> Vec<Target> {
    let (scene, mut found) = (Scene::of(view, viewport, Mouse::default()), Vec::new());
    let points = (0..viewport.height).step_by(4).flat_map(|y| {
        (0..viewport.width)
            .step_by(4)
            .map(move |x| point(x.into(), y.into()))
    });
    for target in points.filter_map(|at| scene.targets.at(at)) {
        if !found.contains(&target) {
            found.push(target);
        }
    }
    found
}

#[test]
fn a_used_canvas_paints_what_a_new_one_does_and_reports_every_change() {
    let (mut random, mut canvas) = (Random::new(5), Canvas::default());
    for round in 0..60 {
        let size = Size::new(
            2 + random.below(30),
            2 + random.below(if round % 9 == 0 { 255 } else { 12 }),
        )
        .unwrap();
        let walls = [Walls::Kill, Walls::Block, Walls::Wrap][round % 3];
        let snakes = [1, 2, 1, MAX_SNAKES][round % 4];
        let twists = Twist::VARIANTS.iter().filter(|_| random.below(3) == 0);
        let rules = Rules {
            size,
            walls,
            snakes,
            twists: twists.copied().collect(),
            goal: (round % 5 == 3).then_some(9),
            food: 1 + random.below(40),
            obstacles: size.area() / 20,
            ..Rules::default()
        };
        let Ok(mut game) = Game::new(rules, round as u64) else {
            continue;
        };
        let (width, height) = (1 + random.below(700) as u16, 1 + random.below(500) as u16);
        let viewport = Viewport::of_screen(width, height, 1.0, round % 7 < 3);
        let theme = Theme::built_in()
            .nth(round % Theme::built_in().count())
            .unwrap();
        for _ in 0..6 {
            game.step(Direction::ALL[random.below(4)]);
            let mut view = View::of(&game, theme);
            let age = Duration::from_millis(random.below(800) as u64);
            view.motion.glide = random.below(11) as f32 / 10.0;
            view.motion.since_end = Some(age);
            for &event in game.events() {
                view.effects.push(Effect { event, age });
            }
            for seat in 0..snakes {
                let text = "蟒".repeat(round % 20);
                view.stats.push(Stat {
                    label: text.clone(),
                    value: random.below(2000) as u64,
                    goal: Some(9),
                    seat: Some(seat),
                });
                view.tags.push(Tag { seat, text });
            }
            view.hints = buttons();
            view.countdown = (round % 4 == 1).then_some(2);
            view.log = (round % 6 == 0).then(|| Log {
                title: "bot".into(),
                lines: vec!["a line ".repeat(round); round],
            });
            (view.badge, view.message) = (
                Some("bot ".repeat(round)),
                Some("長ß\u{1f40d} ".repeat(round)),
            );
            view.progress = (round % 2 == 0).then_some(view.motion.glide);
            view.overlay = [None, Some(full_card()), Some(menu(1 + round, round / 2))]
                [random.below(3)]
            .clone();

            let mut patched = canvas.pixels().to_vec();
            patched.resize(
                usize::from(viewport.width) * usize::from(viewport.height),
                0,
            );
            for area in canvas.paint(&Scene::of(&view, viewport, Mouse::default())) {
                area.rows(viewport.width.into())
                    .for_each(|row| patched[row.clone()].copy_from_slice(&canvas.pixels()[row]));
            }
            assert!(patched == pixels(&view, viewport), "round {round}");
        }
    }
}

#[test]
fn the_snake_covers_its_cells_and_no_others() {
    let game = after(small(Walls::Wrap), "wwaaaaas");
    let view = gliding(&game, 1.0);
    for cell in game
        .board()
        .floor()
        .filter(|&cell| game.tile(cell) != Tile::Food)
    {
        assert_eq!(
            is_green(colour_at(&view, cell, Point::default())),
            game.tile(cell) == Tile::Snake(0),
            "{cell:?}"
        );
    }
}

#[test]
fn halfway_through_a_wrapping_wall_the_head_is_on_both_sides() {
    let mut game = after(small(Walls::Wrap), "w");
    while game.snake().head().y != 8 {
        game.step(Direction::Up);
    }
    let (view, head) = (gliding(&game, 0.5), game.snake().head());
    assert!(
        is_green(colour_at(&view, head, point(0.0, 0.35)))
            && !is_green(colour_at(&view, head, point(0.0, -0.3)))
    );
    assert!(is_green(colour_at(
        &view,
        Cell { y: 0, ..head },
        point(0.0, -0.3)
    )));
}

#[test]
fn the_body_does_not_jump_from_one_move_to_the_next() {
    let mut game = after(
        Rules {
            food: 12,
            ..small(Walls::Wrap)
        },
        "d",
    );
    for letter in "wawdwwwwdsdsaaaaaa".chars() {
        let before = game.clone();
        game.step(Direction::from_letter(letter).unwrap());
        let mut asked = gliding(&before, 1.0);
        asked.facing = vec![game.snake().heading()];
        let [old, new] = [asked, gliding(&game, 0.0)].map(|view| pixels(&view, viewport()));
        let moved = old
            .into_iter()
            .zip(new)
            .filter(|&(old, new)| is_green(Colour(old)) != is_green(Colour(new)));
        let cell = PageLayout::of(&gliding(&game, 0.0), viewport()).cell;
        assert!(
            moved.count() < (cell * cell / 10) as usize,
            "move {}",
            game.moves()
        );
    }
    assert!(game.outcome().is_none() && game.meals() > 0);
}

#[test]
fn every_look_shows_a_queued_turn_a_wrapping_border_and_the_route() {
    let (game, wrapping) = (
        after(small(Walls::Kill), "d"),
        after(small(Walls::Wrap), "d"),
    );
    for theme in Theme::built_in() {
        let plain = pixels(&View::of(&game, theme), viewport());
        let turning = View {
            facing: vec![Direction::Up],
            ..View::of(&game, theme)
        };
        let routed = View {
            route: vec![Cell::new(0, 0)],
            ..View::of(&game, theme)
        };
        for (case, view) in [turning, routed, View::of(&wrapping, theme)]
            .iter()
            .enumerate()
        {
            assert!(pixels(view, viewport()) != plain, "{} {case}", theme.name);
        }
    }
}

#[test]
fn frames_are_wanted_only_while_something_moves() {
    let game = after(small(Walls::Kill), "d");
    let is_moving = |change: &dyn Fn(&mut View)| {
        let mut view = gliding(&game, 1.0);
        change(&mut view);
        Scene::of(&view, viewport(), Mouse::default()).is_moving
    };
    assert!(!is_moving(&|_| {}));
    assert!(is_moving(&|view| view.motion.glide = 0.5));
    for (age, moves) in [
        (Duration::from_millis(50), true),
        (Duration::from_secs(1), false),
    ] {
        let event = Event::Returned { seat: 0 };
        assert_eq!(
            is_moving(&|view| view.effects = vec![Effect { event, age }]),
            moves
        );
        assert_eq!(is_moving(&|view| view.motion.since_end = Some(age)), moves);
    }
    for (seconds, moves) in [(2, true), (3, false)] {
        let celebrate = |view: &mut View| {
            view.overlay = Some(full_card());
            view.motion.since_end = Some(Duration::from_secs(seconds));
        };
        assert_eq!(is_moving(&celebrate), moves);
    }
}

/// How light each pixel is.
fn greys(view: &View, area: Area) -> Vec<u8> {
    let pixels = pixels(view, viewport());
    let places = area.rows(viewport().width.into()).flatten();
    let grey = |[_, red, green, blue]: [u8; 4]| red / 4 + green / 2 + blue / 4;
    places
        .map(|place| grey(pixels[place].to_be_bytes()))
        .collect()
}

#[test]
fn eight_snakes_of_one_colour_all_look_different() {
    for theme in Theme::built_in() {
        let mut theme = theme.clone();
        theme.snakes = [theme.snakes[0]; MAX_SNAKES];
        let rules = Rules {
            snakes: MAX_SNAKES,
            ..Rules::default()
        };
        let game = after(rules, "");
        let mut emblems = Vec::new();
        for seat in 0..MAX_SNAKES {
            let mut view = View::of(&game, &theme);
            view.stats = vec![Stat {
                seat: Some(seat),
                ..Stat::default()
            }];
            let emblem = greys(&view, PageLayout::of(&view, viewport()).header);
            assert!(!emblems.contains(&emblem), "{} {seat}", theme.name);
            emblems.push(emblem);
        }
    }
}

#[test]
fn every_twist_shows_without_colour() {
    let played = |twists: Twists| {
        let rules = Rules {
            size: Size::square(14),
            twists,
            ..Rules::default()
        };
        let mut game = Game::new(rules, 1).unwrap();
        // Bricks and the golden fruit take some meals to come.

        while game.meals() < 5 && (twists.has(Twist::Bonus) || twists.has(Twist::Bricks)) {
            let (head, food) = (game.snake().head(), game.food()[0]);
            let open = game.board().neighbours(head);
            let safe = open.filter(|&(_, cell)| !matches!(game.tile(cell), Tile::Snake(_)));
            game.step(safe.min_by_key(|(_, cell)| cell.distance(food)).unwrap().0);
            assert!(game.moves() < 200);
        }
        game
    };
    for &twist in Twist::VARIANTS {
        let game = played([twist].into_iter().collect());
        let plain = played(Twists::default());
        let cell = match twist {
            Twist::Bonus | Twist::Poison | Twist::Key => game.items()[0].cell,
            Twist::Portals => game.board().portals()[0][0],
            Twist::Bricks => game.bricks()[0],
            Twist::Winged => game.food()[0],
            Twist::Twin => game.snake().tail(),
            Twist::Peaceful => game.snake().head(),
            Twist::Dark => Cell::new(13, 0),
        };
        let [with, without] = [&game, &plain].map(|game| {
            let view = View::of(game, theme("paper"));
            greys(&view, PageLayout::of(&view, viewport()).square(cell))
        });
        let changed = with
            .iter()
            .zip(&without)
            .filter(|(one, other)| one.abs_diff(**other) > 12);
        assert!(changed.count() > with.len() / 30, "{twist}");
    }
}

#[test]
fn the_dark_hides_what_the_rules_leave_unlit_but_not_the_food() {
    let rules = Rules {
        obstacles: 40,
        twists: [Twist::Dark].into_iter().collect(),
        ..Rules::default()
    };
    let game = after(rules, "");
    let view = View::of(&game, theme("paper"));
    let layout = PageLayout::of(&view, viewport());
    let lightest = |cell| greys(&view, layout.square(cell)).into_iter().max().unwrap();
    let is_far = |cell: Cell, other: Cell| cell.distance(other) > 8;
    for wall in game.board().obstacles() {
        if is_far(wall, game.snake().head()) && is_far(wall, game.food()[0]) {
            assert!(lightest(wall) < 20, "{wall:?}");
        }
    }
    assert!(lightest(game.food()[0]) > 100 && lightest(game.snake().head()) > 200);
}

#[test]
fn a_pause_card_hides_neither_the_only_food_nor_a_rival() {
    for seed in 0..40 {
        let rules = Rules {
            snakes: 2,
            ..Rules::default()
        };
        let game = Game::new(rules, seed).unwrap();
        let bare = gliding(&game, 1.0);
        let mut paused = gliding(&game, 1.0);
        paused.overlay = Some(banner());
        let layout = PageLayout::of(&bare, viewport());
        let [bare, paused] = [bare, paused].map(|view| pixels(&view, viewport()));
        for cell in [game.food()[0], game.snakes()[1].head()] {
            let Point { x, y } = layout.centre(cell);
            let place = y as usize * usize::from(viewport().width) + x as usize;
            assert!(
                Colour(bare[place]).contrast(Colour(paused[place])) < 1.5,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn on_a_phone_every_target_is_on_the_page_and_44_points_each_way() {
    let game = after(Rules::default(), "");
    for (width, height) in [(360, 640), (640, 360), (390, 844), (844, 390)] {
        for (overlay, least) in [(None, 5), (Some(full_card()), 5), (Some(menu(30, 1)), 6)] {
            let viewport = Viewport::of_screen(3 * width, 3 * height, 3.0, true);
            let mut view = gliding(&game, 1.0);
            view.hints = buttons();
            view.overlay = overlay;
            let scene = Scene::of(&view, viewport, Mouse::default());
            let regions = &scene.targets.regions;
            assert!(regions.len() >= least, "{width}x{height}: {regions:?}");
            assert!(
                regions
                    .iter()
                    .any(|region| region.1 == Target::Button(Action::Menu))
            );
            for &(area, target) in regions {
                let is_whole = area.within(viewport.page()) == area;
                let is_large = area.width().min(area.height()) >= 3 * 44;
                assert!(
                    is_whole && is_large,
                    "{width}x{height}: {target:?} at {area:?}"
                );
            }
        }
    }
}

#[test]
fn a_click_after_the_wheel_takes_the_row_that_is_lit() {
    let game = after(Rules::default(), "");
    let mut view = gliding(&game, 1.0);
    view.overlay = Some(menu(5, 0));
    let Some(Overlay::Menu(page)) = &view.overlay else {
        unreachable!()
    };
    let scene = Scene::of(&view, viewport(), Mouse::default());
    let first_row = scene.targets.regions[0].0.centre();
    let mut pointer = Pointer::default();
    pointer.set_targets(scene.targets);
    assert_eq!(pointer.moved(first_row), Some(vec![Action::Select(0)]));
    assert_eq!(pointer.scrolled(2.0, page), Action::Select(2));
    assert_eq!(pointer.pressed(), [Action::Confirm]);
    assert_eq!(
        pointer.tapped(first_row),
        [Action::Select(0), Action::Confirm]
    );
}

#[test]
fn a_banner_never_hides_the_head() {
    let mut game = after(
        Rules {
            walls: Walls::Wrap,
            ..Rules::default()
        },
        "",
    );
    for letter in "ddw"
        .chars()
        .cycle()
        .take(90)
        .filter_map(Direction::from_letter)
    {
        game.step(letter);
        let (bare, head) = (gliding(&game, 1.0), game.snake().head());
        let covered = View {
            overlay: Some(banner()),
            ..gliding(&game, 1.0)
        };
        assert_eq!(
            colour_at(&covered, head, Point::default()),
            colour_at(&bare, head, Point::default()),
            "{head:?}"
        );
    }
}

#[test]
fn the_head_is_in_sight_on_a_board_with_more_cells_than_pixels() {
    let rules = Rules {
        size: Size::square(256),
        start: crate::game::Start::Corner,
        ..Rules::default()
    };
    let game = after(rules, "");
    let layout = PageLayout::of(&gliding(&game, 1.0), Viewport::new(200, 200));
    assert!(layout.stage.contains(layout.centre(game.snake().head())));
}

#[test]
fn a_long_menu_scrolls_to_the_selected_row_and_an_adjustable_row_has_arrows() {
    let game = after(Rules::default(), "");
    let open = |selected| {
        targets(
            &View {
                overlay: Some(menu(99, selected)),
                ..gliding(&game, 1.0)
            },
            viewport(),
        )
    };
    let steer = |direction| Target::Row(1, Action::Steer { seat: 0, direction });
    let confirm = |row| Target::Row(row, Action::Confirm);
    assert_eq!(
        open(0)[..5],
        [
            confirm(0),
            confirm(1),
            steer(Direction::Left),
            steer(Direction::Right),
            confirm(2)
        ]
    );
    assert_eq!(open(70).last(), Some(&confirm(70)));
}

#[test]
fn hints_with_an_action_and_the_progress_bar_can_be_clicked() {
    let game = after(Rules::default(), "");
    let hints = [None, Some(Action::Menu)]
        .map(|action| Hint {
            key: "k".into(),
            label: "do".into(),
            action,
        })
        .to_vec();
    let view = View {
        hints,
        progress: Some(0.3),
        ..gliding(&game, 1.0)
    };
    assert_eq!(
        targets(&view, viewport()),
        [Target::Track, Target::Button(Action::Menu)]
    );
    let seek = |x| {
        Scene::of(&view, viewport(), Mouse::default())
            .targets
            .seek(point(x, 0.0))
    };
    assert_eq!(
        (seek(-9.0), seek(999.0)),
        (Some(Action::Seek(0.0)), Some(Action::Seek(1.0)))
    );
    assert!(matches!(seek(240.0), Some(Action::Seek(share)) if (share - 0.5).abs() < 0.01));
}

#[test]
fn text_is_legible_in_every_theme() {
    for theme in Theme::built_in() {
        for Shades {
            text,
            faint_text,
            ground,
            accent,
            ..
        } in [Shades::page(theme), Shades::card(theme)]
        {
            for (ink, ground) in [
                (text, ground),
                (faint_text, ground),
                (accent.lettering(), accent),
            ] {
                assert!(
                    ink.contrast(ground) >= 3.5,
                    "{}: {ink:x?} on {ground:x?}",
                    theme.name
                );
            }
        }
    }
}

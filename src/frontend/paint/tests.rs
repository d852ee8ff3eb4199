use std::time::Duration;

use super::{colour::{Colour, Shades}, geometry::point, layout::PageLayout, *};
use crate::{
    app::{Action, Banner, Hint, Lang, MenuPage, MenuRow, Mood, Motion, Overlay, Theme, View, scoreboard},
    game::{Cell, Direction, Game, Random, Rules, Size, Tile, Walls},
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
        let snakes = if round % 4 == 0 { 2 } else { 1 };
        let rules = Rules {
            size,
            walls,
            snakes,
            food: 1 + random.below(40),
            obstacles: size.area() / 20,
            ..Rules::default()
        };
        let Ok(mut game) = Game::new(rules, round as u64) else {
            continue;
        };
        let viewport = Viewport::new(1 + random.below(500) as u16, 1 + random.below(400) as u16);
        let theme = Theme::built_in()
            .nth(round % Theme::built_in().count())
            .unwrap();
        for _ in 0..6 {
            game.step(Direction::ALL[random.below(4)]);
            let mut view = View::of(&game, theme);
            let since = Some(Duration::from_millis(random.below(800) as u64));
            view.motion = Motion {
                glide: random.below(11) as f32 / 10.0,
                since_meal: since,
                since_end: since,
            };
            view.stats = scoreboard(
                &game,
                &vec![crate::game::PlayerKind::Human.into(); snakes],
                true,
                Lang::Zh,
            );
            (view.badge, view.message) = (
                Some("bot ".repeat(round)),
                Some("長ß\u{1f40d} ".repeat(round)),
            );
            view.progress = (round % 2 == 0).then_some(view.motion.glide);
            view.overlay =
                [None, Some(banner()), Some(menu(1 + round, round / 2))][random.below(3)].clone();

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
    let is_moving = |motion| {
        Scene::of(
            &View {
                motion,
                ..gliding(&game, 1.0)
            },
            viewport(),
            Mouse::default(),
        )
        .is_moving
    };
    let (lately, long_ago) = (
        Some(Duration::from_millis(50)),
        Some(Duration::from_secs(1)),
    );
    assert!(is_moving(Motion {
        glide: 0.5,
        ..Motion::STILL
    }));
    assert!(is_moving(Motion {
        since_meal: lately,
        ..Motion::STILL
    }));
    assert!(is_moving(Motion {
        since_end: lately,
        ..Motion::STILL
    }));
    assert!(!is_moving(Motion {
        glide: 1.0,
        since_meal: long_ago,
        since_end: long_ago
    }));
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

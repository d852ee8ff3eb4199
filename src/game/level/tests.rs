use std::{collections::BTreeSet, sync::Arc};

use proptest::prelude::*;

use super::*;
use crate::game::{Game, Random, RuleError, Rules, Start, paths};

const CLEAN: &str = "*******\n*XXH  *\n*  ** *\n*     *\n*   $ *\n*******\n";

fn parse(text: &str) -> Level {
    Level::parse("map", text).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn cells(pairs: &[(u8, u8)]) -> Vec<Cell> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn rules(level: Level) -> Rules {
    Rules {
        level: Some(Arc::new(level)),
        ..Rules::default()
    }
}

#[test]
fn reads_and_prints_a_map() {
    let level = parse(CLEAN);
    assert_eq!(
        (level.name(), level.size().to_string().as_str()),
        ("map", "5x4")
    );
    assert_eq!(level.obstacles, cells(&[(2, 1), (3, 1)]));
    assert_eq!(level.snake(), cells(&[(2, 0), (1, 0), (0, 0)]));
    assert_eq!(level.food(), cells(&[(3, 3)]));
    assert_eq!(level.to_string(), CLEAN);
    assert_eq!(draw(&Game::new(rules(level), 1).unwrap()), CLEAN);
}

#[test]
fn a_map_as_people_type_it_reads_like_the_clean_one() {
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    let indented = |indent: &str| {
        CLEAN
            .lines()
            .map(|line| format!("{indent}{line}\n"))
            .collect::<String>()
    };
    for typed in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('*', "#").replace(' ', "."),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("*     *\n", "*     *\n; the middle\n"),
        CLEAN.to_lowercase(),
        CLEAN.trim_end().into(),
        CLEAN.chars().map(full_width).collect(),
        indented("    "),
        indented("\t"),
        format!("\u{feff}\n  \n{CLEAN}\n\n\u{1a}"),
        format!("```text\n{CLEAN}```\n"),
        format!("{CLEAN}Score 0  Length 3  Moves 0\n"),
        format!("{CLEAN}得分 0  长度 3  步数 0\n"),
        "XXH..\n..##.\n.....\n...$.\n".into(),
        "XXH  \n  ## \n     \n   $ \n".into(),
        "XXH  \n  ##\n\n   $\n".into(),
    ] {
        assert_eq!(parse(&typed), parse(CLEAN), "{typed:?}");
    }
}

#[test]
fn a_title_names_the_level() {
    for (title, name) in [
        ("My maze", "My maze"),
        ("# Maze 2\n", "Maze 2"),
        ("*** Hex ***", "Hex"),
        ("HEX", "HEX"),
        ("迷宫\n====", "迷宫"),
        ("author = Someone\nName = \"Two  words\"", "Two words"),
        ("; a comment", "map"),
        ("Red \u{1b}[31m", "Red ?[31m"),
    ] {
        let level = parse(&format!("{title}\n{CLEAN}"));
        assert_eq!((level.name(), level.to_string().as_str()), (name, CLEAN));
    }
}

#[test]
fn other_notations_give_the_board_that_was_drawn() {
    let pillar = "******\n*    *\n* *  *\n*    *\n******\n";
    let tutorial = "******\n*XH  *\n*  * *\n*    *\n******\n";
    let room = "********\n*H *****\n*  *****\n********\n";
    for (typed, board) in [
        ("0,0,0,0\n0,1,0,0\n0,0,0,0\n", pillar),
        ("Pillar 10\n0 0 0 0\n0\t1\t0\t0\n0000\n", pillar),
        ("111111\n100001\n101001\n100001\n111111\n", pillar),
        (
            "int map[3][4] = {\n  {0,0,0,0}, // top\n  {0,1,0,0},\n  {0,0,0,0}\n};\n",
            pillar,
        ),
        ("grid = [[0,0,0,0],[0,1,0,0],[0,0,0,0]]", pillar),
        ("┏━━━━┓\n┃    ┃\n┃ ■  ┃\n┃    ┃\n┗━━━━┛\n", pillar),
        ("██████\n█    █\n█ █  █\n█    █\n██████\n", pillar),
        ("rows = ['    ',\n        ' #  ',\n        '    ']", pillar),
        (
            "char m[3][4] = {{' ',' ',' ',' '},{' ','*',' ',' '},\n{' ',' ',' ',' '}};",
            pillar,
        ),
        (
            "#include \"snake.h\"\nchar map[5][7] = {\"******\",\"*XH  *\", // a \"row\"\n\
             \"*  * *\", \"*    *\",\n\"******\"};\nputs(\"bye\");\n",
            tutorial,
        ),
        ("4 8\n########\n#* #...#\n#  #...#\n########\n", room),
        ("4 8\n########\n#& #...#\n#  #...#\n########\n", room),
    ] {
        assert_eq!(parse(typed).to_string(), board, "{typed}");
    }
}

#[test]
fn text_round_a_map_is_never_a_row() {
    for (above, name) in [
        ("# My level\n#\n", "My level"),
        ("#\n# My level\n#\n", "My level"),
        ("Maze\n=======\n", "Maze"),
        ("#1\n", "1"),
        ("22\n", "22"),
        ("\u{fffd}\u{4b5}\u{fffd}\u{fffd}\n", "map"),
    ] {
        let level = parse(&format!("{above}{CLEAN}"));
        assert_eq!((level.name(), level.to_string().as_str()), (name, CLEAN));
    }
    let wide = parse("My level\n........\n..**....\n.H......\n");
    assert_eq!((wide.name(), wide.size().height()), ("My level", 3));
}

#[test]
fn a_digit_that_stands_twice_is_a_pair_of_portals() {
    let level = parse("7..2.\n..H..\n.2..7\n");
    let pairs = [[(3, 0), (1, 2)], [(0, 0), (4, 2)]].map(|pair| pair.map(Cell::from));
    assert_eq!(level.board(Walls::Kill).portals(), pairs);
    assert_eq!(parse(&level.to_string()), level);
    let stored = serde_json::to_string(&level).unwrap();
    assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
    let game = Game::new(rules(level), 1).unwrap();
    assert_eq!(game.board().portals(), pairs);
}

#[test]
fn a_ring_with_a_door_belongs_to_the_board() {
    let level = parse("** **\n*   *\n\n*   *\n** **\n");
    assert_eq!(
        (level.size().to_string().as_str(), level.obstacles().count()),
        ("5x5", 12)
    );
}

#[test]
fn an_nsnake_head_brings_a_body_that_fits() {
    let snake = |rows: &str| {
        let level = parse(&format!(
            "#####\nname    = Old\ncomment = a # b\n\nstart\n#######\n{rows}#######\nend"
        ));
        assert_eq!(level.name(), "Old");
        level.snake
    };
    assert_eq!(
        snake("#  @  #\n#     #\n"),
        cells(&[(2, 0), (1, 0), (0, 0)])
    );
    assert_eq!(
        snake("# @   #\n#     #\n"),
        cells(&[(1, 0), (0, 0), (0, 1)])
    );
    assert_eq!(snake("# @   #\n##    #\n"), cells(&[(1, 0), (0, 0)]));
    assert_eq!(snake("#@    #\n#     #\n"), cells(&[(0, 0)]));
}

#[test]
fn a_fault_has_its_line_column_and_cause() {
    use LevelFault::*;
    for (text, line, column, fault) in [
        (CLEAN.replace('$', "?"), 5, 5, Stray('?')),
        (CLEAN.replace('$', "R"), 5, 5, Stray('R')),
        (
            format!("Title\n\n{}", CLEAN.replacen("****", "***o", 1)),
            3,
            4,
            Stray('o'),
        ),
        ("XXH?\n....\n....\n".into(), 1, 4, Stray('?')),
        ("..o.\n....\n....\n".into(), 1, 3, Stray('o')),
        ("WW.WW\n.....\n.....\nWW.WW\n".into(), 1, 1, Stray('W')),
        (".....\n.....\nWW.WW\n".into(), 3, 1, Stray('W')),
        ("WWWW\nW  W\nWWWW\n".into(), 1, 1, Stray('W')),
        ("======\n#    #\n# H  #\n======\n".into(), 1, 1, Stray('=')),
        ("+----+\n|    |\n|    |\n+----+\n".into(), 1, 1, Stray('+')),
        (
            "\u{fffd}\u{fffd}\u{fffd}\n\u{fffd} \u{fffd}\n".into(),
            1,
            1,
            Stray('\u{fffd}'),
        ),
        (
            "m = {\"****\", \"*H?*\", \"****\"};".into(),
            1,
            17,
            Stray('?'),
        ),
        ("0, 0, 0\n0, w, 0\n0, 0, 0\n".into(), 2, 4, Stray('w')),
        ("xxxx\nx  x\nx  x\nxxxx\n".into(), 1, 1, NoHead),
        (CLEAN.replace('$', "3"), 5, 5, NoPair('3')),
        ("..3..\n.....\n.....\n".into(), 1, 3, NoPair('3')),
        (CLEAN.replace("*     *", "*\t*"), 4, 2, Tab),
        (
            CLEAN.replace("*     *", "*    *"),
            4,
            6,
            Ragged {
                width: 6,
                expected: 7,
            },
        ),
        (CLEAN.replace('$', "H"), 5, 5, SecondHead),
        (CLEAN.replace('H', "X"), 2, 2, NoHead),
        (CLEAN.replace('$', "X"), 5, 5, BrokenBody),
        (CLEAN.replace("XXH  ", "H   X"), 2, 6, BrokenBody),
        (CLEAN.replace("XXH ", " XHX"), 2, 5, BrokenBody),
        ("****\n****\n****\n****\n".into(), 2, 2, NoFloor),
        ("*****\n* H *\n*****\n".into(), 2, 2, TooSmall),
        ("..\n".repeat(257), 257, 1, TooLarge),
        (format!("..\n{}\n", ".".repeat(257)), 2, 257, TooLarge),
        (".".repeat(Level::MAX_FILE_BYTES + 1), 1, 1, FileTooLarge),
        ("Only words\n".into(), 1, 1, NoMap),
        (String::new(), 1, 1, NoMap),
    ] {
        assert_eq!(
            Level::parse("map", &text),
            Err(LevelError {
                line,
                column,
                fault
            }),
            "{text:.200}"
        );
    }
    let message = Level::parse("map", &CLEAN.replace('$', "\u{1b}"))
        .unwrap_err()
        .to_string();
    assert!(
        message.starts_with("line 5, column 5: stray character '\\u{1b}'"),
        "{message}"
    );
}

#[test]
fn a_body_that_lies_beside_itself_is_put_in_order() {
    let mut random = Random::new(1);
    for case in 0..300 {
        let size = Size::new(2 + random.below(24), 2 + random.below(24)).unwrap();
        let board = Board::new(
            size,
            if case % 3 == 0 {
                Walls::Wrap
            } else {
                Walls::Kill
            },
            [],
        );
        let mut snake = paths::shuffled_lap(&board, &mut random);
        snake.truncate(1 + random.below(size.area()));
        let drawn = Level {
            name: "map".into(),
            size,
            obstacles: Vec::new(),
            portals: Vec::new(),
            snake,
            food: Vec::new(),
        };
        let read = parse(&drawn.to_string());
        assert!(board.fits(read.snake()));
        assert_eq!(read.snake[0], drawn.snake[0]);
        assert_eq!(
            paths::marks(&board, read.snake),
            paths::marks(&board, drawn.snake)
        );
    }
}

#[test]
fn the_largest_printed_board_is_a_level() {
    let rules = Rules {
        size: Size::square(256),
        start: Start::Corner,
        length: Some(60_001),
        ..Rules::default()
    };
    let printed = draw(&Game::new(rules, 1).unwrap());
    assert_eq!(parse(&printed).to_string(), printed);
}

#[test]
fn a_printed_rival_is_floor() {
    let game = Game::new(
        Rules {
            size: Size::square(6),
            snakes: 2,
            ..Rules::default()
        },
        1,
    )
    .unwrap();
    assert!(draw(&game).contains("RYY*"));
    assert_eq!(
        parse(&format!("{}Score 0\n", draw(&game))).to_string(),
        draw(&game).replace(['R', 'Y'], " ")
    );
}

#[test]
fn the_stored_form_is_fixed_and_checked() {
    let stored =
        r#"{"name":"map","rows":[".....","..##.",".....","...$."],"snake":[[2,0],[1,0],[0,0]]}"#;
    assert_eq!(serde_json::to_string(&parse(CLEAN)).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Level>(stored).unwrap(), parse(CLEAN));
    assert_eq!(
        serde_json::from_str::<Level>(&stored.replace("map", "\\u001b"))
            .unwrap()
            .name(),
        "?"
    );
    for (sound, spoilt) in [
        ("..##.", "..##"),
        ("..##.", "..#é"),
        ("[2,0],", "[2,1],[2,0],"),
        ("[2,0],", "[9,9],"),
        ("[1,0],", ""),
        ("[0,0]", "[2,0]"),
        ("[2,0],[1,0],[0,0]", "[3,3]"),
        (r#"".....","..##.",".....","#, ""),
    ] {
        assert!(
            serde_json::from_str::<Level>(&stored.replace(sound, spoilt)).is_err(),
            "{spoilt}"
        );
    }
}

#[test]
fn built_in_levels_are_sound() {
    assert!(BUILT_IN.len() >= 12);
    assert_eq!(
        BTreeSet::from_iter(BUILT_IN.iter().map(|level| level.name)).len(),
        BUILT_IN.len()
    );
    for built_in in BUILT_IN {
        let level = built_in.level();
        let (size, board) = (level.size(), level.board(Walls::Kill));
        assert_eq!(level.name(), built_in.name);
        assert!(
            size.width() <= 38 && size.height() <= 20,
            "{} does not fit 80x24",
            level.name()
        );
        let reachable = board.reachable(level.snake()[0]);
        assert!(
            board
                .floor()
                .all(|cell| reachable[size.index(cell)] && board.neighbours(cell).count() > 1)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_a_level_or_a_fault_with_a_place(
        text in "(start\n|é\n|\t)?([ .#*]{0,4}[ X$01\"]{0,2}[ .#]{0,3}\r?\n){0,4}[ X]{0,3}[H@ ?][ X#]{0,3}\n([ .#*X]{0,7}\n){0,3}(end|Score 0)?",
        length in prop::option::of(0..12usize),
        snakes in 1..4usize,
        obstacles in 0..2usize,
    ) {
        match Level::parse("map", &text) {
            Err(error) => prop_assert!(error.line <= text.lines().count().max(1)),
            Ok(level) => {
                prop_assert_eq!(parse(&level.to_string()).to_string(), level.to_string());
                prop_assert_eq!(&serde_json::from_str::<Level>(&serde_json::to_string(&level)?)?, &level);
                let rules = Rules { length, snakes, ..rules(level) };
                match Game::new(Rules { obstacles, ..rules.clone() }, 1) {
                    Ok(game) => assert!((0..snakes).all(|seat| game.board().fits(&game.position(seat).you))),
                    Err(RuleError::Length { most }) => drop(Game::new(Rules { length: Some(most), ..rules }, 1)?),
                    Err(_) => {}
                }
            }
        }
    }
}

use proptest::{prelude::*, sample};

use strum::VariantArray;

use super::{mistake::Mistake, reader::Question, *};
use crate::{
    game::{Game, Rules, Size, Walls},
    pilot::{Effort, PilotKind},
};

const EXAMPLE: &str = "game 9 9 kill\nobstacles 2 4 4 4 5\nfood 1 6 7\nrival 0\nyou 5 4 0 3 0 2 0 1 0 0 0\nend won 874\n";

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Question>, ServeError> {
    Reader::new(text.as_ref()).collect()
}

fn written(position: &Position) -> Vec<u8> {
    let mut text = Vec::new();
    write_game(&mut text, &position.board, position.twists);
    write_question(&mut text, position);
    text
}

#[test]
fn the_documented_example_is_read_and_written_back() {
    let position = read(EXAMPLE).unwrap().remove(0).position;
    assert_eq!(position.you, [4, 3, 2, 1, 0].map(|x| Cell::new(x, 0)));
    assert_eq!(
        Vec::from_iter(position.board.obstacles()),
        [Cell::new(4, 4), Cell::new(4, 5)]
    );
    let mut text = written(&position);
    write_end(&mut text, Ending::Won, 874);
    assert_eq!(String::from_utf8(text).unwrap(), EXAMPLE);
}

#[test]
fn lines_as_people_type_them_mean_the_same() {
    let variants = [
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', " \n\n\t").replace(' ', "  "),
        EXAMPLE.to_uppercase(),
        format!("\u{feff}{EXAMPLE}"),
        EXAMPLE
            .replace("rival 0\n", "")
            .replace("\nend won 874\n", ""),
    ];
    for variant in variants {
        assert_eq!(
            read(&variant).unwrap(),
            read(EXAMPLE).unwrap(),
            "{variant:?}"
        );
    }
}

#[test]
fn only_a_games_first_question_is_new() {
    let questions =
        read("game 2 2 kill\nfood 1 1 1\nyou 1 0 0\nfood 1 1 1\nyou 1 0 1\n".repeat(2)).unwrap();
    assert_eq!(
        Vec::from_iter(questions.iter().map(|question| question.is_new_game)),
        [true, false, true, false]
    );
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let cell = Cell::new;
    let cases = [
        ("game 9 9 kill\n", "", 1, Mistake::NoGame),
        ("game 9 9", "game 9 257", 1, Mistake::Game),
        ("kill", "kill now", 1, Mistake::Game),
        ("food", "fod", 3, Mistake::UnknownWord("fod".into())),
        ("6 7", "6 -7", 3, Mistake::NotANumber("-7".into())),
        ("6 7", "6 7 8", 3, Mistake::Count),
        ("food 1", "food 18446744073709551615", 3, Mistake::Count),
        (
            "6 7",
            "6 256",
            3,
            Mistake::OffBoard {
                x: 6,
                y: 256,
                size: Size::square(9),
            },
        ),
        ("6 7", "4 5", 5, Mistake::Overlap(cell(4, 5))),
        (
            "rival 0",
            "rival 2 3 1 3 0",
            5,
            Mistake::Overlap(cell(3, 0)),
        ),
        (
            "you 5 4 0",
            "you 5 5 0",
            5,
            Mistake::Gap(cell(5, 0), cell(3, 0)),
        ),
        ("food 1 6 7", "", 5, Mistake::NoFood),
        ("you", "you 0\n", 5, Mistake::NoSnake),
        (
            "rival 0",
            "twists bonus,jam",
            4,
            Mistake::UnknownTwist("jam".into()),
        ),
        ("rival 0", "portals 1 4 4", 4, Mistake::Portals),
        ("rival 0", "portals 2 4 4 4 4", 4, Mistake::Portals),
        ("rival 0", "timer 3 9", 4, Mistake::Timer),
        ("rival 0", "bonus 1 8 8\ntimer 0 0", 5, Mistake::Timer),
        ("rival 0", "key 2 8 8 7 7", 4, Mistake::Items),
        ("rival 0", "key 1 6 7", 5, Mistake::Overlap(cell(6, 7))),
        ("rival 0", "drift 1 2 0 1", 4, Mistake::Drift),
        ("rival 0", "drift 2 1 1 1 1 1 1", 5, Mistake::Drift),
        ("rival 0", &"rival 1 8 8\n".repeat(8), 11, Mistake::Rivals),
    ];
    for (right, wrong, expected_line, expected) in cases {
        let Err(ServeError::Invalid { line, mistake }) = read(EXAMPLE.replace(right, wrong)) else {
            panic!("{wrong:?} was accepted");
        };
        assert_eq!((line, mistake), (expected_line, expected));
    }
}

#[test]
fn an_endless_line_is_refused_and_the_longest_snake_is_not() {
    let mut endless = Reader::new(std::io::BufReader::new(std::io::repeat(b'7')));
    assert!(matches!(
        endless.next(),
        Some(Err(ServeError::Invalid {
            line: 1,
            mistake: Mistake::TooLong
        }))
    ));

    let size = Size::square(Size::MAX_SIDE);
    let position = Game::new(
        Rules {
            size,
            length: Some(size.area() - 1),
            ..Rules::default()
        },
        1,
    )
    .unwrap()
    .position(0);
    assert!(read(written(&position)).unwrap()[0].position == position);
}

#[test]
fn an_answer_is_letters_and_blanks() {
    use Direction::{Down, Left, Right, Up};
    assert_eq!(parse_route(" wA\ts D\r"), Some(vec![Up, Left, Down, Right]));
    for nonsense in ["", " \r", "up", "w,a", "w\0", "ｗ"] {
        assert_eq!(parse_route(nonsense), None, "{nonsense:?}");
    }
}

fn routes() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(sample::select(&Direction::ALL), 1..30)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_position_survives_the_trip(
        (width, height) in (8..=256_usize, 8..12_usize),
        walls in sample::select(&[Walls::Kill, Walls::Block, Walls::Wrap]),
        snakes in 1..=8_usize,
        twists in sample::subsequence(Twist::VARIANTS, 0..4),
        (food, seed, moves) in (1..30_usize, any::<u64>(), 0..40),
    ) {
        let size = Size::new(width, height)?;
        let rules = Rules { size, walls, snakes, food, twists: twists.into(), ..Rules::default() };
        let mut game = Game::new(rules, seed)?;
        let mut greedy = PilotKind::Greedy.pilot(Effort::Normal);
        let mut position = game.position(0);
        for _ in 0..moves {
            game.step(greedy.route(&position)[0]);
            if game.snake().is_on_board() && game.outcome().is_none() {
                position = game.position(0);
            }
        }
        position.items.sort_by_key(|item| item.kind as u8);
        prop_assert_eq!(read(written(&position))?, [Question { position, is_new_game: true }]);
    }

    #[test]
    fn every_route_survives_the_trip(route in routes()) {
        prop_assert_eq!(parse_route(&route_line(&route)), Some(route));
    }

    #[test]
    fn damaged_input_gives_a_valid_position_or_a_printable_error(
        place in 0..EXAMPLE.len(),
        byte in prop_oneof![b'0'..=b'9', any::<u8>()],
    ) {
        let mut text = EXAMPLE.as_bytes().to_vec();
        text[place] = byte;
        match read(text) {
            Ok(questions) => prop_assert!(questions.iter().all(|asked| asked.position.board.fits(&asked.position.you))),
            Err(error) => prop_assert_eq!(printable(&error.to_string()), error.to_string()),
        }
    }
}

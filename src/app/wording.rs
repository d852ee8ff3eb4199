//! Rules, endings and positions put into words.

use jiff::{Timestamp, tz::TimeZone};

use super::{
    Banner, Mood,
    text::{self, Lang, Text},
};
use crate::game::{
    Crash, Direction, Game, Level, Outcome, Rival, Rules, Start, Tile, Walls, level::BUILT_IN,
    replay::Replay,
};

pub(super) fn walls(walls: Walls) -> Text {
    match walls {
        Walls::Kill => text::WALLS_KILL,
        Walls::Block => text::WALLS_BLOCK,
        Walls::Wrap => text::WALLS_WRAP,
    }
}

pub(super) fn start(start: Start) -> Text {
    match start {
        Start::Middle => text::START_MIDDLE,
        Start::Corner => text::START_CORNER,
        Start::Random => text::RANDOM,
    }
}

pub(super) fn rival(rival: Rival) -> Text {
    match rival {
        Rival::Human => text::RIVAL_HUMAN,
        Rival::Greedy => text::RIVAL_GREEDY,
        Rival::Smart => text::RIVAL_SMART,
    }
}

fn direction(direction: Direction) -> Text {
    [text::LEFT, text::RIGHT, text::UP, text::DOWN][direction as usize]
}

/// A level's name as players read it.
pub fn level(level: Option<&Level>, lang: Lang) -> String {
    let Some(name) = level.map(Level::name) else {
        return lang.say(text::OPEN_BOARD).into();
    };
    let built_in = BUILT_IN.iter().find(|entry| entry.name == name);
    built_in
        .map_or(name, |entry| {
            lang.say(Text {
                en: entry.name,
                zh: entry.chinese_name,
            })
        })
        .into()
}

/// The local day on which a game began.
pub fn date(replay: &Replay) -> String {
    let started = Timestamp::from_nanosecond(replay.started.into()).unwrap_or_default();
    TimeZone::system().to_datetime(started).date().to_string()
}

/// A game's board, and each of its rules that is not the default.
pub fn rules(replay: &Replay, lang: Lang) -> String {
    let (rules, usual) = (&replay.rules, Rules::default());
    let say = |text| lang.say(text).to_owned();
    let pair = |label, value: String| format!("{} {value}", lang.say(label).to_lowercase());
    let parts = [
        rules.level.as_deref().map(|map| level(Some(map), lang)),
        Some(rules.size.to_string()),
        replay.turn_based.then(|| say(text::TURN_MODE)),
        (rules.walls != usual.walls).then(|| pair(text::WALLS, say(walls(rules.walls)))),
        (!replay.turn_based).then(|| pair(text::SPEED, rules.speed.to_string())),
        (!replay.turn_based && rules.speed_up).then(|| say(text::SPEED_UP).to_lowercase()),
        (rules.food != usual.food).then(|| pair(text::FOOD, rules.food.to_string())),
        rules
            .length
            .map(|length| pair(text::LENGTH, length.to_string())),
        (rules.start != usual.start).then(|| pair(text::START, say(start(rules.start)))),
        (rules.obstacles > 0).then(|| pair(text::OBSTACLES, rules.obstacles.to_string())),
        rules.rival.map(|kind| pair(text::RIVAL, say(rival(kind)))),
    ];
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(lang.say(text::COMMA))
}

/// What each seat is called. `is_yours` is whether the reader steers the first.
pub fn seat_names(game: &Game, is_yours: bool) -> [Text; 2] {
    match game.rules().rival {
        Some(Rival::Human) => [text::PLAYER_ONE, text::PLAYER_TWO],
        _ if is_yours => [text::YOU, text::RIVAL],
        Some(_) => [text::PLAYER_ONE, text::RIVAL],
        None => [text::THE_SNAKE, text::RIVAL],
    }
}

/// How the game ended and why. One that has no outcome is taken to have stalled.
pub fn ending(game: &Game, is_yours: bool, lang: Lang) -> Banner {
    let names = seat_names(game, is_yours);
    let say = |text| lang.say(text).to_owned();
    let mut lines: Vec<_> = match game.outcome() {
        Some(Outcome::Won) => vec![lang.fill(text::FILLED_IN, &[&game.moves()])],
        None => vec![lang.fill(text::NO_MEAL, &[&(game.moves() - game.last_meal())])],
        Some(Outcome::Died) => {
            let crashes = game
                .snakes()
                .iter()
                .zip(names)
                .filter_map(|(snake, name)| Some((snake.crash()?, name)));
            let sentence = |(crash, name): (Crash, Text)| match crash {
                Crash::Wall => lang.fill(text::HIT_WALL, &[&lang.say(name)]),
                Crash::Itself if name == text::YOU => say(text::YOU_HIT_SELF),
                Crash::Itself => lang.fill(text::HIT_SELF, &[&lang.say(name)]),
                Crash::Rival => lang.fill(text::HIT_RIVAL, &[&lang.say(name)]),
                Crash::HeadOn => say(text::HIT_HEAD_ON),
            };
            crashes.map(sentence).collect()
        }
    };
    lines.dedup();
    if let [first, second] = game.snakes()
        && first.crash().is_some() == second.crash().is_some()
        && game.leader().is_some()
    {
        lines.push(say(text::HIGHER_SCORE_WINS));
    }
    let (title, mood) = match (game.snakes().len(), game.outcome(), game.leader()) {
        (1, Some(Outcome::Won), _) if !is_yours => (say(text::BOARD_FILLED), Mood::Good),
        (1, Some(Outcome::Won), _) => (say(text::YOU_WIN), Mood::Good),
        (1, Some(Outcome::Died), _) => (say(text::GAME_OVER), Mood::Bad),
        (1, None, _) => (say(text::STALLED), Mood::Calm),
        (_, _, None) => (say(text::DRAW), Mood::Calm),
        (_, _, Some(seat)) if names[seat] == text::YOU => (say(text::YOU_WIN), Mood::Good),
        (_, _, Some(seat)) => {
            let mood = if names[seat] == text::RIVAL {
                Mood::Bad
            } else {
                Mood::Good
            };
            (lang.fill(text::WINS, &[&lang.say(names[seat])]), mood)
        }
    };
    Banner { title, lines, mood }
}

/// The position in one sentence, for a screen reader: the heading, the nearest food, and how far each way is clear.
pub fn describe(game: &Game, lang: Lang) -> String {
    let (snake, board) = (game.snake(), game.board());
    let head = snake.head();
    let cells_to =
        |count: usize, way| lang.fill(text::CELLS_TO, &[&count, &lang.say(direction(way))]);

    let nearest = game
        .food()
        .iter()
        .copied()
        .min_by_key(|piece| piece.distance(head))
        .unwrap_or(head);
    let offsets = [
        (head.x.saturating_sub(nearest.x), Direction::Left),
        (nearest.x.saturating_sub(head.x), Direction::Right),
        (head.y.saturating_sub(nearest.y), Direction::Up),
        (nearest.y.saturating_sub(head.y), Direction::Down),
    ];
    let food: Vec<_> = offsets
        .into_iter()
        .filter(|&(n, _)| n > 0)
        .map(|(n, way)| cells_to(n.into(), way))
        .collect();

    let clear_for = |way| {
        let ahead = std::iter::successors(board.step(head, way), |&cell| board.step(cell, way));
        cells_to(
            ahead
                .take_while(|&cell| matches!(game.tile(cell), Tile::Floor | Tile::Food))
                .count(),
            way,
        )
    };
    let clear: Vec<_> = Direction::ALL
        .into_iter()
        .filter(|&way| Some(way) != snake.backward())
        .map(clear_for)
        .collect();

    let (food, clear) = (
        food.join(lang.say(text::AND)),
        clear.join(lang.say(text::COMMA)),
    );
    lang.fill(
        text::DESCRIPTION,
        &[
            &lang.say(direction(snake.heading())),
            &food,
            &clear,
            &snake.score(),
        ],
    )
}

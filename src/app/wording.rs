//! Rules, endings and positions put into words.

use jiff::{Timestamp, tz::TimeZone};

use super::{Banner, Lang, Mood};
use crate::game::{
    Crash, Direction, Game, Level, Outcome, Player, PlayerKind, Tile, replay::Replay,
};
use crate::msg;

fn direction(direction: Direction) -> &'static str {
    ["left", "right", "up", "down"][direction as usize]
}

/// A level's name as players read it.
pub fn level(level: Option<&Level>, lang: Lang) -> String {
    level.map_or_else(|| lang.say("level-none"), |level| level.title(lang))
}

/// The local day on which a game began.
pub fn date(replay: &Replay) -> String {
    let started = Timestamp::from_nanosecond(replay.started.into()).unwrap_or_default();
    TimeZone::system().to_datetime(started).date().to_string()
}

/// A game's board, and each of its rules that is not the default.
pub fn rules(replay: &Replay, lang: Lang) -> String {
    super::rules_in_words(
        &replay.rules,
        &replay.category().rivals,
        replay.turn_based,
        lang,
    )
}

/// What each seat is called. `is_yours` is whether the reader steers the first.
pub fn seat_names(players: &[Player], is_yours: bool) -> [&'static str; 2] {
    match players.get(1).map(|player| player.kind) {
        Some(PlayerKind::Human) => ["player-one", "player-two"],
        _ if is_yours => ["you", "rival"],
        Some(_) => ["player-one", "rival"],
        None => ["the-snake", "rival"],
    }
}

/// How the game ended and why. One that has no outcome is taken to have stalled.
pub fn ending(game: &Game, players: &[Player], is_yours: bool, lang: Lang) -> Banner {
    let names = seat_names(players, is_yours);
    let say = |text| lang.say(text).to_owned();
    let mut lines: Vec<_> = match game.outcome() {
        Some(Outcome::Won) => vec![lang.say(msg!("filled-in", moves = game.moves()))],
        None | Some(Outcome::Stalled | Outcome::Fault(_)) => {
            vec![lang.say(msg!("no-meal", moves = game.moves() - game.last_meal()))]
        }
        Some(Outcome::Died) => {
            let crashes = game
                .snakes()
                .iter()
                .zip(names)
                .filter_map(|(snake, name)| Some((snake.crash()?, name)));
            let sentence = |(crash, name): (Crash, &'static str)| match crash {
                Crash::Wall => lang.say(msg!("hit-wall", name = lang.say(name))),
                Crash::Itself if name == "you" => say("you-hit-self"),
                Crash::Itself => lang.say(msg!("hit-self", name = lang.say(name))),
                Crash::Rival => lang.say(msg!("hit-rival", name = lang.say(name))),
                Crash::HeadOn => say("hit-head-on"),
            };
            crashes.map(sentence).collect()
        }
    };
    lines.dedup();
    if let [first, second] = game.snakes()
        && first.crash().is_some() == second.crash().is_some()
        && game.leader().is_some()
    {
        lines.push(say("higher-score-wins"));
    }
    let (title, mood) = match (game.snakes().len(), game.outcome(), game.leader()) {
        (1, Some(Outcome::Won), _) if !is_yours => (say("board-filled"), Mood::Good),
        (1, Some(Outcome::Won), _) => (say("you-win"), Mood::Good),
        (1, Some(Outcome::Died), _) => (say("game-over"), Mood::Bad),
        (1, _, _) => (say("stalled"), Mood::Calm),
        (_, _, None) => (say("draw"), Mood::Calm),
        (_, _, Some(seat)) if names[seat] == "you" => (say("you-win"), Mood::Good),
        (_, _, Some(seat)) => {
            let mood = if names[seat] == "rival" {
                Mood::Bad
            } else {
                Mood::Good
            };
            (lang.say(msg!("wins", name = lang.say(names[seat]))), mood)
        }
    };
    Banner {
        title,
        lines,
        mood,
        ..Banner::default()
    }
}

/// The position in one sentence, for a screen reader: the heading, the nearest food, and how far each way is clear.
pub fn describe(game: &Game, lang: Lang) -> String {
    let (snake, board) = (game.snake(), game.board());
    let head = snake.head();
    let cells_to = |count: usize, way| {
        lang.say(msg!(
            "cells-to",
            count = count,
            direction = lang.say(direction(way))
        ))
    };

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

    let (food, clear) = (food.join(&lang.say("and")), clear.join(&lang.say("comma")));
    lang.say(msg!(
        "description",
        heading = lang.say(direction(snake.heading())),
        food = food,
        clear = clear,
        score = snake.score()
    ))
}

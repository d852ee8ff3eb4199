//! A position in words, for those who cannot see the board.

use super::Lang;
use crate::{
    game::{Cell, Direction, Game, ItemKind, Tile},
    msg,
};

/// One sentence with the heading, the nearest food, how far each way is clear, and the score. Each
/// rival, item and portal that can be seen adds a short one.
pub fn describe(game: &Game, lang: Lang) -> String {
    let snake = game.snake();
    if let Some(moves) = game.respawns_in(0) {
        return lang.say(msg!(
            "describe-away",
            moves = moves.max(1),
            score = snake.score()
        ));
    }
    let head = snake.head();
    let food = game.food().iter().copied();
    let nearest = food.min_by_key(|piece| piece.distance(head));
    let mut clear = Vec::new();
    for way in Direction::ALL {
        if Some(way) != snake.backward() {
            clear.push(cells_to(clear_cells(game, way), way, lang));
        }
    }
    let mut sentences = vec![lang.say(msg!(
        "description",
        heading = direction_name(snake.heading(), lang),
        food = way_to(head, nearest.unwrap_or(head), lang),
        clear = clear.join(&lang.say("comma")),
        score = snake.score()
    ))];
    for (id, cell) in sights(game) {
        sentences.push(lang.say(msg!(id, place = way_to(head, cell, lang))));
    }
    sentences.join(" ")
}

/// What else is worth knowing of, each with the id of its sentence.
fn sights(game: &Game) -> Vec<(&'static str, Cell)> {
    let mut sights = Vec::new();
    for item in game.items() {
        let id = match item.kind {
            ItemKind::Bonus => "describe-bonus",
            ItemKind::Poison => "describe-poison",
            ItemKind::Key => "describe-key",
        };
        sights.push((id, item.cell));
    }
    let mut in_the_light = Vec::new();
    for rival in game.snakes()[1..]
        .iter()
        .filter(|rival| rival.is_on_board())
    {
        in_the_light.push(("describe-rival", rival.head()));
    }
    let portals = game.board().portals().iter().flatten().copied();
    let nearest = portals.min_by_key(|portal| portal.distance(game.snake().head()));
    in_the_light.extend(nearest.map(|portal| ("describe-portal", portal)));
    sights.extend(
        in_the_light
            .into_iter()
            .filter(|&(_, cell)| game.is_lit(cell)),
    );
    sights
}

/// How many harmless cells can be seen in a line from the head.
fn clear_cells(game: &Game, way: Direction) -> usize {
    let board = game.board();
    let ahead = std::iter::successors(board.step(game.snake().head(), way), |&cell| {
        board.step(cell, way)
    });
    let is_harmless = |cell: Cell| match game.tile(cell) {
        Tile::Floor | Tile::Food => true,
        Tile::Item(item) => item != ItemKind::Poison,
        Tile::Wall | Tile::Portal(_) | Tile::Snake(_) => false,
    };
    ahead
        .take_while(|&cell| is_harmless(cell) && game.is_lit(cell))
        .count()
}

/// Such as "4 left and 5 down".
fn way_to(from: Cell, to: Cell, lang: Lang) -> String {
    let offsets = [
        (from.x.saturating_sub(to.x), Direction::Left),
        (to.x.saturating_sub(from.x), Direction::Right),
        (from.y.saturating_sub(to.y), Direction::Up),
        (to.y.saturating_sub(from.y), Direction::Down),
    ];
    let mut parts = Vec::new();
    for (count, way) in offsets {
        if count > 0 {
            parts.push(cells_to(count.into(), way, lang));
        }
    }
    parts.join(&lang.say("and"))
}

fn cells_to(count: usize, way: Direction, lang: Lang) -> String {
    lang.say(msg!(
        "cells-to",
        count = count,
        direction = direction_name(way, lang)
    ))
}

fn direction_name(direction: Direction, lang: Lang) -> String {
    lang.say(match direction {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    })
}

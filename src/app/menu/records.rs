//! The pages that list stored games: scores, and games to take up again.

use super::{Item, Row};
use crate::{
    app::{App, StoredGame, TableId, wording},
    game::replay::Mode,
    msg,
};

impl App {
    /// The table of the game on screen comes first.
    pub(super) fn table_rows(&self) -> Vec<Row> {
        let current = self.round.recording.replay().category();
        let mut tables: Vec<_> = self.cache.tables.iter().collect();
        tables.sort_by_key(|table| {
            table.best.replay.turn_based || table.best.replay.category() != current
        });
        let mut rows = Vec::new();
        for table in tables {
            let title = wording::game_title(&table.best.replay, self.config.lang);
            let help = msg!(
                "menu-table-help",
                title = title.as_str(),
                games = table.games
            );
            let item = Item::Table(table.id.clone(), table.best.clone());
            rows.push(Row::new(item, title, self.say(help)).with_value(table.best.replay.score()));
        }
        rows
    }

    pub(super) fn table_title(&self, id: &TableId) -> Option<String> {
        let table = self.cache.tables.iter().find(|table| table.id == *id)?;
        Some(wording::game_title(&table.best.replay, self.config.lang))
    }

    pub(super) fn score_rows(&self, id: &TableId) -> Vec<Row> {
        let Some((_, games)) = self.cache.scores.as_ref().filter(|(table, _)| table == id) else {
            return Vec::new();
        };
        let mut rows = Vec::new();
        for (place, game) in games.iter().enumerate() {
            let replay = &game.replay;
            let mut label = format!("{}. {}", place + 1, self.points(game));
            let mut help = msg!("menu-score-help", moves = replay.result.moves);
            if replay.mode == Mode::Seeded {
                label = self.say(msg!("score-seeded", score = label));
                help = msg!("menu-seeded-help", seed = replay.seed);
            }
            let row = Row::new(Item::Score(game.clone()), label, self.say(help));
            rows.push(row.with_value(wording::date(replay)));
        }
        rows
    }

    /// Those that can be taken up, other than the one on screen.
    pub(super) fn unfinished_games(&self) -> impl Iterator<Item = &StoredGame> {
        self.cache.unfinished.iter().filter(|game| {
            let is_on_screen = game.replay.started == self.round.recording.started
                && self.round.recording.replay().continues(&game.replay);
            self.watching.is_none()
                && !is_on_screen
                && self
                    .rivals_to_resume(&game.last, &game.replay.players)
                    .is_some()
        })
    }

    pub(super) fn unfinished_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for game in self.unfinished_games() {
            let title = wording::game_title(&game.replay, self.config.lang);
            let row = Row::new(Item::Unfinished(game.clone()), self.points(game), title);
            rows.push(row.with_value(wording::date(&game.replay)));
        }
        rows
    }

    fn points(&self, game: &StoredGame) -> String {
        self.say(msg!("points", count = game.replay.score()))
    }
}

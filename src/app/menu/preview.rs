//! The board behind a menu, which shows what the selected row stands for.

use std::{sync::Arc, time::Duration};

use super::{Item, Page};
use crate::{
    app::{App, Choice, series::Series, state::Screen},
    game::{Game, Rules, Size, Twist, Twists},
    pilot::{Effort, PilotKind},
};

impl App {
    pub(in crate::app) fn forget_preview(&mut self) {
        if let Some(Screen::Menu(menu)) = self.screens.last_mut() {
            menu.is_preview_stale = true;
        }
    }

    pub(in crate::app) fn refresh_preview(&mut self, now: Duration) {
        let Some(menu) = self.top_menu().filter(|menu| menu.is_preview_stale) else {
            return;
        };
        let rows = self.rows(&menu.page);
        let preview = self.preview(&menu.page, &rows[menu.selection(&rows)].item, now);
        if let Some(Screen::Menu(menu)) = self.screens.last_mut() {
            menu.preview = preview;
            menu.is_preview_stale = false;
        }
    }

    /// `None` leaves the game beneath the menu in sight.
    fn preview(&self, page: &Page, item: &Item, now: Duration) -> Option<Arc<Game>> {
        let opening = |series: Series| {
            let new = series.new_game(&self.config, self.seeds, self.next_seed, now);
            new.ok().map(|new| new.game)
        };
        let game = match (item, page) {
            (Item::Table(_, game) | Item::Score(game) | Item::Unfinished(game), _) => {
                return Some(Arc::clone(&game.last));
            }
            (Item::Stage(stage), _) => opening(Series::Stage(stage)),
            (Item::Daily, _) => opening(Series::Daily),
            (Item::Topic(Some(twist)), _) => example_of(*twist),
            (Item::Level(level), _) => {
                let mut config = self.config.clone();
                config.apply(&Choice::level(level.as_ref())).ok()?;
                config.game_to_fit(self.next_seed).ok()
            }
            (_, Page::Race | Page::TwoPlayers) => opening(Series::Match(self.party_category(page))),
            (Item::NewGame, _) | (_, Page::Rules | Page::Twists) => opening(Series::Own),
            _ if self.has_new_rules() => opening(Series::Own),
            _ => None,
        };
        game.map(Arc::new)
    }
}

/// A small game with a twist, played until the twist shows.
fn example_of(twist: Twist) -> Option<Game> {
    const MEALS: usize = 5;
    const MOST_MOVES: u64 = 200;
    let rules = Rules {
        size: Size::square(14),
        twists: Twists::from_iter([twist]),
        ..Rules::default()
    };
    let mut game = Game::new(rules, 1).ok()?;
    let mut pilot = PilotKind::Greedy.pilot(Effort::Fast);
    while game.meals() < MEALS && game.moves() < MOST_MOVES {
        let mut next = game.clone();
        next.step(*pilot.route(&game.position(0)).first()?);
        if next.outcome().is_some() {
            break;
        }
        game = next;
    }
    Some(game)
}

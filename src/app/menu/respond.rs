//! What keys, clicks and taps do in the menu.

use std::time::Duration;

use super::{Item, Menu, Page, Row};
use crate::{
    app::{
        Action, App, Choice, Keymap, PlatformRequest, Sound, StoreRequest, series::Series,
        state::Screen,
    },
    game::{
        Direction, Rules,
        replay::{Playback, Recording},
    },
};

impl App {
    /// Makes this the player's level, or with `None` the open board, and starts a game on it.
    pub fn play_level(&mut self, level: Option<&crate::app::NamedLevel>, now: Duration) {
        if self.choose_all(vec![Choice::level(level)]) {
            self.start_series(Series::Own, now);
        }
    }

    /// Opens the main page, and any other on top of it.
    pub(in crate::app) fn open_menu_at(&mut self, page: Page) {
        self.pause_top_screen();
        self.outbox.store.push(StoreRequest::FindProgress);
        self.outbox.store.push(StoreRequest::Browse);
        self.menu_state.rules_at_opening =
            Some((self.config.rules.clone(), self.config.rivals.clone()));
        self.screens.push(Screen::Menu(Menu::new(Page::Main)));
        if page != Page::Main {
            self.screens.push(Screen::Menu(Menu::new(page)));
        }
    }

    pub(in crate::app) fn top_menu(&self) -> Option<&Menu> {
        match self.screens.last() {
            Some(Screen::Menu(menu)) => Some(menu),
            _ => None,
        }
    }

    pub(in crate::app) fn act_in_menu(&mut self, action: Action, now: Duration) {
        let Some(menu) = self.top_menu() else {
            return;
        };
        let page = menu.page.clone();
        let rows = self.rows(&page);
        let selected = menu.selection(&rows);
        let row = &rows[selected];
        if action == Action::Select(selected) {
            return;
        }
        // A click or a tap gives up the wait for a key.
        if self.menu_state.rebinding.take().is_some() && action == Action::Menu {
            return;
        }
        match action {
            Action::Select(place) => self.select(&rows, place),
            Action::Steer { direction, .. } => match direction {
                Direction::Up | Direction::Down => {
                    self.select(
                        &rows,
                        neighbour(&rows, selected, direction == Direction::Down),
                    );
                }
                _ if row.shown.is_adjustable => {
                    self.select(&rows, selected);
                    self.adjust(&page, &row.item, direction == Direction::Right);
                }
                Direction::Right if matches!(row.item, Item::Open(_) | Item::Table(..)) => {
                    self.choose(&page, &rows, selected, now);
                }
                Direction::Left if page != Page::Main => self.go_back(now),
                Direction::Left | Direction::Right => {}
            },
            Action::Confirm | Action::Pause => self.choose(&page, &rows, selected, now),
            Action::Menu => self.go_back(now),
            Action::Restart if self.has_new_rules() => self.start_series(Series::Own, now),
            Action::Restart => self.play_again(now),
            _ => {}
        }
        self.forget_preview();
    }

    fn select(&mut self, rows: &[Row], place: usize) {
        let Some(Screen::Menu(menu)) = self.screens.last_mut() else {
            return;
        };
        let before = menu.selection(rows);
        menu.selected = Some(place);
        if menu.selection(rows) != before {
            self.outbox.sounds.push(Sound::MenuMove);
            self.remember_choices();
        }
    }

    fn go_back(&mut self, now: Duration) {
        self.remember_choices();
        let is_leaving = self.top_menu().is_some_and(|menu| menu.page == Page::Main);
        if is_leaving && self.has_new_rules() {
            self.start_series(Series::Own, now);
        } else {
            self.close_top_screen(now);
        }
    }

    fn adjust(&mut self, page: &Page, item: &Item, up: bool) {
        self.outbox.sounds.push(Sound::MenuMove);
        match *item {
            Item::Dial(dial) => self.turn_dial(dial, up),
            Item::Party(dial) => self.turn_party_dial(page, dial, up),
            _ => {}
        }
    }

    fn choose(&mut self, page: &Page, rows: &[Row], place: usize, now: Duration) {
        self.select(rows, place);
        let row = &rows[place];
        if row.shown.is_adjustable {
            return self.adjust(page, &row.item, true);
        }
        self.outbox.sounds.push(Sound::MenuChoose);
        match row.item.clone() {
            Item::Continue | Item::Back => self.go_back(now),
            Item::PlayAgain => self.play_again(now),
            Item::NewGame if self.series == Series::Own && !self.has_new_rules() => {
                self.play_again(now)
            }
            Item::NewGame => self.start_series(Series::Own, now),
            Item::Open(page) => self.screens.push(Screen::Menu(Menu::new(page))),
            Item::Stage(_) if row.shown.is_faint => self.tell("stage-locked-help"),
            Item::Stage(stage) => self.start_series(Series::Stage(stage), now),
            Item::Daily => self.start_series(Series::Daily, now),
            Item::StartParty => self.start_series(Series::Match(self.party_category(page)), now),
            Item::Watch => self.start_series(Series::Autopilot, now),
            Item::Table(table, _) => {
                self.outbox
                    .store
                    .push(StoreRequest::OpenTable(table.clone()));
                self.screens
                    .push(Screen::Menu(Menu::new(Page::Scores(table))));
            }
            Item::Score(game) => match Playback::new(game.replay) {
                Ok(playback) => self.open_viewer(playback, now),
                Err(error) => self.tell(error),
            },
            Item::Unfinished(game) => match Recording::resume(&game.replay) {
                Ok(recording) => self.resume(recording, now),
                Err(error) => self.tell(error),
            },
            Item::Level(level) => self.play_level(level.as_ref(), now),
            Item::DefaultRules => {
                self.choose_all(Choice::all_of(&Rules::default()));
            }
            Item::Key(action) => self.menu_state.rebinding = Some(action),
            Item::DefaultKeys => self.set_keys(Keymap::default()),
            Item::Platform(id) => self.outbox.platform.push(PlatformRequest::Row(id)),
            Item::Quit => self.outbox.wants_to_quit = true,
            Item::Dial(_) | Item::Party(_) | Item::Topic(_) | Item::Heading => {}
        }
    }
}

/// The next row that is no heading, round and round.
fn neighbour(rows: &[Row], mut place: usize, is_down: bool) -> usize {
    let step = if is_down { 1 } else { rows.len() - 1 };
    loop {
        place = (place + step) % rows.len();
        if !rows[place].shown.is_heading {
            return place;
        }
    }
}

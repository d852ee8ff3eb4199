//! What keys and clicks do in the menu.

use std::time::Duration;

use super::{Item, Menu, Page};
use crate::{
    app::{Action, App, Choice, SeedChoice, StoreRequest, ladder, viewer::Viewer},
    game::{
        Direction, Game, Rules,
        replay::{Playback, Recording},
    },
};

impl App {
    pub(in crate::app) fn open_menu(&mut self) {
        self.pause();
        self.errands.push(StoreRequest::Browse);
        let opened_with = (self.config.rules.clone(), self.seeds);
        self.menu = Some(Menu {
            page: Page::Main,
            selected: 0,
            table: 0,
            opened_with,
            preview: None,
        });
    }

    /// Returns the menu unless it has closed.
    pub(in crate::app) fn act_in_menu(
        &mut self,
        mut menu: Menu,
        action: Action,
        now: Duration,
    ) -> Option<Menu> {
        let items = self.menu_items(&menu);
        menu.selected = menu.selected.min(items.len() - 1);
        let item = items[menu.selected].clone();
        match action {
            Action::Steer {
                direction: direction @ (Direction::Up | Direction::Down),
                ..
            } => {
                menu.selected =
                    ladder::turn(menu.selected, items.len(), direction == Direction::Down);
            }
            Action::Steer { direction, .. } if item.is_adjustable() => {
                self.adjust(&mut menu, &item, direction == Direction::Right, now)
            }
            Action::Steer {
                direction: Direction::Right,
                ..
            } if matches!(item, Item::Open(_)) => {
                return self.choose(menu, item, now);
            }
            Action::Steer {
                direction: Direction::Left,
                ..
            }
            | Action::Menu
                if menu.page != Page::Main =>
            {
                return self.choose(menu, Item::Back, now);
            }
            Action::Menu => return self.choose(menu, Item::Continue, now),
            Action::Restart if self.viewer.is_none() => {
                return self.choose(menu, Item::NewGame, now);
            }
            Action::Confirm | Action::Pause => return self.choose(menu, item, now),
            Action::Select(row) if row != menu.selected => menu.selected = row.min(items.len() - 1),
            _ => return Some(menu),
        }
        Some(self.with_preview(menu))
    }

    fn choose(&mut self, mut menu: Menu, item: Item, now: Duration) -> Option<Menu> {
        match item {
            Item::Continue | Item::NewGame => {
                if self.has_new_rules(&menu) {
                    self.shelve_round();
                    self.start_round(now);
                } else if item == Item::NewGame {
                    self.restart(now);
                } else if self.round.people().is_empty() && self.viewer.is_none() {
                    self.round.go_on(now);
                }
                return None;
            }
            Item::Open(page) => {
                let level = self.config.rules.level.as_ref();
                let is_current = |item: &Item| matches!(item, Item::Level(Some(named)) if Some(&named.level) == level);
                menu.page = page;
                menu.selected = self
                    .menu_items(&menu)
                    .iter()
                    .position(is_current)
                    .unwrap_or(0);
            }
            Item::Back => {
                let opener = self
                    .main_items()
                    .iter()
                    .position(|item| *item == Item::Open(menu.page));
                (menu.page, menu.selected) = (Page::Main, opener.unwrap_or(0));
            }
            Item::Dial(_) | Item::Seed | Item::Table => self.adjust(&mut menu, &item, true, now),
            Item::DefaultRules => self.change(Choice::all_of(&Rules::default())),
            Item::Level(level) => {
                self.change(vec![Choice::level(level.as_ref())]);
                return self.choose(menu, Item::Continue, now);
            }
            Item::Score(replay) => {
                self.viewer = Playback::new(replay)
                    .ok()
                    .map(|playback| Viewer::new(playback, now));
                self.menu_behind_viewer = Some(menu);
                return None;
            }
            Item::Unfinished(replay) => {
                let recording = Recording::resume(&replay).ok()?;
                self.shelve_round();
                self.begin(recording, now);
                return None;
            }
            Item::Quit => self.wants_to_quit = true,
        }
        Some(self.with_preview(menu))
    }

    fn adjust(&mut self, menu: &mut Menu, item: &Item, up: bool, now: Duration) {
        match item {
            Item::Dial(dial) => self.change(vec![dial.turned(&self.config, up)]),
            Item::Table => menu.table = ladder::turn(menu.table, self.library.scores.len(), up),
            _ => {
                self.seeds = if self.seeds == SeedChoice::Random {
                    SeedChoice::Daily
                } else {
                    SeedChoice::Random
                };
                self.next_seed = self.seeds.seed(now);
            }
        }
    }

    /// Applies and remembers the settings, unless no game could be played by them.
    fn change(&mut self, choices: Vec<Choice>) {
        let mut config = self.config.clone();
        let is_valid = choices.iter().all(|choice| config.apply(choice).is_ok());
        if !is_valid || config.game_to_fit(self.next_seed).is_err() {
            return self.tell("does-not-fit");
        }
        self.config = config;
        self.errands.push(StoreRequest::Remember(choices));
    }

    fn with_preview(&self, mut menu: Menu) -> Menu {
        let opening = |setting: Option<Choice>| -> Option<Game> {
            let mut config = self.config.clone();
            setting
                .into_iter()
                .for_each(|choice| _ = config.apply(&choice));
            config.game_to_fit(self.next_seed).ok()
        };
        menu.preview = match self.menu_items(&menu).into_iter().nth(menu.selected) {
            Some(Item::Level(level)) => opening(Some(Choice::level(level.as_ref()))),
            Some(Item::Score(replay) | Item::Unfinished(replay)) => replay.check().ok(),
            Some(Item::Table) => self
                .score_table(&menu)
                .first()
                .and_then(|best| best.check().ok()),
            _ if self.has_new_rules(&menu) => opening(None),
            _ => None,
        };
        menu
    }
}

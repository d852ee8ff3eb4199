//! The menu: its pages, their rows, and the board that previews the selected one.

mod respond;

use std::sync::Arc;

use super::{App, MenuPage, MenuRow, NamedLevel, SeedChoice, Setting, wording};
use crate::game::{Game, Rules, replay::Replay};

pub(super) struct Menu {
    page: Page,
    selected: usize,
    /// Which set of rules the page of scores shows.
    table: usize,
    /// The choices when it was opened. Closing it with others starts a new game.
    opened_with: (Rules, SeedChoice),
    pub preview: Option<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Main,
    Rules,
    Levels,
    Scores,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
enum Item {
    Continue,
    NewGame,
    Open(Page),
    Dial(&'static Setting),
    Seed,
    DefaultRules,
    Level(Option<NamedLevel>),
    Table,
    Score(Arc<Replay>),
    Unfinished(Arc<Replay>),
    Back,
    Quit,
}

impl Item {
    fn is_adjustable(&self) -> bool {
        matches!(self, Self::Dial(_) | Self::Seed | Self::Table)
    }
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Main => "title",
            Self::Rules => "rules",
            Self::Levels => "setting-level",
            Self::Scores => "high-scores",
            Self::Unfinished => "unfinished-games",
        }
    }
}

impl App {
    fn menu_items(&self, menu: &Menu) -> Vec<Item> {
        let mut items = match menu.page {
            Page::Main => return self.main_items(),
            Page::Rules => Setting::rules()
                .filter(|setting| setting.key != "level")
                .map(Item::Dial)
                .chain([Item::Seed, Item::DefaultRules])
                .collect(),
            Page::Levels => {
                let levels = NamedLevel::built_in().chain(self.library.levels.iter().cloned());
                [None]
                    .into_iter()
                    .chain(levels.map(Some))
                    .map(Item::Level)
                    .collect()
            }
            Page::Scores => {
                let scores = self.score_table(menu).iter().cloned().map(Item::Score);
                (!self.library.scores.is_empty())
                    .then_some(Item::Table)
                    .into_iter()
                    .chain(scores)
                    .collect()
            }
            Page::Unfinished => self
                .other_unfinished_games()
                .cloned()
                .map(Item::Unfinished)
                .collect::<Vec<_>>(),
        };
        items.push(Item::Back);
        items
    }

    fn main_items(&self) -> Vec<Item> {
        let plays = self.viewer.is_none();
        let has_others = self.watching.is_none() && self.other_unfinished_games().next().is_some();
        let rows = [
            (Item::Continue, true),
            (Item::NewGame, plays),
            (Item::Open(Page::Rules), plays),
            (Item::Open(Page::Levels), plays),
            (Item::Dial(Setting::named("rival")), plays),
            (Item::Dial(Setting::named("theme")), true),
            (Item::Dial(Setting::named("language")), true),
            (
                Item::Dial(Setting::named("reduced_motion")),
                self.is_animated,
            ),
            (Item::Open(Page::Scores), plays),
            (Item::Open(Page::Unfinished), plays && has_others),
            (Item::Quit, true),
        ];
        rows.into_iter()
            .filter_map(|(item, is_shown)| is_shown.then_some(item))
            .collect()
    }

    fn score_table(&self, menu: &Menu) -> &[Arc<Replay>] {
        self.library
            .scores
            .get(menu.table)
            .map_or(&[], Vec::as_slice)
    }

    fn other_unfinished_games(&self) -> impl Iterator<Item = &Arc<Replay>> {
        self.library
            .unfinished
            .iter()
            .filter(|replay| replay.started != self.round.recording.started)
    }

    fn has_new_rules(&self, menu: &Menu) -> bool {
        (&self.config.rules, self.seeds) != (&menu.opened_with.0, menu.opened_with.1)
    }

    pub(super) fn menu_page(&self, menu: &Menu) -> MenuPage {
        let (items, lang) = (self.menu_items(menu), self.config.lang);
        let selected = menu.selected.min(items.len() - 1);
        let note = match (&items[selected], menu.page) {
            (Item::Table, _) => self
                .score_table(menu)
                .first()
                .map(|best| wording::rules(best, lang)),
            (Item::Score(_), _) => Some(lang.say("enter-to-watch")),
            (Item::Unfinished(replay), _) => Some(wording::rules(replay, lang)),
            (_, Page::Scores | Page::Unfinished) if items.len() == 1 => {
                Some(lang.say("nothing-yet"))
            }
            _ => self
                .has_new_rules(menu)
                .then(|| lang.say("rules-start-game")),
        };
        MenuPage {
            title: lang.say(menu.page.title()),
            rows: items
                .iter()
                .enumerate()
                .map(|(place, item)| self.menu_row(menu, place, item))
                .collect(),
            selected,
            note,
            subtitle: None,
        }
    }

    fn menu_row(&self, menu: &Menu, place: usize, item: &Item) -> MenuRow {
        let lang = self.config.lang;
        let say = |text| lang.say(text).to_owned();
        let (label, value) = match item {
            Item::Continue => (say("continue"), String::new()),
            Item::NewGame => (say("new-game"), String::new()),
            Item::Open(Page::Levels) => (
                say("setting-level"),
                wording::level(self.config.rules.level.as_deref(), lang),
            ),
            Item::Open(page) => (say(page.title()), String::new()),
            Item::Dial(dial) => (dial.label(lang), dial.shown(&self.config)),
            Item::Seed => match self.seeds {
                SeedChoice::Random => (say("seed"), say("start-random")),
                SeedChoice::Daily => (say("seed"), say("daily")),
                SeedChoice::Fixed(seed) => (say("seed"), seed.to_string()),
            },
            Item::DefaultRules => (say("default-rules"), String::new()),
            Item::Level(named) => {
                let level = named.as_ref().map(|named| &*named.level);
                (
                    wording::level(level, lang),
                    level
                        .map_or(self.config.rules.size, |level| level.size())
                        .to_string(),
                )
            }
            Item::Table => (
                say("rules"),
                format!("{}/{}", menu.table + 1, self.library.scores.len()),
            ),
            Item::Score(replay) => (
                format!("{place}. {}", wording::date(replay)),
                replay.score().to_string(),
            ),
            Item::Unfinished(replay) => (
                format!("{} {}", wording::date(replay), replay.rules.size),
                replay.score().to_string(),
            ),
            Item::Back => (say("back"), String::new()),
            Item::Quit => (say("quit"), String::new()),
        };
        MenuRow {
            label,
            value,
            is_adjustable: item.is_adjustable(),
            ..MenuRow::default()
        }
    }
}

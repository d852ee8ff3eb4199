//! The menu. Each open page is a screen, and its rows are listed anew from the app's state whenever
//! they are needed.

mod choices;
mod pages;
mod party;
mod preview;
mod records;
mod respond;

use std::sync::Arc;

use choices::{Dial, Turn};
use party::{Parties, PartyDial};

use super::{Action, App, MenuPage, MenuRow, NamedLevel, Rival, StoredGame, TableId};
use crate::{
    game::{Game, Rules, Twist},
    journey::Stage,
    msg,
};

/// One open page.
pub(super) struct Menu {
    page: Page,
    /// `None` until the player moves, so that the usual row is lit even if the rows come later.
    selected: Option<usize>,
    /// The board that shows what the selected row stands for.
    pub preview: Option<Arc<Game>>,
    is_preview_stale: bool,
}

/// What the pages share.
#[derive(Default)]
pub(super) struct MenuState {
    /// Closing the menu with other rules than these starts a new game.
    pub rules_at_opening: Option<(Rules, Vec<Rival>)>,
    /// The action that the next key is to be bound to.
    pub rebinding: Option<Action>,
    /// The steps taken on the selected row, which are remembered once it is left.
    turns: Vec<Turn>,
    /// The choices of the pages Race and Two players.
    parties: Parties,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Page {
    Main,
    Journey,
    Race,
    TwoPlayers,
    Tables,
    Scores(TableId),
    Unfinished,
    Rules,
    Levels,
    Twists,
    Settings,
    Keys,
    Help,
}

/// What a row stands for.
#[derive(Clone)]
enum Item {
    Continue,
    PlayAgain,
    NewGame,
    Open(Page),
    Stage(&'static Stage),
    Daily,
    StartParty,
    Party(PartyDial),
    Watch,
    Table(TableId, StoredGame),
    Score(StoredGame),
    Unfinished(StoredGame),
    Dial(Dial),
    Level(Option<NamedLevel>),
    DefaultRules,
    Key(Action),
    DefaultKeys,
    /// It only explains something, in its help.
    Topic(Option<Twist>),
    Platform(&'static str),
    Heading,
    Back,
    Quit,
}

struct Row {
    item: Item,
    shown: MenuRow,
    help: String,
    /// Whether it is the one that is lit when its page opens.
    is_usual: bool,
}

impl Row {
    fn new(item: Item, label: String, help: String) -> Self {
        let shown = MenuRow {
            label,
            is_adjustable: matches!(item, Item::Dial(_) | Item::Party(_)),
            is_heading: matches!(item, Item::Heading),
            ..MenuRow::default()
        };
        Self {
            item,
            shown,
            help,
            is_usual: false,
        }
    }

    fn heading(label: String) -> Self {
        Self::new(Item::Heading, label, String::new())
    }

    fn with_value(mut self, value: impl ToString) -> Self {
        self.shown.value = value.to_string();
        self
    }
}

impl Menu {
    fn new(page: Page) -> Self {
        Self {
            page,
            selected: None,
            preview: None,
            is_preview_stale: true,
        }
    }

    /// The place of the lit row. Every page ends with one that is no heading.
    fn selection(&self, rows: &[Row]) -> usize {
        let usual = || rows.iter().position(|row| row.is_usual);
        let mut place = self
            .selected
            .or_else(usual)
            .unwrap_or(0)
            .min(rows.len() - 1);
        while rows[place].shown.is_heading {
            place += 1;
        }
        place
    }
}

impl Page {
    /// The id of its title, which is also the label of the row that opens it.
    fn title(&self) -> &'static str {
        match self {
            Self::Main => "title",
            Self::Journey => "menu-journey",
            Self::Race => "menu-race",
            Self::TwoPlayers => "menu-two-players",
            Self::Tables | Self::Scores(_) => "menu-scores",
            Self::Unfinished => "menu-unfinished",
            Self::Rules => "menu-rules",
            Self::Levels => "setting-level",
            Self::Twists => "setting-twist",
            Self::Settings => "menu-settings",
            Self::Keys => "menu-keys",
            Self::Help => "menu-help",
        }
    }
}

impl App {
    pub(super) fn menu_page(&self, menu: &Menu) -> MenuPage {
        let rows = self.rows(&menu.page);
        let selected = menu.selection(&rows);
        let note = rows[selected].help.clone();
        MenuPage {
            title: self.say(menu.page.title()),
            subtitle: self.subtitle(&menu.page),
            rows: rows.into_iter().map(|row| row.shown).collect(),
            selected,
            note: Some(note),
        }
    }

    /// A row whose label has this id in the catalogues, and whose help has it with `-help` added.
    fn row(&self, item: Item, id: &'static str) -> Row {
        Row::new(item, self.say(id), self.say(msg!(format!("{id}-help"))))
    }

    fn opener(&self, page: Page) -> Row {
        self.row(Item::Open(page.clone()), page.title())
    }

    fn has_new_rules(&self) -> bool {
        let at_opening = self.menu_state.rules_at_opening.as_ref();
        at_opening.is_some_and(|(rules, rivals)| {
            *rules != self.config.rules || *rivals != self.config.rivals
        })
    }
}

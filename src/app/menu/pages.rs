//! The rows of each page.

use strum::VariantArray;

use super::{Dial, Item, Page, Row};
use crate::{
    app::{
        Action, App, BINDABLE, NamedLevel, Scope, Setting, Values, keys::people_needed,
        wording::stage_number,
    },
    game::Twist,
    journey::{MOST_STARS, Stage},
    msg,
};

impl App {
    pub(super) fn rows(&self, page: &Page) -> Vec<Row> {
        let mut rows = match page {
            Page::Main => return self.main_rows(),
            Page::Journey => self.journey_rows(),
            Page::Race | Page::TwoPlayers => self.party_rows(page),
            Page::Tables => self.table_rows(),
            Page::Scores(table) => self.score_rows(table),
            Page::Unfinished => self.unfinished_rows(),
            Page::Rules => self.rule_rows(),
            Page::Levels => self.level_rows(),
            Page::Twists => self.twist_rows(),
            Page::Settings => self.settings_rows(),
            Page::Keys => self.key_rows(),
            Page::Help => self.help_rows(),
        };
        rows.push(self.row(Item::Back, "menu-back"));
        rows
    }

    pub(super) fn subtitle(&self, page: &Page) -> Option<String> {
        match page {
            Page::Journey => Some(self.stars_so_far()),
            Page::Tables if self.cache.tables.is_empty() => Some(self.say("no-scores-yet")),
            Page::Scores(table) => self.table_title(table),
            Page::Rules | Page::Twists if self.has_new_rules() => {
                Some(self.say("rules-start-game"))
            }
            _ => None,
        }
    }

    fn main_rows(&self) -> Vec<Row> {
        let is_over_replay = self.screens.first().is_some_and(|first| first.is_viewer());
        let mut rows = Vec::new();
        if self.has_new_rules() {
            rows.push(self.row(Item::NewGame, "menu-new-game"));
        } else {
            if self.round.is_finished() && !is_over_replay {
                rows.push(self.row(Item::PlayAgain, "menu-again"));
            } else {
                rows.push(self.row(Item::Continue, "menu-continue"));
            }
            rows.push(self.row(Item::NewGame, "menu-new-game"));
        }
        rows.push(self.opener(Page::Journey).with_value(self.stars_so_far()));
        rows.push(self.daily_row());
        rows.push(self.opener(Page::Race));
        if self.watching.is_none() {
            rows.push(self.opener(Page::TwoPlayers));
            rows.push(self.row(Item::Watch, "menu-watch"));
        }
        rows.push(self.opener(Page::Tables));
        let unfinished = self.unfinished_games().count();
        if unfinished > 0 {
            rows.push(self.opener(Page::Unfinished).with_value(unfinished));
        }
        rows.push(self.opener(Page::Rules));
        rows.push(self.opener(Page::Settings));
        rows.push(self.opener(Page::Help));
        for &id in self.platform.rows {
            rows.push(self.row(Item::Platform(id), id));
        }
        if self.platform.can_quit {
            rows.push(self.row(Item::Quit, "menu-quit"));
        }
        rows
    }

    fn daily_row(&self) -> Row {
        let row = self.row(Item::Daily, "menu-daily");
        let streak = self.cache.streak(self.today);
        match self.cache.daily_best(self.today) {
            Some(best) => row.with_value(self.say(msg!("daily-played", best = best))),
            None if streak > 0 => row.with_value(self.say(msg!("daily-streak", days = streak))),
            None => row,
        }
    }

    fn stars_so_far(&self) -> String {
        let all = Stage::all().len() * usize::from(MOST_STARS);
        self.say(msg!(
            "stars-of",
            stars = self.cache.progress.total(),
            all = all
        ))
    }

    fn journey_rows(&self) -> Vec<Row> {
        let progress = &self.cache.progress;
        let lang = self.config.lang;
        let usual = self.stage().or(progress.first_uncleared());
        let mut rows = Vec::new();
        for world in Stage::all().chunk_by(|one, next| one.world == next.world) {
            rows.push(Row::heading(world[0].world_title(lang)));
            for stage in world {
                let label = format!("{} {}", stage_number(stage), stage.title(lang));
                let mut row = Row::new(Item::Stage(stage), label, stage.tip(lang));
                row.is_usual = usual.is_some_and(|usual| usual.name == stage.name);
                if progress.is_open(stage) {
                    row.shown.stars = Some(progress.stars(stage));
                } else {
                    row.shown.is_faint = true;
                    row.shown.value = self.say("stage-locked");
                    row.help = self.say("stage-locked-help");
                }
                rows.push(row);
            }
        }
        rows
    }

    fn setting_row(&self, setting: &'static Setting) -> Row {
        let lang = self.config.lang;
        let item = match setting.key {
            "level" => Item::Open(Page::Levels),
            "twist" => Item::Open(Page::Twists),
            _ => Item::Dial(Dial::Setting(setting)),
        };
        Row::new(item, setting.label(lang), setting.help(lang))
            .with_value(setting.shown(&self.config))
    }

    fn rule_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for setting in Setting::rules() {
            let mut row = self.setting_row(setting);
            if setting.values == Values::Size && self.config.rules.level.is_some() {
                row.item = Item::Open(Page::Levels);
                row.shown.is_adjustable = false;
                row.shown.is_faint = true;
                row.help = self.say("size-of-level");
            }
            rows.push(row);
        }
        if self.config.rules.level.is_none() {
            let size = self.config.rules.size;
            rows.push(
                self.row(Item::Dial(Dial::Width), "menu-width")
                    .with_value(size.width()),
            );
            rows.push(
                self.row(Item::Dial(Dial::Height), "menu-height")
                    .with_value(size.height()),
            );
        }
        rows.push(self.row(Item::DefaultRules, "menu-default-rules"));
        rows
    }

    fn level_rows(&self) -> Vec<Row> {
        let open = self.row(Item::Level(None), "menu-open-board");
        let mut rows = vec![open.with_value(self.config.rules.size)];
        for named in NamedLevel::built_in().chain(self.cache.levels.iter().cloned()) {
            let level = named.level.clone();
            let title = level.title(self.config.lang);
            let mut row = Row::new(Item::Level(Some(named)), title, self.say("menu-level-help"));
            row.is_usual = self.config.rules.level.as_ref() == Some(&level);
            rows.push(row.with_value(level.size()));
        }
        rows
    }

    fn twist_row(&self, item: Item, twist: Twist) -> Row {
        let name = self.say(msg!(format!("twist-{twist}")));
        Row::new(item, name, self.say(msg!(format!("twist-{twist}-rule"))))
    }

    fn twist_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for &twist in Twist::VARIANTS {
            let is_on = self.config.rules.twists.has(twist);
            let value = self.say(msg!(format!("value-{is_on}")));
            rows.push(
                self.twist_row(Item::Dial(Dial::Twist(twist)), twist)
                    .with_value(value),
            );
        }
        rows
    }

    fn settings_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for setting in Setting::all() {
            let applies = match setting.key {
                "sound" | "reduced_motion" => !self.platform.is_terminal,
                "terminal_sound" => self.platform.is_terminal,
                _ => setting.scope == Scope::Look,
            };
            if applies {
                rows.push(self.setting_row(setting));
            }
        }
        if !self.platform.is_touch {
            rows.push(self.opener(Page::Keys));
        }
        rows
    }

    fn key_rows(&self) -> Vec<Row> {
        let (steering, others): (Vec<_>, Vec<_>) = BINDABLE
            .into_iter()
            .partition(|(_, action, _)| matches!(action, Action::Steer { .. }));
        let mut rows = Vec::new();
        for (person, keys) in steering.chunks(4).enumerate() {
            rows.push(Row::heading(
                self.say(msg!("player-number", number = person + 1)),
            ));
            for &(name, action, _) in keys {
                rows.push(self.key_row(name.trim_end_matches(char::is_numeric), action));
            }
            if person == 0 {
                rows.push(Row::heading(self.say("keys-other")));
                for &(name, action, _) in &others {
                    if self.platform.offers(action) {
                        rows.push(self.key_row(name, action));
                    }
                }
            }
        }
        rows.push(self.row(Item::DefaultKeys, "menu-default-keys"));
        rows
    }

    fn key_row(&self, name: &str, action: Action) -> Row {
        let label = self.say(msg!(format!("action-{}", name.replace('_', "-"))));
        if self.menu_state.rebinding == Some(action) {
            return Row::new(Item::Key(action), label, self.say("press-new-key")).with_value("?");
        }
        let key = self.key_label_among(action, people_needed(action));
        Row::new(Item::Key(action), label, self.say("menu-key-help"))
            .with_value(key.unwrap_or_default())
    }

    fn help_rows(&self) -> Vec<Row> {
        let topic = |id| self.row(Item::Topic(None), id);
        let mut rows = vec![topic("help-aim")];
        if self.platform.is_touch {
            rows.push(topic("help-swiping"));
        } else {
            rows.push(topic("help-steering"));
            rows.push(self.opener(Page::Keys));
        }
        rows.extend(["help-stars", "help-races", "help-autopilot", "help-saving"].map(topic));
        rows.push(Row::heading(self.say("setting-twist")));
        for &twist in Twist::VARIANTS {
            rows.push(self.twist_row(Item::Topic(Some(twist)), twist));
        }
        rows
    }
}

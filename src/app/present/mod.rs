//! From the app's state to a [`View`].

mod cards;
mod hints;
mod status;

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{
    App, Lang, Log, Motion, Overlay, Stat, Tag, Theme, View, menu::Menu, play::AUTOPILOT,
    round::Phase, series::Series, state::Screen, viewer::Viewer, wording,
};
use crate::{
    game::{Cell, Game, Player, PlayerKind, replay::Playback},
    journey::MOST_STARS,
    msg,
    text::Message,
};

/// A notice and a prompt share a line if they fit in this many columns.
const LINE_WIDTH: usize = 64;

/// The score and the length, or where several snakes play the score of each. `is_yours` is whether the
/// reader steers the first.
pub fn scoreboard(game: &Game, players: &[Player], is_yours: bool, lang: Lang) -> Vec<Stat> {
    let goal = game.rules().goal.map(|goal| goal as u64);
    if let [snake] = game.snakes() {
        let score = Stat {
            goal,
            ..stat(lang.say("score"), snake.score() as u64)
        };
        return vec![score, stat(lang.say("length"), snake.length() as u64)];
    }
    let mut stats = Vec::new();
    for (seat, label) in wording::seat_names(players, is_yours, lang)
        .into_iter()
        .enumerate()
    {
        stats.push(Stat {
            label,
            value: game.snakes()[seat].score() as u64,
            goal,
            seat: Some(seat),
        });
    }
    stats
}

/// A replay at its present move, at rest and with no keys to press.
pub fn replay_view<'a>(playback: &'a Playback, theme: &'a Theme, lang: Lang) -> View<'a> {
    let game = playback.game();
    let replay = playback.replay();
    let mut view = View::of(game, theme);
    view.stats = scoreboard(game, &replay.players, false, lang);
    view.stats.push(stat(lang.say("moves"), game.moves()));
    view.badge = match replay.players[..] {
        [ref only] if only.kind != PlayerKind::Human => Some(wording::program_name(only, lang)),
        _ if replay.assisted && replay.players[0].kind == PlayerKind::Human => {
            Some(lang.say("assisted"))
        }
        _ => wording::mode_label(&replay.mode, replay.seed, lang),
    };
    view.progress = Some(game.moves() as f32 / playback.moves().max(1) as f32);
    if game.outcome().is_some() {
        let ending = wording::ending(game, &replay.players, false, lang);
        view.overlay = Some(Overlay::Banner(ending));
    }
    view
}

fn stat(label: String, value: u64) -> Stat {
    Stat {
        label,
        value,
        ..Stat::default()
    }
}

impl App {
    /// What to show at `now`.
    pub fn view(&self, now: Duration) -> View<'_> {
        let mut view = match self.screens.last() {
            Some(Screen::Menu(menu)) => self.menu_view(menu),
            Some(Screen::Viewer(viewer)) => self.viewer_view(viewer, now),
            None => self.round_view(now),
        };
        if self.config.reduced_motion {
            view.motion = Motion::STILL;
            view.effects.clear();
        }
        if let Some(notice) = self.notices.current() {
            view.message = Some(match view.message {
                Some(prompt) if notice.width() + prompt.width() < LINE_WIDTH => {
                    format!("{notice} {prompt}")
                }
                _ => notice.clone(),
            });
        }
        view
    }

    pub(super) fn say(&self, message: impl Into<Message>) -> String {
        self.config.lang.say(message)
    }

    fn menu_view<'a>(&'a self, menu: &'a Menu) -> View<'a> {
        let beneath = match self.screens.first() {
            Some(Screen::Viewer(viewer)) => viewer.playback.game(),
            _ => self.round.shown_game(),
        };
        let mut view = View::of(
            menu.preview.as_deref().unwrap_or(beneath),
            self.config.theme(),
        );
        view.overlay = Some(Overlay::Menu(self.menu_page(menu)));
        view.hints = self.menu_hints();
        view
    }

    fn viewer_view<'a>(&'a self, viewer: &'a Viewer, now: Duration) -> View<'a> {
        let mut view = replay_view(&viewer.playback, self.config.theme(), self.config.lang);
        view.motion = viewer.pace.motion(now);
        view.effects = viewer.pace.effects(now);
        view.stats
            .push(self.speed_stat(viewer.pace.speed(view.game)));
        view.badge = Some(match view.badge {
            Some(badge) => self.say(msg!("replay-of", game = badge)),
            None => self.say("replay"),
        });
        if !viewer.is_playing() && view.overlay.is_none() {
            view.tags = name_tags(&view.stats);
        }
        view.hints = self.viewer_hints(viewer);
        view
    }

    fn round_view(&self, now: Duration) -> View<'_> {
        let round = &self.round;
        let mut view = View::of(round.shown_game(), self.config.theme());
        view.facing = round.facing();
        view.stats = self.round_stats();
        view.badge = self.round_badge();
        view.hints = self.round_hints();
        view.log = self.log();
        if round.is_reviewed() {
            return view;
        }
        view.motion = round.pace.motion(now);
        view.effects = round.pace.effects(now);
        if self.shows_route && round.pilot().is_some() {
            view.route = self.route();
        }
        view.tags = self.tags(&view.stats);
        if let Phase::Countdown { beats_left, .. } = round.phase {
            view.countdown = Some(beats_left);
        }
        view.message = self.prompt();
        view.overlay = self.card().map(Overlay::Banner);
        view
    }

    /// The scores, named for the people who look at them.
    fn scores(&self) -> Vec<Stat> {
        let round = &self.round;
        let is_yours = round.pilot().is_none();
        scoreboard(
            round.shown_game(),
            &round.recording.players,
            is_yours,
            self.config.lang,
        )
    }

    fn round_stats(&self) -> Vec<Stat> {
        let round = &self.round;
        let game = round.shown_game();
        let is_alone = game.snakes().len() == 1;
        let moves = stat(self.say("moves"), game.moves());
        let mut stats = self.scores();
        if round.pilot().is_some() && !round.has_people() {
            stats.push(moves);
            stats.push(self.speed_stat(round.pace.speed(game)));
        } else if let Some(stage) = self.stage() {
            // The par that is still within reach, if any.
            let par = stage
                .pars
                .into_iter()
                .rev()
                .find(|&par| game.moves() <= par);
            stats.truncate(game.snakes().len());
            stats.push(Stat { goal: par, ..moves });
        } else if let Series::Challenge(challenge) = &self.series {
            stats.push(stat(self.say("to-beat"), challenge.score as u64));
        } else if is_alone {
            let best = self.standing.best_of_others.unwrap_or(0);
            stats.push(stat(
                self.say("best"),
                best.max(round.unaided_score()) as u64,
            ));
        }
        stats
    }

    fn speed_stat(&self, speed: f64) -> Stat {
        stat(self.say("speed"), speed.round() as u64)
    }

    fn round_badge(&self) -> Option<String> {
        let recording = &self.round.recording;
        match self.round.pilot() {
            Some(pilot) if *pilot == AUTOPILOT => Some(self.say("autopilot")),
            Some(other) => Some(other.name()),
            None if recording.assisted => Some(self.say("assisted")),
            None => wording::mode_label(&recording.mode, recording.game().seed(), self.config.lang),
        }
    }

    /// The cells that the pilot means to pass.
    fn route(&self) -> Vec<Cell> {
        let game = self.round.game();
        let mut cells = Vec::new();
        let mut cell = game.snake().head();
        for next in self.plan.route() {
            let Some(ahead) = game.board().step(cell, next[0]) else {
                break;
            };
            cell = ahead;
            cells.push(cell);
        }
        cells
    }

    /// The pane is there from the first line on, also at the positions before it.
    fn log(&self) -> Option<Log> {
        let has_written = !self.plan.log(u64::MAX).is_empty();
        has_written.then(|| Log {
            title: self.say("bot-log"),
            lines: self.plan.log(self.round.shown_game().moves()).to_vec(),
        })
    }

    /// Each person is shown their snake while play waits, and when it is about to come back.
    fn tags(&self, stats: &[Stat]) -> Vec<Tag> {
        let round = &self.round;
        if round.phase == Phase::Paused && !round.has_people() {
            return name_tags(stats);
        }
        let is_waiting = round.phase != Phase::Running;
        let mut tags = Vec::new();
        for (person, seat) in round.keyed_seats().into_iter().enumerate() {
            let game = round.game();
            let is_away = game.respawns_in(seat).is_some();
            let is_shown = is_away || is_waiting && game.snakes()[seat].is_on_board();
            if is_shown && game.snakes().len() > 1 && round.is_persons(seat) && !round.is_over() {
                let text = match self.people() {
                    1 => self.say("you"),
                    _ => self.steering_label(person),
                };
                tags.push(Tag { seat, text });
            }
        }
        tags
    }

    fn prompt(&self) -> Option<String> {
        let round = &self.round;
        let input = self.input();
        let message = match round.phase {
            Phase::Ready if self.people() > 1 => return Some(self.shared_prompt()),
            Phase::Ready if round.game().moves() == 0 => msg!("press-to-start", input = input),
            Phase::Ready => msg!("your-turn", input = input),
            Phase::Paused if round.has_people() && round.is_resumed => {
                msg!("welcome-back", input = input)
            }
            Phase::Paused if round.has_people() => msg!("paused", input = input),
            Phase::Running
                if self.people() == 1
                    && round.is_persons(0)
                    && round.game().respawns_in(0).is_some() =>
            {
                msg!("back-soon")
            }
            _ if self.plan.is_stuck() && round.pilot().is_some() && !round.is_over() => {
                msg!("stuck")
            }
            _ => return None,
        };
        Some(self.say(message))
    }

    fn shared_prompt(&self) -> String {
        if self.platform.is_touch {
            return self.say("swipe-own-half");
        }
        let mut parts = Vec::new();
        for person in 0..self.people() {
            let name = msg!("player-number", number = person + 1);
            parts.push(self.say(msg!(
                "keys-of",
                name = name,
                keys = self.steering_label(person)
            )));
        }
        parts.join(&self.say("comma"))
    }

    /// Chooses between the wordings of a prompt.
    fn input(&self) -> &'static str {
        if self.platform.is_touch {
            "touch"
        } else {
            "keys"
        }
    }

    fn stars_in_words(&self, stars: u8) -> String {
        self.say(msg!("stars-of", stars = stars, all = MOST_STARS))
    }
}

/// Each of several snakes' names, taken from the scoreboard.
pub fn name_tags(stats: &[Stat]) -> Vec<Tag> {
    let mut tags = Vec::new();
    for stat in stats {
        if let Some(seat) = stat.seat {
            let text = stat.label.clone();
            tags.push(Tag { seat, text });
        }
    }
    tags
}

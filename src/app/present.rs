//! From the app's state to a [`View`].

use std::time::Duration;

use super::{
    Action, App, Banner, Hint, Lang, Mood, Motion, Overlay, Stat, View, round::Phase,
    viewer::Viewer, wording,
};
use crate::msg;
use crate::{
    bots::Contestant,
    game::{Direction, Game, Player},
};

/// The score and the length, or where two snakes play both scores.
pub fn scoreboard(game: &Game, players: &[Player], is_yours: bool, lang: Lang) -> Vec<Stat> {
    let stat = |label, value: usize, seat| Stat {
        label: lang.say(label),
        value: value as u64,
        seat,
        goal: None,
    };
    match game.snakes() {
        [snake] => vec![
            stat("score", snake.score(), None),
            stat("length", snake.length(), None),
        ],
        both => {
            let named = wording::seat_names(players, is_yours)
                .into_iter()
                .zip(both)
                .enumerate();
            named
                .map(|(seat, (name, snake))| stat(name, snake.score(), Some(seat)))
                .collect()
        }
    }
}

impl App {
    /// What to show at `now`.
    pub fn view(&self, now: Duration) -> View<'_> {
        let mut view = match &self.viewer {
            Some(viewer) => self.replay_view(viewer, now),
            None => self.round_view(now),
        };
        if let Some(menu) = &self.menu {
            view = View::of(menu.preview.as_ref().unwrap_or(view.game), view.theme);
            view.overlay = Some(Overlay::Menu(self.menu_page(menu)));
            view.hints = vec![
                self.caption("key-up-down", "do-choose"),
                self.caption("key-left-right", "do-change"),
                self.caption("key-enter", "do-confirm"),
            ];
            view.hints
                .extend(self.hints(&[(Action::Menu, "do-back"), (Action::Quit, "do-quit")]));
        }
        if self.config.reduced_motion {
            view.motion = Motion::STILL;
        }
        view.message = self
            .notice
            .as_ref()
            .map(|notice| notice.sentence.clone())
            .or(view.message);
        view
    }

    fn round_view(&self, now: Duration) -> View<'_> {
        let (round, game, lang) = (&self.round, self.round.game(), self.config.lang);
        let mut view = View::of(game, self.config.theme());
        view.facing = round.facing();
        view.motion = round.pace.motion(now);
        view.stats = scoreboard(game, &round.recording.players, !round.is_piloted(), lang);
        if round.people().is_empty() {
            view.stats
                .extend(self.pace_stats(game, round.pace.speed(game)));
        } else if game.snakes().len() == 1 {
            let own = if round.recording.assisted {
                0
            } else {
                game.snake().score()
            };
            view.stats
                .push(self.stat("best", self.best_of_others().max(own) as u64));
        }
        view.badge = match self.thinker.contestant() {
            _ if !round.is_piloted() => round.recording.assisted.then(|| lang.say("assisted")),
            pilot if *pilot == Self::AUTOPILOT => Some(lang.say("autopilot")),
            other => Some(Contestant::name(other)),
        };
        if self.shows_route {
            view.route = round.route();
        }
        view.message = match round.phase {
            Phase::Ready => Some(self.prompt()),
            _ => round.is_stuck().then(|| lang.say("stuck")),
        };
        view.overlay = self.round_banner().map(Overlay::Banner);
        view.hints = self.round_hints();
        view
    }

    fn prompt(&self) -> String {
        let lang = self.config.lang;
        if self.round.people().len() == 2 {
            let ways = [
                Direction::Up,
                Direction::Left,
                Direction::Down,
                Direction::Right,
            ];
            let keys = ways.map(|direction| {
                self.key_label(Action::Steer { seat: 0, direction })
                    .unwrap_or_default()
            });
            return lang.say(msg!(
                "press-to-start-two",
                keys = keys.concat().to_uppercase()
            ));
        }
        lang.say(if self.round.game().moves() == 0 {
            "press-to-start"
        } else {
            "your-turn"
        })
    }

    fn round_banner(&self) -> Option<Banner> {
        let (round, lang) = (&self.round, self.config.lang);
        let say = |text| lang.say(text).to_owned();
        match round.phase {
            // A watcher pauses in order to look, so nothing may cover the board.
            Phase::Paused if !round.people().is_empty() => {
                let lines = round
                    .is_resumed
                    .then_some("welcome-back")
                    .into_iter()
                    .chain(["press-to-go-on"]);
                Some(Banner {
                    title: say("paused"),
                    lines: lines.map(say).collect(),
                    mood: Mood::Calm,
                    ..Banner::default()
                })
            }
            Phase::Over(_) => {
                let game = round.game();
                let mut banner =
                    wording::ending(game, &round.recording.players, !round.is_piloted(), lang);
                if game.outcome().is_none() && round.is_stuck() {
                    banner.lines = vec![say("stuck")];
                }
                let scores = scoreboard(game, &round.recording.players, !round.is_piloted(), lang)
                    .into_iter();
                banner.lines.push(
                    scores
                        .map(|stat| format!("{} {}", stat.label, stat.value))
                        .collect::<Vec<_>>()
                        .join("   "),
                );
                if round.recording.assisted && self.watching.is_none() {
                    banner.lines.push(say("not-counted"));
                } else if !round.recording.assisted && game.snake().score() > self.best_of_others()
                {
                    banner.lines.push(say("new-best"));
                }
                let again = self
                    .key_label(Action::Restart)
                    .unwrap_or_else(|| say("key-enter"));
                banner
                    .lines
                    .push(lang.say(msg!("press-to-play-again", key = again)));
                Some(banner)
            }
            Phase::Ready | Phase::Running | Phase::Paused => None,
        }
    }

    fn round_hints(&self) -> Vec<Hint> {
        let pause = (
            Action::Pause,
            if self.round.phase == Phase::Paused {
                "do-go-on"
            } else {
                "do-pause"
            },
        );
        let pilot = (
            Action::Autopilot,
            if self.round.is_piloted() {
                "do-take-over"
            } else {
                "do-autopilot"
            },
        );
        let (restart, menu) = ((Action::Restart, "do-restart"), (Action::Menu, "do-menu"));
        let quit = (Action::Quit, "do-quit");
        let (first, rest) = match self.round.phase {
            Phase::Over(_) => (None, vec![restart, menu, quit]),
            _ if self.round.people().is_empty() => {
                let (step, route) = ((Action::Step, "do-step"), (Action::Route, "do-route"));
                (
                    Some(self.speed_hint()),
                    vec![pause, step, route, pilot, menu, quit],
                )
            }
            Phase::Ready => (None, vec![pilot, menu, quit]),
            _ => (
                Some(self.caption("key-arrows", "do-steer")),
                vec![pause, restart, pilot, menu, quit],
            ),
        };
        first.into_iter().chain(self.hints(&rest)).collect()
    }

    fn replay_view<'a>(&'a self, viewer: &'a Viewer, now: Duration) -> View<'a> {
        let (game, lang) = (viewer.playback.game(), self.config.lang);
        let mut view = View::of(game, self.config.theme());
        view.motion = viewer.pace.motion(now);
        view.stats = scoreboard(game, &viewer.playback.replay().players, false, lang);
        view.stats
            .extend(self.pace_stats(game, viewer.pace.speed(game)));
        view.badge = Some(lang.say("replay"));
        view.progress = Some(viewer.progress());
        view.overlay = game.outcome().map(|_| {
            Overlay::Banner(wording::ending(
                game,
                &viewer.playback.replay().players,
                false,
                lang,
            ))
        });
        let pause = match viewer.is_playing() {
            true => "do-pause",
            false if viewer.is_at_end() => "do-rewind",
            false => "do-go-on",
        };
        let leave = if self.menu_behind_viewer.is_some() {
            "do-back"
        } else {
            "do-menu"
        };
        view.hints = self.hints(&[(Action::Pause, pause)]).collect();
        view.hints
            .extend([self.caption("key-left-right", "do-seek"), self.speed_hint()]);
        view.hints
            .push(self.pair_hint([Action::StepBack, Action::Step], "do-step"));
        view.hints
            .extend(self.hints(&[(Action::Menu, leave), (Action::Quit, "do-quit")]));
        view
    }

    /// The best score by these rules before this game.
    fn best_of_others(&self) -> usize {
        self.library.best
    }

    fn stat(&self, label: &'static str, value: u64) -> Stat {
        Stat {
            label: self.config.lang.say(label),
            value,
            ..Stat::default()
        }
    }

    fn pace_stats(&self, game: &Game, speed: f64) -> [Stat; 2] {
        [
            self.stat("moves", game.moves()),
            self.stat("speed", speed.round() as u64),
        ]
    }

    fn key_label(&self, action: Action) -> Option<String> {
        let label = self
            .config
            .keys
            .key(action, 1)
            .map(|key| key.label(self.config.lang));
        label.or_else(|| (action == Action::Quit).then(|| "Ctrl-C".into()))
    }

    fn hints(&self, actions: &[(Action, &'static str)]) -> impl Iterator<Item = Hint> {
        actions.iter().filter_map(|&(action, label)| {
            Some(Hint {
                key: self.key_label(action)?,
                label: self.config.lang.say(label),
                action: Some(action),
            })
        })
    }

    /// A hint for keys that cannot be rebound.
    fn caption(&self, keys: &'static str, label: &'static str) -> Hint {
        Hint {
            key: self.config.lang.say(keys),
            label: self.config.lang.say(label),
            action: None,
        }
    }

    fn pair_hint(&self, actions: [Action; 2], label: &'static str) -> Hint {
        let key = actions
            .map(|action| self.key_label(action).unwrap_or_default())
            .join("/");
        Hint {
            key,
            label: self.config.lang.say(label),
            action: None,
        }
    }

    fn speed_hint(&self) -> Hint {
        self.pair_hint([Action::Faster, Action::Slower], "do-speed")
    }
}

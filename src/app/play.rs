//! From one round to the next: starting, keys during play, the end, and what is stored when.

use std::time::Duration;

use super::{
    Action, App, PlanError, PlatformRequest, Rival, SeedChoice, Sound, StoreRequest,
    menu::Page,
    round::{Halt, Phase, Round},
    series::{NewGame, Series},
};
use crate::{
    bots::Contestant,
    game::{
        Direction, Game, MAX_SNAKES, Outcome, Player, PlayerKind, Rules,
        replay::{Mode, Playback, Recording, Replay},
    },
    journey::{Daily, Stage},
    msg,
    pilot::{Effort, PilotKind},
    text::Message,
};

pub(super) const AUTOPILOT: Contestant = Contestant::Pilot(PilotKind::Smart, Effort::Normal);

/// Keys that were meant for a snake that has just crashed do nothing for this long.
const INPUT_LOCKOUT: Duration = Duration::from_millis(400);
const AUTOSAVE_EVERY: Duration = Duration::from_secs(3);
const LOOP_AFTER: Duration = Duration::from_secs(3);

/// How the round on screen stands against the earlier ones.
#[derive(Default)]
pub(super) struct Standing {
    /// The best score of the other games in its table, once the store has told it.
    pub best_of_others: Option<usize>,
    /// The stars that its stage had before it ended.
    pub earlier_stars: u8,
    /// How many rounds of the series came before it.
    pub earlier_rounds: usize,
    /// By seat, the rounds of the series that were won.
    pub wins: [usize; MAX_SNAKES],
    saved_at: Duration,
    saved_moves: u64,
}

/// The board that stands in where no other game can be made.
pub(super) fn blank_game() -> Game {
    Game::new(Rules::default(), 0).expect("the default rules allow a game")
}

impl App {
    /// Leaves the game on screen for later, and starts another kind.
    pub(super) fn start_series(&mut self, series: Series, now: Duration) {
        match series.new_game(&self.config, self.seeds, self.next_seed, now) {
            Ok(new) => {
                self.leave_round();
                self.enter_series(series);
                self.begin_new(new, now);
            }
            Err(error) => self.tell(error.message()),
        }
    }

    pub(super) fn start_own_game(&mut self, game: Game, now: Duration) {
        self.leave_round();
        self.enter_series(Series::Own);
        if self.config.was_cut_for(&game) {
            self.tell("cut-to-fit");
        }
        let new = NewGame {
            game,
            rivals: self.config.rivals.clone(),
            mode: self.seeds.mode(),
        };
        self.begin_new(new, now);
    }

    pub(super) fn resume(&mut self, recording: Recording, now: Duration) {
        let Some(rivals) = self.rivals_to_resume(recording.game(), &recording.players) else {
            self.outbox.store.push(StoreRequest::File {
                replay: recording.replay(),
                is_resumable: false,
            });
            return self.start_series(Series::Own, now);
        };
        self.leave_round();
        self.enter_series(Series::of(&recording, &self.config));
        self.begin(recording, &rivals, now);
    }

    /// `None` if every person is out, or if a rival is a bot other than those of this run: a command
    /// from a stored file is never started.
    pub(super) fn rivals_to_resume(&self, game: &Game, players: &[Player]) -> Option<Vec<Rival>> {
        let mut seats = players.iter().zip(game.snakes());
        let has_people = seats.any(|(player, snake)| {
            player.kind == PlayerKind::Human && (snake.is_on_board() || game.rules().is_race())
        });
        if !has_people {
            return None;
        }
        if players == self.config.players() {
            return Some(self.config.rivals.clone());
        }
        let rivals = players[1..].iter();
        rivals.map(|player| Rival::of(player.kind)).collect()
    }

    fn enter_series(&mut self, series: Series) {
        self.series = series;
        self.standing = Standing::default();
        self.round.pace.chosen_speed = None;
        self.menu_state.rules_at_opening = None;
    }

    /// Gives up the game on screen, and starts the next of its series.
    pub(super) fn play_again(&mut self, now: Duration) {
        let new_game = |seed| self.series.new_game(&self.config, self.seeds, seed, now);
        // Scattered obstacles can leave one seed without room, where that of the game on screen had it.
        match new_game(self.next_seed).or_else(|_| new_game(self.round.game().seed())) {
            Ok(new) => {
                let is_worth_a_word = self.stage().is_none() && self.round.unaided_score() > 0;
                if self.put_round_away(false) && is_worth_a_word {
                    self.tell("game-kept");
                }
                self.standing.earlier_rounds += 1;
                self.begin_new(new, now);
            }
            Err(error) => self.tell(error.message()),
        }
    }

    fn leave_round(&mut self) {
        // The round that stands in before the first has nothing to file.
        if self.round.recording.started > 0 && self.put_round_away(true) {
            self.tell("game-kept");
        }
    }

    /// Files the game on screen. Returns whether it can be taken up again.
    pub(super) fn put_round_away(&mut self, resumes_at_start: bool) -> bool {
        let can_go_on = self.is_worth_saving();
        if !self.round.is_over() {
            self.file_round(can_go_on && resumes_at_start);
        }
        can_go_on
    }

    fn begin_new(&mut self, new: NewGame, now: Duration) {
        // The time of its start tells a game from every other.
        let started = (now.as_nanos() as u64).max(self.round.recording.started.saturating_add(1));
        let mut recording = Recording::new(new.game, started);
        recording.mode = new.mode;
        recording.players = vec![PlayerKind::Human.into()];
        recording
            .players
            .extend(new.rivals.iter().map(Rival::player));
        let is_watched = self.watching.is_some() || self.series == Series::Autopilot;
        if is_watched {
            recording.players[0] = self.pilot().player();
        }
        self.begin(recording, &new.rivals, now);
        if is_watched {
            self.round.set_pilot(Some(self.pilot()), now);
        }
    }

    fn begin(&mut self, recording: Recording, rivals: &[Rival], now: Duration) {
        self.remember_choices();
        self.screens.clear();
        self.plan.stop();
        let mut line_up = vec![None];
        line_up.extend(rivals.iter().map(|rival| rival.contestant().cloned()));
        let earlier = std::mem::replace(&mut self.round, Round::new(recording, line_up));
        if self.round.is_watched() {
            self.round.pace.chosen_speed = earlier.pace.chosen_speed;
        }
        self.next_seed = self.seeds.seed(now + Duration::from_nanos(1));

        // Until the store answers, the best score so far spares the player a flash of 0.
        if let Some(best) = &mut self.standing.best_of_others {
            *best = earlier.unaided_score().max(*best);
        }
        self.standing.saved_at = now;
        self.standing.saved_moves = self.round.game().moves();
        let replay = self.round.recording.replay();
        self.outbox.store.push(StoreRequest::FindBest(replay));
        if self.stage().is_some() || self.daily().is_some() {
            self.outbox.store.push(StoreRequest::FindProgress);
        }
    }

    /// The program that steers the first seat whenever a person does not.
    fn pilot(&self) -> Contestant {
        let watching = self.watching.as_ref();
        watching.map_or(AUTOPILOT, |watching| watching.contestant.clone())
    }

    pub(super) fn stage(&self) -> Option<&'static Stage> {
        match self.series {
            Series::Stage(stage) => Some(stage),
            _ => None,
        }
    }

    /// The day whose challenge is on screen, which may be over by now.
    pub(super) fn daily(&self) -> Option<Daily> {
        let is_daily = self.round.recording.mode == Mode::Daily;
        Daily::of_seed(self.round.game().seed()).filter(|_| is_daily)
    }

    /// The stage that follows, once the one on screen has been cleared.
    pub(super) fn next_stage(&self) -> Option<&'static Stage> {
        let stage = self.stage()?;
        let is_cleared = stage.stars(&self.round.recording.replay()) > 0;
        stage.next().filter(|_| is_cleared)
    }

    pub(super) fn act_in_round(&mut self, action: Action, now: Duration) {
        let is_locked_out = |since: Duration| now < since + INPUT_LOCKOUT;
        let was_steered = self.round.pilot().is_none() || self.people() > 1;
        if was_steered && self.round.finished_at.is_some_and(is_locked_out) {
            return;
        }
        let is_finished = self.round.is_finished();
        let is_moving = matches!(self.round.phase, Phase::Running | Phase::Countdown { .. });
        match action {
            Action::Menu => self.open_menu_at(Page::Main),
            Action::Help => self.open_menu_at(Page::Help),
            Action::Restart => self.play_again(now),
            Action::Route => self.shows_route = !self.shows_route,
            Action::Pause | Action::Confirm if is_finished => match self.next_stage() {
                Some(stage) => self.start_series(Series::Stage(stage), now),
                None => self.play_again(now),
            },
            Action::Replay | Action::Gif | Action::Share if is_finished => {
                self.show_off(action, now)
            }
            Action::Pause if is_moving => self.round.pause(),
            Action::Pause | Action::Confirm => self.round.go_on(now),
            Action::Autopilot if !is_finished => self.toggle_autopilot(now),
            Action::Steer { .. } if is_finished => {}
            Action::Steer { seat, direction } if self.round.has_people() => {
                self.round.steer(seat, direction, self.config.steering, now);
            }
            _ if !self.round.has_people() => self.act_as_watcher(action, now),
            _ => {}
        }
    }

    fn act_as_watcher(&mut self, action: Action, now: Duration) {
        let round = &mut self.round;
        let is_faster = match action {
            Action::Step => return round.step_on(),
            Action::StepBack => return round.step_back(),
            Action::Faster => true,
            Action::Slower => false,
            Action::Steer { direction, .. } => match direction {
                Direction::Up => true,
                Direction::Down => false,
                Direction::Left | Direction::Right => return,
            },
            _ => return,
        };
        round
            .pace
            .change_speed(is_faster, round.recording.game(), now);
    }

    fn toggle_autopilot(&mut self, now: Duration) {
        if !self.round.is_in_play(0) {
            return;
        }
        if self.round.pilot().is_some() {
            return self.round.set_pilot(None, now);
        }
        // What was earned so far counts, whatever the autopilot goes on to do.
        if !self.round.recording.assisted && self.is_worth_saving() {
            self.file_round(true);
        }
        self.round.set_pilot(Some(self.pilot()), now);
    }

    fn show_off(&mut self, action: Action, now: Duration) {
        let replay = self.round.recording.replay();
        match action {
            Action::Gif => self.save_gif(replay),
            Action::Share if self.platform.can_share => {
                let score = self.round.unaided_score();
                let own_line = || self.config.lang.say(msg!("share-line", score = score));
                let challenge = replay
                    .counts()
                    .then(|| self.daily_line().unwrap_or_else(own_line));
                let request = PlatformRequest::Share { replay, challenge };
                self.outbox.platform.push(request);
            }
            Action::Replay => {
                if let Ok(playback) = Playback::new(replay.into()) {
                    self.open_viewer(playback, now);
                }
            }
            _ => {}
        }
    }

    pub(super) fn save_gif(&mut self, replay: Replay) {
        self.tell("gif-started");
        self.outbox.platform.push(PlatformRequest::SaveGif(replay));
    }

    /// The line to share of the daily challenge on screen, once it has a score.
    pub fn daily_line(&self) -> Option<String> {
        let daily = self.daily()?;
        let best = self.cache.daily_best(daily)?;
        Some(daily.share_line(best, self.cache.streak(daily), self.config.lang))
    }

    pub(super) fn advance_round(&mut self, now: Duration) {
        if self.loop_time().is_some_and(|time| time <= now) {
            if let SeedChoice::Fixed(seed) = &mut self.seeds {
                *seed = seed.wrapping_add(1);
                self.next_seed = *seed;
            }
            self.play_again(now);
        }
        let was_finished = self.round.is_finished();
        let was_over = self.round.is_over();
        if let Err(halt) = self.round.advance(&mut self.plan, now) {
            self.deal_with(halt, now);
        }
        if self.shows_route || self.round.has_bot() {
            self.plan.fetch(self.round.game().moves());
        }
        self.outbox.sounds.extend(self.round.take_sounds());

        let has_just_finished = self.round.is_finished() && !was_finished;
        let has_just_ended = self.round.is_over() && !was_over;
        if has_just_finished || has_just_ended {
            self.file_round(false);
        }
        if has_just_finished {
            self.note_result();
        }
        if has_just_ended && let Some(winner) = self.round.game().leader() {
            self.standing.wins[winner] += 1;
        }
    }

    fn deal_with(&mut self, halt: Halt, now: Duration) {
        self.plan.stop();
        let is_handed_over = !self.round.is_watched() && !self.round.is_finished();
        match halt {
            Halt::Stalled if is_handed_over => {
                self.round.set_pilot(None, now);
                self.tell("stuck");
            }
            Halt::Stalled => {
                self.round.recording.call_stall();
                self.round.end(now);
            }
            Halt::Failed(PlanError::Bot(error)) => {
                self.round.recording.call_fault(error.seat);
                self.round.end(now);
                self.fail(error.message());
            }
            Halt::Failed(PlanError::Pilot) if self.watching.is_some() => {
                self.fail(msg!("pilot-failed"))
            }
            Halt::Failed(PlanError::Pilot) => {
                if self.round.pilot().is_some() {
                    self.round.set_pilot(None, now);
                }
                self.round.pause_and_plan_anew();
                self.tell("pilot-failed-game-kept");
            }
        }
    }

    fn fail(&mut self, failure: Message) {
        self.outbox.wants_to_quit = true;
        self.outbox.failure = Some(failure);
    }

    /// Counts the finished round at once, so that its card need not wait for the store.
    fn note_result(&mut self) {
        if let Some(stage) = self.stage() {
            self.standing.earlier_stars = self.cache.progress.stars(stage);
            self.cache.progress.add(&self.round.recording.replay());
        }
        if let Some(daily) = self.daily() {
            self.cache.add_daily(daily, self.round.unaided_score());
        }
        let game = self.round.game();
        let sound = if self.celebration().is_some() {
            Some(Sound::Best)
        } else if self.has_lost() {
            Some(Sound::Lose)
        } else if game.snakes().len() > 1 {
            game.leader().map(|_| Sound::Win)
        } else {
            (game.outcome() == Some(Outcome::Won)).then_some(Sound::Win)
        };
        self.outbox.sounds.extend(sound);
    }

    /// Whether a rival that no person steers has won, or is bound to.
    pub(super) fn has_lost(&self) -> bool {
        let is_program = |seat: usize| seat > 0 && !self.round.is_persons(seat);
        let game = self.round.game();
        !self.round.is_over() || game.leader().is_some_and(is_program)
    }

    /// When a screensaver starts its next game.
    pub(super) fn loop_time(&self) -> Option<Duration> {
        let Phase::Over(since) = self.round.phase else {
            return None;
        };
        (self.watching.as_ref()?.loops && !self.round.is_reviewed()).then_some(since + LOOP_AFTER)
    }

    fn is_worth_saving(&self) -> bool {
        !self.round.is_watched() && !self.round.is_finished() && self.round.game().moves() > 0
    }

    pub(super) fn autosave(&mut self, now: Duration) {
        let moves = self.round.game().moves();
        let is_due = now >= self.standing.saved_at + AUTOSAVE_EVERY
            || self.round.phase != Phase::Running
            || self.round.waits_at_wall();
        if is_due && self.is_worth_saving() && moves != self.standing.saved_moves {
            self.standing.saved_at = now;
            self.standing.saved_moves = moves;
            let replay = self.round.recording.replay();
            self.outbox.store.push(StoreRequest::Autosave(replay));
        }
    }

    fn file_round(&mut self, is_resumable: bool) {
        self.outbox.store.push(StoreRequest::File {
            replay: self.round.recording.replay(),
            is_resumable,
        });
    }
}

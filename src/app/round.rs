//! One real-time game: who steers, when it moves, and when it waits.

use std::{mem, time::Duration};

use super::{
    PlanError, Sound, Steering,
    pace::Pace,
    plan::{Plan, PlanStatus},
    turn_queue::TurnQueue,
};
use crate::{
    bots::Contestant,
    game::{
        Direction, Event, Game, MAX_SNAKES, PlayerKind,
        replay::{Playback, Recording},
    },
};

/// A tick this late means that the machine slept or the process was stopped, and nobody is ready.
const LONG_GAP: Duration = Duration::from_millis(750);
const COUNTDOWN_BEATS: u8 = 3;
/// Several people need longer to find their snakes and keys than one needs to go on.
const SHARED_BEAT: Duration = Duration::from_millis(600);
const LONE_BEAT: Duration = Duration::from_millis(300);
/// The time to find one's head when it has changed ends or come back into a race.
const NEW_HEAD_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Waiting for a direction: at the start, and when the autopilot hands back.
    Ready,
    Countdown {
        beats_left: u8,
        next_beat: Duration,
    },
    Running,
    Paused,
    /// Ended at this time.
    Over(Duration),
}

/// Why the programs have no move.
pub(super) enum Halt {
    Stalled,
    Failed(PlanError),
}

pub(super) struct Round {
    pub recording: Recording,
    pub phase: Phase,
    pub pace: Pace,
    /// Whether it came from a save and has not gone on yet.
    pub is_resumed: bool,
    /// When it ended, or when its last person crashed and left the others to play on.
    pub finished_at: Option<Duration>,
    /// The people's best score before the autopilot first took over.
    score_at_hand_over: usize,
    /// By seat, the program that steers now.
    line_up: Vec<Option<Contestant>>,
    /// Whether the plan is for this game and this line-up.
    is_planned: bool,
    queues: [TurnQueue; MAX_SNAKES],
    /// A single step that was asked for while paused, and waits for the pilot.
    owes_step: bool,
    /// An earlier position that a watcher has stepped back to.
    review: Option<Playback>,
    sounds: Vec<Sound>,
}

impl Round {
    pub fn new(recording: Recording, line_up: Vec<Option<Contestant>>) -> Self {
        let is_resumed = recording.game().moves() > 0;
        Self {
            recording,
            phase: if is_resumed {
                Phase::Paused
            } else {
                Phase::Ready
            },
            pace: Pace::default(),
            is_resumed,
            finished_at: None,
            score_at_hand_over: 0,
            line_up,
            is_planned: false,
            queues: Default::default(),
            owes_step: false,
            review: None,
            sounds: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// The position on screen.
    pub fn shown_game(&self) -> &Game {
        self.review.as_ref().map_or(self.game(), Playback::game)
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.is_some()
    }

    /// The program that steers the first seat.
    pub fn pilot(&self) -> Option<&Contestant> {
        self.line_up[0].as_ref()
    }

    pub fn has_bot(&self) -> bool {
        let mut players = self.recording.players.iter();
        players.any(|player| player.kind == PlayerKind::Bot)
    }

    /// Whether a program began it, so that it is nobody's game.
    pub fn is_watched(&self) -> bool {
        self.recording.players[0].kind != PlayerKind::Human
    }

    /// The seats that have a set of keys, in the order of those sets.
    pub fn keyed_seats(&self) -> Vec<usize> {
        let seats = 0..self.line_up.len();
        seats
            .filter(|&seat| seat == 0 || self.is_persons(seat))
            .collect()
    }

    pub fn is_persons(&self, seat: usize) -> bool {
        self.line_up[seat].is_none()
    }

    /// Whether a snake is on the board, or will come back.
    pub fn is_in_play(&self, seat: usize) -> bool {
        self.game().snakes()[seat].is_on_board() || self.game().rules().is_race()
    }

    /// Whether a person steers a snake that is in play.
    pub fn has_people(&self) -> bool {
        (0..self.line_up.len()).any(|seat| self.is_persons(seat) && self.is_in_play(seat))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    /// The best score that a person has earned without help.
    pub fn unaided_score(&self) -> usize {
        if self.recording.assisted {
            return self.score_at_hand_over;
        }
        let seats = self.keyed_seats().into_iter();
        let scores = seats.map(|seat| self.game().snakes()[seat].score());
        scores.max().unwrap_or(0)
    }

    /// The way that each seat's head points, which shows a queued turn before it is made.
    pub fn facing(&self) -> Vec<Direction> {
        let snakes = self.shown_game().snakes().iter();
        snakes
            .zip(&self.queues)
            .map(|(snake, queue)| queue.facing(snake))
            .collect()
    }

    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown { next_beat, .. } => Some(next_beat),
            _ => self.pace.due(),
        }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.sounds)
    }

    /// Any set of keys steers a person who plays alone.
    pub fn steer(&mut self, keys: usize, direction: Direction, steering: Steering, now: Duration) {
        let keyed = self.keyed_seats();
        let mut people = keyed.clone();
        people.retain(|&seat| self.is_persons(seat));
        let seat = match people[..] {
            [only] => Some(only),
            _ => keyed.get(keys).copied(),
        };
        let Some(seat) = seat.filter(|seat| people.contains(seat)) else {
            return;
        };
        let snake = &self.recording.game().snakes()[seat];
        if self.is_over() || !snake.is_on_board() {
            return;
        }
        // Keys that are tried out during a countdown must not pile up.
        let steering = match self.phase {
            Phase::Countdown { .. } => Steering::Last,
            _ => steering,
        };
        self.queues[seat].push(direction, snake, steering);
        self.go_on(now);
    }

    pub fn go_on(&mut self, now: Duration) {
        let is_shared = self.keyed_seats().len() > 1;
        match self.phase {
            Phase::Ready if !is_shared || !self.has_people() => {
                self.phase = Phase::Running;
                self.pace.start(now);
            }
            Phase::Paused if !self.has_people() => {
                self.phase = Phase::Running;
                self.pace.start_gently(self.recording.game(), now);
            }
            Phase::Ready | Phase::Paused => self.count_down(COUNTDOWN_BEATS, now),
            Phase::Countdown { .. } | Phase::Running | Phase::Over(_) => {}
        }
        self.is_resumed = false;
    }

    fn count_down(&mut self, beats_left: u8, now: Duration) {
        if beats_left == 0 {
            self.phase = Phase::Running;
            self.pace.start(now);
            self.sounds.push(Sound::Go);
            return;
        }
        let is_shared = self.keyed_seats().len() > 1;
        self.phase = Phase::Countdown {
            beats_left,
            next_beat: now + if is_shared { SHARED_BEAT } else { LONE_BEAT },
        };
        self.sounds.push(Sound::Count);
    }

    pub fn pause(&mut self) {
        match self.phase {
            Phase::Countdown { .. } if self.game().moves() == 0 => self.halt(Phase::Ready),
            Phase::Countdown { .. } | Phase::Running => self.halt(Phase::Paused),
            Phase::Ready | Phase::Paused | Phase::Over(_) => {}
        }
    }

    fn halt(&mut self, phase: Phase) {
        self.phase = phase;
        self.queues = Default::default();
        self.pace.stop();
    }

    /// Shows the programs' next move, and pauses.
    pub fn step_on(&mut self) {
        self.pause();
        match self.review {
            Some(_) => self.review_move(self.shown_game().moves() + 1),
            None => self.owes_step = !self.is_over(),
        }
    }

    /// Shows the position before the one on screen, and pauses.
    pub fn step_back(&mut self) {
        self.pause();
        self.owes_step = false;
        self.review_move(self.shown_game().moves().saturating_sub(1));
        self.pace.forget_motion();
    }

    fn review_move(&mut self, target: u64) {
        if target >= self.game().moves() {
            self.review = None;
            return;
        }
        if self.review.is_none() {
            self.review = Playback::new(self.recording.replay().into()).ok();
        }
        if let Some(review) = &mut self.review {
            review.seek(target);
        }
    }

    /// Hands the first seat to a program, which sets off, or to a person, who is waited for.
    pub fn set_pilot(&mut self, pilot: Option<Contestant>, now: Duration) {
        self.score_at_hand_over = self.unaided_score();
        self.recording.assisted |= pilot.is_some();
        self.line_up[0] = pilot;
        self.is_planned = false;
        self.owes_step = false;
        self.review = None;
        self.halt(Phase::Ready);
        if self.has_people() {
            self.pace.chosen_speed = None;
        } else {
            self.go_on(now);
        }
    }

    pub fn end(&mut self, now: Duration) {
        self.halt(Phase::Over(now));
        self.finished_at.get_or_insert(now);
    }

    /// Does what is due.
    pub fn advance(&mut self, plan: &mut Plan, now: Duration) -> Result<(), Halt> {
        if self.is_over() {
            return Ok(());
        }
        if self.has_people() && self.deadline().is_some_and(|due| now > due + LONG_GAP) {
            self.pause();
        }
        if let Phase::Countdown {
            beats_left,
            next_beat,
        } = self.phase
            && next_beat <= now
        {
            self.count_down(beats_left - 1, now);
        }
        // No tick is due while a running game waits at a wall or for its pilot, which may be over now.
        if self.phase == Phase::Running && self.pace.due().is_none() && !self.waits_at_wall() {
            self.pace.start(now);
        }
        let due = match self.phase {
            Phase::Running => self.pace.take_due(self.recording.game(), now),
            _ => self.owes_step.into(),
        };
        if self.is_reviewed() {
            self.review_move(self.shown_game().moves() + due);
            return Ok(());
        }
        self.keep_planned(plan);
        self.make_moves(due, plan, now)
    }

    fn keep_planned(&mut self, plan: &mut Plan) {
        if !mem::replace(&mut self.is_planned, true) {
            plan.begin(&self.recording, &self.line_up, self.has_people());
        }
    }

    fn make_moves(&mut self, due: u64, plan: &mut Plan, now: Duration) -> Result<(), Halt> {
        for made in 0..due {
            match plan.status(self.game().moves()) {
                PlanStatus::Ready => self.make_move(plan, now),
                PlanStatus::Thinking if made == 0 => {
                    self.pace.wait();
                    break;
                }
                PlanStatus::Thinking => break,
                PlanStatus::Stalled => return Err(Halt::Stalled),
                PlanStatus::Failed(error) => return Err(Halt::Failed(error)),
            }
            if self.game().outcome().is_some() {
                self.end(now);
                plan.stop();
                break;
            }
            if self.waits_at_wall() {
                self.pace.stop();
                break;
            }
        }
        Ok(())
    }

    /// After a pilot's failure, the next key tries it afresh.
    pub fn pause_and_plan_anew(&mut self) {
        self.pause();
        self.owes_step = false;
        self.is_planned = false;
    }

    fn make_move(&mut self, plan: &mut Plan, now: Duration) {
        let had_people = self.has_people();
        let game = self.recording.game();
        let mut next = plan.route().next().unwrap_or_else(|| game.straight_on());
        for (seat, snake) in game.snakes().iter().enumerate() {
            if self.line_up[seat].is_none() {
                next[seat] = self.queues[seat].pop(snake);
                if next[seat] != snake.heading() {
                    self.sounds.push(Sound::Turn);
                }
            }
        }
        self.recording.step(next);
        plan.advance(next);
        self.owes_step = false;
        self.pace.moved(self.recording.game(), now);
        self.react_to_events();
        if had_people && !self.has_people() && self.game().outcome().is_none() {
            self.finished_at = Some(now);
            self.is_planned = false;
            self.keep_planned(plan);
        }
    }

    fn react_to_events(&mut self) {
        let game = self.recording.game();
        for &event in game.events() {
            if self.pace.is_audible(game) {
                let is_ours = |seat: usize| seat == 0 || self.line_up[seat].is_none();
                self.sounds.extend(Sound::of(event, is_ours));
            }
            if let Event::Swapped { seat } | Event::Returned { seat } = event
                && self.line_up[seat].is_none()
            {
                // Those turns were meant for a head that is gone.
                self.queues[seat] = TurnQueue::default();
                self.pace.delay(NEW_HEAD_DELAY);
            }
        }
    }

    /// Whether a tick would change nothing, because the only snake is a person's and is blocked.
    pub fn waits_at_wall(&self) -> bool {
        let game = self.game();
        let snake = game.snake();
        let has_stood_still = snake.vacated().is_none() && !snake.grew();
        game.rules().walls_block()
            && matches!(self.line_up[..], [None])
            && self.queues[0].is_empty()
            && has_stood_still
            && game.board().step(snake.head(), snake.heading()).is_none()
    }
}

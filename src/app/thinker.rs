//! Pilots and bots think on a thread of their own, so that the screen and the keys never wait for them.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
};

use super::Waker;
use crate::{
    bots::{BotError, Contestant, Match, SeatError},
    game::{Game, Move, replay::Recording},
    pilot::PilotKind,
};

/// How many answers may wait to be played. The smart pilot's are long and costly, and others' often a single move.
const SMART_LOOKAHEAD: usize = 32;
const LOOKAHEAD: usize = 2048;

/// The thread, which starts with the first question. It keeps a bot running from one game to the next.
pub(super) struct Thinker {
    contestant: Contestant,
    waker: Waker,
    assignments: Option<Sender<Assignment>>,
}

/// The moves of the seats that programs steer, from some position on. Dropping it ends the thinking.
pub(super) struct Plan {
    answers: Receiver<Answer>,
    /// Where a person plays too, each move made goes back, and the next answer waits for it.
    played: Option<Sender<Move>>,
    is_awaited: Arc<AtomicBool>,
    moves: VecDeque<Move>,
    /// Why no more moves will come.
    last_word: Option<Supply>,
    pub is_stuck: bool,
}

/// Whether a plan has a move.
pub(super) enum Supply {
    Ready,
    Thinking,
    Stalled,
    Failed(BotError),
}

struct Leg {
    moves: Vec<Move>,
    is_stuck: bool,
}

type Answer = Result<Leg, BotError>;

struct Assignment {
    game: Game,
    line_up: Vec<Option<Contestant>>,
    /// The one seat to steer, with the moves as they are made, unless programs steer all.
    against_person: Option<(usize, Receiver<Move>)>,
    answers: SyncSender<Answer>,
    is_awaited: Arc<AtomicBool>,
    waker: Waker,
}

impl Thinker {
    /// `contestant` plays the first seat whenever a person does not.
    pub fn new(contestant: Contestant, waker: Waker) -> Self {
        Self {
            contestant,
            waker,
            assignments: None,
        }
    }

    pub fn contestant(&self) -> &Contestant {
        &self.contestant
    }

    /// Plans for one seat against a person, or else for all.
    pub fn plan(&mut self, recording: &Recording, only_seat: Option<usize>) -> Plan {
        let game = recording.game();
        let mut line_up = vec![(only_seat != Some(1)).then(|| self.contestant.clone())];
        line_up.extend(
            recording.players[1..]
                .iter()
                .map(|player| Contestant::of(player.kind)),
        );
        let is_smart = matches!(self.contestant, Contestant::Pilot(PilotKind::Smart, _))
            && game.snakes().len() == 1;
        let (answer_sender, answers) =
            mpsc::sync_channel(if is_smart { SMART_LOOKAHEAD } else { LOOKAHEAD });
        let (played, moves_made) = mpsc::channel();
        let is_awaited = Arc::new(AtomicBool::new(false));
        let mut game = game.clone();
        game.restart_stall_count();
        let assignment = Assignment {
            game,
            line_up,
            against_person: only_seat.map(|seat| (seat, moves_made)),
            answers: answer_sender,
            is_awaited: Arc::clone(&is_awaited),
            waker: Arc::clone(&self.waker),
        };
        let assignments = self.assignments.get_or_insert_with(spawn);
        assignments.send(assignment).ok();
        let played = only_seat.map(|_| played);
        Plan {
            answers,
            played,
            is_awaited,
            moves: VecDeque::new(),
            last_word: None,
            is_stuck: false,
        }
    }
}

impl Plan {
    /// Takes the next answer, if the last is used up and there is another. If not yet, the waker will be called.
    pub fn fetch(&mut self) {
        if !self.moves.is_empty() || self.last_word.is_some() {
            return;
        }
        // Set before looking, so that an answer which comes just after the look still wakes the app.
        self.is_awaited.store(true, Ordering::SeqCst);
        let Ok(answer) = self.answers.try_recv() else {
            return;
        };
        self.is_awaited.store(false, Ordering::SeqCst);
        match answer {
            Ok(leg) if leg.moves.is_empty() => self.last_word = Some(Supply::Stalled),
            Ok(leg) => (self.moves, self.is_stuck) = (leg.moves.into(), leg.is_stuck),
            Err(error) => self.last_word = Some(Supply::Failed(error)),
        }
    }

    pub fn supply(&mut self) -> Supply {
        self.fetch();
        self.last_word.take().unwrap_or(if self.moves.is_empty() {
            Supply::Thinking
        } else {
            Supply::Ready
        })
    }

    /// The moves still to come of the answer being played.
    pub fn route(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied()
    }

    /// Notes the move that was made, with the person's part in it.
    pub fn advance(&mut self, made: Move) {
        self.moves.pop_front();
        if let Some(played) = &self.played {
            played.send(made).ok();
        }
    }
}

fn spawn() -> Sender<Assignment> {
    let (sender, assignments) = mpsc::channel::<Assignment>();
    thread::spawn(move || {
        let mut running = None;
        for mut assignment in assignments {
            if let Err(failure) = assignment.work(&mut running) {
                running = None;
                assignment.deliver(Err(failure.error));
            }
        }
    });
    sender
}

impl Assignment {
    fn work(
        &mut self,
        running: &mut Option<(Vec<Option<Contestant>>, Match)>,
    ) -> Result<(), SeatError> {
        running.take_if(|(line_up, _)| *line_up != self.line_up);
        let (_, driver) = match running {
            Some(running) => running,
            None => running.insert((self.line_up.clone(), Match::start(&self.line_up)?)),
        };
        driver.begin(&self.game)?;
        let is_over = match self.against_person.take() {
            Some((_, moves_made)) => self.follow(driver, &moves_made)?,
            None => self.run_ahead(driver)?,
        };
        if is_over {
            driver.end(&self.game);
        }
        Ok(())
    }

    /// Plays as `snake bench` does. Returns whether the game came to an end before the plan was dropped.
    fn run_ahead(&mut self, driver: &mut Match) -> Result<bool, SeatError> {
        loop {
            let moves = driver.play_route(&mut self.game)?;
            let is_over = moves.is_empty();
            let is_stuck = driver
                .controller(0)
                .is_some_and(|controller| controller.is_stuck());
            if !self.deliver(Ok(Leg { moves, is_stuck })) || is_over {
                return Ok(is_over);
            }
        }
    }

    fn follow(
        &mut self,
        driver: &mut Match,
        moves_made: &Receiver<Move>,
    ) -> Result<bool, SeatError> {
        while self.game.outcome().is_none() {
            let moves = vec![driver.next_move(&self.game)?];
            self.deliver(Ok(Leg {
                moves,
                is_stuck: false,
            }));
            let Ok(made) = moves_made.recv() else {
                return Ok(false);
            };
            self.game.step(made);
        }
        Ok(true)
    }

    /// Returns whether the plan is still wanted.
    fn deliver(&self, answer: Answer) -> bool {
        let is_wanted = self.answers.send(answer).is_ok();
        if self.is_awaited.swap(false, Ordering::SeqCst) {
            (self.waker)();
        }
        is_wanted
    }
}

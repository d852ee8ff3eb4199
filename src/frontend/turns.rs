//! Turn mode: one move for each typed letter, as plain lines.

use std::{
    io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write},
    process,
    sync::{Arc, Mutex, RwLock, RwLockReadGuard},
};

use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{Clear, ClearType},
};

use super::{signals, wall_clock};
use crate::{
    app::{Config, Lang, scoreboard, wording},
    bots::{self, Match},
    game::{
        Direction, Game, Outcome, level,
        replay::{Mode, Recording},
    },
    store::Archive,
};

/// The game and its place. A signal files it from another thread, since this one may be stuck on its
/// input or its output.
struct Shared {
    recording: RwLock<Recording>,
    archive: Mutex<Archive>,
}

struct Turns<'a> {
    shared: &'a Shared,
    rivals: Match,
    lang: Lang,
    describes: bool,
    /// At a terminal each board replaces the one before.
    redraws: bool,
    /// The score to beat, which only a terminal shows, so that a script's output depends on its input alone.
    best: Option<usize>,
    out: BufWriter<StdoutLock<'static>>,
}

/// Plays `game` from standard input. With `describes`, a sentence stands in for each board.
pub fn run(
    game: Game,
    mode: Mode,
    config: &Config,
    describes: bool,
    mut archive: Archive,
) -> anyhow::Result<()> {
    let mut line_up = vec![None];
    line_up.extend(
        config
            .rivals
            .iter()
            .map(|rival| rival.contestant().cloned()),
    );
    let mut rivals = Match::start(&line_up)?;
    rivals.begin(&game)?;
    let mut recording = Recording::new(game, wall_clock().as_nanos() as u64);
    recording.players = config.players();
    recording.turn_based = true;
    recording.mode = mode;
    let is_terminal = io::stdout().is_terminal();
    let best = is_terminal.then(|| archive.score_to_beat(&recording.replay()));

    let shared = Arc::new(Shared {
        recording: RwLock::new(recording),
        archive: Mutex::new(archive),
    });
    let on_signal = Arc::clone(&shared);
    signals::forward(false, move |_| {
        bots::stop_all();
        // While this is held, no further move is made.
        let recording = on_signal.recording();
        let filed = on_signal.file(&recording);
        if let Err(error) = &filed {
            writeln!(io::stderr(), "snake: {error}").ok();
        }
        process::exit(filed.is_err().into());
    })?;
    let mut turns = Turns {
        shared: &shared,
        rivals,
        lang: config.lang,
        describes,
        redraws: is_terminal && !describes,
        best,
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
    };
    let played = turns.play();
    let filed = shared.file(&shared.recording());
    played.and(filed)
}

impl Shared {
    fn recording(&self) -> RwLockReadGuard<'_, Recording> {
        self.recording.read().expect("a move never panics")
    }

    fn file(&self, recording: &Recording) -> anyhow::Result<()> {
        let mut archive = self.archive.lock().expect("filing never panics");
        archive.file(&recording.replay(), false);
        signals::limit_last_words();
        for warning in archive.take_warnings() {
            writeln!(io::stderr(), "{warning}").ok();
        }
        archive.recorded()
    }
}

impl Turns<'_> {
    fn play(&mut self) -> anyhow::Result<()> {
        self.show()?;
        // Each is given once for what was typed together, and after the boards, which would wipe it out.
        let mut hints = Vec::from_iter(io::stdin().is_terminal().then_some("turn-keys"));
        let mut buffer = [0; 4096];
        'game: loop {
            self.hint(&mut hints)?;
            let Ok(length @ 1..) = io::stdin().read(&mut buffer) else {
                break;
            };
            for byte in buffer[..length]
                .iter()
                .filter(|byte| !byte.is_ascii_whitespace())
            {
                let backward = self.shared.recording().game().snake().backward();
                match Direction::from_letter(char::from(*byte)) {
                    None if byte.eq_ignore_ascii_case(&b'q') => break 'game,
                    None => hints.push("turn-keys"),
                    way if way == backward => hints.push("no-reversing"),
                    Some(way) => self.take_turn(way)?,
                }
                if self.shared.recording().game().outcome().is_some() {
                    break 'game;
                }
            }
        }
        Ok(self.hint(&mut hints)?)
    }

    fn hint(&mut self, hints: &mut Vec<&'static str>) -> io::Result<()> {
        self.out.flush()?;
        hints.dedup();
        for hint in hints.drain(..) {
            writeln!(io::stderr(), "{}", self.lang.say(hint)).ok();
        }
        Ok(())
    }

    /// One move, and any that pass while the player's snake is off the board.
    fn take_turn(&mut self, direction: Direction) -> anyhow::Result<()> {
        loop {
            let mut next = self.rivals.next_move(self.shared.recording().game())?;
            next[0] = direction;
            let mut recording = self.shared.recording.write().expect("a move never panics");
            recording.step(next);
            if !recording.game().snake().is_on_board() {
                recording.call_stall();
            }
            let game = recording.game();
            if game.outcome().is_some() {
                self.rivals.end(game);
                break;
            }
            if game.snake().is_on_board() {
                break;
            }
        }
        Ok(self.show()?)
    }

    fn show(&mut self) -> io::Result<()> {
        let recording = self.shared.recording();
        let game = recording.game();
        let lang = self.lang;
        if self.describes && game.outcome().is_none() {
            return writeln!(self.out, "{}", wording::describe(game, lang));
        }
        if !self.describes && game.outcome() != Some(Outcome::Died) {
            if self.redraws {
                queue!(self.out, MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
            }
            self.out.write_all(level::draw(game).as_bytes())?;
        }
        if game.outcome().is_some() {
            let ending = wording::ending(game, &recording.players, true, lang);
            if game.snakes().len() > 1 {
                writeln!(self.out, "{}", lang.say("game-over"))?;
            }
            writeln!(self.out, "{}\n{}", ending.title, ending.lines.join(" "))?;
        }
        for stat in scoreboard(game, &recording.players, true, lang) {
            write!(self.out, "{} {}  ", stat.label, stat.value)?;
        }
        write!(self.out, "{} {}", lang.say("moves"), game.moves())?;
        if let Some(best) = self.best {
            write!(
                self.out,
                "  {} {}",
                lang.say("best"),
                best.max(game.snake().score())
            )?;
        }
        writeln!(self.out)
    }
}

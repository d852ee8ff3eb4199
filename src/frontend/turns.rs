//! Turn mode: one move for each typed letter, as plain lines.

use std::{
    io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write},
    sync::mpsc::{self, Receiver},
    thread,
};

use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{Clear, ClearType},
};

use super::{signals, wall_clock};
use crate::{
    app::{Lang, scoreboard, wording},
    bots::Match,
    game::{Direction, Game, Outcome, level, replay::Recording},
    store::Archive,
};

struct Turns {
    recording: Recording,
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
    config: &crate::app::Config,
    describes: bool,
    mut archive: Archive,
) -> anyhow::Result<()> {
    let lang = config.lang;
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
    let is_terminal = io::stdout().is_terminal();
    recording.turn_based = true;
    let best = is_terminal.then(|| archive.score_to_beat(&recording.replay()));
    recording.turn_based = true;
    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut turns = Turns {
        recording,
        rivals,
        lang,
        describes,
        redraws: is_terminal && !describes,
        best,
        out,
    };

    let played = turns.play(&typing()?);
    archive.file(&turns.recording.replay(), false);
    for trouble in archive.take_warnings() {
        writeln!(io::stderr(), "{}", lang.say(trouble)).ok();
    }
    played.and(archive.recorded())
}

/// Standard input in pieces. An empty one stands for its end, or for a signal, so that Ctrl-C keeps the score.
fn typing() -> io::Result<Receiver<Vec<u8>>> {
    let (sender, pieces) = mpsc::sync_channel(1);
    let on_signal = sender.clone();
    signals::forward(false, move |_| _ = on_signal.send(Vec::new()))?;
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            let length = io::stdin().read(&mut buffer).unwrap_or(0);
            if sender.send(buffer[..length].to_vec()).is_err() || length == 0 {
                break;
            }
        }
    });
    Ok(pieces)
}

impl Turns {
    fn game(&self) -> &Game {
        self.recording.game()
    }

    fn play(&mut self, typing: &Receiver<Vec<u8>>) -> anyhow::Result<()> {
        self.show()?;
        // Each is given once for what was typed together, and after the boards, which would wipe it out.
        let mut hints = Vec::from_iter(io::stdin().is_terminal().then_some("turn-keys"));
        loop {
            self.hint(&mut hints)?;
            let piece = typing.recv()?;
            let mut letters = piece
                .iter()
                .filter(|byte| !byte.is_ascii_whitespace())
                .map(|&byte| char::from(byte));
            let mut goes_on = !piece.is_empty();
            while let Some(letter) = letters.next().filter(|_| goes_on) {
                match Direction::from_letter(letter) {
                    None if letter.eq_ignore_ascii_case(&'q') => goes_on = false,
                    None => hints.push("turn-keys"),
                    way if way == self.game().snake().backward() => hints.push("no-reversing"),
                    Some(way) => {
                        self.step(way)?;
                        goes_on = self.game().outcome().is_none();
                    }
                }
            }
            if !goes_on {
                return Ok(self.hint(&mut hints)?);
            }
        }
    }

    fn hint(&mut self, hints: &mut Vec<&'static str>) -> io::Result<()> {
        self.out.flush()?;
        hints.dedup();
        for hint in hints.drain(..) {
            writeln!(io::stderr(), "{}", self.lang.say(hint)).ok();
        }
        Ok(())
    }

    fn step(&mut self, direction: Direction) -> anyhow::Result<()> {
        let mut next = self.rivals.next_move(self.recording.game())?;
        next[0] = direction;
        self.recording.step(next);
        Ok(self.show()?)
    }

    fn show(&mut self) -> io::Result<()> {
        let (game, lang) = (self.recording.game(), self.lang);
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
            let ending = wording::ending(game, &self.recording.players, true, lang);
            if game.snakes().len() > 1 {
                writeln!(self.out, "{}", lang.say("game-over"))?;
            }
            writeln!(self.out, "{}\n{}", ending.title, ending.lines.join(" "))?;
        }
        for stat in scoreboard(game, &self.recording.players, true, lang) {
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

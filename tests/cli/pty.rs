//! The program on a real pseudo-terminal.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::{
    fd::OwnedFd,
    fs::{Mode, OFlags},
    process::{Pid, Signal, kill_process},
    termios,
};

use crate::support::{SNAKE, Scratch};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    output: Option<Receiver<Vec<u8>>>,
    parser: vt100::Parser,
    modes_before: String,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
}

impl Scratch {
    /// Starts the program in a terminal of 80x24. `args` are split at spaces.
    pub fn terminal(&self, args: &str) -> Pty {
        self.terminal_with(&[], args)
    }

    pub fn terminal_with(&self, variables: &[(&str, &str)], args: &str) -> Pty {
        let mut command = self.command(&Vec::from_iter(args.split_whitespace()));
        command.envs(variables.iter().copied());
        self.terminal_running(command)
    }

    /// A script in which `$SNAKE` is the program.
    pub fn shell(&self, script: &str) -> Command {
        let mut shell = self.program("sh");
        shell.args(["-c", script]).env("SNAKE", SNAKE);
        shell
    }

    pub fn terminal_running(&self, mut command: Command) -> Pty {
        command.env("TERM", "xterm-256color");
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(self.path(""));
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        builder.set_controlling_tty(
            builder
                .get_env("CONTROLLING_TTY")
                .is_none_or(|wanted| wanted != "no"),
        );

        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (writer, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        let (master, output) = (Some((pair.master, writer)), Some(output));
        Pty {
            child,
            master,
            output,
            parser,
            modes_before,
            bytes: Vec::new(),
        }
    }
}

impl Pty {
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Closes the terminal. The reading thread lets go of it at the program's next output.
    pub fn hang_up(&mut self) -> &mut Self {
        (self.master, self.output) = (None, None);
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen()
            .rows(0, self.screen().size().1.get())
            .collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// The column and row at which `text` starts.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        self.rows()
            .iter()
            .enumerate()
            .find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)))
    }

    /// Takes the next output, and returns its length. There is none if it stays quiet that long, or has exited.
    pub fn read(&mut self, patience: Duration) -> Option<usize> {
        let bytes = self.output.as_ref()?.recv_timeout(patience).ok()?;
        self.parser.process(&bytes);
        self.bytes.extend(&bytes);
        Some(bytes.len())
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let is_alive = self
                .read(deadline.saturating_duration_since(Instant::now()))
                .is_some();
            assert!(
                is_alive && Instant::now() < deadline,
                "never saw {what} in\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    /// Clicks on this text, once it shows.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.expect(text).settle().find(text).unwrap();
        self.send(&format!("\x1b[<0;{};{}M", x + 1, y + 1))
    }

    /// Opens the menu from a game, and clicks on these rows one after another.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        self.expect("Score").send("\x1b").expect("Journey");
        for label in labels {
            self.click(label);
        }
        self
    }

    /// Reads to the end of a frame that has begun.
    pub fn settle(&mut self) -> &mut Self {
        while self.read(Duration::from_millis(150)).is_some() {}
        self
    }

    /// Waits for the program's end, and returns its exit status.
    pub fn exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(PATIENCE).is_some() && Instant::now() < deadline {}
        self.wait()
    }

    /// Stops the terminal's output, as Ctrl-S does, and returns its other end.
    pub fn stop_output(&mut self) -> OwnedFd {
        let name = self.master.as_ref().unwrap().0.tty_name().unwrap();
        let terminal =
            rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        termios::tcflow(&terminal, termios::Action::OOff).unwrap();
        terminal
    }

    /// Like [`Pty::exit`], but reads nothing.
    pub fn wait(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(
                Instant::now() < deadline,
                "it is still running:\n{}",
                self.text()
            );
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send("q").exit(), 0, "{}", self.text());
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let modes = format!("{:?}", self.master.as_ref().unwrap().0.get_termios());
        modes == self.modes_before
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}

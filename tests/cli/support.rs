//! A scratch folder in which to run the program.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

/// What must not leak in from the shell that runs the tests.
pub const CLEARED_VARIABLES: [&str; 7] = [
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "NO_COLOR",
    "DISPLAY",
    "WAYLAND_DISPLAY",
];

/// The working folder of each run, with `SNAKE_HOME` inside it.
pub struct Scratch(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    #[cfg(unix)]
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect()
    }

    pub fn scores(&self) -> Vec<serde_json::Value> {
        serde_json::from_str(&self.run(&["scores", "--json"], "").ok()).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(SNAKE);
        command.args(args);
        command
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("SNAKE_HOME", self.path("home"))
            .env("LANG", "en_US.UTF-8");
        for name in CLEARED_VARIABLES {
            command.env_remove(name);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs it to its end, with `input` on its standard input.
    pub fn run(&self, args: &[&str], input: &str) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    /// Its standard output, where it succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    /// It must have exited with the report of a bot's fault, which holds `cause`.
    #[cfg(unix)]
    #[track_caller]
    pub fn faults(self, cause: &str) {
        assert_eq!(self.status, Some(1), "{}", self.err);
        assert!(
            self.err.contains(cause) && !self.err.contains('\x1b'),
            "{cause:?} is not in {:?}",
            self.err
        );
    }

    /// It must have exited with `status` and a plain message of at most two lines that holds `cause`.
    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        assert_eq!(self.status, Some(status), "{}", self.err);
        assert!(
            self.err.contains(cause),
            "{cause:?} is not in {:?}",
            self.err
        );
        assert!(
            self.err.lines().count() <= 2 && !self.err.contains('\x1b'),
            "{:?}",
            self.err
        );
    }
}

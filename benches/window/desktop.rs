//! Real windows on a 1080p Xvfb of the benchmark's own, driven by xdotool.

use std::{
    fs::{self, File},
    io::Read,
    os::unix::fs::FileExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::support::{median, time};

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
const NIBBLES: &str = "/usr/games/gnome-nibbles";
const SPELL: Duration = Duration::from_secs(8);
const STARTS: usize = 11;

pub fn all() {
    let Some(desktop) = Desktop::start() else {
        return println!("Install Xvfb and xdotool to measure the window.");
    };
    let has_nibbles = Path::new(NIBBLES).exists();
    let programs = [(SNAKE, "window"), (NIBBLES, "--mute")];
    let programs = &programs[..1 + usize::from(has_nibbles)];
    // In turn, so that both meet the same load.
    let round = |_| {
        programs
            .iter()
            .map(|(program, args)| desktop.open(program, args).1)
            .collect()
    };
    let rounds: Vec<Vec<_>> = (0..STARTS).map(round).collect();
    for (place, (program, _)) in programs.iter().enumerate() {
        println!(
            "{program}: first picture {:.1?}",
            median(rounds.iter().map(|round| round[place]))
        );
    }

    for size in [None, Some("1920 1080")] {
        let snake_states = [
            ("playing", "Down"),
            ("paused", "p"),
            ("in the menu", "Escape"),
        ];
        desktop.play(SNAKE, "window --walls wrap --seed 1", size, &snake_states);
        if has_nibbles {
            desktop.play(
                NIBBLES,
                "--mute --start --players 1",
                size,
                &[("playing", "Down")],
            );
        }
    }
}

/// Ended when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.0), Signal::TERM).ok();
        self.0.wait().ok();
    }
}

impl Process {
    fn processor_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id()))
            .unwrap()
            .flatten();
        let records =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        Duration::from_nanos(
            records
                .filter_map(|record| record.split(' ').next()?.parse::<u64>().ok())
                .sum(),
        )
    }

    fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let kibibytes = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1)
            .unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn start() -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let display = format!(
            ":{}",
            (20..100).find(|number| !Path::new(&format!("/tmp/.X{number}-lock")).exists())?
        );
        let mut command = Command::new("Xvfb");
        command
            .arg(&display)
            .args("-screen 0 1920x1080x24 -nolisten tcp -noreset -displayfd 1 -fbdir".split(' '));
        let mut server = Process(
            command
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .ok()?,
        );
        server.0.stdout.as_mut()?.read_exact(&mut [0]).ok()?;
        Some(Self {
            _server: server,
            display,
            folder,
        })
    }

    /// A program that sees this display, a home of its own, and no message bus.
    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split(' '))
            .env_clear()
            .stderr(Stdio::null());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder.path())
            .env("LANG", "C.UTF-8");
        command.envs([
            ("GSETTINGS_BACKEND", "memory"),
            ("NO_AT_BRIDGE", "1"),
            ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ]);
        command
    }

    fn xdotool(&self, args: &str) -> String {
        let output = self.command("xdotool", args).output().unwrap();
        assert!(output.status.success(), "xdotool {args}");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits until row 20 of the screen is all black, or until it is not.
    fn wait_for(&self, wants_black: bool) {
        let screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut row = [0; 1920 * 4];
        let start = screen.metadata().unwrap().len() - (1080 - 20) * row.len() as u64;
        for _ in 0..30_000 {
            screen.read_exact_at(&mut row, start).unwrap();
            if row.chunks(4).all(|pixel| pixel[..3] == [0; 3]) == wants_black {
                return;
            }
            sleep(Duration::from_millis(1));
        }
        panic!("no window came or went");
    }

    /// Also returns the time from its start to its first picture.
    fn open(&self, program: &str, args: &str) -> (Process, Duration) {
        self.wait_for(true);
        let mut process = None;
        let taken = time(|| {
            process = Some(Process(self.command(program, args).spawn().unwrap()));
            self.wait_for(false);
        });
        (process.unwrap(), taken)
    }

    /// Each state is reached from the last by one key.
    fn play(&self, program: &str, args: &str, size: Option<&str>, states: &[(&str, &str)]) {
        println!(
            "{program} at {}",
            size.map_or("its own size".into(), |size| size.replace(' ', "x"))
        );
        let (game, _) = self.open(program, args);
        let window = self.xdotool(&format!("search --onlyvisible --pid {}", game.0.id()));
        self.xdotool(&format!("windowfocus {window}"));
        if let Some(size) = size {
            self.xdotool(&format!("windowsize {window} {size}"));
        }
        // gnome-nibbles counts down first.
        sleep(Duration::from_secs(4));
        for (state, key) in states {
            self.xdotool(&format!("key {key}"));
            sleep(Duration::from_secs(1));
            let before = game.processor_time();
            sleep(SPELL);
            let load = game
                .processor_time()
                .saturating_sub(before)
                .div_duration_f64(SPELL)
                * 100.0;
            println!(
                "  {state}: {load:.2}% CPU, at most {:.1} MB resident",
                game.peak_megabytes()
            );
        }
    }
}

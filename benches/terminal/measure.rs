//! The measurements of the terminal benchmark.

use std::{
    fs,
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use smart_snake::{
    game::{Direction, Game, Rules, replay::Recording},
    store::{Archive, Home},
};

use crate::support::{median, time};

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
const NSNAKE: &str = "/usr/games/nsnake";
/// Its fifth speed is five moves a second.
const NSNAKE_SETTINGS: &str = "[game]\nteleport=1\nstarting_speed=5\n";
const SPELL: Duration = Duration::from_secs(15);
const STARTS: usize = 101;

pub fn all() {
    let (fresh, used) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::create_dir_all(fresh.path().join(".local/share/nsnake")).unwrap();
    fs::write(
        fresh.path().join(".local/share/nsnake/settings.ini"),
        NSNAKE_SETTINGS,
    )
    .unwrap();
    store_games(used.path(), 10_000);

    let mut starts = vec![
        ("snake", SNAKE, "quit", fresh.path()),
        ("snake, 10,000 scores", SNAKE, "quit", used.path()),
    ];
    let has_nsnake = Path::new(NSNAKE).exists();
    starts.extend(has_nsnake.then_some(("nsnake", NSNAKE, "Quit", fresh.path())));
    // In turn, so that all meet the same load.
    let rounds: Vec<Vec<_>> = (0..STARTS)
        .map(|_| {
            starts
                .iter()
                .map(|&(_, program, word, home)| {
                    Running::start(program, "", home, (80, 24)).shows(word)
                })
                .collect()
        })
        .collect();
    for (place, (name, ..)) in starts.iter().enumerate() {
        println!(
            "{name}: first frame {:.2?}",
            median(rounds.iter().map(|round| round[place]))
        );
    }

    if has_nsnake {
        play(
            "nsnake",
            Running::start(NSNAKE, "", fresh.path(), (80, 24)),
            "\r",
        );
    }
    for (rules, screen) in [("", (80, 24)), ("--size 140x96 --length 2000", (300, 100))] {
        let args = format!("--speed 5 --walls wrap --seed 1 {rules}");
        play(
            &format!("snake {args} on {screen:?}"),
            Running::start(SNAKE, &args, fresh.path(), screen),
            "s",
        );
    }
    key_delay(fresh.path());
}

fn store_games(home: &Path, count: u64) {
    let games = (0..).map(|seed| {
        let mut recording = Recording::new(Game::new(Rules::default(), seed).unwrap(), seed);
        (0..20).for_each(|_| recording.step(Direction::Right.into()));
        recording.replay()
    });
    let mut archive = Archive::new(smart_snake::store::Disk, Home::at(home.into()));
    let mut games = games.filter(|replay| replay.counts());
    games
        .by_ref()
        .take(count as usize)
        .for_each(|replay| archive.file(&replay, false));
    let replay = games.next().unwrap();
    println!(
        "storing one more game after {count}: {:.1?}",
        time(|| archive.file(&replay, false))
    );
}

fn play(name: &str, mut game: Running, start_key: &str) {
    println!("{name}");
    sleep(Duration::from_millis(300));
    for (state, key) in [("playing", start_key), ("paused", "p")] {
        game.send(key);
        sleep(Duration::from_millis(500));
        game.output.try_iter().for_each(drop);
        let before = game.usage();
        sleep(SPELL);
        let after = game.usage();
        let mut frames: Vec<_> = game
            .output
            .try_iter()
            .map(|(_, bytes)| bytes.len())
            .collect();
        frames.sort_unstable();
        let (usual, largest) = (
            frames.get(frames.len() / 2).unwrap_or(&0),
            frames.last().unwrap_or(&0),
        );
        println!(
            "  {state}: {:.3}% CPU, {} wake-ups, {} writes of {usual} bytes (at most {largest}), {:.1} MB resident",
            (after.0 - before.0) as f64 / SPELL.as_nanos() as f64 * 100.0,
            after.1 - before.1,
            frames.len(),
            game.peak_megabytes(),
        );
    }
}

/// From a steering key to the turned head, between two ticks.
fn key_delay(home: &Path) {
    let mut game = Running::start(SNAKE, "--speed 10 --walls wrap --seed 1", home, (80, 24));
    game.send("d");
    sleep(Duration::from_millis(300));
    let mut delay = |key| {
        game.output.try_iter().for_each(drop);
        game.output.recv().unwrap();
        sleep(Duration::from_millis(20));
        let sent = Instant::now();
        game.send(key);
        game.output.recv().unwrap().0 - sent
    };
    let delays: Vec<_> = ["s", "d"]
        .into_iter()
        .cycle()
        .take(100)
        .map(&mut delay)
        .collect();
    println!(
        "snake: a key shows in {:.2?} (at worst {:.2?})",
        median(delays.clone()),
        delays.iter().max().unwrap()
    );
}

struct Running {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    started: Instant,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Running {
    fn start(program: &str, args: &str, home: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.env_clear();
        ["HOME", "SNAKE_HOME"]
            .into_iter()
            .for_each(|name| command.env(name, home));
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender
                    .send((Instant::now(), buffer[..length].to_vec()))
                    .ok();
            }
        });
        let (keys, started) = (pair.master.take_writer().unwrap(), Instant::now());
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keys,
            output,
            started,
            _terminal: pair.master,
        }
    }

    fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// The time from its start until it has written this word.
    fn shows(&self, word: &str) -> Duration {
        let mut written = Vec::new();
        let has_word = |(_, bytes): &(Instant, Vec<u8>)| {
            written.extend(bytes);
            String::from_utf8_lossy(&written).contains(word)
        };
        self.output.iter().find(has_word).unwrap().0 - self.started
    }

    fn process_file(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.child.process_id().unwrap())
    }

    /// Nanoseconds on a core and times scheduled, over all its threads.
    fn usage(&self) -> (u64, u64) {
        fs::read_dir(self.process_file("task"))
            .unwrap()
            .fold((0, 0), |(nanos, runs), task| {
                let line = fs::read_to_string(task.unwrap().path().join("schedstat")).unwrap();
                let fields: Vec<u64> = line
                    .split_whitespace()
                    .map(|field| field.parse().unwrap())
                    .collect();
                (nanos + fields[0], runs + fields[2])
            })
    }

    fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(self.process_file("status")).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Not SIGHUP, on which the game would save itself for the next start.
        let pid = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        rustix::process::kill_process(pid, rustix::process::Signal::KILL).ok();
        self.child.wait().ok();
    }
}

//! A bot's process, which leaves nothing behind and cannot write to the screen.

mod stderr_tail;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    collections::BTreeMap,
    io,
    process::ExitStatus,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use stderr_tail::StderrTail;
use system::{Family, Pipes};

/// The time to save its work that a bot gets after the end of its input.
const GRACE: Duration = Duration::from_secs(1);

/// Every running bot with its descendants, so that any thread can kill one by removing it.
static FAMILIES: Mutex<BTreeMap<u64, Family>> = Mutex::new(BTreeMap::new());
static NEXT_KEY: AtomicU64 = AtomicU64::new(0);

/// Kills every running bot and all that it started, at once and from any thread. A call that waits for one then fails.
pub fn stop_all() {
    lock(&FAMILIES).clear();
}

/// Makes SIGINT and SIGTERM end the bots before they end this program, rather than a moment after it.
#[cfg(unix)]
pub fn stop_all_on_signal() -> io::Result<()> {
    use signal_hook::{consts, iterator::Signals, low_level::emulate_default_handler};

    let mut signals = Signals::new([consts::SIGINT, consts::SIGTERM])?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock is kept, so that no other thread starts a bot or blames one for dying.
            let mut families = lock(&FAMILIES);
            families.clear();
            emulate_default_handler(signal).ok();
        }
    })?;
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Process {
    pub pipes: Pipes,
    key: u64,
    stderr: StderrTail,
}

impl Process {
    /// Runs `command` in the system's shell.
    pub fn start(command: &str) -> io::Result<Self> {
        let (stderr, stderr_pipe) = StderrTail::start()?;
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        // Held while it starts, so that `stop_all` cannot miss it.
        let mut families = lock(&FAMILIES);
        let (family, pipes) = system::start(command, stderr_pipe)?;
        families.insert(key, family);
        Ok(Self { pipes, key, stderr })
    }

    /// Its exit status, if it exits in time and was not killed from here.
    pub fn exit_within(&self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            let status = lock(&FAMILIES).get_mut(&self.key)?.bot.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends its input, lets it exit, and kills what is left.
    pub fn finish(&mut self) {
        self.pipes.close_input();
        self.exit_within(GRACE);
        self.kill();
    }

    pub fn kill(&self) {
        lock(&FAMILIES).remove(&self.key);
    }

    /// The end of its standard error as one printable line, once it is dead.
    pub fn last_words(&self) -> Option<String> {
        self.stderr.last_words()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish();
    }
}

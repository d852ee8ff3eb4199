//! A bot's process, which leaves nothing behind and cannot write to the screen.

#[cfg(any(windows, test))]
mod cmd_syntax;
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

pub(super) use system::{CAN_SEE_READING, is_missing};
use system::{Family, Pipes};

use super::BotCommand;

/// The time to save its work that a bot gets after the end of its input.
pub(super) const GRACE: Duration = Duration::from_secs(1);

/// Every running bot with its descendants, so that any thread can kill one by removing it.
static FAMILIES: Mutex<BTreeMap<u64, Family>> = Mutex::new(BTreeMap::new());
static NEXT_KEY: AtomicU64 = AtomicU64::new(0);

/// Kills every running bot and all that it started, at once and from any thread. A call that waits
/// for one then fails.
pub fn stop_all() {
    lock(&FAMILIES).clear();
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Process {
    pub pipes: Pipes,
    key: u64,
}

impl Process {
    /// Runs the command in the system's shell.
    pub fn start(command: &BotCommand) -> io::Result<Self> {
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        // Held while it starts, so that `stop_all` cannot miss it.
        let mut families = lock(&FAMILIES);
        let (family, pipes) = system::start(command)?;
        families.insert(key, family);
        Ok(Self { pipes, key })
    }

    /// Its exit status, if it exits in time and was not killed from here.
    pub fn exit_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            let status = lock(&FAMILIES).get_mut(&self.key)?.bot.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            self.pipes.read_stderr();
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends its input, gives it `grace` to exit, and kills what is left.
    pub fn finish(&mut self, grace: Duration) {
        self.pipes.close_input();
        self.exit_within(grace);
        self.kill();
    }

    pub fn kill(&mut self) {
        lock(&FAMILIES).remove(&self.key);
        self.pipes.read_last_stderr();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish(GRACE);
    }
}

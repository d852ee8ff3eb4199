//! A bot's process, which leaves nothing behind and cannot write to the screen.

mod stderr_tail;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    io,
    process::{Child, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use stderr_tail::StderrTail;
use system::{Family, Pipes};

/// The time to save its work that a bot gets after the end of its input.
const GRACE: Duration = Duration::from_secs(1);

/// Dropping the family kills it, and any thread may do that.
type SharedFamily = Mutex<Option<Family>>;

static FAMILIES: Mutex<Vec<Weak<SharedFamily>>> = Mutex::new(Vec::new());

/// Kills every running bot and all that it started, at once and from any thread. A call that waits for one then fails.
pub fn stop_all() {
    for family in lock(&FAMILIES).iter().filter_map(Weak::upgrade) {
        *lock(&family) = None;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Process {
    pub pipes: Pipes,
    child: Child,
    family: Arc<SharedFamily>,
    stderr: StderrTail,
}

impl Process {
    /// Runs `command` in the system's shell.
    pub fn start(command: &str) -> io::Result<Self> {
        let (stderr, stderr_pipe) = StderrTail::start()?;
        // Held while it starts, so that `stop_all` cannot miss it.
        let mut families = lock(&FAMILIES);
        let (child, family, pipes) = system::start(command, stderr_pipe)?;
        let family = Arc::new(Mutex::new(Some(family)));
        families.retain(|family| family.strong_count() > 0);
        families.push(Arc::downgrade(&family));
        Ok(Self { pipes, child, family, stderr })
    }

    /// Its exit status, if it has exited or does so in time.
    pub fn exit_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Ends its input, lets it exit, and kills what is left.
    pub fn finish(&mut self) {
        self.pipes.close_input();
        self.exit_within(GRACE);
        self.kill();
    }

    pub fn kill(&mut self) {
        *lock(&self.family) = None;
        self.child.kill().and_then(|()| self.child.wait()).ok();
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

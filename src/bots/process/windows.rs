//! Windows: a bot's family is a job object, and its pipes, which cannot be polled, have a thread each.

use std::{
    env,
    io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write},
    os::windows::{io::AsRawHandle, process::CommandExt},
    path::Path,
    process::{Child, Command, ExitStatus},
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use win32job::{ExtendedLimitInfo, Job};

use super::{cmd_syntax, lock, stderr_tail::StderrTail};
use crate::bots::BotCommand;

pub const CAN_SEE_READING: bool = false;

/// Keeps the bot away from the console that the game draws on.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// Makes `cmd` write its messages in UTF-8. Without `<nul`, `chcp` would swallow the bot's input.
const USE_UTF8: &str = "chcp 65001 <nul >nul 2>&1 &";
/// A process that has slipped out of the bot's family may hold its standard error open for ever.
const DRAIN_TIME: Duration = Duration::from_millis(200);

/// A bot and its descendants, which die when this is dropped or this program ends in any way.
pub struct Family {
    pub bot: Child,
    _job: Job,
}

pub fn start(command: &BotCommand) -> io::Result<(Family, Pipes)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let (bot_input, input) = io::pipe()?;
    let (output, bot_output) = io::pipe()?;
    let (stderr, bot_stderr) = io::pipe()?;

    let script = cmd_syntax::translate(&command.command);
    let mut shell = Command::new("cmd");
    if let Some(folder) = &command.folder {
        shell.current_dir(folder);
    }
    let bot = shell
        .raw_arg(format!("/d /s /c \"{USE_UTF8} {script}\""))
        .creation_flags(CREATE_NO_WINDOW)
        .env("PYTHONIOENCODING", "utf-8")
        .stdin(bot_input)
        .stdout(bot_output)
        .stderr(bot_stderr)
        .spawn()?;
    job.assign_process(bot.as_raw_handle() as isize)?;
    Ok((
        Family { bot, _job: job },
        Pipes::new(input, output, stderr)?,
    ))
}

/// Whether the shell exited because it did not find the program. It then exits with 9009, or with the
/// 1 that a program may give too.
pub fn is_missing(command: &BotCommand, status: ExitStatus) -> bool {
    let script = cmd_syntax::translate(&command.command);
    let folder = command.folder.as_deref().unwrap_or(Path::new("."));
    let is_nowhere = |program: &str| {
        // Unlike `sh`, `cmd` also looks in the current folder.
        which::which(folder.join(program)).is_err()
            && which::which_in(program, env::var_os("PATH"), folder).is_err()
    };
    match status.code() {
        Some(9009) => true,
        Some(1) => cmd_syntax::only_program(&script).is_some_and(is_nowhere),
        _ => false,
    }
}

/// A bot's standard streams. Past its deadline a call fails with [`ErrorKind::TimedOut`].
pub struct Pipes {
    outgoing: Option<Sender<Vec<u8>>>,
    written: Receiver<io::Result<()>>,
    incoming: Receiver<Vec<u8>>,
    stderr_tail: Arc<Mutex<StderrTail>>,
    stderr_ended: Receiver<()>,
}

impl Pipes {
    fn new(
        mut input: PipeWriter,
        mut output: PipeReader,
        mut stderr: PipeReader,
    ) -> io::Result<Self> {
        let (outgoing, to_write) = mpsc::channel::<Vec<u8>>();
        let (report_written, written) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for bytes in to_write {
                report_written.send(input.write_all(&bytes)).ok();
            }
        })?;

        let (deliver, incoming) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 12];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                if deliver.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        })?;

        let stderr_tail = Arc::new(Mutex::new(StderrTail::default()));
        let shared_tail = Arc::clone(&stderr_tail);
        let (report_end, stderr_ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = stderr.read(&mut chunk) {
                lock(&shared_tail).push(&chunk[..length]);
            }
            report_end.send(()).ok();
        })?;

        Ok(Self {
            outgoing: Some(outgoing),
            written,
            incoming,
            stderr_tail,
            stderr_ended,
        })
    }

    pub fn send(&mut self, bytes: &[u8], deadline: Instant) -> io::Result<()> {
        let outgoing = self.outgoing.as_ref().ok_or(ErrorKind::BrokenPipe)?;
        outgoing
            .send(bytes.to_vec())
            .or(Err(ErrorKind::BrokenPipe))?;
        wait(&self.written, deadline)?
    }

    /// Appends at least one byte.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<()> {
        bytes.extend(wait(&self.incoming, deadline)?);
        Ok(())
    }

    /// Windows does not tell, so the first answer has the time of a start instead.
    pub fn await_reading(&mut self, _sent: usize, _deadline: Instant) -> io::Result<()> {
        Ok(())
    }

    /// Windows does not tell, so a bot that never reads is found out only when the pipe is full.
    pub fn unread(&self) -> usize {
        0
    }

    pub fn close_input(&mut self) {
        self.outgoing = None;
    }

    /// Its thread reads it as it comes.
    pub fn read_stderr(&mut self) {}

    /// Takes what a dead bot has left.
    pub fn read_last_stderr(&mut self) {
        self.stderr_ended.recv_timeout(DRAIN_TIME).ok();
    }

    pub fn stderr_tail(&mut self) -> MutexGuard<'_, StderrTail> {
        lock(&self.stderr_tail)
    }
}

fn wait<T>(channel: &Receiver<T>, deadline: Instant) -> io::Result<T> {
    channel
        .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        .map_err(|error| match error {
            RecvTimeoutError::Timeout => ErrorKind::TimedOut.into(),
            RecvTimeoutError::Disconnected => ErrorKind::BrokenPipe.into(),
        })
}

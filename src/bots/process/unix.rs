//! Unix: a bot's family is a process group, and its pipes are polled on the calling thread.

use std::{
    fs,
    io::{self, ErrorKind, PipeReader, PipeWriter, Write},
    mem::MaybeUninit,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use rustix::{
    buffer::spare_capacity,
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, ioctl_fionbio, ioctl_fionread, read},
    process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid},
};

use super::stderr_tail::StderrTail;
use crate::bots::BotCommand;

pub const CAN_SEE_READING: bool = true;

/// Waits for the end of its input, which comes however this program ends, even by SIGKILL. Then it
/// kills the group.
const KEEPER: &str = r#"read -r line; kill -s KILL -- "-$1""#;
/// What a pipe holds at most, so that one read empties it.
const PIPE_BYTES: usize = 1 << 16;

pub fn start(command: &BotCommand) -> io::Result<(Family, Pipes)> {
    // Orphans come to this process, which can wait for them. In a container there may be nobody else
    // who does.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    let (bot_input, input) = io::pipe()?;
    let (output, bot_output) = io::pipe()?;
    let (stderr, bot_stderr) = io::pipe()?;
    ioctl_fionbio(&input, true)?;
    ioctl_fionbio(&stderr, true)?;

    let mut bot = shell(&command.command);
    if let Some(folder) = &command.folder {
        bot.current_dir(folder);
    }
    bot.stdin(bot_input.try_clone()?)
        .stdout(bot_output)
        .stderr(bot_stderr);
    let mut family = Family {
        bot: bot.spawn()?,
        keeper: None,
    };
    let keeper = shell(KEEPER)
        .args(["keeper", &family.bot.id().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    family.keeper = Some(keeper);

    let pipes = Pipes {
        input: Some(input),
        bot_input,
        output,
        stderr: Some(stderr),
        stderr_tail: StderrTail::default(),
    };
    Ok((family, pipes))
}

/// Whether the shell exited because it did not find the program.
pub fn is_missing(_: &BotCommand, status: ExitStatus) -> bool {
    status.code() == Some(127)
}

/// A shell that leads a process group of its own.
fn shell(script: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).process_group(0);
    shell
}

/// A bot and its descendants, which die when this is dropped.
pub struct Family {
    pub bot: Child,
    keeper: Option<Child>,
}

impl Drop for Family {
    fn drop(&mut self) {
        // Some descendants, such as those under `timeout`, lead groups of their own.
        let mut members = vec![Pid::from_child(&self.bot)];
        if let Ok(None) = self.bot.try_wait() {
            add_descendants(members[0], &mut members);
        }
        for group in members {
            // Repeated for any child that was being born, until the whole group has been waited for.
            while kill_process_group(group, Signal::KILL).is_ok()
                && matches!(
                    waitpgid(group, WaitOptions::empty()),
                    Ok(_) | Err(Errno::INTR)
                )
            {}
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.kill().and_then(|()| keeper.wait()).ok();
        }
    }
}

/// Only Linux lists them; elsewhere it adds nothing.
fn add_descendants(parent: Pid, found: &mut Vec<Pid>) {
    for thread in fs::read_dir(format!("/proc/{parent}/task"))
        .into_iter()
        .flatten()
        .flatten()
    {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children
            .split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
        {
            found.push(child);
            add_descendants(child, found);
        }
    }
}

/// A bot's standard streams. Past its deadline a call fails with [`ErrorKind::TimedOut`].
///
/// Standard error is read during every wait, so the bot never waits on it for long, and what the bot
/// wrote before an answer has arrived with that answer.
pub struct Pipes {
    input: Option<PipeWriter>,
    /// The bot's own end, which shows how much it has read.
    bot_input: PipeReader,
    output: PipeReader,
    stderr: Option<PipeReader>,
    stderr_tail: StderrTail,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    RoomInInput,
    Output,
}

impl Pipes {
    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> io::Result<()> {
        while !bytes.is_empty() {
            let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
            match input.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.wait(Awaited::RoomInInput, deadline)?;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Appends at least one byte.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<()> {
        self.wait(Awaited::Output, deadline)?;
        bytes.reserve(1 << 12);
        match read(&self.output, spare_capacity(bytes))? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }

    /// Waits until the bot has read any of the `sent` bytes, has written something, or has exited.
    pub fn await_reading(&mut self, sent: usize, deadline: Instant) -> io::Result<()> {
        // No event tells that a pipe was read.
        while self.unread() >= sent {
            let next_look = Instant::now() + Duration::from_millis(1);
            match self.wait(Awaited::Output, next_look) {
                Err(error) if error.kind() == ErrorKind::TimedOut && next_look < deadline => {}
                result => return result,
            }
        }
        Ok(())
    }

    /// How many of the bytes sent the bot has yet to read.
    pub fn unread(&self) -> usize {
        ioctl_fionread(&self.bot_input).unwrap_or(0) as usize
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Takes what is there, without waiting.
    pub fn read_stderr(&mut self) {
        let Some(stderr) = &self.stderr else {
            return;
        };
        match read(stderr, &mut [MaybeUninit::uninit(); PIPE_BYTES]) {
            Ok(([], _)) => self.stderr = None,
            Ok((bytes, _)) => self.stderr_tail.push(bytes),
            Err(_) => {}
        }
    }

    /// Takes what a dead bot has left.
    pub fn read_last_stderr(&mut self) {
        self.read_stderr();
    }

    pub fn stderr_tail(&mut self) -> &mut StderrTail {
        &mut self.stderr_tail
    }

    /// It looks even when the deadline has passed, so that time spent suspended is not held against
    /// the bot.
    fn wait(&mut self, awaited: Awaited, deadline: Instant) -> io::Result<()> {
        loop {
            let output_closes = PollFd::new(&self.output, PollFlags::HUP);
            let wanted = match (awaited, &self.input) {
                (Awaited::RoomInInput, Some(input)) => PollFd::new(input, PollFlags::OUT),
                _ => PollFd::new(&self.output, PollFlags::IN),
            };
            let stderr = match &self.stderr {
                Some(stderr) => PollFd::new(stderr, PollFlags::IN),
                None => output_closes.clone(),
            };
            let mut pipes = [wanted, output_closes, stderr];
            let time_left = deadline.saturating_duration_since(Instant::now());
            match poll(&mut pipes, Timespec::try_from(time_left).ok().as_ref()) {
                Ok(_) => {}
                Err(Errno::INTR) => continue,
                Err(error) => return Err(error.into()),
            }

            let [is_ready, is_closed, has_stderr] = pipes.map(|pipe| !pipe.revents().is_empty());
            if has_stderr {
                self.read_stderr();
            }
            if is_ready || (is_closed && awaited == Awaited::Output) {
                return Ok(());
            } else if is_closed {
                return Err(ErrorKind::BrokenPipe.into());
            } else if time_left.is_zero() {
                return Err(ErrorKind::TimedOut.into());
            }
        }
    }
}

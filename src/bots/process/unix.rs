//! Unix: a bot's family is a process group, and its pipes are polled on the calling thread.

use std::{
    fs,
    io::{self, ErrorKind, PipeReader, PipeWriter, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    time::Instant,
};

use rustix::{
    buffer::spare_capacity,
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, ioctl_fionbio, ioctl_fionread, read},
    process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid},
};

/// Waits for the end of its input, which comes however this program ends, even by SIGKILL. Then it kills the group.
const KEEPER: &str = r#"read -r line; kill -s KILL -- "-$1""#;

pub fn start(command: &str, stderr: PipeWriter) -> io::Result<(Family, Pipes)> {
    // Orphans come to this process, which can wait for them. In a container there may be nobody else who does.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    let ((bot_input, input), (output, bot_output)) = (io::pipe()?, io::pipe()?);
    ioctl_fionbio(&input, true)?;
    let bot = shell(command)
        .stdin(bot_input.try_clone()?)
        .stdout(bot_output)
        .stderr(stderr)
        .spawn()?;
    let mut keeper = shell(KEEPER);
    keeper
        .args(["keeper", &bot.id().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut family = Family { bot, keeper: None };
    family.keeper = Some(keeper.spawn()?);
    Ok((
        family,
        Pipes {
            input: Some(input),
            bot_input,
            output,
        },
    ))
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

/// A bot's standard input and output. Past its deadline a call fails with [`ErrorKind::TimedOut`].
pub struct Pipes {
    input: Option<PipeWriter>,
    /// The bot's own end, which shows how much it has read.
    bot_input: PipeReader,
    output: PipeReader,
}

impl Pipes {
    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> io::Result<()> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        while !bytes.is_empty() {
            match input.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    let mut pipes = [
                        PollFd::new(input, PollFlags::OUT),
                        PollFd::new(&self.output, PollFlags::HUP),
                    ];
                    wait(&mut pipes, deadline)?;
                    if pipes[0].revents().is_empty() {
                        return Err(ErrorKind::BrokenPipe.into());
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Appends at least one byte.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<()> {
        wait(&mut [PollFd::new(&self.output, PollFlags::IN)], deadline)?;
        bytes.reserve(1 << 12);
        match read(&self.output, spare_capacity(bytes))? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }

    /// How many of the bytes sent the bot has yet to read.
    pub fn unread(&self) -> usize {
        ioctl_fionread(&self.bot_input).unwrap_or(0) as usize
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

/// It looks even when the deadline has passed, so that time spent suspended is not held against the bot.
fn wait(pipes: &mut [PollFd], deadline: Instant) -> io::Result<()> {
    loop {
        let time_left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).ok();
        match poll(pipes, time_left.as_ref()) {
            Ok(0) => return Err(ErrorKind::TimedOut.into()),
            Ok(_) => return Ok(()),
            Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

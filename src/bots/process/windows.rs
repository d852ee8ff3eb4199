//! Windows: a bot's family is a job object, and its pipes, which cannot be polled, have a thread each.

use std::{
    io::{self, ErrorKind, PipeWriter, Read, Write},
    os::windows::{io::AsRawHandle, process::CommandExt},
    process::{Child, Command},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use win32job::{ExtendedLimitInfo, Job};

/// Keeps the bot away from the console that the game draws on.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// A bot and its descendants, which die when this is dropped or this program ends in any way.
pub struct Family {
    pub bot: Child,
    _job: Job,
}

pub fn start(command: &str, stderr: PipeWriter) -> io::Result<(Family, Pipes)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let ((bot_input, mut input), (mut output, bot_output)) = (io::pipe()?, io::pipe()?);
    let mut shell = Command::new("cmd");
    shell
        .raw_arg(format!("/d /s /c \"{command}\""))
        .creation_flags(CREATE_NO_WINDOW);
    let bot = shell
        .stdin(bot_input)
        .stdout(bot_output)
        .stderr(stderr)
        .spawn()?;
    job.assign_process(bot.as_raw_handle() as isize)?;

    let (outgoing, to_write) = mpsc::channel::<Vec<u8>>();
    let (report_written, written) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        to_write
            .iter()
            .try_for_each(|bytes| report_written.send(input.write_all(&bytes)))
    })?;
    let (deliver, incoming) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; 1 << 12];
        while let Ok(length @ 1..) = output.read(&mut chunk)
            && deliver.send(chunk[..length].to_vec()).is_ok()
        {}
    })?;
    Ok((
        Family { bot, _job: job },
        Pipes {
            outgoing: Some(outgoing),
            written,
            incoming,
        },
    ))
}

/// A bot's standard input and output. Past its deadline a call fails with [`ErrorKind::TimedOut`].
pub struct Pipes {
    outgoing: Option<Sender<Vec<u8>>>,
    written: Receiver<io::Result<()>>,
    incoming: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn send(&mut self, bytes: &[u8], deadline: Instant) -> io::Result<()> {
        self.outgoing
            .as_ref()
            .and_then(|outgoing| outgoing.send(bytes.to_vec()).ok())
            .ok_or(ErrorKind::BrokenPipe)?;
        wait(&self.written, deadline)?
    }

    /// Appends at least one byte.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<()> {
        wait(&self.incoming, deadline).map(|chunk| bytes.extend(chunk))
    }

    /// Windows does not tell, so a bot that never reads is found out only when the pipe is full.
    pub fn unread(&self) -> usize {
        0
    }

    pub fn close_input(&mut self) {
        self.outgoing = None;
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

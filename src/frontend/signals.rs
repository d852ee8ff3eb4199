//! Requests from the system, turned into calls on an ordinary thread.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(crate) enum Signal {
    /// SIGINT, SIGTERM, SIGQUIT or SIGHUP.
    Quit,
    /// SIGTSTP.
    Stop,
    /// SIGCONT.
    Continue,
}

/// Calls `handle` in place of being killed, and with `job_control` also in place of being stopped.
#[cfg(unix)]
pub(crate) fn forward(
    job_control: bool,
    handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    use signal_hook::{consts::*, iterator::Signals};

    let job_signals = [SIGTSTP, SIGCONT].into_iter().filter(|_| job_control);
    let mut signals = Signals::new(
        [SIGINT, SIGTERM, SIGQUIT, SIGHUP]
            .into_iter()
            .chain(job_signals),
    )?;
    std::thread::spawn(move || {
        for number in &mut signals {
            handle(match number {
                SIGTSTP => Signal::Stop,
                SIGCONT => Signal::Continue,
                _ => Signal::Quit,
            });
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn forward(
    _job_control: bool,
    _handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    Ok(())
}

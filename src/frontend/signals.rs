//! Requests from the system, turned into calls on an ordinary thread.

use std::{
    io, process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

/// How long last words may take once the program has been told to quit.
const LAST_WORDS: Duration = Duration::from_millis(300);

static MUST_QUIT: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub(crate) enum Signal {
    /// SIGINT, SIGTERM, SIGQUIT or SIGHUP. On Windows, Ctrl-C or the console's end.
    Quit,
    /// SIGTSTP.
    Stop,
    /// SIGCONT.
    Continue,
    /// SIGWINCH.
    Resize,
}

/// Notes that the program has been told to quit, as by Ctrl-C.
pub(super) fn note_quit() {
    MUST_QUIT.store(true, Ordering::SeqCst);
}

/// Call it once everything is stored. From then on, output that does not flow cannot keep alive a
/// program that has been told to quit.
pub(super) fn limit_last_words() {
    thread::spawn(|| {
        loop {
            let must_quit = MUST_QUIT.load(Ordering::SeqCst);
            thread::sleep(LAST_WORDS);
            if must_quit {
                process::exit(0);
            }
        }
    });
}

/// Calls `handle` in place of being killed. A program that `has_screen` hears of the others too.
#[cfg(unix)]
pub(crate) fn forward(
    has_screen: bool,
    handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    use signal_hook::{consts::*, iterator::Signals};

    let mut numbers = vec![SIGINT, SIGTERM, SIGQUIT];
    // `nohup` asks a program to outlive its terminal.
    if action(SIGHUP, None).sa_sigaction != libc::SIG_IGN {
        numbers.push(SIGHUP);
    }
    if has_screen {
        numbers.extend([SIGTSTP, SIGCONT, SIGWINCH]);
    }
    let mut signals = Signals::new(numbers)?;
    thread::spawn(move || {
        for number in &mut signals {
            match number {
                SIGTSTP => handle(Signal::Stop),
                SIGCONT => handle(Signal::Continue),
                SIGWINCH => handle(Signal::Resize),
                _ => {
                    note_quit();
                    handle(Signal::Quit);
                }
            }
        }
    });
    Ok(())
}

/// Stops as any program does on SIGTSTP, and returns when it goes on. Where no shell could wake it,
/// the system does not stop it. Ctrl-Z stops the `whole_group`, with any script that started it.
#[cfg(unix)]
pub(super) fn stop(whole_group: bool) {
    let own = action(libc::SIGTSTP, None);
    let mut usual = own;
    usual.sa_sigaction = libc::SIG_DFL;
    action(libc::SIGTSTP, Some(&usual));
    if whole_group {
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).ok();
    } else {
        signal_hook::low_level::raise(libc::SIGTSTP).ok();
    }
    action(libc::SIGTSTP, Some(&own));
}

/// Returns what a signal did so far, and may change that.
#[cfg(unix)]
fn action(number: libc::c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    let new = new.map_or(std::ptr::null(), std::ptr::from_ref);
    // SAFETY: all zeros is a valid `sigaction`, and both pointers are valid or null.
    unsafe {
        let mut old = std::mem::zeroed();
        libc::sigaction(number, new, &mut old);
        old
    }
}

#[cfg(windows)]
pub(crate) fn forward(
    _has_screen: bool,
    handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    use std::sync::Mutex;

    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    type Handler = Box<dyn Fn(Signal) + Send>;
    static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

    extern "system" fn on_event(event: u32) -> i32 {
        note_quit();
        if let Some(handle) = &*HANDLER.lock().expect("no handler panics") {
            handle(Signal::Quit);
        }
        // When the console closes, Windows ends the program as soon as this returns.
        if event >= CTRL_CLOSE_EVENT {
            thread::sleep(Duration::MAX);
        }
        1
    }

    *HANDLER.lock().expect("no handler panics") = Some(Box::new(handle));
    // SAFETY: the function lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

#[cfg(windows)]
pub(super) fn stop(_whole_group: bool) {}

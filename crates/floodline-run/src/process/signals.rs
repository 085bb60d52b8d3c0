//! Hears of Ctrl-C and the like.

use std::io;

#[cfg(unix)]
pub const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// Calls `handle` on a thread of its own, with the exit code that shells give to the signal.
#[cfg(unix)]
pub fn on_interrupt(handle: fn(i32)) -> io::Result<()> {
    // Under `nohup`, a hang-up must stay ignored.
    let mut signals = signal_hook::iterator::Signals::new(
        INTERRUPTS.into_iter().filter(|&signal| signal != libc::SIGHUP || !ignored(signal)),
    )?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().for_each(|signal| handle(128 + signal)))
        .map(drop)
}

#[allow(unsafe_code)]
#[cfg(unix)]
fn ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and without a new action the call only fills in the
    // present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Calls `handle` on a thread of its own, with the exit code for Ctrl-C.
#[cfg(windows)]
pub fn on_interrupt(handle: fn(i32)) -> io::Result<()> {
    ctrlc::set_handler(move || handle(130)).map_err(io::Error::other)
}

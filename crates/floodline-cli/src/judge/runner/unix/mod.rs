//! Linux and macOS: each run has a supervisor, which is our own binary.
//!
//! ```text
//! judge ──socket── supervisor ──pipe (standard error)── program, in a session of its own
//! ```
//!
//! A child inherits its parent's peak memory, so the program needs a small parent. The supervisor
//! answers on the socket, and kills the program when the judge's end closes, as it does however the
//! judge dies.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod start;
mod supervisor;

use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, mem, ptr, thread};

#[cfg(target_os = "linux")]
use linux as family;
#[cfg(target_os = "macos")]
use macos as family;
use signal_hook::iterator::Signals;
pub use supervisor::supervise;

use super::ending::meaning;
use super::files::Files;
use super::interrupt::{self, Stop};
use super::job::{Job, Report};
use super::{Crash, Ending};
use crate::failure::Result;
use crate::words::{Words, say, words};

pub const SUPERVISE: &str = "--internal-supervise";
const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

pub const CRASHES: &[(i32, &str, Words)] = &[
    (libc::SIGSEGV, "SIGSEGV", meaning::MEMORY),
    (libc::SIGBUS, "SIGBUS", meaning::MEMORY),
    (libc::SIGABRT, "SIGABRT", meaning::ABORT),
    (libc::SIGFPE, "SIGFPE", meaning::DIVISION),
    (libc::SIGILL, "SIGILL", meaning::TRAP),
    (libc::SIGTRAP, "SIGTRAP", meaning::TRAP),
    (
        libc::SIGKILL,
        "SIGKILL",
        words(
            "killed, perhaps because the machine ran out of memory",
            "강제 종료 (컴퓨터의 메모리가 부족한 경우 등)",
        ),
    ),
];

/// The report, or the number of the system's error.
type Answer = std::result::Result<Report, i32>;

pub fn execute(job: &Job, files: &Files) -> Result<Report> {
    let start = || {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = own_binary(SUPERVISE)?;
        command.arg(serde_json::to_string(job)?).stderr(OwnedFd::from(theirs));
        Ok((
            ours,
            command.stdin(files.input.try_clone()?).stdout(files.output.try_clone()?).spawn()?,
        ))
    };
    let wait = |mut socket: &UnixStream, mut supervisor: Child| {
        let mut answer = Vec::new();
        let read = socket.read_to_end(&mut answer);
        let status =
            supervisor.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        read?;
        let lost = |_| {
            io::Error::other(say!(
                "its supervisor ended early ({status})",
                "감시 프로세스가 먼저 끝났습니다 ({status})"
            ))
        };
        serde_json::from_slice::<Answer>(&answer)
            .map_err(lost)?
            .map_err(io::Error::from_raw_os_error)
    };
    interrupt::guarded(start, wait).map_err(|error| job.cannot_run(&error))
}

impl Stop for UnixStream {
    fn stop(&self) {
        let _ = self.set_read_timeout(Some(Duration::from_secs(5)));
        let _ = self.shutdown(Shutdown::Write);
        let _ = io::copy(&mut &*self, &mut io::sink());
    }
}

/// Our own binary in a group of its own, where a signal for the judge's group does not reach it.
pub fn own_binary(part: &str) -> io::Result<Command> {
    let path = env::current_exe()?;
    // Linux can still run a binary that an upgrade has replaced.
    let replaced = cfg!(target_os = "linux") && !path.exists();
    let mut command = Command::new(if replaced { "/proc/self/exe".into() } else { path });
    command.arg(part).process_group(0);
    Ok(command)
}

/// Calls `handle` on a thread of its own, with the exit code that shells give to the signal.
pub fn on_interrupt(handle: fn(i32)) -> io::Result<()> {
    // Under `nohup`, a hang-up must stay ignored.
    let mut signals = Signals::new(
        INTERRUPTS.into_iter().filter(|&signal| signal != libc::SIGHUP || !ignored(signal)),
    )?;
    thread::Builder::new()
        .spawn(move || signals.forever().for_each(|signal| handle(128 + signal)))
        .map(drop)
}

#[allow(unsafe_code)]
fn ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and without a new action the call only fills in the
    // present one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

pub fn exit_status(status: i32) -> ExitStatus {
    ExitStatus::from_raw(status)
}

pub fn ending(status: i32) -> Ending {
    let status = exit_status(status);
    match (status.signal(), status.code().unwrap_or_default()) {
        (Some(libc::SIGXCPU), _) => Ending::OutOfTime,
        (Some(libc::SIGXFSZ), _) => Ending::TooMuchOutput,
        (Some(signal), _) => Ending::Crashed(Crash::Signal(signal)),
        (None, 0) => Ending::Finished,
        (None, code) => Ending::Crashed(Crash::ExitCode(code)),
    }
}

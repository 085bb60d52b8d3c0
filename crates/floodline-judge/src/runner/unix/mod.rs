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
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
#[cfg(target_os = "linux")]
use linux as family;
#[cfg(target_os = "macos")]
use macos as family;
pub use supervisor::supervise;

use super::files::Files;
use super::interrupt::{self, Stop};
use super::job::{Job, Report};
use super::own_binary::own_binary;
use super::{Crash, Ending};

pub const SUPERVISE: &str = "--internal-supervise";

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
        Ok(serde_json::from_slice::<Answer>(&answer).map_err(|_| status))
    };
    match interrupt::guarded(start, wait).map_err(|error| job.cannot_run(&error))? {
        Ok(answer) => answer.map_err(|code| job.cannot_run(&io::Error::from_raw_os_error(code))),
        Err(status) => Err(Failure::new(say!(
            "a program's supervisor ended early ({status})",
            "프로그램의 감시 프로세스가 먼저 끝났습니다 ({status})"
        ))),
    }
}

impl Stop for UnixStream {
    fn stop(&self) {
        let _ = self.set_read_timeout(Some(Duration::from_secs(5)));
        let _ = self.shutdown(Shutdown::Write);
        let _ = io::copy(&mut &*self, &mut io::sink());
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

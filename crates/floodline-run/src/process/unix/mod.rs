//! Linux and macOS: each program runs under a supervisor, which is our own binary.
//!
//! ```text
//! judge ──socket── supervisor ──pipe (standard error)── program, in a session of its own
//! ```
//!
//! A child inherits its parent's peak memory, so the program needs a small parent. The supervisor
//! takes one job after another from the socket, and answers there. It kills the program when the
//! judge's end closes, as it does however the judge dies.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod start;
mod supervisor;
mod wire;

use std::io::{self, PipeReader, PipeWriter};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use floodline_base::program::Ending;
use floodline_base::words::say;
use floodline_base::{Failure, Result, lock};
use rustix::process::Pid;

use self::family::Family;
#[cfg(target_os = "linux")]
use self::linux as family;
#[cfg(target_os = "macos")]
use self::macos as family;
pub use self::supervisor::supervise;
use super::files::Streams;
use super::interrupt::{self, Stop};
use super::job::{Job, Report};
use super::own_binary::own_binary;
use super::signal_names::crash;

pub const SUPERVISE: &str = "--internal-supervise";

/// Those that wait for a job. Starting one takes longer than a small native program does.
static IDLE: Mutex<Vec<Supervisor>> = Mutex::new(Vec::new());

pub fn execute(job: &Job, streams: &Streams) -> Result<Report> {
    let supervisor = Supervisor::with_job(job, [streams.input.as_fd(), streams.output.as_fd()]);
    let answer = supervisor.as_ref().ok().and_then(|it| wire::receive_answer(&it.socket));
    interrupt::checkpoint();
    let mut supervisor = supervisor.map_err(|error| job.cannot_run(&error))?;
    let Some(answer) = answer else {
        supervisor.socket.stop();
        let status = supervisor.child.wait().map_or_else(|it| it.to_string(), |it| it.to_string());
        return Err(Failure::new(say!(
            "a program's supervisor ended early ({status})",
            "프로그램의 감시 프로세스가 먼저 끝났습니다 ({status})"
        )));
    };
    if answer.is_free {
        lock(&IDLE).push(supervisor);
    }
    answer.report.map_err(|code| job.cannot_run(&io::Error::from_raw_os_error(code)))
}

/// Ends the processes that wait for more work. They would end just after us anyway.
pub fn shut_down() {
    drop(std::mem::take(&mut *lock(&IDLE)));
}

/// A process that runs until this is dropped.
pub struct Lasting {
    family: Family,
    _supervisor: Supervisor,
}

impl Lasting {
    pub fn start(job: &Job, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        let supervisor = Supervisor::with_job(job, [input.as_fd(), output.as_fd()])?;
        let family = Family::under(Pid::from_child(&supervisor.child), None);
        Ok(Self { family, _supervisor: supervisor })
    }

    /// It and its descendants.
    pub fn count(&mut self) -> usize {
        self.family.members().len()
    }

    pub fn holds_more_than(&mut self, bytes: u64) -> bool {
        self.family.sample(bytes).memory_bytes > bytes
    }
}

struct Supervisor {
    socket: Arc<UnixStream>,
    child: Child,
}

impl Supervisor {
    /// `streams` are the program's standard input and output.
    fn with_job(job: &Job, streams: [BorrowedFd<'_>; 2]) -> io::Result<Self> {
        let send = |it: Self| wire::send_job(&it.socket, job, streams).map(|()| it);
        let idle = lock(&IDLE).pop();
        // Someone may have killed one that was idle.
        idle.and_then(|it| send(it).ok()).map_or_else(|| send(Self::start()?), Ok)
    }

    fn start() -> io::Result<Self> {
        let (socket, child) = interrupt::register(|| {
            let (ours, theirs) = UnixStream::pair()?;
            let mut command = own_binary(SUPERVISE)?;
            command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
            Ok((ours, command.spawn()?))
        })?;
        Ok(Self { socket, child })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.child.wait();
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
    match status.signal() {
        Some(libc::SIGXCPU) => Ending::OutOfTime,
        Some(libc::SIGXFSZ) => Ending::TooMuchOutput,
        Some(signal) => crash(signal),
        None => Ending::of_exit_code(status.code().unwrap_or_default()),
    }
}

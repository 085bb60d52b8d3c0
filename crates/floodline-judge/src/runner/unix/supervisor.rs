//! The supervisor: one thread that starts the program, samples it, and outlives all its
//! descendants.
//!
//! Its standard input and output are the program's, and its standard error is the socket to the
//! judge.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::process::{ChildStderr, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, wait};

use super::super::errors::HeadAndTail;
use super::super::job::{Job, Limit, Report};
use super::super::meter::{Meter, Sample, TICK};
use super::super::signals::INTERRUPTS;
use super::family::{self, Family};
use super::{Answer, start};

pub fn supervise(job: &OsStr) -> ExitCode {
    let Ok(job) = serde_json::from_slice(job.as_encoded_bytes()) else { return ExitCode::from(2) };
    let answer: Answer = run(&job).map_err(|error| error.raw_os_error().unwrap_or(libc::EINVAL));
    let sent =
        serde_json::to_vec(&answer).is_ok_and(|answer| io::stderr().write_all(&answer).is_ok());
    if sent { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(job: &Job) -> io::Result<Report> {
    let (child_ended, bell) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, bell)?;
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in INTERRUPTS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    family::adopt_orphans();
    let mut child = start::start(job)?;
    let pid = Pid::from_child(&child);
    let mut program = Program {
        pid,
        family: Family::of(pid),
        status: None,
        meter: job.caps.map(Meter::new),
        error_pipe: child.stderr.take(),
        errors: HeadAndTail::default(),
    };
    let stopped = program.watch(job.wall, &child_ended, &interrupted);
    program.kill();
    // The pipe holds 1 MiB at most, but a descendant that escaped could refill it for ever.
    for _ in 0..16 {
        program.read_errors();
    }
    let (cpu, peak_bytes) = reaped_usage();
    let (sampled_cpu, sampled_peak) =
        program.meter.map(|meter| (meter.cpu, meter.peak_bytes)).unwrap_or_default();
    Ok(Report {
        status: program.status.unwrap_or(libc::SIGKILL),
        stopped: stopped?,
        errors: program.errors.to_bytes(),
        cpu: cpu.max(sampled_cpu),
        peak_bytes: peak_bytes.max(sampled_peak),
    })
}

struct Program {
    pid: Pid,
    family: Family,
    status: Option<i32>,
    meter: Option<Meter>,
    error_pipe: Option<ChildStderr>,
    errors: HeadAndTail,
}

impl Program {
    /// Returns when the program ends or passes a limit, or when the judge is gone.
    fn watch(
        &mut self,
        wall: Duration,
        mut child_ended: &UnixStream,
        interrupted: &AtomicBool,
    ) -> io::Result<Option<Limit>> {
        if let Some(pipe) = &self.error_pipe {
            ioctl_fionbio(pipe, true)?;
        }
        let judge = io::stderr();
        let started = Instant::now();
        let mut sampled = started;
        loop {
            let sources = [judge.as_fd(), child_ended.as_fd()]
                .into_iter()
                .chain(self.error_pipe.as_ref().map(AsFd::as_fd));
            let mut sources: Vec<_> =
                sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN)).collect();
            let timeout =
                Timespec::try_from(TICK.saturating_sub(sampled.elapsed())).unwrap_or_default();
            match poll(&mut sources, Some(&timeout)) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
            let [judge_gone, some_child_ended] = [0, 1].map(|at| !sources[at].revents().is_empty());
            if judge_gone || interrupted.load(Ordering::Relaxed) {
                return Err(Errno::INTR.into());
            }
            if some_child_ended {
                let _ = child_ended.read(&mut [0; 64]);
            }
            self.read_errors();
            self.reap();
            if self.status.is_some() {
                return Ok(None);
            }
            let gap = sampled.elapsed();
            if gap >= TICK {
                if let Some(limit) =
                    self.sample(gap).or((started.elapsed() > wall).then_some(Limit::Wall))
                {
                    return Ok(Some(limit));
                }
                sampled = Instant::now();
            }
        }
    }

    fn sample(&mut self, gap: Duration) -> Option<Limit> {
        let meter = self.meter.as_mut()?;
        let living = self.family.sample(meter.peak_bytes);
        let output_bytes = rustix::fs::fstat(io::stdout()).map_or(0, |file| file.st_size as u64);
        meter.record(Sample { cpu: living.cpu + reaped_usage().0, output_bytes, ..living }, gap)
    }

    fn read_errors(&mut self) {
        let Some(pipe) = &mut self.error_pipe else { return };
        let mut buffer = [0; 64 << 10];
        match pipe.read(&mut buffer) {
            Ok(0) => self.error_pipe = None,
            Ok(count) => self.errors.push(&buffer[..count]),
            Err(_) => {}
        }
    }

    /// Collects the children that have ended, and says whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            match wait(WaitOptions::NOHANG) {
                Ok(Some((pid, status))) if pid == self.pid => self.status = Some(status.as_raw()),
                Ok(Some(_)) | Err(Errno::INTR) => {}
                Ok(None) => return true,
                Err(_) => return false,
            }
        }
    }

    /// Gives up after some seconds, on a process that is stuck in the kernel or is not ours to
    /// kill.
    fn kill(&mut self) {
        for round in 0..2000 {
            // Where orphans come to us, having no child means having no descendant, which saves the
            // search.
            if !self.reap() && family::ADOPTS_ORPHANS {
                return;
            }
            let members = self.family.members();
            let _ = kill_process_group(self.pid, Signal::KILL);
            for &member in &members {
                let _ = kill_process(member, Signal::KILL);
            }
            if members.is_empty() && !self.reap() {
                return;
            }
            thread::sleep(Duration::from_micros(200 + 2 * round));
        }
    }
}

/// The total CPU time and the largest peak of the processes that we have reaped, and of those that
/// they reaped.
#[allow(unsafe_code)]
fn reaped_usage() -> (Duration, u64) {
    // SAFETY: zeroes are a valid `rusage`, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    (
        duration(usage.ru_utime) + duration(usage.ru_stime),
        usage.ru_maxrss as u64 * family::PEAK_UNIT,
    )
}

//! The supervisor: one thread that starts a program, samples it, and outlives all its descendants.
//! Then it waits for the next. Its standard input is the socket to the judge.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{ChildStderr, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group};

use super::super::errors::HeadAndTail;
use super::super::job::{Job, Limit, Report};
use super::super::meter::{Meter, Sample, TICK};
use super::super::signals::INTERRUPTS;
use super::family::{self, Family};
use super::start;
use super::wire::{self, Answer};

pub fn supervise() -> ExitCode {
    let served = Supervisor::new().and_then(|supervisor| supervisor.serve());
    if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

struct Supervisor {
    judge: UnixStream,
    /// A byte arrives when a child ends, or when we are interrupted.
    bell: UnixStream,
    is_interrupted: Arc<AtomicBool>,
}

impl Supervisor {
    fn new() -> io::Result<Self> {
        let ((bell, rope), is_interrupted) = (UnixStream::pair()?, Arc::default());
        for signal in INTERRUPTS {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        for signal in INTERRUPTS.into_iter().chain([libc::SIGCHLD]) {
            signal_hook::low_level::pipe::register(signal, rope.try_clone()?)?;
        }
        family::adopt_orphans();
        Ok(Self { judge: io::stdin().as_fd().try_clone_to_owned()?.into(), bell, is_interrupted })
    }

    fn serve(&self) -> io::Result<()> {
        while let Some((job, streams)) = wire::receive_job(&self.judge) {
            // A signal that came between two jobs had no program to end.
            self.is_interrupted.store(false, Ordering::Relaxed);
            let (report, is_free) = self.run(&job, streams).unwrap_or_else(|it| (Err(it), false));
            let report = report.map_err(|error| error.raw_os_error().unwrap_or(libc::EINVAL));
            wire::send_answer(&self.judge, &Answer { report, is_free })?;
        }
        Ok(())
    }

    /// Also says whether all of the program's processes are gone.
    fn run(&self, job: &Job, streams: [OwnedFd; 2]) -> io::Result<(io::Result<Report>, bool)> {
        // Holding a warm runner's pipe open would hide its end from the judge.
        let with_output = |caps| streams[1].try_clone().map(|it| (Meter::new(caps), it.into()));
        let meter = job.watch.sampled_caps().map(with_output).transpose()?;
        let mut child = start::start(job, streams)?;
        let pid = Pid::from_child(&child);
        let mut program = Program {
            pid,
            family: Family::under(getpid(), Some(pid)),
            status: None,
            meter,
            error_pipe: child.stderr.take(),
            errors: HeadAndTail::default(),
            reaped_cpu: Duration::ZERO,
            reaped_peak: 0,
        };
        let stopped = self.watch(&mut program, job.watch.wall());
        let is_gone = program.kill();
        // The pipe holds 1 MiB at most, but a descendant that escaped could refill it for ever.
        for _ in 0..16 {
            program.read_errors();
        }
        let (sampled_cpu, sampled_peak) =
            program.meter.map(|(meter, _)| (meter.cpu, meter.peak_bytes)).unwrap_or_default();
        let report = stopped.map(|stopped| Report {
            status: program.status.unwrap_or(libc::SIGKILL),
            stopped,
            errors: program.errors.to_bytes(),
            cpu: program.reaped_cpu.max(sampled_cpu),
            peak_bytes: program.reaped_peak.max(sampled_peak),
        });
        Ok((report, is_gone))
    }

    /// Returns when the program ends or passes a limit, or when the judge is gone.
    fn watch(&self, program: &mut Program, wall: Option<Duration>) -> io::Result<Option<Limit>> {
        if let Some(pipe) = &program.error_pipe {
            ioctl_fionbio(pipe, true)?;
        }
        let started = Instant::now();
        let mut sampled = started;
        loop {
            let sources = [self.judge.as_fd(), self.bell.as_fd()]
                .into_iter()
                .chain(program.error_pipe.as_ref().map(AsFd::as_fd));
            let mut sources: Vec<_> =
                sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN)).collect();
            let until_tick = Timespec::try_from(TICK.saturating_sub(sampled.elapsed()));
            match poll(&mut sources, wall.and(until_tick.ok()).as_ref()) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
            let [judge_gone, has_rung] = [0, 1].map(|at| !sources[at].revents().is_empty());
            if judge_gone || self.is_interrupted.load(Ordering::Relaxed) {
                return Err(Errno::INTR.into());
            }
            if has_rung {
                let _ = (&self.bell).read(&mut [0; 64]);
            }
            program.read_errors();
            program.reap();
            if program.status.is_some() {
                return Ok(None);
            }
            let gap = sampled.elapsed();
            if gap >= TICK {
                let is_late = wall.is_some_and(|wall| started.elapsed() > wall);
                if let Some(limit) = program.sample(gap).or(is_late.then_some(Limit::Wall)) {
                    return Ok(Some(limit));
                }
                sampled = Instant::now();
            }
        }
    }
}

struct Program {
    pid: Pid,
    family: Family,
    status: Option<i32>,
    /// With the file of its standard output.
    meter: Option<(Meter, File)>,
    error_pipe: Option<ChildStderr>,
    errors: HeadAndTail,
    /// The total time and the largest peak of the processes that we have reaped, and of those that
    /// they reaped.
    reaped_cpu: Duration,
    reaped_peak: u64,
}

impl Program {
    fn sample(&mut self, gap: Duration) -> Option<Limit> {
        let (meter, output) = self.meter.as_mut()?;
        let living = self.family.sample(meter.peak_bytes);
        let output_bytes = output.metadata().map_or(0, |file| file.len());
        meter.record(Sample { cpu: living.cpu + self.reaped_cpu, output_bytes, ..living }, gap)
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
    #[allow(unsafe_code)]
    fn reap(&mut self) -> bool {
        loop {
            let mut status = 0;
            // SAFETY: zeroes are a valid `rusage`, and the call only fills in that and the status.
            let (pid, usage) = unsafe {
                let mut usage: libc::rusage = mem::zeroed();
                (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
            };
            if pid <= 0 {
                return pid == 0;
            }
            let duration =
                |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            self.reaped_cpu += duration(usage.ru_utime) + duration(usage.ru_stime);
            self.reaped_peak = self.reaped_peak.max(usage.ru_maxrss as u64 * family::PEAK_UNIT);
            if pid == self.pid.as_raw_pid() {
                self.status = Some(status);
            }
        }
    }

    /// Says whether all are gone. It gives up after some seconds, on a process that is stuck in the
    /// kernel or is not ours to kill.
    fn kill(&mut self) -> bool {
        for round in 0..2000 {
            // Where orphans come to us, having no child means having no descendant, which saves the
            // search.
            if !self.reap() && family::ADOPTS_ORPHANS {
                return true;
            }
            let members = self.family.members();
            let _ = kill_process_group(self.pid, Signal::KILL);
            for &member in &members {
                let _ = kill_process(member, Signal::KILL);
            }
            if members.is_empty() && !self.reap() {
                return true;
            }
            thread::sleep(Duration::from_micros(200 + 2 * round));
        }
        false
    }
}

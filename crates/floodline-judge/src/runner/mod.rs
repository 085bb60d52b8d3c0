//! Runs a program on one input, within caps, and measures it. `docs/runner.md` describes the
//! method.

mod ending;
mod errors;
mod files;
mod interrupt;
mod job;
mod meter;
mod own_binary;
mod scratch;
mod signals;
pub mod temporary;

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Output};
use std::time::Duration;

pub use ending::{Crash, Ending};
use files::Files;
use floodline_base::Result;
use floodline_problem::ContestFiles;
use job::{Job, Limit};
pub use scratch::Scratch;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Added to our own environment.
    pub environment: Vec<(OsString, OsString)>,
    /// The input and output files that the problem's contest names.
    pub contest_files: Option<ContestFiles>,
    /// As on the site, there are only the standard streams: no file is put out, or looked at.
    pub has_streams_only: bool,
    /// Where to run, without writing there. `None` is a fresh folder that holds the input.
    pub folder: Option<PathBuf>,
}

/// A program that passes one of these is ended.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Caps {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The head and tail of standard error, 64 KiB at most.
    pub errors: Vec<u8>,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Fails only when we could not do the job: whatever the program does is an [`Ending`].
pub fn run(launch: &Launch, input: &[u8], caps: Caps) -> Result<Run> {
    let files = Files::new(launch, input)?;
    let report = system::execute(&Job::of_program(launch, files.folder(), caps), &files)?;
    let (output, cut) = files.read_output(caps.output_bytes)?;
    let ending = match report.stopped {
        _ if cut => Ending::TooMuchOutput,
        Some(Limit::Output) => Ending::TooMuchOutput,
        Some(Limit::Memory) => Ending::OutOfMemory,
        Some(Limit::Cpu) => Ending::OutOfTime,
        Some(Limit::Idle) => Ending::Idle,
        Some(Limit::Wall) => return Err(job::starved(&launch.program)),
        // A program can pass a cap and end between two samples.
        None if report.peak_bytes > caps.memory_bytes => Ending::OutOfMemory,
        None if report.cpu > caps.cpu => Ending::OutOfTime,
        None => system::ending(report.status),
    };
    Ok(Run {
        ending,
        output,
        errors: report.errors,
        cpu: report.cpu,
        peak_bytes: report.peak_bytes,
    })
}

/// Runs a compiler or the like on empty input, and keeps the head and tail of its standard error.
/// Takes the command's program, arguments, variables and folder. `None` means that it ran out of
/// patience.
pub fn run_tool(command: Command, patience: Duration) -> Result<Option<Output>> {
    let files = Files::anonymous(b"")?;
    let report = system::execute(&Job::of_tool(&command, patience), &files)?;
    if report.stopped.is_some() {
        return Ok(None);
    }
    let (stdout, _) = files.read_output(u64::MAX)?;
    Ok(Some(Output { status: system::exit_status(report.status), stdout, stderr: report.errors }))
}

/// Plays one of the parts for which the runner starts our own binary. `arguments` begins with the
/// binary's name.
pub fn supervise_if_asked(arguments: &[OsString]) -> Option<ExitCode> {
    match arguments {
        [_, part] if part == scratch::SWEEP => Some(scratch::sweep()),
        #[cfg(unix)]
        [_, part, job] if part == unix::SUPERVISE => Some(unix::supervise(job)),
        _ => None,
    }
}

//! Runs a process within caps, measures it, and leaves nothing of it behind.

mod errors;
mod files;
mod interrupt;
mod job;
mod launch;
mod meter;
mod own_binary;
mod scratch;
mod signal_names;
mod signals;
pub mod temporary;
mod warm;

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode, Output};
use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::{Ending, Request, Run};

use self::files::Streams;
use self::job::{Job, Limit, Watch};
pub use self::launch::Launch;
pub use self::scratch::Scratch;
pub use self::system::shut_down;
#[cfg(unix)]
use self::unix as system;
pub use self::warm::WarmRunners;
#[cfg(windows)]
use self::windows as system;

/// An exact run, in a fresh folder.
pub fn run(launch: &Launch, request: &Request<'_>) -> Result<Run> {
    let scratch = Scratch::new()?;
    files::put(scratch.path(), request.files).map_err(|error| temporary::unwritable(&error))?;
    files::with_wanted(run_in(scratch.path(), launch, request)?, scratch.path(), request)
}

/// The same in any folder, in which nothing is written or read.
pub fn run_in(folder: &Path, launch: &Launch, request: &Request<'_>) -> Result<Run> {
    let (streams, caps) = (Streams::new(request.input)?, request.caps);
    let job = Job::new(&launch.command(folder, request.arguments), Watch::Program(caps));
    let report = system::execute(&job, &streams)?;
    let (output, cut) = streams.read_output(caps.output_bytes)?;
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
    let (errors, files) = (String::from_utf8_lossy(&report.errors).into_owned(), Vec::new());
    Ok(Run {
        prints: Vec::new(),
        ending,
        output,
        errors,
        files,
        cpu: report.cpu,
        peak_bytes: report.peak_bytes,
        counts: Vec::new(),
    })
}

/// Runs a compiler or the like, and keeps the head and tail of its standard error. Takes the
/// command's program, arguments, variables and folder. `None` means that it ran out of patience.
pub fn run_tool(command: &Command, input: &str, patience: Duration) -> Result<Option<Output>> {
    let streams = Streams::new(input.as_bytes())?;
    let report = system::execute(&Job::new(command, Watch::Tool(patience)), &streams)?;
    if report.stopped.is_some() {
        return Ok(None);
    }
    let (stdout, _) = streams.read_output(u64::MAX)?;
    Ok(Some(Output { status: system::exit_status(report.status), stdout, stderr: report.errors }))
}

/// Plays one of the parts for which the runner starts our own binary. `arguments` begins with the
/// binary's name.
pub fn play_part_if_asked(arguments: &[OsString]) -> Option<ExitCode> {
    match arguments {
        [_, part] if part == scratch::SWEEP => Some(scratch::sweep()),
        #[cfg(unix)]
        [_, part] if part == unix::SUPERVISE => Some(unix::supervise()),
        _ => None,
    }
}

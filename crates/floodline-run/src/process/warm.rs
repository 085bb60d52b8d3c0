//! Quick runs. A *warm runner* is a small program of ours, in the judged program's language, that
//! runs that program again and again in one runtime. Each has a folder:
//!
//! ```text
//! input, output, errors    the program's standard streams, for this run
//! work/                    its current folder
//! ```
//!
//! The runner prints `ready`. Then it reads a line for each run, which has a tab before each of the
//! program's arguments, and answers with `exit CODE`.
//!
//! A runner that says anything else, takes too long, grows too large or leaves a process behind is
//! ended, along with all that it started. That run then has no result, and the judge makes an exact
//! one. So a runner need not cope with every program: it may just give up.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use floodline_base::lock;
use floodline_base::program::{Caps, Ending, Request, Run};

use super::errors::HeadAndTail;
use super::job::{Job, Watch};
use super::meter::TICK;
use super::system::Lasting;
use super::{Launch, Scratch, files, interrupt};

const START_PATIENCE: Duration = Duration::from_secs(20);
/// Counting processes takes longer than a run does, so after the first runs it is done this seldom.
const RUNS_BETWEEN_COUNTS: usize = 32;

/// As many for one program as run at one time.
pub struct WarmRunners {
    launch: Launch,
    idle: Mutex<Vec<Runner>>,
    cannot_start: AtomicBool,
}

impl WarmRunners {
    pub fn new(launch: Launch) -> Self {
        Self { launch, idle: Mutex::default(), cannot_start: AtomicBool::new(false) }
    }

    pub fn run(&self, request: &Request<'_>) -> Option<Run> {
        let fits_a_line = request.arguments.iter().all(|it| !it.contains(['\t', '\r', '\n']));
        if !fits_a_line || self.cannot_start.load(Ordering::Relaxed) {
            return None;
        }
        let idle = lock(&self.idle).pop();
        let runner = idle.or_else(|| Runner::start(&self.launch, request.caps));
        self.cannot_start.fetch_or(runner.is_none(), Ordering::Relaxed);
        let run = runner.and_then(|mut runner| {
            let run = runner.run(request)?;
            lock(&self.idle).push(runner);
            Some(run)
        });
        interrupt::checkpoint();
        run
    }
}

struct Runner {
    process: Lasting,
    requests: PipeWriter,
    replies: Receiver<String>,
    /// How many it has when it is idle. A launcher may stand before the runtime.
    own_processes: usize,
    runs: usize,
    // Last, so that the process has ended before its folder is removed.
    scratch: Scratch,
}

impl Runner {
    fn start(launch: &Launch, caps: Caps) -> Option<Self> {
        let scratch = Scratch::new().ok()?;
        let work = scratch.path().join("work");
        fs::create_dir(&work).ok()?;
        let ((its_input, requests), (replies, its_output)) = (io::pipe().ok()?, io::pipe().ok()?);
        let job = Job::new(&launch.command(&work, &[]), Watch::Lasting(caps));
        let mut process = Lasting::start(&job, its_input, its_output).ok()?;
        let replies = lines_of(replies).ok()?;
        replies.recv_timeout(START_PATIENCE).ok().filter(|reply| reply == "ready")?;
        let own_processes = process.count();
        Some(Self { process, requests, replies, own_processes, runs: 0, scratch })
    }

    fn run(&mut self, request: &Request<'_>) -> Option<Run> {
        self.lay_out(request).ok()?;
        let line: String = request.arguments.iter().flat_map(|it| ["\t", it]).collect();
        let started = Instant::now();
        self.requests.write_all((line + "\n").as_bytes()).ok()?;
        let code = self.reply(started, request.caps)?.strip_prefix("exit ")?.parse().ok()?;
        let cpu = started.elapsed();

        self.runs += 1;
        let is_count_due = self.runs <= 2 || self.runs.is_multiple_of(RUNS_BETWEEN_COUNTS);
        if cpu > request.caps.cpu || (is_count_due && self.process.count() > self.own_processes) {
            return None;
        }
        let read =
            |name| files::read_up_to(&File::open(self.path(name))?, request.caps.output_bytes);
        let ((output, false), (all_errors, false)) = (read("output").ok()?, read("errors").ok()?)
        else {
            return None;
        };
        let mut errors = HeadAndTail::default();
        errors.push(&all_errors);
        let errors = String::from_utf8_lossy(&errors.to_bytes()).into_owned();
        let run = Run { ending: Ending::of_exit_code(code), output, errors, cpu, ..Run::default() };
        files::with_wanted(run, &self.path("work"), request).ok()
    }

    /// Each file is a new one, so that nothing which the last run left open can reach it.
    fn lay_out(&self, request: &Request<'_>) -> io::Result<()> {
        for name in ["input", "output", "errors"].into_iter().filter(|_| self.runs > 0) {
            fs::remove_file(self.path(name))?;
        }
        for entry in fs::read_dir(self.path("work"))? {
            let entry = entry?;
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            // Windows keeps a file that a program has left open, but lets it be written again.
            let is_written = request.files.iter().any(|(name, _)| entry.file_name() == *name);
            remove(entry.path()).or_else(|error| if is_written { Ok(()) } else { Err(error) })?;
        }
        fs::write(self.path("input"), request.input)?;
        files::put(&self.path("work"), request.files)
    }

    fn reply(&mut self, started: Instant, caps: Caps) -> Option<String> {
        loop {
            match self.replies.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => return reply.ok(),
            }
            let length = |name| fs::metadata(self.path(name)).map_or(0, |file| file.len());
            if started.elapsed() > caps.cpu
                || length("output").max(length("errors")) > caps.output_bytes
                || self.process.holds_more_than(caps.memory_bytes)
            {
                return None;
            }
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

/// A thread reads them, since no call waits on a pipe with a timeout on every system.
fn lines_of(pipe: impl Read + Send + 'static) -> io::Result<Receiver<String>> {
    /// A program that finds its way to the pipe may write anything.
    const LONGEST: u64 = 64;
    let ((sender, receiver), mut pipe) = (mpsc::sync_channel(1), BufReader::new(pipe));
    thread::Builder::new().spawn(move || {
        let mut line = String::new();
        while (&mut pipe).take(LONGEST).read_line(&mut line).is_ok_and(|count| count > 0)
            && sender.send(line.trim_end().to_owned()).is_ok()
        {
            line.clear();
        }
    })?;
    Ok(receiver)
}

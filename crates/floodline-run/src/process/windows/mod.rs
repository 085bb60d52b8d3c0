//! Windows: the program runs in a Job Object, which holds all its descendants and kills them when
//! we end.

mod job_object;

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use floodline_base::Result;
use floodline_base::program::Ending;
use job_object::{JobObject, ends_within, machine_idle_time, memory};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::errors::HeadAndTail;
use super::files::Streams;
use super::interrupt::{self, Stop};
use super::job::{Job, Limit, Report};
use super::meter::{Meter, Sample, TICK};
use super::signal_names::crash;

pub fn execute(job: &Job, streams: &Streams) -> Result<Report> {
    let run = || {
        let (input, output) = (streams.input.try_clone()?, streams.output.try_clone()?);
        let (object, mut child) = start(job, [input.into(), output.into(), Stdio::piped()])?;
        let pipe = child.stderr.take();
        let errors =
            thread::Builder::new().spawn(move || pipe.map(read_errors).unwrap_or_default())?;
        let mut meter = job.watch.sampled_caps().map(Meter::new);
        let stopped = watch(&object, &child, streams, meter.as_mut(), job.watch.wall());
        object.stop();
        Ok(Report {
            status: child.wait()?.code().unwrap_or_default(),
            stopped,
            errors: errors.join().unwrap_or_default(),
            cpu: object.cpu(),
            peak_bytes: meter
                .map_or(0, |meter| meter.peak_bytes)
                .max(memory(&child).PeakWorkingSetSize as u64),
        })
    };
    let report = run();
    interrupt::checkpoint();
    report.map_err(|error| job.cannot_run(&error))
}

/// No process waits for more work here: a job object needs no supervisor.
pub fn shut_down() {}

/// A process that runs until this is dropped.
pub struct Lasting(Arc<JobObject>);

impl Lasting {
    pub fn start(job: &Job, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        start(job, [input.into(), output.into(), Stdio::null()]).map(|(object, _)| Self(object))
    }

    /// It and its descendants.
    pub fn count(&mut self) -> usize {
        self.0.processes()
    }

    pub fn holds_more_than(&mut self, bytes: u64) -> bool {
        self.0.largest_resident() > bytes
    }
}

impl Drop for Lasting {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn start(job: &Job, [input, output, errors]: [Stdio; 3]) -> io::Result<(Arc<JobObject>, Child)> {
    interrupt::register(|| {
        let (object, mut command) = (JobObject::new()?, job.command());
        command.stdin(input).stdout(output).stderr(errors);
        // Suspended, it starts nothing before it is in the job; in a new group, Ctrl-C is left to
        // us.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        object.take_and_resume(&child).inspect_err(|_| drop(child.kill()))?;
        Ok((object, child))
    })
}

fn watch(
    object: &JobObject,
    child: &Child,
    streams: &Streams,
    mut meter: Option<&mut Meter>,
    wall: Option<Duration>,
) -> Option<Limit> {
    let started = Instant::now();
    let mut sampled = started;
    let mut activity = Activity {
        since: started,
        cpu: Duration::ZERO,
        machine_idle: machine_idle_time(),
        busy: true,
    };
    while !ends_within(child, TICK) {
        if let Some(meter) = &mut meter {
            let cpu = object.cpu();
            let output_bytes = streams.output.metadata().map_or(0, |file| file.len());
            let sample = Sample {
                cpu,
                memory_bytes: object.largest_resident(),
                output_bytes,
                busy: activity.busy(cpu),
            };
            if let Some(limit) = meter.record(sample, sampled.elapsed()) {
                return Some(limit);
            }
            sampled = Instant::now();
        }
        if wall.is_some_and(|wall| started.elapsed() > wall) {
            return Some(Limit::Wall);
        }
    }
    None
}

/// Windows has no cheap way to ask whether a thread is ready to run. So a program is idle when,
/// over a stretch much longer than the clock's 16 ms step, it used no CPU although half a core was
/// free.
struct Activity {
    since: Instant,
    cpu: Duration,
    machine_idle: Duration,
    busy: bool,
}

impl Activity {
    fn busy(&mut self, cpu: Duration) -> bool {
        let stretch = self.since.elapsed();
        if stretch > Duration::from_millis(200) {
            let machine_idle = machine_idle_time();
            let busy =
                cpu > self.cpu || machine_idle.saturating_sub(self.machine_idle) < stretch / 2;
            *self = Self { since: Instant::now(), cpu, machine_idle, busy };
        }
        self.busy
    }
}

fn read_errors(mut pipe: impl Read) -> Vec<u8> {
    let mut errors = HeadAndTail::default();
    let mut buffer = [0; 64 << 10];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        errors.push(&buffer[..count]);
    }
    errors.to_bytes()
}

pub fn exit_status(status: i32) -> ExitStatus {
    ExitStatus::from_raw(status.cast_unsigned())
}

pub fn ending(status: i32) -> Ending {
    match status.cast_unsigned() {
        // The system's own statuses. Other negative numbers, such as -1, are the program's choice.
        0x8000_0001..=0x8000_FFFF | 0xC000_0000..=0xEFFF_FFFF => crash(status),
        _ => Ending::of_exit_code(status),
    }
}

//! Windows: the program runs in a Job Object, which holds all its descendants and kills them when
//! we end.

mod job_object;

use std::io::Read;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use floodline_base::Result;
use job_object::{JobObject, ends_within, machine_idle_time, memory};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::errors::HeadAndTail;
use super::files::Files;
use super::interrupt::{self, Stop};
use super::job::{Job, Limit, Report};
use super::meter::{Meter, Sample, TICK};
use super::{Crash, Ending};

pub fn execute(job: &Job, files: &Files) -> Result<Report> {
    let start = || {
        let object = JobObject::new()?;
        let mut command = job.command();
        command
            .stdin(files.input.try_clone()?)
            .stdout(files.output.try_clone()?)
            .stderr(Stdio::piped());
        // Suspended, it starts nothing before it is in the job; in a new group, Ctrl-C is left to
        // us.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        object.take_and_resume(&child).inspect_err(|_| drop(child.kill()))?;
        Ok((object, child))
    };
    let wait = |object: &JobObject, mut child: Child| {
        let pipe = child.stderr.take();
        let errors =
            thread::Builder::new().spawn(move || pipe.map(read_errors).unwrap_or_default())?;
        let mut meter = job.caps.map(Meter::new);
        let stopped = watch(object, &child, files, meter.as_mut(), job.wall);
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
    interrupt::guarded(start, wait).map_err(|error| job.cannot_run(&error))
}

fn watch(
    object: &JobObject,
    child: &Child,
    files: &Files,
    mut meter: Option<&mut Meter>,
    wall: Duration,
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
            let output_bytes = files.output.metadata().map_or(0, |file| file.len());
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
        if started.elapsed() > wall {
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
        0 => Ending::Finished,
        // The system's own statuses. Other negative numbers, such as -1, are the program's choice.
        0x8000_0001..=0x8000_FFFF | 0xC000_0000..=0xEFFF_FFFF => {
            Ending::Crashed(Crash::Signal(status))
        }
        _ => Ending::Crashed(Crash::ExitCode(status)),
    }
}

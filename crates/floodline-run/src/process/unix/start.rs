//! Starts the program in a session of its own, under the limits that the kernel keeps.

use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{io, thread};

use floodline_base::program::Caps;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, setsid};

use super::super::job::{Job, Watch};
use super::family;

const MIB: u64 = 1 << 20;

#[allow(unsafe_code)]
pub fn start(job: &Job, [input, output]: [OwnedFd; 2]) -> io::Result<Child> {
    let watch = job.watch;
    let prepare = move || {
        // Without a controlling terminal, the program can neither read nor upset the user's.
        setsid()?;
        family::die_with_parent();
        // Linux pipes a dump to a crash reporter whatever the limit, unless that is 1: too small
        // for a file, too.
        limit(Resource::Core, u64::from(cfg!(target_os = "linux")));
        if let Watch::Program(caps) | Watch::Lasting(caps) = watch {
            limit_sizes(caps);
        }
        if let Watch::Program(caps) = watch {
            // Sampling enforces the cap. This is a slack backstop.
            limit(Resource::Cpu, caps.cpu.as_secs().min(u32::MAX.into()) + 3);
        }
        Ok(())
    };
    let mut command = job.command();
    // SAFETY: between fork and exec, `prepare` only makes system calls; it neither allocates nor
    // locks.
    unsafe { command.stdin(input).stdout(output).stderr(Stdio::piped()).pre_exec(prepare) };
    // A file just written cannot run while a process forked meanwhile still holds it open.
    for attempt in 0..10 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                thread::sleep(Duration::from_millis(1 << attempt));
            }
            result => return result,
        }
    }
    command.spawn()
}

fn limit_sizes(caps: Caps) {
    // Each thread reserves a stack of this size too, so it cannot be boundless.
    limit(Resource::Stack, caps.memory_bytes.clamp(8 * MIB, 2048 * MIB));
    // A slack backstop too: `go run` writes files far larger than its output.
    limit(Resource::Fsize, caps.output_bytes.clamp(256 * MIB, 1 << 40) + 1);
}

/// Comes as near to `value` as the hard limit allows.
fn limit(resource: Resource, value: u64) {
    let maximum = getrlimit(resource).maximum;
    let _ =
        setrlimit(resource, Rlimit { current: Some(value.min(maximum.unwrap_or(value))), maximum });
}

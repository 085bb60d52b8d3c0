//! Finds and samples the program's processes through libproc.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::mem;

use rustix::process::Pid;

use super::super::meter::{Sample, time_of_ticks};

/// Bytes in a unit of `ru_maxrss`.
pub const PEAK_UNIT: u64 = 1;
pub const ADOPTS_ORPHANS: bool = false;

/// macOS gives every orphan to launchd, so one that has also left the group is lost to us.
pub fn adopt_orphans() {}

/// macOS has no such request.
pub fn die_with_parent() {}

/// A supervisor's descendants, and the members of the program's group with theirs.
pub struct Family {
    supervisor: Pid,
    group: Option<Pid>,
}

impl Family {
    pub fn under(supervisor: Pid, program: Option<Pid>) -> Self {
        Self { supervisor, group: program }
    }

    pub fn members(&mut self) -> Vec<Pid> {
        let mut family = vec![self.supervisor];
        // The program leads its group, and is the supervisor's only child.
        let groups = self
            .group
            .map_or_else(|| listed(libc::proc_listchildpids, self.supervisor), |it| vec![it]);
        family.extend(groups.into_iter().flat_map(|group| listed(libc::proc_listpgrppids, group)));
        let mut visited = 0;
        while let Some(&parent) = family.get(visited) {
            let mut children = listed(libc::proc_listchildpids, parent);
            children.retain(|child| !family.contains(child));
            family.extend(children);
            visited += 1;
        }
        family.split_off(1)
    }

    pub fn sample(&mut self, _known_peak: u64) -> Sample {
        let tasks: Vec<_> = self.members().into_iter().filter_map(task).collect();
        Sample {
            cpu: time_of_ticks(
                tasks.iter().map(|task| task.pti_total_user + task.pti_total_system).sum(),
                ticks_per_second(),
            ),
            // A sum would count the pages that forked processes share once for each.
            memory_bytes: tasks.iter().map(|task| task.pti_resident_size).max().unwrap_or(0),
            output_bytes: 0,
            // What we cannot see, we do not call idle.
            busy: tasks.is_empty() || tasks.iter().any(|task| task.pti_numrunning > 0),
        }
    }
}

fn listed(
    list: unsafe extern "C" fn(libc::pid_t, *mut c_void, c_int) -> c_int,
    key: Pid,
) -> Vec<Pid> {
    let mut pids: [libc::pid_t; 1024] = [0; _];
    // SAFETY: the call writes no more than the given number of bytes.
    unsafe { list(key.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as c_int) };
    pids.into_iter().filter_map(Pid::from_raw).collect()
}

fn task(pid: Pid) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as c_int;
    // SAFETY: zeroes are a valid `proc_taskinfo`, and the call writes no more than its size.
    unsafe {
        let mut task: libc::proc_taskinfo = mem::zeroed();
        let written = libc::proc_pidinfo(
            pid.as_raw_pid(),
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size,
        );
        (written == size).then_some(task)
    }
}

/// Under Rosetta, `mach_timebase_info` gives Intel's rate for ticks that are Apple silicon's. This
/// one is always the hardware's.
fn ticks_per_second() -> u64 {
    let mut rate = 0_u64;
    let mut size = size_of_val(&rate);
    // SAFETY: the name ends in a zero, and the call writes no more than `size` bytes.
    unsafe {
        let name = c"hw.tbfrequency".as_ptr();
        libc::sysctlbyname(name, (&raw mut rate).cast(), &mut size, std::ptr::null_mut(), 0)
    };
    rate
}

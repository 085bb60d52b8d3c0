//! Finds and samples the program's processes through `/proc`.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, getpid, set_child_subreaper, set_parent_process_death_signal};

use super::super::meter::Sample;

/// Bytes in a unit of `ru_maxrss`.
pub const PEAK_UNIT: u64 = 1024;
pub const ADOPTS_ORPHANS: bool = true;

/// Makes us the parent of any descendant that loses its own, so that none can slip away.
pub fn adopt_orphans() {
    let _ = set_child_subreaper(Some(getpid()));
}

pub fn die_with_parent() {
    let _ = set_parent_process_death_signal(Some(Signal::KILL));
}

/// All the descendants of a supervisor.
pub struct Family {
    supervisor: Pid,
    /// Processes older than it is, which need not be read again. Not every kernel lists a
    /// process's children.
    elders: HashSet<i32>,
}

impl Family {
    pub fn under(supervisor: Pid, _program: Option<Pid>) -> Self {
        Self { supervisor, elders: HashSet::new() }
    }

    pub fn members(&mut self) -> Vec<Pid> {
        self.stats().iter().filter_map(|member| Pid::from_raw(member.pid)).collect()
    }

    /// The memory is exact only where it is above `known_peak`.
    pub fn sample(&mut self, known_peak: u64) -> Sample {
        let members = self.stats();
        let mut memory_bytes = members.iter().map(|member| member.resident_bytes).sum();
        if members.len() > 1 && memory_bytes > known_peak {
            memory_bytes = members.iter().map(|member| member.fair_share().unwrap_or(0)).sum();
        }
        let ticks: u64 = members.iter().map(|member| member.cpu_ticks).sum();
        Sample {
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            memory_bytes,
            output_bytes: 0,
            // What we cannot see, we do not call idle.
            busy: members.is_empty() || members.iter().any(Stat::has_busy_thread),
        }
    }

    fn stats(&mut self) -> Vec<Stat> {
        let Some(root) = Stat::read(&format!("/proc/{}", self.supervisor.as_raw_pid())) else {
            return Vec::new();
        };
        let listed = numbered("/proc").filter(|pid| !self.elders.contains(pid));
        let stats = listed.filter_map(|pid| Stat::read(&format!("/proc/{pid}")));
        let (elders, mut others): (Vec<_>, Vec<_>) =
            stats.partition(|stat| stat.started < root.started);
        self.elders.extend(elders.iter().map(|elder| elder.pid));
        let mut family = vec![root];
        let mut visited = 0;
        while let Some(parent) = family.get(visited).map(|member| member.pid) {
            family.extend(others.extract_if(.., |other| other.parent == parent));
            visited += 1;
        }
        family.split_off(1)
    }
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

#[derive(Debug, PartialEq)]
struct Stat {
    pid: i32,
    parent: i32,
    /// Running, or waiting for a core or a disk.
    busy: bool,
    /// Its own, and its reaped children's.
    cpu_ticks: u64,
    threads: u64,
    started: u64,
    resident_bytes: u64,
}

impl Stat {
    fn read(folder: &str) -> Option<Self> {
        Self::parse(&String::from_utf8_lossy(&fs::read(format!("{folder}/stat")).ok()?))
    }

    fn parse(line: &str) -> Option<Self> {
        // The second field is the name, in brackets, and can hold anything.
        let fields: Vec<_> = line.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in proc(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            pid: line.split_once(' ')?.0.parse().ok()?,
            parent: field(4)?.try_into().ok()?,
            busy: matches!(fields[0], "R" | "D"),
            cpu_ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            threads: field(20)?,
            started: field(22)?,
            resident_bytes: field(24)? * page_size() as u64,
        })
    }

    fn has_busy_thread(&self) -> bool {
        let tasks = format!("/proc/{}/task", self.pid);
        let busy =
            |thread| Self::read(&format!("{tasks}/{thread}")).is_some_and(|thread| thread.busy);
        self.busy || self.threads > 1 && numbered(&tasks).any(busy)
    }

    /// Resident memory, with each shared page divided among those who share it. Slow to read.
    fn fair_share(&self) -> Option<u64> {
        let summary = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.pid)).ok()?;
        let kibibytes = summary
            .lines()
            .find_map(|line| line.strip_prefix("Pss:"))?
            .split_whitespace()
            .next()?;
        Some(kibibytes.parse::<u64>().ok()? * 1024)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_and_spaces_shifts_no_field() {
        let stat = Stat::parse(
            "42 (불 (1) S 9) R 7 42 42 0 -1 4194304 80 0 0 0 1 2 3 4 20 0 5 0 900 4096 6 0\n",
        );
        let resident_bytes = 6 * page_size() as u64;
        let expected = Stat {
            pid: 42,
            parent: 7,
            busy: true,
            cpu_ticks: 10,
            threads: 5,
            started: 900,
            resident_bytes,
        };
        assert_eq!(stat, Some(expected));
    }
}

//! Decides, from samples of a running program, when it has passed a limit.

use std::time::Duration;

use floodline_base::program::Caps;

use super::job::Limit;

/// The time between samples.
pub const TICK: Duration = Duration::from_millis(10);
/// A program may sleep for as long as it may compute, and for this long at least.
const LEAST_IDLE: Duration = Duration::from_secs(2);

/// The program and its descendants, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// Whether some thread is running, or waits for a core or a disk.
    pub busy: bool,
}

pub struct Meter {
    caps: Caps,
    previous: Sample,
    idle: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Meter {
    pub fn new(caps: Caps) -> Self {
        Self {
            caps,
            previous: Sample::default(),
            idle: Duration::ZERO,
            cpu: Duration::ZERO,
            peak_bytes: 0,
        }
    }

    /// `gap` is the time since the sample before.
    pub fn record(&mut self, sample: Sample, gap: Duration) -> Option<Limit> {
        // One sample can count a process twice, as it starts or is reaped, so a figure must be seen
        // twice.
        self.cpu = self.cpu.max(sample.cpu.min(self.previous.cpu));
        self.peak_bytes = self.peak_bytes.max(sample.memory_bytes.min(self.previous.memory_bytes));
        self.previous = sample;
        if !sample.busy {
            // After a long gap it is we who were held up, and one sample says little about all that
            // time.
            self.idle += gap.min(5 * TICK);
        }
        let limits = [
            (Limit::Output, sample.output_bytes > self.caps.output_bytes),
            (Limit::Memory, self.peak_bytes > self.caps.memory_bytes),
            (Limit::Cpu, self.cpu > self.caps.cpu),
            (Limit::Idle, self.idle > self.caps.cpu.max(LEAST_IDLE)),
        ];
        limits.into_iter().find_map(|(limit, passed)| passed.then_some(limit))
    }
}

/// With no rate known, a tick is taken for a nanosecond, the least that it can be.
#[cfg(any(target_os = "macos", test))]
pub fn time_of_ticks(ticks: u64, per_second: u64) -> Duration {
    match per_second {
        0 => Duration::from_nanos(ticks),
        _ => Duration::from_secs_f64(ticks as f64 / per_second as f64),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAPS: Caps = Caps { cpu: Duration::from_secs(1), memory_bytes: 100, output_bytes: 100 };

    #[test]
    fn waiting_for_a_core_is_free_and_sleeping_is_not() {
        let mut meter = Meter::new(CAPS);
        assert!(
            (0..10_000)
                .all(|_| meter.record(Sample { busy: true, ..Sample::default() }, TICK).is_none())
        );
        assert!((0..200).all(|_| meter.record(Sample::default(), TICK).is_none()));
        assert_eq!(meter.record(Sample::default(), TICK), Some(Limit::Idle));
    }

    #[test]
    fn a_second_is_the_same_on_intel_and_on_apple_silicon() {
        for (ticks, per_second) in
            [(1_500_000_000, 1_000_000_000), (36_000_000, 24_000_000), (1_500_000_000, 0)]
        {
            assert_eq!(time_of_ticks(ticks, per_second), Duration::from_millis(1500));
        }
    }

    #[test]
    fn a_suspended_machine_is_not_a_sleeping_program() {
        assert_eq!(Meter::new(CAPS).record(Sample::default(), Duration::from_secs(3600)), None);
    }

    #[test]
    fn a_figure_counts_when_it_is_seen_twice() {
        let heavy = Sample { memory_bytes: 101, ..Sample::default() };
        let slow = Sample { cpu: 2 * CAPS.cpu, ..Sample::default() };
        for (sample, limit) in [(heavy, Limit::Memory), (slow, Limit::Cpu)] {
            let mut meter = Meter::new(CAPS);
            let seen = [sample, Sample::default(), sample, sample]
                .map(|sample| meter.record(sample, TICK));
            assert_eq!(seen, [None, None, None, Some(limit)]);
        }
    }
}

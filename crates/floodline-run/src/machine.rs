//! This machine's clock and cores.

use std::time::{Duration, Instant};

use floodline_base::Host;

/// Each worker may run a program that takes all of its memory limit.
const MOST_WORKERS: usize = 8;

pub struct Machine(Instant);

impl Default for Machine {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Host for Machine {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn workers(&self) -> usize {
        rayon::current_num_threads().min(MOST_WORKERS)
    }

    /// The caller is one of the workers, and the others are rayon's lasting threads.
    fn run_together(&self, count: usize, work: &(dyn Fn() + Sync)) {
        rayon::in_place_scope(|scope| {
            (1..count).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }
}

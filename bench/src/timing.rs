//! Clocks.

use std::time::{Duration, Instant};

pub fn wall_time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// The processor time, user and system, of the child processes that `work` runs and waits for.
#[cfg(unix)]
pub fn child_time(work: impl FnOnce()) -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let so_far = || {
        let usage =
            getrusage(UsageWho::RUSAGE_CHILDREN).expect("a process may read its children's usage");
        Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
    };
    let before = so_far();
    work();
    so_far() - before
}

/// Off Unix, the time on the clock stands in for processor time.
#[cfg(not(unix))]
pub fn child_time(work: impl FnOnce()) -> Duration {
    wall_time(work)
}

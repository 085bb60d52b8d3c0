//! The clock and the workers. They are passed in, since a browser has neither in the usual way.

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

pub trait Host: Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// How many programs may run at one time.
    fn workers(&self) -> usize {
        1
    }

    /// Calls `work` on up to `count` workers at once, and returns when all have finished.
    fn run_together(&self, _count: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// One worker, and a clock that stands still. Nothing is cut short under it.
pub struct Timeless;

impl Host for Timeless {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// Work on several workers, with the same result as on one.
impl dyn Host + '_ {
    /// The lowest index below `count` for which `test` gives something, and what it gives.
    pub fn first_match<T: Send>(
        &self,
        count: usize,
        test: impl Fn(usize) -> Option<T> + Sync,
    ) -> Option<(usize, T)> {
        self.first_match_on(self.workers(), count, test)
    }

    /// The same, on no more than `workers`. Indices are handed out in order, so little is spent
    /// past the match.
    pub fn first_match_on<T: Send>(
        &self,
        workers: usize,
        count: usize,
        test: impl Fn(usize) -> Option<T> + Sync,
    ) -> Option<(usize, T)> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let first = Mutex::new(None);
        self.run_together(workers.min(self.workers()).min(count), &|| {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= end.load(Ordering::Relaxed) {
                    return;
                }
                if let Some(found) = test(index) {
                    let mut first = lock(&first);
                    if index < end.fetch_min(index, Ordering::Relaxed) {
                        *first = Some((index, found));
                    }
                }
            }
        });
        lock(&first).take()
    }

    /// What `work` gives for each index below `count`.
    pub fn map_all<T: Send + Sync>(
        &self,
        count: usize,
        work: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
        self.first_match(count, |index| results[index].set(work(index)).err());
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}

/// A panic in another thread is reported there, so a poisoned lock needs no second report.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

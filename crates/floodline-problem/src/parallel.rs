//! Work on several cores, with the same result as on one. Without the feature `threads`, it is on
//! one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

#[cfg(feature = "threads")]
use rayon::iter::{ParallelBridge, ParallelIterator};

/// Each worker may run a program that takes all of its memory limit.
const MOST_WORKERS: usize = 8;

/// The lowest index below `count` for which `test` gives something, and what it gives.
///
/// Indices are handed out in order, so little is spent past the match. rayon's `find_first` would
/// start a worker in the middle of the list, which for the judge means on the slow tests.
pub fn first_match<T: Send>(
    count: usize,
    test: impl Fn(usize) -> Option<T> + Sync,
) -> Option<(usize, T)> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return None;
            }
            if let Some(found) = test(index) {
                end.fetch_min(index, Ordering::Relaxed);
                return Some((index, found));
            }
        }
    };
    let workers = cores().min(MOST_WORKERS).min(count);
    if workers <= 1 {
        return work();
    }
    thread::scope(|scope| {
        let others: Vec<_> = (1..workers).map(|_| scope.spawn(work)).collect();
        let own = work();
        let others = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        others.chain([own]).flatten().min_by_key(|(index, _)| *index)
    })
}

/// As [`first_match`], for all of the indices.
pub fn map_all<T: Send + Sync>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
    first_match(count, |index| results[index].set(work(index)).err());
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Takes the items one by one, so that no more of them are held than there are cores.
pub fn map_in_order<T: Send, U: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    let numbered = items.enumerate();
    #[cfg(feature = "threads")]
    let numbered = numbered.par_bridge();
    let mut results: Vec<_> = numbered.map(|(index, item)| (index, work(item))).collect();
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

fn cores() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

#[test]
fn agrees_with_a_plain_scan() {
    for count in 0..60 {
        for divisor in 1..12 {
            let test = |index: usize| (index + 5).is_multiple_of(divisor).then_some(2 * index);
            assert_eq!(
                first_match(count, test),
                (0..count).find_map(|index| Some((index, test(index)?)))
            );
        }
    }
}

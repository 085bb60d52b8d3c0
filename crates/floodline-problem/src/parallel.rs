//! Computing on all cores, with the same result as on one. Without the feature `threads`, it is on
//! one.

#[cfg(feature = "threads")]
use rayon::iter::{ParallelBridge, ParallelIterator};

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

//! Tells in one comparison that a grid is the one that was searched, and has not been edited since.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A number that no other grid has had, or 0 until one is asked for. An edit or a copy starts anew.
#[derive(Default)]
pub(crate) struct Edition(AtomicU64);

impl Clone for Edition {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Edition {
    pub(crate) const OF_NO_GRID: u64 = u64::MAX;

    /// Threads that ask at once may get different numbers, and only one of those then matches.
    #[inline]
    pub(crate) fn number(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        if self.is(0) {
            self.0.store(NEXT.fetch_add(1, Relaxed), Relaxed);
        }
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub(crate) fn is(&self, number: u64) -> bool {
        self.0.load(Relaxed) == number
    }
}

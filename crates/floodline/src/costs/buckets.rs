//! A priority queue for keys that rise in small steps: a ring of buckets, as in Dial's algorithm.
//!
//! A bucket holds a range of keys, and gives its latest node first. No key is more than one jump's
//! cost ahead of the current bucket, so a short ring serves for all of them. Sources may lie any
//! distance ahead, and wait outside the ring until they are due.
//!
//! ```text
//!     keys     16-17  18-19  12-13  14-15         waiting: 95, 40
//!             [ c    |      | a b  | d    ]
//!                             ^ current
//! ```

use std::cmp::Reverse;

use crate::bits::ones;

/// A power of two. The buckets are made as narrow as this allows.
const BUCKETS: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(super) struct Buckets {
    ring: Vec<Vec<u32>>,
    /// A bit for each bucket that may hold something.
    occupied: [u64; BUCKETS / 64],
    /// A key is in bucket `key >> shift`, counted on around the ring.
    shift: u32,
    current: usize,
    /// The sources after their keys, the lowest last.
    waiting: Vec<(u32, u32)>,
}

impl Buckets {
    /// Begins with `sources`, each after its key. A node's key will be at most `rise` above that of
    /// the node that led to it.
    pub(super) fn begin(&mut self, rise: u32, sources: impl Iterator<Item = (u32, u32)>) {
        self.ring.resize_with(BUCKETS, Vec::new);
        for (first, word) in (0..).step_by(64).zip(&mut self.occupied) {
            ones(std::mem::take(word)).for_each(|bit| self.ring[first + bit].clear());
        }
        (self.shift, self.current) =
            ((rise / (BUCKETS as u32 - 2) + 1).next_power_of_two().ilog2(), 0);
        self.waiting.clear();
        self.waiting.extend(sources);
        self.waiting.sort_unstable_by_key(|&source| Reverse(source));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u32, node: u32) {
        let place = (key >> self.shift) as usize % BUCKETS;
        self.occupied[place / 64] |= 1 << (place % 64);
        self.ring[place].push(node);
    }

    /// A node of the lowest bucket, after the least key that the bucket may hold.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            if let Some(node) = self.ring[self.current % BUCKETS].pop() {
                return Some(((self.current as u32) << self.shift, node));
            }
            self.advance()?;
        }
    }

    fn advance(&mut self) -> Option<()> {
        self.occupied[self.current % BUCKETS / 64] &= !(1 << (self.current % 64));
        let shift = self.shift;
        let due = self.waiting.last().map(|&(key, _)| (key >> shift) as usize);
        let current = self.next_occupied().into_iter().chain(due).min()?;
        while let Some((key, node)) =
            self.waiting.pop_if(|(key, _)| (*key >> shift) as usize == current)
        {
            self.push(key, node);
        }
        self.current = current;
        Some(())
    }

    #[inline]
    fn next_occupied(&self) -> Option<usize> {
        let mut bucket = self.current;
        while bucket < self.current + BUCKETS {
            let ahead = self.occupied[bucket % BUCKETS / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(bucket + ahead.trailing_zeros() as usize);
            }
            bucket += 64 - bucket % 64;
        }
        None
    }
}

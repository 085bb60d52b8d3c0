//! A priority queue for keys that rise in small steps: a ring of buckets, as in Dial's algorithm.
//!
//! A bucket holds a range of keys, in no order. No key is more than one step's cost ahead of the
//! current bucket, so a short ring serves for all of them. Sources may lie any distance ahead, and
//! wait outside the ring until they are due.
//!
//! ```text
//!     keys     16-17  18-19  12-13  14-15         waiting: 40, 95
//!             [ c    |      | a b  | d    ]
//!                             ^ current
//! ```

use crate::bits::ones;
use crate::starts::Starts;

#[derive(Clone, Debug, Default)]
pub(super) struct Buckets<T> {
    /// Those from `mask + 1` on are not in use.
    ring: Vec<Vec<T>>,
    mask: usize,
    /// A bit for each bucket that may hold something.
    occupied: Vec<u64>,
    /// A key is in bucket `key >> shift`, counted on around the ring.
    shift: u32,
    current: usize,
    waiting: Starts<T>,
    groups_joined: usize,
}

impl<T: Copy + Default> Buckets<T> {
    /// Begins with `sources`, each after its key. A bucket will span at most `width` keys, and an
    /// item's key will be at most `rise` above that of the item that led to it.
    pub(super) fn begin(&mut self, width: u32, rise: u32, sources: impl Iterator<Item = (u32, T)>) {
        for (first, &word) in (0..).step_by(64).zip(&self.occupied) {
            ones(word).for_each(|bit| self.ring[first + bit].clear());
        }
        self.shift = width.max(1).ilog2();
        let size = ((rise >> self.shift) as usize + 2).next_power_of_two().max(64);
        if self.ring.len() < size {
            self.ring.resize_with(size, Vec::new);
        }
        self.occupied.clear();
        self.occupied.resize(size / 64, 0);
        (self.mask, self.current, self.groups_joined) = (size - 1, 0, 0);
        self.waiting.given.clear();
        self.waiting.given.extend(sources);
        self.waiting.sort();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u32, item: T) {
        let place = (key >> self.shift) as usize & self.mask;
        self.occupied[place / 64] |= 1 << (place % 64);
        self.ring[place].push(item);
    }

    /// The current bucket.
    #[inline(always)]
    pub(super) fn items(&mut self) -> &mut Vec<T> {
        &mut self.ring[self.current & self.mask]
    }

    /// Moves to the lowest bucket that is not done, and returns the least key that it may hold.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<u32> {
        if self.items().is_empty() {
            let place = self.current & self.mask;
            self.occupied[place / 64] &= !(1 << (place % 64));
            let due = self.waiting.group(self.groups_joined);
            let due = due.map(|(key, _)| (key >> self.shift) as usize);
            self.current = self.next_occupied().into_iter().chain(due).min()?;
            while let Some((key, sources)) = self.waiting.group(self.groups_joined)
                && (key >> self.shift) as usize == self.current
            {
                let place = self.current & self.mask;
                self.occupied[place / 64] |= 1 << (place % 64);
                self.ring[place].extend_from_slice(sources);
                self.groups_joined += 1;
            }
        }
        Some((self.current as u32) << self.shift)
    }

    #[inline]
    fn next_occupied(&self) -> Option<usize> {
        let mut bucket = self.current;
        while bucket <= self.current + self.mask {
            let ahead = self.occupied[(bucket & self.mask) / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(bucket + ahead.trailing_zeros() as usize);
            }
            bucket += 64 - bucket % 64;
        }
        None
    }
}

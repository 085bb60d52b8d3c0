//! Random choices from PCG's raw stream, which is the same on every system and in every version.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        let mut stream = Pcg32::new(seed, seed.rotate_left(32));
        // The first outputs of neighbouring seeds are alike.
        stream.advance(16);
        Self(stream)
    }

    /// `count` is from 1 to 2^32.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Up to `count` of the items, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let count = count.min(items.len());
        for index in 0..count {
            let other = self.within(index..=items.len() - 1);
            items.swap(index, other);
        }
        items.truncate(count);
        items
    }

    pub fn shuffled<T>(&mut self, items: Vec<T>) -> Vec<T> {
        self.sample(items, usize::MAX)
    }
}
